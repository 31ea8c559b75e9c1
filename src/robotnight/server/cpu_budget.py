from threading import local
from time import monotonic, thread_time

_LONGEST_WAIT = 2
_BRIEF = 0.001
_SLOWEST_START, _SLOWEST_BYTE = 0.0002, 0.000002
"""In seconds. Any more was the collector's doing, or another thread's."""


def parsing_seconds(began: float, size: int) -> float:
    """Gives the time since `began`, as far as parsing so many bytes can have taken it."""
    return min(monotonic() - began, size * _SLOWEST_BYTE + _SLOWEST_START)


class CpuBudget:
    """Holds a room or a socket to its share of the one thread that all of them use.

    The CPU clock costs a system call, so brief work is timed by the wall. Work that took longer may only have been
    interrupted, and is charged no more than the thread has used since a moment just before it.
    """

    __slots__ = ("_cpu_before", "_credit", "_paid_at", "_since", "share")

    def __init__(self, share: float, burst_seconds: float) -> None:
        self.share, self._credit = share, burst_seconds / share
        self._paid_at, self._since, self._cpu_before = monotonic() - self._credit, 0.0, 0.0

    def start(self) -> None:
        self._since = now = monotonic()
        if now - _latest.at > _BRIEF:
            _latest.at, _latest.cpu = now, thread_time()
        self._cpu_before = _latest.cpu

    def stop(self) -> None:
        spent = monotonic() - self._since
        self.charge(min(spent, thread_time() - self._cpu_before) if spent > _BRIEF else spent)

    def charge(self, spent: float) -> None:
        rested = monotonic() - self._credit
        self._paid_at = (rested if rested > self._paid_at else self._paid_at) + spent / self.share

    def seconds_to_wait(self) -> float:
        owed = self._paid_at - monotonic()
        return min(owed, _LONGEST_WAIT) if owed > 0 else 0


class _Reading(local):
    at = cpu = 0.0


_latest = _Reading()
