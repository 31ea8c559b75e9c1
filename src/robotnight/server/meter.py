from time import monotonic, thread_time

_LONGEST_WAIT = 2


class Meter:
    """Holds a room or a socket to its share of the one thread that all of them use."""

    __slots__ = ("_credit", "_paid_at", "_share", "_since")

    def __init__(self, share: float, burst_seconds: float) -> None:
        self._share, self._credit = share, burst_seconds / share
        self._paid_at, self._since = monotonic() - self._credit, 0.0

    def start(self) -> None:
        self._since = thread_time()

    def stop(self) -> None:
        self._paid_at = max(self._paid_at, monotonic() - self._credit) + (thread_time() - self._since) / self._share

    def seconds_to_wait(self) -> float:
        return min(max(0, self._paid_at - monotonic()), _LONGEST_WAIT)
