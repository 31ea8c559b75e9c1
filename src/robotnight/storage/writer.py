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
            with self._engine.begin() as connection:
                for write in writes:
                    write(connection)
        except OperationalError as error:
            return [StorageError(str(error.orig)) for _ in writes]
        except Exception as error:
            if len(writes) > 1:
                # One room's bad write must not fail its neighbours.
                return [failure for write in writes for failure in self._commit([write])]
            kind = Conflict if isinstance(error, IntegrityError) else StorageError
            return [kind(str(getattr(error, "orig", error)))]
        return [None] * len(writes)
