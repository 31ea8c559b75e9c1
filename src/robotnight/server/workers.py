"""Processes for bots and reviews, so that no room waits for another's thinking."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar, TypeVarTuple

from robotnight.kernel.processes import follow_the_parent
from robotnight.server import limits
from robotnight.server.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_WORKERS = 4


class Workers:
    def __init__(self, most: int = _MOST_WORKERS, niceness: int = 0) -> None:
        self._new_pool = partial(_new_pool, most, niceness)
        self._pool = self._new_pool()

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, function, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = self._new_pool()
            return await loop.run_in_executor(self._pool, function, *arguments)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class BackRoom(Workers):
    """One process of low priority for packs and print kits, so that they hold up no bot."""

    def __init__(self) -> None:
        super().__init__(most=1, niceness=10)
        self._waiting = 0

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._waiting >= limits.PAPERWORK_WAITING:
            raise Refusal("busy", "The server is busy with other people's packs and kits. Try again in a moment.")
        self._waiting += 1
        try:
            return await super().run(function, *arguments)
        finally:
            self._waiting -= 1


def _new_pool(most: int, niceness: int) -> ProcessPoolExecutor:
    size, context = min(most, os.cpu_count() or 1), multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(size, context, follow_the_parent, (niceness,))
