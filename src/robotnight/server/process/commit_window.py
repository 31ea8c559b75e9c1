"""Gathering the commands of many rooms, so that they are decided one after another and share a commit.

A move that comes alone costs about three times the CPU of one in a crowd, for its own commit and for cold caches.
"""

import asyncio
from collections.abc import Callable

_FEW_ROOMS = 100
"""With fewer rooms than this, a command would wait for company that doesn't come."""
_SECONDS_A_ROOM, _LONGEST_SECONDS = 0.00002, 0.02
_CROWD, _BEHIND_SECONDS = 40, 1


class CommitWindow:
    def __init__(self) -> None:
        self.count_rooms: Callable[[], int] = lambda: 0
        self._waiting: list[asyncio.Future[None]] = []
        self._behind_until = 0.0
        """A server that can't keep up has its commands in crowds anyway, so they don't wait."""

    async def wait(self, longest: bool = False) -> None:
        """Waits until the open window closes, at a fixed time. If none is open, `longest` opens the longest."""
        if (rooms := self.count_rooms()) < _FEW_ROOMS:
            return
        loop = asyncio.get_running_loop()
        if not self._waiting:
            if (now := loop.time()) < self._behind_until:
                return
            length = _LONGEST_SECONDS if longest else min(rooms * _SECONDS_A_ROOM, _LONGEST_SECONDS)
            loop.call_later(length - now % length, self._close)
        self._waiting.append(closed := loop.create_future())
        await closed

    def _close(self) -> None:
        waiting, self._waiting = self._waiting, []
        if len(waiting) >= _CROWD:
            self._behind_until = asyncio.get_running_loop().time() + _BEHIND_SECONDS
        for closed in waiting:
            if not closed.done():
                closed.set_result(None)
