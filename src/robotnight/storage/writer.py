"""One writer for all rooms. Whatever arrives during a commit shares the next one, and its flush to disk."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from robotnight.storage.database import StorageError, reason

Row = tuple[Table, tuple[Any, ...]]
"""To be inserted, with a value for each column."""
Write = list[Row] | Callable[[Connection], object]
OnCommit = Callable[[int, int, float], None]
"""It is told how many writes there were, how many of them failed, and the seconds that they took."""

_ROWS_A_STATEMENT = 100


class Conflict(StorageError):
    """That key is taken: a room code in use, or a log number that someone else has written."""


class InDoubt(StorageError):
    """The connection broke during the commit, so only reading the database will show whether it was stored."""


class Writer:
    def __init__(self, engine: Engine, on_commit: OnCommit | None = None) -> None:
        self._engine, self._on_commit = engine, on_commit
        self._thread = ThreadPoolExecutor(1, "writer")
        self._connection: Connection | None = None
        """Kept between commits, since going to the pool would add half to the CPU time of each."""
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def write(self, write: Write) -> asyncio.Future[None]:
        """Gives a future that is done once the whole write is on disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return done

    async def between_commits(self, work: Callable[[], None]) -> None:
        """Runs the work while no commit is under way."""
        await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()
        self._disconnect()

    async def _flush(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            writes, started = [write for write, _ in group], time.monotonic()
            failures = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, writes)
            if self._on_commit:
                self._on_commit(len(writes), len(writes) - failures.count(None), time.monotonic() - started)
            for (_, done), failure in zip(group, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)

    def _commit(self, writes: list[Write]) -> list[Exception | None]:
        was_connected = self._connection is not None
        try:
            self._transact(writes)
        except InDoubt as error:
            return [InDoubt(str(error)) for _ in writes]
        except Exception as error:
            if was_connected and isinstance(error, DBAPIError) and error.connection_invalidated:
                return self._commit(writes)  # The database may only have been restarted since the last one.
            if len(writes) > 1 and not isinstance(error, OperationalError):
                # One room's bad write must not fail its neighbours.
                return [failure for write in writes for failure in self._commit([write])]
            kind = Conflict if isinstance(error, IntegrityError) else StorageError
            return [kind(reason(error)) for _ in writes]
        return [None] * len(writes)

    def _transact(self, writes: list[Write]) -> None:
        connection = self._connection = self._connection or self._engine.connect()
        committing = False
        try:
            with connection.begin():
                _apply(connection, writes)
                committing = True
        except Exception as error:
            self._disconnect()  # A commit that fails may leave its transaction open.
            if committing and isinstance(error, DBAPIError) and error.connection_invalidated:
                raise InDoubt(reason(error)) from None
            raise

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def _apply(connection: Connection, writes: list[Write]) -> None:
    """Rows share statements, because after each one this thread has to wait its turn for the interpreter."""
    rows_of: dict[Table, list[tuple[Any, ...]]] = {}
    for write in writes:
        if callable(write):
            write(connection)
        else:
            for table, row in write:
                rows_of.setdefault(table, []).append(row)
    for table, rows in rows_of.items():
        for first in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[first : first + _ROWS_A_STATEMENT]
            statement = _insert(table, len(some), connection.dialect.paramstyle)
            connection.exec_driver_sql(statement, tuple([value for row in some for value in row]))


@lru_cache(maxsize=4 * _ROWS_A_STATEMENT)
def _insert(table: Table, rows: int, paramstyle: str) -> str:
    marks = ", ".join(["?" if paramstyle == "qmark" else "%s"] * len(table.columns))
    columns, values = ", ".join(table.columns.keys()), ", ".join([f"({marks})"] * rows)
    return f"INSERT INTO {table.name} ({columns}) VALUES {values} {table.info.get('on_conflict', '')}"
