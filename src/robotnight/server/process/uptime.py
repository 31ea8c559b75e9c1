"""The time for which the server has really been running."""

import asyncio
import math
import time

_BEAT_SECONDS = 0.25
_LONGEST_GAP = 1
"""A longer time without a beat was a freeze, and counts as one beat."""
_SOCKETS_GIVE_UP = 5
"""After a freeze of so many seconds, browsers will have dropped their sockets."""


class Uptime:
    """A monotonic clock that stands while the process is stopped, or its machine is paused or asleep."""

    def __init__(self) -> None:
        self.woke_at = -math.inf
        """When the last long freeze ended, by this clock."""
        self._read_at, self._date, self._lost = time.monotonic(), time.time(), 0.0
        self._beat()

    def seconds(self) -> float:
        now, date = time.monotonic(), time.time()
        # On most systems the monotonic clock stands during sleep, and only the date shows that there was one.
        gap, date_gap, self._read_at, self._date = now - self._read_at, date - self._date, now, date
        if gap > _LONGEST_GAP:
            self._lost += gap - _BEAT_SECONDS
        if gap > _SOCKETS_GIVE_UP or date_gap > _SOCKETS_GIVE_UP:
            self.woke_at = now - self._lost
        return now - self._lost

    def close(self) -> None:
        self._timer.cancel()

    def _beat(self) -> None:
        self.seconds()
        self._timer: asyncio.TimerHandle = asyncio.get_running_loop().call_later(_BEAT_SECONDS, self._beat)
