"""What each device may know of a room at one moment. It is a pure function of the room's state."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from robotnight.server.protocol.frames import ClassView, RoomView, StateFrame
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.views.room_view import Layout

_WATCHING = (None,)


class Following(NamedTuple):
    """The table that a socket has asked for. The choice lasts until it gets a seat, or the room starts again."""

    table: int | None
    since: tuple[int | None, int]


class Sight(NamedTuple):
    """What a socket is shown. A move at one table changes nothing for a sight of another, but its progress."""

    table: int | None
    with_progress: bool


class Rooms(NamedTuple):
    """The room as it is shown with one sight."""

    seats_of: dict[str, list[int]]
    """By device."""
    seated: RoomView
    watching: RoomView
    hosts: RoomView | None
    """The host's own device may get real names too."""


def latest_start(state: RoomState, device: str | None) -> tuple[int | None, int]:
    """Gives the device's table and the number of its match, or without one the number of the round."""
    own = state.own_play(device)
    return (own.table, own.number) if own else (None, state.round.number if state.round else 0)


def sight_of(state: RoomState, layout: Layout, device: str | None, following: Following | None) -> Sight:
    own, plays = layout.table_of.get(device or ""), state.plays
    if len(plays or layout.planned) == 1:
        return Sight(0, with_progress=state.round is not None and own is None)
    if state.round is None or (own is not None and not plays[own].over):
        return Sight(own, with_progress=False)
    if state.deal_hidden:
        table = own
    elif following and following.since == latest_start(state, device):
        table = own if following.table is None else following.table
    elif device is None:
        table = state.round.on_tv
    elif own is None and device != state.host:  # A watcher has a job at once, and watchers spread over the tables.
        table = (state.players[device].arrival + state.round.number) % len(plays)
    else:
        table = own
    return Sight(table, with_progress=True)


def rooms_for(state: RoomState, layout: Layout, table: int | None, room: RoomView) -> Rooms:
    seats_of: dict[str, list[int]] = {}
    if table is not None:
        seats_of = (state.plays[table].occupants if state.plays else state.occupants_of(layout.planned[table])).seats_of
    watching, hosts = room, None
    if room.off_the_record:  # The notes shown at the end are for those who agreed to play.
        watching = replace(room, seats=[replace(seat, notes={}) for seat in room.seats])
    if state.safeguards and state.is_owner(state.host):
        real_names = {player.id: player.real_name for player in state.players.values() if player.real_name}
        hosts = replace(room if state.host in seats_of else watching, classroom=ClassView(state.safeguards, real_names))
    return Rooms(seats_of, room, watching, hosts)


def project(
    state: RoomState, layout: Layout, table: int | None, rooms: Rooms, devices: Collection[str | None]
) -> dict[str | None, list[StateFrame]]:
    """Gives each device a frame for each of its seats, or else one without a seat. No frame has the time yet."""
    play = state.plays[table] if state.plays and table is not None else None
    held = {device: rooms.seats_of.get(device or "", []) for device in devices}
    viewers: list[int | None] = [*{seat for own in held.values() for seat in own or _WATCHING}]
    match = play.match if play else None
    views = dict(zip(viewers, match.views(viewers), strict=True)) if match else {}
    to_act, outcome = (match.to_act(), match.outcome) if match else ([], None)
    notes, predictions = (play.notes, play.predictions) if play else ({}, {})
    frames = {}
    for device, own in held.items():
        room = (
            rooms.hosts if rooms.hosts and device and device == state.host else rooms.seated if own else rooms.watching
        )
        own_table = layout.table_of.get(device or "")
        frames[device] = [
            StateFrame(
                room,
                device,
                seat,
                own,
                views.get(seat),
                [*match.legal(seat)] if match else [],
                to_act,
                outcome,
                {} if seat is None else notes.get(seat, {}),
                predictions.get(device or ""),
                own_table,
                table if state.round and table != own_table else None,
            )
            for seat in own or _WATCHING
        ]
    return frames
