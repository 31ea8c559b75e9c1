"""One writer for all rooms. Whatever arrives during a commit shares the next one, and its flush to disk."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, OperationalError

from robotnight.storage.database import StorageError

Write = Callable[[Connection], object]


class Conflict(StorageError):
    """That key is taken: a room code in use, or a log number that someone else has written."""


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "writer")
        self._connection: Connection | None = None
        """Kept between commits, since going to the pool would add half to the CPU time of each."""
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def write(self, write: Write) -> None:
        """Returns once the write is on disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()
        self._disconnect()

    async def _flush(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            writes = [write for write, _ in group]
            failures = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, writes)
            for (_, done), failure in zip(group, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)

    def _commit(self, writes: list[Write]) -> list[Exception | None]:
        try:
            self._transact(writes)
        except OperationalError as error:
            return [StorageError(str(error.orig)) for _ in writes]
        except Exception as error:
            if len(writes) > 1:
                # One room's bad write must not fail its neighbours.
                return [failure for write in writes for failure in self._commit([write])]
            kind = Conflict if isinstance(error, IntegrityError) else StorageError
            return [kind(str(getattr(error, "orig", error)))]
        return [None] * len(writes)

    def _transact(self, writes: list[Write]) -> None:
        connection = self._connection = self._connection or self._engine.connect()
        try:
            with connection.begin():
                for write in writes:
                    write(connection)
        except Exception:
            self._disconnect()  # A commit that fails may leave its transaction open.
            raise

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
