"""Processes for bots and reviews, so that no room waits for another's thinking."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_WORKERS = 4


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, function, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool()
            return await loop.run_in_executor(self._pool, function, *arguments)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    size = min(_MOST_WORKERS, os.cpu_count() or 1)
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _live_and_die_with_the_server)


def _live_and_die_with_the_server() -> None:
    def watch() -> None:
        server = multiprocessing.parent_process()
        assert server is not None
        server.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
