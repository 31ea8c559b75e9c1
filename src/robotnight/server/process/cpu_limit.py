"""A limit on the CPU time of a worker's job. It is not the wall clock's, so a busy machine cuts nothing short."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from robotnight.server.protocol.errors import Errors

T = TypeVar("T")

_SHORTEST_WAIT = 0.02
_AGAIN_SECONDS = 0.1
"""Python drops an exception that is raised in a finaliser, so the signal is repeated until the job ends."""


class _OutOfTime(BaseException):
    """No `except Exception` in the work can swallow it."""


def in_time(seconds: float, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """Calls the function, and raises `Refusal` if it takes too long. Only a process's main thread may use it."""
    try:
        with _watched(seconds) if sys.platform == "win32" else _timed(seconds):
            return function(*arguments)
    except _OutOfTime:
        raise Errors.too_slow(seconds=f"{seconds:g}") from None


@contextmanager
def _timed(seconds: float) -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise _OutOfTime

    signal.signal(signal.SIGPROF, give_up)
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds, _AGAIN_SECONDS)
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


@contextmanager
def _watched(seconds: float) -> Iterator[None]:
    """Windows has no timer for CPU time, so a thread watches it. The signal is SIGTERM, which Windows never sends."""
    deadline, finished = time.process_time() + seconds, threading.Event()

    def watch() -> None:
        while not finished.wait(max(deadline - time.process_time(), _SHORTEST_WAIT)):
            if time.process_time() >= deadline:
                signal.raise_signal(signal.SIGTERM)
                finished.wait(_AGAIN_SECONDS)

    def give_up(*_: object) -> None:
        if not finished.is_set():
            raise _OutOfTime

    signal.signal(signal.SIGTERM, give_up)
    watcher = threading.Thread(target=watch, daemon=True)
    try:
        watcher.start()
        yield
    finally:
        finished.set()
        watcher.join()  # Or its signal could reach the next job.
