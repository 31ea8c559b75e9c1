"""The rooms in memory. One is loaded by its first visitor, and let go a while after its last."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import msgspec

from robotnight.kernel.pack import Pack
from robotnight.server import codes
from robotnight.server.process.services import Services
from robotnight.server.protocol.errors import Errors
from robotnight.server.room.model.events import Configured, Entry, PackAdded
from robotnight.server.room.runtime.loading import load_journal
from robotnight.server.room.runtime.room import Room
from robotnight.server.room.runtime.time_slices import TimeSlices
from robotnight.storage.store import CODE_KEPT_SECONDS, DAY
from robotnight.storage.writer import Conflict

_CODES_TRIED = 25


@dataclass
class _Slot:
    room: Room | None = None
    visitors: int = 0
    loading: asyncio.Task[Room] | None = None
    closing: asyncio.TimerHandle | None = None


class RoomRegistry:
    def __init__(self, services: Services) -> None:
        self.stalled = False
        self._services, self._settings = services, services.settings
        self._slots: dict[str, _Slot] = {}
        self._slices = TimeSlices()
        services.commit_window.count_rooms = self.__len__
        services.metrics.rooms.set_function(self.__len__)

    def __len__(self) -> int:
        return len(self._slots)

    def rooms(self) -> list[Room]:
        return [slot.room for slot in self._slots.values() if slot.room and not slot.room.closed]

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
            if code not in self._slots:
                with suppress(Conflict):
                    await self._services.store.create_room(codes.new_id(), code, first, kept)
                    return code
        raise Errors.no_code_left()

    @asynccontextmanager
    async def visit(self, typed_code: str) -> AsyncIterator[Room]:
        code = codes.spelled(typed_code)
        if not codes.is_code(code):
            raise Errors.not_a_code(length=codes.LENGTH)
        if code not in self._slots:
            self._make_room()
        slot = self._slots.setdefault(code, _Slot())
        slot.visitors += 1
        if slot.closing:
            slot.closing.cancel()
        try:
            yield slot.room if slot.room and not slot.room.closed else await asyncio.shield(self._loading(code, slot))
        finally:
            self._leave(code, slot)

    async def finish(self) -> None:
        await asyncio.gather(*(room.finish() for room in self.rooms()))

    def close(self) -> None:
        for code in list(self._slots):
            self._let_go(code)

    def _loading(self, code: str, slot: _Slot) -> asyncio.Task[Room]:
        """All visitors share one load. It counts as a visitor itself, so it goes on if they all give up."""

        async def load() -> Room:
            try:
                slot.room = Room(code, await load_journal(self._services.store, code, self._slices), self._services)
                slot.room.stall(self.stalled)
                return slot.room
            finally:
                slot.loading = None
                self._leave(code, slot)

        if slot.loading is None:
            slot.room, slot.loading = None, asyncio.create_task(load())
            slot.loading.add_done_callback(lambda task: task.cancelled() or task.exception())  # Nobody may be left.
            slot.visitors += 1
        return slot.loading

    def _leave(self, code: str, slot: _Slot) -> None:
        slot.visitors -= 1
        if not slot.visitors:
            wait = self._settings.idle_seconds if slot.room and not slot.room.closed else 0
            slot.closing = asyncio.get_running_loop().call_later(wait, self._let_go, code)

    def _make_room(self) -> None:
        """Makes space for one more room. One that nobody is in gives way, since it can be loaded again."""
        if len(self._slots) < self._settings.max_rooms:
            return
        if (empty := next((code for code, slot in self._slots.items() if not slot.visitors), None)) is None:
            raise Errors.too_many_rooms(rooms=len(self._slots))
        self._let_go(empty)

    def _let_go(self, code: str) -> None:
        if slot := self._slots.pop(code, None):
            if slot.closing:
                slot.closing.cancel()
            if slot.loading:
                slot.loading.cancel()
            if slot.room:
                slot.room.close()
