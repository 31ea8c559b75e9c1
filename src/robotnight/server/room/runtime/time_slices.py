"""Long work on the thread that all rooms share.

Another thread would be no better: while it held the interpreter, each of the rooms' system calls would wait for it.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS, _REST_SECONDS = 0.004, 0.002


class TimeSlices:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def over(self, items: Iterable[T]) -> AsyncIterator[T]:
        """Yields the items, and rests after each slice of time. Many such loops take turns, and cost as much as one."""
        began = time.monotonic()
        for item in items:
            if time.monotonic() - began > _SLICE_SECONDS:
                async with self._turn:
                    await asyncio.sleep(_REST_SECONDS)
                began = time.monotonic()
            yield item
