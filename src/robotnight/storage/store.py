"""The few things that the server asks of its database."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, Executable, func, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from robotnight.storage.database import StorageError
from robotnight.storage.schema import entries, replays, rooms
from robotnight.storage.writer import Writer

CODE_KEPT_SECONDS = 30 * 24 * 3600
"""After this long without a write, a room's code may go to a new room."""

_ADD_ENTRY = insert(entries)


class StoredRoom(NamedTuple):
    id: str
    log: dict[int, bytes]
    """By number, so that a gap shows."""


class StoredReplay(NamedTuple):
    id: str
    names: bytes
    record: bytes


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)

    async def create_room(self, room_id: str, code: str, first_entry: bytes) -> None:
        """Raises Conflict if the code is in use."""

        def write(connection: Connection) -> None:
            last_write = select(func.max(entries.c.written_at)).where(entries.c.room_id == rooms.c.id).scalar_subquery()
            forgotten = last_write < int(time.time()) - CODE_KEPT_SECONDS
            connection.execute(update(rooms).where(rooms.c.code == code, forgotten).values(code=None))
            connection.execute(insert(rooms), {"id": room_id, "code": code})
            _append(connection, room_id, 0, first_entry, None)

        await self._writer.write(write)

    async def append(self, room_id: str, number: int, entry: bytes, replay: StoredReplay | None = None) -> None:
        """Stores a log entry, and with it the match that it ends. Raises Conflict if the number is taken."""
        await self._writer.write(lambda connection: _append(connection, room_id, number, entry, replay))

    async def room(self, code: str) -> StoredRoom | None:
        query = select(rooms.c.id, entries.c.number, entries.c.body).join(entries).where(rooms.c.code == code)
        rows = await self._read(query)
        return StoredRoom(rows[0].id, {row.number: row.body for row in rows}) if rows else None

    async def replay(self, replay_id: str) -> StoredReplay | None:
        rows = await self._read(
            select(replays.c.id, replays.c.names, replays.c.record).where(replays.c.id == replay_id)
        )
        return StoredReplay(*rows[0]) if rows else None

    async def close(self) -> None:
        await self._writer.close()
        self._engine.dispose()

    async def _read(self, query: Executable) -> Sequence[Any]:
        def read() -> Sequence[Any]:
            with self._engine.connect() as connection:
                return connection.execute(query).all()

        try:
            return await asyncio.to_thread(read)
        except SQLAlchemyError as error:
            raise StorageError(str(getattr(error, "orig", error))) from error


def _append(connection: Connection, room_id: str, number: int, entry: bytes, replay: StoredReplay | None) -> None:
    row = {"room_id": room_id, "written_at": int(time.time())}
    connection.execute(_ADD_ENTRY, row | {"number": number, "body": entry})
    if replay:
        connection.execute(insert(replays), row | replay._asdict())
