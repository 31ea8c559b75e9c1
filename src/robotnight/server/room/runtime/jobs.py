"""A room's one queue, and the one task that works through it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from robotnight.server.protocol.errors import Refusal, reloading

Job = Callable[[], Awaitable[None]]


class Jobs:
    def __init__(self, do: Callable[[Job], Awaitable[Refusal | None]]) -> None:
        self.closed = False
        self._do = do
        self._waiting: deque[tuple[Job, asyncio.Future[None] | None]] = deque()
        self._wake = asyncio.get_running_loop().create_future()
        self._task = asyncio.create_task(self._serve())

    def add(self, job: Job, done: asyncio.Future[None] | None = None) -> None:
        if self.closed:
            _settle(done, reloading())
            return
        self._waiting.append((job, done))
        if not self._wake.done():
            self._wake.set_result(None)

    def call(self, job: Job) -> Awaitable[None]:
        """To wait for the job, which raises its refusal."""
        self.add(job, done := asyncio.get_running_loop().create_future())
        return done

    def close(self) -> None:
        self.closed = True
        self._task.cancel()
        while self._waiting:
            _settle(self._waiting.popleft()[1], reloading())

    async def _serve(self) -> None:
        while not self.closed:
            if not self._waiting:
                self._wake = asyncio.get_running_loop().create_future()
                await self._wake
                continue
            job, done = self._waiting.popleft()
            try:
                _settle(done, await self._do(job))
            except asyncio.CancelledError:
                _settle(done, reloading())
                raise


def _settle(done: asyncio.Future[None] | None, failure: Refusal | None) -> None:
    if done is None or done.done():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)
