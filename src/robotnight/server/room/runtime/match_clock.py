from collections.abc import Callable


class GameClock:
    """Game time in milliseconds. While it runs, it follows the seconds that it is given."""

    def __init__(self, seconds: Callable[[], float], now: int) -> None:
        self._seconds, self._banked = seconds, now
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def now(self) -> int:
        return self._banked + (0 if self._since is None else int((self._seconds() - self._since) * 1000))

    def run(self, running: bool) -> None:
        if running == (self._since is None):
            self._banked = self.now()
            self._since = self._seconds() if running else None

    def stop_at(self, now: int) -> None:
        self._banked, self._since = now, None
