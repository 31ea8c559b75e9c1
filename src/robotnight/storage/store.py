"""The few things that the server asks of its database."""

import asyncio
import secrets
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, Executable, delete, func, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from robotnight.storage.database import StorageError, outside_a_transaction, reason
from robotnight.storage.schema import entries, replays, results, rooms, snapshots
from robotnight.storage.writer import OnCommit, Row, Writer

DAY = 24 * 3600
CODE_KEPT_SECONDS = 30 * DAY
"""After this long without a write, a room's code may go to a new room."""

_ROOMS_DELETED_AT_ONCE = 20
_ROOMS_ASKED_AT_ONCE = 5000
_EMPTY_THE_LOG = "PRAGMA busy_timeout=200", "PRAGMA wal_checkpoint(TRUNCATE)"
"""No room can write while it waits for a reader, which may be a long backup."""

_last_entry = select(entries).where(entries.c.room_id == rooms.c.id).order_by(entries.c.number.desc()).limit(1)
_LAST_WRITE = _last_entry.with_only_columns(entries.c.written_at).scalar_subquery()
_LAST_NUMBER = _last_entry.with_only_columns(entries.c.number).scalar_subquery()


class StoredSnapshot(NamedTuple):
    number: int
    """The snapshot stands for the entries before this one."""
    body: bytes


class StoredRoom(NamedTuple):
    id: str
    snapshot: StoredSnapshot | None


class StoredReplay(NamedTuple):
    id: str
    names: bytes
    record: bytes
    results: bytes | None = None
    """They are written with it, and read with the rest of the room's."""


class StoredResults(NamedTuple):
    replay_id: str
    written_at: int
    body: bytes | None
    """It is None for a match that an earlier version stored."""


