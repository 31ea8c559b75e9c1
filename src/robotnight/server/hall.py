"""The rooms in memory. One is loaded by its first visitor, and let go a while after its last."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import msgspec

from robotnight.kernel.pack import Pack
from robotnight.server import codes
from robotnight.server.refusal import Refusal
from robotnight.server.room.events import Configured, Entry, PackAdded
from robotnight.server.room.loading import load_journal
from robotnight.server.room.room import Room
from robotnight.server.services import Services
from robotnight.server.time_slices import TimeSlices
from robotnight.storage.store import CODE_KEPT_SECONDS, DAY
from robotnight.storage.writer import Conflict

_CODES_TRIED = 25


@dataclass
class _Door:
    room: Room | None = None
    visitors: int = 0
    loading: asyncio.Task[Room] | None = None
    closing: asyncio.TimerHandle | None = None


class Hall:
    def __init__(self, services: Services) -> None:
        self.stalled = False
        self._services, self._settings = services, services.settings
        self._doors: dict[str, _Door] = {}
        self._slices = TimeSlices()
        services.metrics.rooms.set_function(self.__len__)

    def __len__(self) -> int:
        return len(self._doors)

    def rooms(self) -> list[Room]:
        return [door.room for door in self._doors.values() if door.room and not door.room.closed]

    def stall(self, stalled: bool) -> None:
        self.stalled = stalled
        for room in self.rooms():
            room.stall(stalled)

    async def create(self, config: Configured, packs: Sequence[Pack] = ()) -> str:
        self._make_room()
        first = msgspec.json.encode(Entry([config, *map(PackAdded, packs)]))
        # When codes run short, a room keeps its own for only a day.
        for kept in (CODE_KEPT_SECONDS,) * _CODES_TRIED + (DAY,) * _CODES_TRIED:
            code = codes.new_code()
            if code not in self._doors:
                with suppress(Conflict):
                    await self._services.store.create_room(codes.new_id(), code, first, kept)
                    return code
        raise Refusal("no_code_left", "This server has no room code left.")

    @asynccontextmanager
    async def visit(self, typed_code: str) -> AsyncIterator[Room]:
        code = codes.spelled(typed_code)
        if not codes.is_code(code):
            raise Refusal("unknown_room", f"There is no such room. A code is {codes.LENGTH} letters, with no vowels.")
        if code not in self._doors:
            self._make_room()
        door = self._doors.setdefault(code, _Door())
        door.visitors += 1
        if door.closing:
            door.closing.cancel()
        try:
            yield door.room if door.room and not door.room.closed else await asyncio.shield(self._loading(code, door))
        finally:
            self._leave(code, door)

    async def finish(self) -> None:
        await asyncio.gather(*(room.finish() for room in self.rooms()))

    def close(self) -> None:
        for code in list(self._doors):
            self._let_go(code)

    def _loading(self, code: str, door: _Door) -> asyncio.Task[Room]:
        """All visitors share one load. It counts as a visitor itself, so it goes on if they all give up."""

        async def load() -> Room:
            try:
                door.room = Room(code, await load_journal(self._services.store, code, self._slices), self._services)
                door.room.stall(self.stalled)
                return door.room
            finally:
                door.loading = None
                self._leave(code, door)

        if door.loading is None:
            door.room, door.loading = None, asyncio.create_task(load())
            door.loading.add_done_callback(lambda task: task.cancelled() or task.exception())  # Nobody may be left.
            door.visitors += 1
        return door.loading

    def _leave(self, code: str, door: _Door) -> None:
        door.visitors -= 1
        if not door.visitors:
            wait = self._settings.idle_seconds if door.room and not door.room.closed else 0
            door.closing = asyncio.get_running_loop().call_later(wait, self._let_go, code)

    def _make_room(self) -> None:
        """For one more. A room that nobody is in gives way, since it can be loaded again."""
        if len(self._doors) < self._settings.max_rooms:
            return
        if (empty := next((code for code, door in self._doors.items() if not door.visitors), None)) is None:
            raise Refusal("server_full", f"This server is full, with {len(self._doors)} rooms. Try again later.")
        self._let_go(empty)

    def _let_go(self, code: str) -> None:
        if door := self._doors.pop(code, None):
            if door.closing:
                door.closing.cancel()
            if door.loading:
                door.loading.cancel()
            if door.room:
                door.room.close()
