"""When Python's garbage collector runs. Every room stands still meanwhile, and a full run takes long with many rooms.

So the server runs it itself. The young objects, which are few, are collected every couple of seconds. Rooms and sockets
undo their own reference cycles as they close, so a full run finds little, and can wait until most rooms have gone.
"""

import ctypes
import gc
import sys
import threading
import time
from contextlib import suppress

_ROOMS_WORTH_A_FULL_RUN = 50
_LONGEST_WAIT_SECONDS = 24 * 3600
"""A server that is always busy makes a full run this often, in case any library leaves cycles."""
_NEVER = 2**31 - 1


def take_over() -> None:
    """Stops automatic full runs, if the process is the server's own, and has all runs skip what has been imported."""
    if threading.current_thread() is threading.main_thread():
        gc.collect()
        gc.freeze()
        gc.set_threshold(10_000, 1, _NEVER)


class Collector:
    def __init__(self) -> None:
        self._most_rooms, self._last_full_run = 0, time.monotonic()

    def run(self, rooms: int) -> None:
        self._most_rooms = max(self._most_rooms, rooms)
        most_have_gone = rooms * 4 <= self._most_rooms >= (_ROOMS_WORTH_A_FULL_RUN if rooms else 1)
        if not most_have_gone and time.monotonic() - self._last_full_run < _LONGEST_WAIT_SECONDS:
            gc.collect(1)
            return
        self._most_rooms, self._last_full_run = rooms, time.monotonic()
        gc.collect()
        if sys.platform == "linux":
            with suppress(AttributeError):  # Only glibc has it, and only glibc needs it.
                ctypes.CDLL(None).malloc_trim(0)
