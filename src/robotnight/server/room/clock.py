import time


class GameClock:
    """Game time in milliseconds. It follows the monotonic clock while it runs."""

    def __init__(self, now: int = 0) -> None:
        self._banked = now
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def now(self) -> int:
        return self._banked + (0 if self._since is None else int((time.monotonic() - self._since) * 1000))

    def run(self, running: bool) -> None:
        if running == (self._since is None):
            self._banked = self.now()
            self._since = time.monotonic() if running else None
