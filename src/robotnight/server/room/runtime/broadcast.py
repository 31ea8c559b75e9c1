"""Choosing when each socket is brought up to date.

Sockets that are shown the same table are one audience, and a move concerns only those of its table, and those that are
shown every table's progress. Whoever sent a command sees what it did at once. So do the others, but for two cases, in
which they see it with the next tick of a match that ticks, or with the next burst of a crowd. Both come at fixed times,
and never some time after an action, or their timing would betray a secret one.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from robotnight.server.protocol.frames import TableView
from robotnight.server.protocol.patches import Patcher
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.connection import Connection
from robotnight.server.room.runtime.differ import Moment
from robotnight.server.room.runtime.encoder import Encoder
from robotnight.server.room.runtime.match_runner import MatchRunner
from robotnight.server.room.runtime.presence import Presence
from robotnight.server.room.views import table_views
from robotnight.server.room.views.projection import Rooms, Sight, project, rooms_for, sight_of
from robotnight.server.room.views.room_view import Circumstances, Layout, layout_of, predictions, room_at

CROWD = 12
"""With more sockets than this at a table, or away from any, those that take patches get their changes in bursts."""
_SECONDS_A_SOCKET, _LONGEST_SECONDS = 0.004, 0.5
"""The time between two bursts."""


class _Key(NamedTuple):
    """All that the room of a sight depends on, beside the layout."""

    tables: list[TableView] | None
    to_guess: list[str]
    held: bool = False
    turn_ends: int | None = None
    last_notes: object = None


class _Audience:
    __slots__ = ("connections", "crowded", "encoder", "key", "next_tick", "rooms", "sight")

    def __init__(self, sight: Sight) -> None:
        self.sight, self.crowded, self.encoder = sight, False, Encoder()
        self.connections: list[Connection] = []
        self.rooms: Rooms | None = None
        self.key: _Key | None = None
        self.next_tick: int | None = None


class Broadcaster:
    def __init__(self, presence: Presence, runners: Sequence[MatchRunner], on_burst: Callable[[], None]) -> None:
        """`on_burst` is called when it is time for `send_burst`."""
        self._presence, self._runners, self._on_burst = presence, runners, on_burst
        self._layout: Layout | None = None
        self._revision = self._sockets_version = -1
        self._audiences: dict[Sight, _Audience] = {}
        self._crowd = 0
        self._progress: list[tuple[Play | None, TableView]] = []
        """Each table's view, with the play that it was worked out from."""
        self._burst: asyncio.TimerHandle | None = None

    def send(self, state: RoomState, circumstances: Circumstances, sender: str | None, table: int | None) -> None:
        """`sender` is the device whose command has just been handled, and `table` the only one that it changed."""
        if not self._presence.connections:
            return
        layout, patcher = self._layout_for(state, circumstances), Patcher()
        if self._regroup(state, layout):
            table = None
        for (shown, with_progress), audience in self._audiences.items():
            if table is None or shown == table or with_progress:
                self._send_to(self._due(state, audience, sender), audience, state, layout, patcher)

    def send_burst(self, state: RoomState, circumstances: Circumstances) -> None:
        self._burst = None
        layout, patcher = self._layout_for(state, circumstances), Patcher()
        self._regroup(state, layout)
        for audience in self._audiences.values():
            if audience.crowded and not _ticking(state, audience):
                self._send_to(
                    [it for it in audience.connections if it.differ.patches], audience, state, layout, patcher
                )

    def close(self) -> None:
        if self._burst:
            self._burst.cancel()

    def _layout_for(self, state: RoomState, circumstances: Circumstances) -> Layout:
        if self._layout is None or state.revision != self._revision or circumstances != self._layout.circumstances:
            self._layout, self._revision, self._sockets_version = layout_of(state, circumstances), state.revision, -1
            self._progress = [(None, table) for table in self._layout.room.tables]
            self._audiences = {}
        return self._layout

    def _regroup(self, state: RoomState, layout: Layout) -> bool:
        """Sorts the sockets into audiences, if anything has changed that, and says whether it did."""
        if self._sockets_version == self._presence.version:
            return False
        self._sockets_version, known, self._audiences = self._presence.version, self._audiences, {}
        for audience in known.values():
            audience.connections = []
        for each in self._presence.connections:
            each.table, _ = sight = sight_of(state, layout, each.device, each.following)
            if sight not in self._audiences:
                self._audiences[sight] = known.get(sight) or _Audience(sight)
            self._audiences[sight].connections.append(each)
        playing = [each for each in self._audiences.values() if state.plays and not each.sight.with_progress]
        others = len(self._presence.connections) - sum(len(each.connections) for each in playing)
        for audience in self._audiences.values():
            audience.crowded = (len(audience.connections) if audience in playing else others) > CROWD
        self._crowd = sum(len(each.connections) for each in self._audiences.values() if each.crowded)
        return True

    def _due(self, state: RoomState, audience: _Audience, sender: str | None) -> list[Connection]:
        def cannot_wait(connection: Connection) -> bool:
            return not connection.differ.last or (sender is not None and connection.device == sender)

        if play := _ticking(state, audience):
            last_tick, audience.next_tick = audience.next_tick, play.match.deadline()
            tick_comes = not play.paused and not self._runners[play.table].clock.held
            if tick_comes and audience.next_tick == last_tick and audience.key == self._key(state, audience.sight):
                return [each for each in audience.connections if cannot_wait(each)]
        elif audience.crowded:
            self._plan_burst(min(self._crowd * _SECONDS_A_SOCKET, _LONGEST_SECONDS))
            return [each for each in audience.connections if not each.differ.patches or cannot_wait(each)]
        return audience.connections

    def _plan_burst(self, apart: float) -> None:
        if self._burst is None:
            loop = asyncio.get_running_loop()
            self._burst = loop.call_later(apart - loop.time() % apart, self._on_burst)

    def _key(self, state: RoomState, sight: Sight) -> _Key:
        tables = None
        if sight.with_progress:
            for play, (known, view) in zip(state.plays, self._progress, strict=True):
                if play is not known:
                    self._progress[play.table] = play, table_views.with_progress(state, view, play)
            tables = [view for _, view in self._progress]
        if sight.table is None or not state.plays:
            return _Key(tables, [])
        play, held = state.plays[sight.table], self._runners[sight.table].clock.held
        to_guess = predictions(state, play) if sight.with_progress or not state.round else []
        return _Key(tables, to_guess, held, play.turn_ends(), play.over and play.notes)

    def _send_to(
        self, connections: list[Connection], audience: _Audience, state: RoomState, layout: Layout, patcher: Patcher
    ) -> None:
        if not connections:
            return
        table, key = audience.sight.table, self._key(state, audience.sight)
        play = state.plays[table] if state.plays and table is not None else None
        if audience.rooms is None or key != audience.key:
            room = layout.room if table is None else room_at(state, layout, table, key.held, key.to_guess)
            room = room if key.tables is None else replace(room, tables=key.tables)
            audience.rooms, audience.key, audience.encoder = rooms_for(state, layout, table, room), key, Encoder()
        frames = project(state, layout, table, audience.rooms, {each.device for each in connections})
        content = play.match.content if play else state.cards().content
        moment = Moment(
            state, play, self._runners[play.table].clock.now() if play else 0, content, audience.encoder, patcher
        )
        for connection in connections:
            for frame in connection.differ.news(frames[connection.device], moment):
                connection.send(frame)


def _ticking(state: RoomState, audience: _Audience) -> Play | None:
    table = audience.sight.table
    return state.plays[table] if state.plays and table is not None and state.plays[table].ticks else None
