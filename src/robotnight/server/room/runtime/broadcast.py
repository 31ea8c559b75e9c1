"""Choosing when each socket is brought up to date.

Whoever sent a command sees what it did at once. So do the others, but for two cases, in which they see it with the next
tick of a match that ticks, or with the next burst of a crowded room. Both come at fixed times, and never some time
after an action, or their timing would betray a secret one.
"""

import asyncio
from collections.abc import Callable

from robotnight.server.protocol.patches import Patcher
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.connection import Connection
from robotnight.server.room.runtime.differ import Moment
from robotnight.server.room.runtime.encoder import Encoder
from robotnight.server.room.runtime.presence import Presence
from robotnight.server.room.views.projection import Layout, layout_of, project
from robotnight.server.room.views.room_view import Circumstances, predictions

CROWD = 12
"""With more sockets than this, those that take patches get their changes in bursts."""
_SECONDS_A_SOCKET, _LONGEST_SECONDS = 0.004, 0.5
"""The time between two bursts."""


class Broadcaster:
    def __init__(self, presence: Presence, on_burst: Callable[[], None]) -> None:
        """`on_burst` is called when it is time for `send_burst`."""
        self._presence, self._on_burst = presence, on_burst
        self._encoder = Encoder()
        self._layout: Layout | None = None
        self._layout_key: object = None
        self._next_tick: int | None = None
        self._burst: asyncio.TimerHandle | None = None

    def send(self, state: RoomState, now: int, circumstances: Circumstances, sender: str | None) -> None:
        """`sender` is the device whose command has just been handled, if any."""
        if not (due := self._presence.connections):
            return

        def cannot_wait(connection: Connection) -> bool:
            return not connection.differ.last or (sender is not None and connection.device == sender)

        if state.play and state.ticks:
            last_tick, self._next_tick = self._next_tick, state.play.match.deadline()
            if self._next_tick == last_tick and self._layout_key == _layout_key(state, circumstances):
                due = [each for each in due if cannot_wait(each)]
        elif len(due) > CROWD:
            self._plan_burst(min(len(due) * _SECONDS_A_SOCKET, _LONGEST_SECONDS))
            due = [each for each in due if not each.differ.patches or cannot_wait(each)]
        self._send_to(due, state, now, circumstances)

    def send_burst(self, state: RoomState, now: int, circumstances: Circumstances) -> None:
        self._burst = None
        self._send_to([each for each in self._presence.connections if each.differ.patches], state, now, circumstances)

    def close(self) -> None:
        if self._burst:
            self._burst.cancel()

    def _plan_burst(self, apart: float) -> None:
        if self._burst is None:
            loop = asyncio.get_running_loop()
            self._burst = loop.call_later(apart - loop.time() % apart, self._on_burst)

    def _send_to(self, connections: list[Connection], state: RoomState, now: int, circumstances: Circumstances) -> None:
        if not connections:
            return
        key = _layout_key(state, circumstances)
        if self._layout is None or key is None or key != self._layout_key:
            self._layout, self._layout_key, self._encoder = layout_of(state, circumstances), key, Encoder()
        frames = project(state, self._layout, {each.device for each in connections})
        content = state.play.match.content if state.play else state.cards().content
        moment = Moment(state, now, state.ticks, content, self._encoder, Patcher())
        for connection in connections:
            for frame in connection.differ.news(frames[connection.device], moment):
                connection.send(frame)


def _layout_key(state: RoomState, circumstances: Circumstances) -> object:
    """Gives all that a layout depends on during a match. At other times it gives None: no layout is kept."""
    return (state.revision, predictions(state), state.turn_ends(), circumstances) if state.live else None
