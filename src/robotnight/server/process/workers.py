"""Processes for bots, reviews and paperwork, so that no room waits for another's thinking."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar, TypeVarTuple

from robotnight.server import limits
from robotnight.server.process.cpu_limit import in_time
from robotnight.server.protocol.errors import Errors
from robotnight.system.processes import follow_the_parent

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_WORKERS = 4


class Workers:
    def __init__(self, most: int = _MOST_WORKERS, niceness: int = 0, seconds: float | None = None) -> None:
        self._seconds = seconds or limits.BOT_SECONDS
        self._new_pool = partial(_new_pool, most, niceness)
        self._pool = self._new_pool()

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, in_time, self._seconds, function, arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = self._new_pool()
            return await loop.run_in_executor(self._pool, in_time, self._seconds, function, arguments)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class BackgroundPool(Workers):
    """One process of low priority for other work, so that it holds up no bot.

    People wait for its replays and kits. At a niceness of 10, a busy computer would give it almost no time.
    """

    def __init__(self, what: str, most_waiting: int) -> None:
        super().__init__(most=1, niceness=5, seconds=limits.BACKGROUND_JOB_SECONDS)
        self._what, self._most_waiting, self._waiting = what, most_waiting, 0

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._waiting >= self._most_waiting:
            raise Errors.busy(what=self._what)
        self._waiting += 1
        try:
            return await super().run(function, *arguments)
        finally:
            self._waiting -= 1


def _new_pool(most: int, niceness: int) -> ProcessPoolExecutor:
    size, context = min(most, os.cpu_count() or 1), multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(size, context, follow_the_parent, (niceness,))
