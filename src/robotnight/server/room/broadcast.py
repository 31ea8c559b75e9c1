"""Telling each socket what it may know, and only when that has changed.

A frame that carried nothing new would still betray that someone had acted in secret. So each frame is compared with
the last one that its socket got for that seat, before the clock is put on it.

While a match ticks, an input is shown at once only to whoever gave it. The others see what it did with the next tick.
"""

from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from robotnight.server.frames import ChatFrame, RoomView, StateFrame, TickFrame
from robotnight.server.patches import Patcher
from robotnight.server.room import seating
from robotnight.server.room.connection import Connection
from robotnight.server.room.presence import Presence
from robotnight.server.room.room_view import Standstill, predictions, room_view
from robotnight.server.room.state import RoomState

_encode = msgspec.json.Encoder().encode
_WATCHING: tuple[Any, ...] = (None,)
_BEFORE_ROOM = b'{"type":"state","room":'
_NO_ROOM: Any = 0
_AFTER_ROOM = len(_BEFORE_ROOM + _encode(_NO_ROOM))


class _Layout(NamedTuple):
    """The part of the frames that a move or a tick seldom changes."""

    made_from: object
    seats_of: dict[Any, list[int]]
    inside: tuple[RoomView, bytes]
    """For those with a seat: the room, and the JSON of a state frame as far as the end of it."""
    outside: tuple[RoomView, bytes]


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
        layout, patcher = self._layout(state, standstill), None
        if play and state.ticks:
            self._next_tick, patcher = play.match.deadline(), Patcher()
            if layout is last_layout and self._next_tick == last_tick:
                connections = [it for it in connections if not it.last_states or (sender and it.device == sender)]
        match = play.match if play else None
        content = match.content if match else state.shelf().content
        to_act, outcome = (match.to_act(), match.outcome) if match else ([], None)
        notes, guesses = (play.notes, play.predictions) if play else ({}, {})
        seats_of = layout.seats_of
        viewers: list[int | None] = [*{seat for it in connections for seat in seats_of.get(it.device) or _WATCHING}]
        views = dict(zip(viewers, match.views(viewers), strict=True)) if match else {}
        tail = b',"now":%d}' % now

        for connection in connections:
            device, last, connection.last_states = connection.device, connection.last_states, {}
            own = seats_of.get(device) or []
            room, head = layout.inside if own else layout.outside
            guess = guesses.get(device) if device else None
            for seat in own or _WATCHING:
                view, legal = (views[seat], [*match.legal(seat)]) if match else (None, [])
                shown = room if patcher else _NO_ROOM
                frame = StateFrame(shown, device, seat, own, view, legal, to_act, outcome, notes.get(seat, {}), guess)
                connection.last_states[seat] = kept = frame if patcher else (head, _encode(frame)[_AFTER_ROOM:-1])
                if connection.last_content is not content:
                    connection.last_content = content
                    connection.send(replace(frame, room=room, now=now, reference=state.game.reference(content)))
                elif kept == (before := last.get(seat)):
                    continue
                elif isinstance(kept, tuple):
                    connection.post(*kept, tail)
                # A tick frame names no seat, so it is no good to a socket that has several.
                elif patcher and connection.wants_ticks and len(own) <= len(last) == 1 and _same_match(before, frame):
                    connection.send(TickFrame(now, patcher.between(before, frame)))
                else:
                    connection.send(replace(frame, now=now))
            if state.chat and state.chat[-1].number > connection.last_line:
                _send_chat(state, connection)

    def _layout(self, state: RoomState, standstill: Standstill) -> _Layout:
        play, presence, made_from = state.play, self._presence, None
        if play and not play.over:
            from_the_match = predictions(state), state.turn_ends()
            made_from = play.cast, from_the_match, presence.devices, presence.host(state), standstill
            if self._kept and self._kept.made_from == made_from:
                return self._kept
        seats = play.seats if play else seating.next_seats(state)
        room = room_view(self._code, state, seats, presence, standstill, self._model)
        inside = outside = _with_head(room)
        if room.off_the_record:  # The notes shown at the end are for those who agreed to play.
            outside = _with_head(replace(room, seats=[replace(seat, notes={}) for seat in room.seats]))
        cast = play.cast if play else state.cast_for(seats)
        self._kept = _Layout(made_from, cast.seats_of, inside, outside)
        return self._kept


def _with_head(room: RoomView) -> tuple[RoomView, bytes]:
    return room, _BEFORE_ROOM + _encode(room)


def _same_match(before: object, frame: StateFrame) -> bool:
    return isinstance(before, StateFrame) and before.room.match_number == frame.room.match_number


def _send_chat(state: RoomState, connection: Connection) -> None:
    connection.send(ChatFrame([line for line in state.chat if line.number > connection.last_line]))
    connection.last_line = state.chat[-1].number
