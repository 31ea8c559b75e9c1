"""The rooms in memory. One is loaded by its first visitor, and let go a while after its last."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import msgspec

from robotnight.kernel.pack import Pack
from robotnight.server import codes
from robotnight.server.refusal import Refusal
from robotnight.server.room.events import Configured, Entry, PackAdded
from robotnight.server.room.journal import Journal
from robotnight.server.room.room import Room
from robotnight.server.settings import Settings
from robotnight.server.workers import BackRoom, Workers
from robotnight.storage.store import Store
from robotnight.storage.writer import Conflict

_CODES_TRIED = 50


@dataclass
class _Door:
    room: Room | None = None
    visitors: int = 0
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    closing: asyncio.TimerHandle | None = None


class Hall:
    def __init__(self, store: Store, workers: Workers, settings: Settings) -> None:
        self.store, self.workers, self.settings = store, workers, settings
        self.back_room = BackRoom()
        self._doors: dict[str, _Door] = {}

    def __len__(self) -> int:
        return len(self._doors)

    async def create(self, config: Configured, packs: Sequence[Pack] = ()) -> str:
        first = msgspec.json.encode(Entry([config, *map(PackAdded, packs)]))
        for _ in range(_CODES_TRIED):
            code = codes.new_code()
            if code not in self._doors:
                with suppress(Conflict):
                    await self.store.create_room(codes.new_id(), code, first)
                    return code
        raise Refusal("no_code_left", "This server has no room code left.")

    @asynccontextmanager
    async def visit(self, typed_code: str) -> AsyncIterator[Room]:
        code = codes.spelled(typed_code)
        if not codes.is_code(code):
            raise Refusal("unknown_room", f"There is no such room. A code is {codes.LENGTH} letters, with no vowels.")
        door = self._doors.setdefault(code, _Door())
        door.visitors += 1
        if door.closing:
            door.closing.cancel()
        try:
            async with door.loading:
                if door.room is None or door.room.closed:
                    door.room = await self._load(code)
            yield door.room
        finally:
            door.visitors -= 1
            if not door.visitors:
                wait = self.settings.idle_seconds if door.room else 0
                door.closing = asyncio.get_running_loop().call_later(wait, self._let_go, code)

    def close(self) -> None:
        self.back_room.close()
        for code in list(self._doors):
            self._let_go(code)

    async def _load(self, code: str) -> Room:
        stored = await self.store.room(code)
        if stored is None:
            raise Refusal("unknown_room", f"There is no room {code}. Check the code on the host's screen.")
        return Room(code, await asyncio.to_thread(Journal, self.store, stored), self.workers, self.settings)

    def _let_go(self, code: str) -> None:
        door = self._doors.pop(code, None)
        if door and door.room:
            door.room.close()