class Store:
    def __init__(self, engine: Engine, on_commit: OnCommit | None = None) -> None:
        self._engine = engine
        self._writer = Writer(engine, on_commit)
        self.shared = engine.name != "sqlite"
        """Whether other server processes may be using it."""

    async def create_room(self, room_id: str, code: str, first_entry: bytes, kept: int = CODE_KEPT_SECONDS) -> None:
        """Raises Conflict if a room with that code has been written to in the last `kept` seconds."""

        def write(connection: Connection) -> None:
            forgotten = int(time.time()) - kept > _LAST_WRITE
            connection.execute(update(rooms).where(rooms.c.code == code, forgotten).values(code=None))
            _add_room(connection, room_id, code, first_entry)

        await self._writer.write(write)

    async def append(self, room_id: str, number: int, entry: bytes, *ended: StoredReplay) -> None:
        """Stores a log entry, and with it the matches that it ends. Raises Conflict if the number is taken."""
        now = int(time.time())
        rows: list[Row] = [(entries, (room_id, number, now, entry))]
        for replay in ended:
            rows.append((replays, (replay.id, room_id, now, replay.names, replay.record)))
            if replay.results:
                rows.append((results, (room_id, replay.id, replay.results)))
        await self._writer.write(rows)

    async def claim(self, room_id: str, entry: bytes) -> None:
        """Stores an entry at the end of a log. Whoever wrote the one before can write no more."""
        end = select(func.max(entries.c.number) + 1).where(entries.c.room_id == room_id).scalar_subquery()
        statement = insert(entries).values(room_id=room_id, number=end, written_at=int(time.time()), body=entry)
        await self._writer.write(lambda connection: connection.execute(statement))

    async def room(self, code: str) -> StoredRoom | None:
        query = select(rooms.c.id, snapshots.c.number, snapshots.c.body).outerjoin(snapshots)
        for room_id, number, body in await self._read(query.where(rooms.c.code == code)):
            return StoredRoom(room_id, None if body is None else StoredSnapshot(number, body))
        return None

    async def log(self, room_id: str, first: int, most: int) -> list[tuple[int, bytes]]:
        """Gives some of a room's entries in order, each with its number, so that a gap shows."""
        query = select(entries.c.number, entries.c.body).where(entries.c.room_id == room_id, entries.c.number >= first)
        return [(number, body) for number, body in await self._read(query.order_by(entries.c.number).limit(most))]

    def keep_snapshot(self, room_id: str, snapshot: StoredSnapshot) -> None:
        """Replaces the room's snapshot. Nobody waits for it, since losing one only makes the next load slower."""
        self._writer.write([(snapshots, (room_id, *snapshot))]).add_done_callback(asyncio.Future.exception)

    async def log_lengths(self, room_ids: Sequence[str]) -> dict[str, int]:
        """Gives the length of each room's log, and leaves out rooms that have been deleted."""
        lengths: dict[str, int] = {}
        for first in range(0, len(room_ids), _ROOMS_ASKED_AT_ONCE):
            some = room_ids[first : first + _ROOMS_ASKED_AT_ONCE]
            lengths.update(await self._read(select(rooms.c.id, _LAST_NUMBER + 1).where(rooms.c.id.in_(some))))
        return lengths

    async def replay(self, replay_id: str) -> StoredReplay | None:
        rows = await self._read(
            select(replays.c.id, replays.c.names, replays.c.record).where(replays.c.id == replay_id)
        )
        return StoredReplay(*rows[0]) if rows else None

    async def results(self, room_id: str) -> list[StoredResults]:
        """Gives the results of all of a room's finished matches, oldest first."""
        beside = replays.outerjoin(results, (results.c.room_id == room_id) & (results.c.replay_id == replays.c.id))
        query = select(replays.c.id, replays.c.written_at, results.c.body).select_from(beside)
        query = query.where(replays.c.room_id == room_id)
        return [StoredResults(*row) for row in await self._read(query.order_by(replays.c.written_at, replays.c.id))]

    async def probe(self) -> None:
        """Writes a room and deletes it again, to see whether rooms can be written."""

        def write(connection: Connection) -> None:
            _add_room(connection, room_id := secrets.token_hex(16), None, secrets.token_bytes(1024))
            _delete(connection, [room_id])

        await self._writer.write(write)

    async def delete_room(self, room_id: str) -> None:
        """Deletes a room with its log, its snapshot, its replays and its results."""
        await self._writer.write(lambda connection: _delete(connection, [room_id]))
        if not self.shared:
            with suppress(StorageError, SQLAlchemyError):  # The write-ahead log still holds the old pages.
                # Before version 3.51.3, a checkpoint during another connection's commit can corrupt the database.
                await self._writer.between_commits(lambda: outside_a_transaction(self._engine, *_EMPTY_THE_LOG))

    async def delete_unused(self, seconds: int, but: Collection[str] = ()) -> int:
        """Deletes the rooms that have had no write for so long, a few at a time, and gives their number."""
        unused = select(rooms.c.id).where(int(time.time()) - seconds > _LAST_WRITE)
        found = [room_id for (room_id,) in await self._read(unused) if room_id not in but]

        def write(connection: Connection) -> None:
            _delete(connection, connection.scalars(unused.where(rooms.c.id.in_(some))).all())

        for first in range(0, len(found), _ROOMS_DELETED_AT_ONCE):
            some = found[first : first + _ROOMS_DELETED_AT_ONCE]
            await self._writer.write(write)
        return len(found)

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
            raise StorageError(reason(error)) from None


def _add_room(connection: Connection, room_id: str, code: str | None, first_entry: bytes) -> None:
    connection.execute(insert(rooms), {"id": room_id, "code": code})
    entry = {"room_id": room_id, "number": 0, "written_at": int(time.time()), "body": first_entry}
    connection.execute(insert(entries), entry)


def _delete(connection: Connection, room_ids: Sequence[str]) -> None:
    for column in (snapshots.c.room_id, results.c.room_id, replays.c.room_id, entries.c.room_id, rooms.c.id):
        connection.execute(delete(column.table).where(column.in_(room_ids)))
