"""Telling each socket what it may know, and only when that has changed.

A frame that carried nothing new would still betray that someone had acted in secret. So each frame is compared with
the last one that its socket got for that seat, before the clock is put on it.

While a match ticks, an input is shown at once only to whoever gave it. The others see what it did with the next tick.
"""

from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from robotnight.server.frames import ChatFrame, RoomView, StateFrame, TickFrame
from robotnight.server.patches import Patcher
from robotnight.server.room import seating
from robotnight.server.room.connection import Connection
from robotnight.server.room.presence import Presence
from robotnight.server.room.room_view import Standstill, predictions, room_view
from robotnight.server.room.state import RoomState


class _Layout(NamedTuple):
    """The part of the frames that a move or a tick seldom changes."""

    made_from: object
    room: RoomView
    from_outside: RoomView
    seats_of: dict[str | None, list[int]]


class Broadcaster:
    def __init__(self, code: str, presence: Presence, model: str | None) -> None:
        self._code, self._presence, self._model = code, presence, model
        self._kept: _Layout | None = None
        self._next_tick: int | None = None

    def send(self, state: RoomState, now: int, standstill: Standstill, sender: str | None) -> None:
        """`sender` is the device whose command has just been handled, if any."""
        if not (connections := self._presence.connections):
            return
        play, last_layout, last_tick = state.play, self._kept, self._next_tick
        layout = self._layout(state, standstill)
        self._next_tick = play.match.deadline() if play else None
        ticks = state.ticks
        if ticks and layout is last_layout and self._next_tick == last_tick:
            connections = [each for each in connections if not each.last_states or (sender and each.device == sender)]
        content = play.match.content if play else state.shelf().content
        to_act, outcome = (play.match.to_act(), play.match.outcome) if play else ([], None)
        patcher = Patcher() if ticks else None
        sights: dict[int | None, tuple[Any, list[Any]]] = {}

        for connection in connections:
            device = connection.device
            own = layout.seats_of.get(device, [])
            room = layout.room if own else layout.from_outside
            last, connection.last_states = connection.last_states, {}
            prediction = play.predictions.get(device or "") if play else None
            viewers: list[int | None] = [*own] or [None]
            # A tick frame names no seat, so it is no good to a socket that has several.
            patching = connection.wants_ticks and len(viewers) == len(last) == 1
            for seat in viewers:
                if seat not in sights:
                    sights[seat] = (play.match.view(seat), list(play.match.legal(seat))) if play else (None, [])
                notes = play.notes.get(seat, {}) if play and seat is not None else {}
                frame = StateFrame(room, device, seat, own, *sights[seat], to_act, outcome, notes, prediction)
                connection.last_states[seat] = frame
                if frame == (before := last.get(seat)) and connection.last_content is content:
                    continue
                if patcher and patching and before and before.room.match_number == room.match_number:
                    connection.send(TickFrame(now, patcher.between(before, frame)))
                else:
                    reference = UNSET if connection.last_content is content else state.game.reference(content)
                    connection.last_content = content
                    connection.send(replace(frame, now=now, reference=reference))
            _send_chat(state, connection)

    def _layout(self, state: RoomState, standstill: Standstill) -> _Layout:
        play, presence, made_from = state.play, self._presence, None
        if play and not play.over:
            all_but_the_match = replace(state, play=replace(play, match=None, turn_started=0))
            from_the_match = predictions(state), state.turn_ends()
            made_from = all_but_the_match, from_the_match, presence.devices(), presence.host(state), standstill
            if self._kept and self._kept.made_from == made_from:
                return self._kept
        seats = play.seats if play else seating.next_seats(state)
        room = room_view(self._code, state, seats, presence, standstill, self._model)
        # Off the record, the notes shown at the end are for those who agreed to play.
        outside = replace(room, seats=[replace(s, notes={}) for s in room.seats]) if room.off_the_record else room
        seats_of: dict[str | None, list[int]] = {}
        for index, seat in enumerate(seats):
            for device in {person.device for person in state.people_at(seat)}:
                seats_of.setdefault(device, []).append(index)
        self._kept = _Layout(made_from, room, outside, seats_of)
        return self._kept


def _send_chat(state: RoomState, connection: Connection) -> None:
    if state.chat and state.chat[-1].number > connection.last_line:
        connection.send(ChatFrame([line for line in state.chat if line.number > connection.last_line]))
        connection.last_line = state.chat[-1].number
