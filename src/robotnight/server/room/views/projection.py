"""What each device may know of a room at one moment. It is a pure function of the room's state."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from robotnight.server.protocol.frames import RoomView, StateFrame
from robotnight.server.room.decide import seating
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.views.room_view import Circumstances, room_view

_WATCHING = (None,)


class Layout(NamedTuple):
    """The part of the frames that a move or a tick seldom changes."""

    seats_of: dict[str, list[int]]
    """By device."""
    seated: RoomView
    """The room as those with a seat see it."""
    watching: RoomView


def layout_of(state: RoomState, circumstances: Circumstances) -> Layout:
    seats = state.play.seats if state.play else seating.next_seats(state)
    seated = watching = room_view(state, seats, circumstances)
    if seated.off_the_record:  # The notes shown at the end are for those who agreed to play.
        watching = replace(seated, seats=[replace(seat, notes={}) for seat in seated.seats])
    return Layout((state.play.occupants if state.play else state.occupants_of(seats)).seats_of, seated, watching)


def project(state: RoomState, layout: Layout, devices: Collection[str | None]) -> dict[str | None, list[StateFrame]]:
    """Gives each device a frame for each of its seats, or else one without a seat. No frame has the time yet."""
    play, held = state.play, {device: layout.seats_of.get(device or "", []) for device in devices}
    viewers: list[int | None] = [*{seat for own in held.values() for seat in own or _WATCHING}]
    match = play.match if play else None
    views = dict(zip(viewers, match.views(viewers), strict=True)) if match else {}
    to_act, outcome = (match.to_act(), match.outcome) if match else ([], None)
    notes, predictions = (play.notes, play.predictions) if play else ({}, {})
    return {
        device: [
            StateFrame(
                layout.seated if own else layout.watching,
                device,
                seat,
                own,
                views.get(seat),
                [*match.legal(seat)] if match else [],
                to_act,
                outcome,
                {} if seat is None else notes.get(seat, {}),
                predictions.get(device or ""),
            )
            for seat in own or _WATCHING
        ]
        for device, own in held.items()
    }
