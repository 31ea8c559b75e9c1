"""The game time of the match on a table, and the reasons for which it may stand."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto

from robotnight.server.room.model import checkpoints, events
from robotnight.server.room.model.play import Play
from robotnight.server.room.runtime.services import Uptime

_WAKING_SECONDS = 30
"""After a freeze, it can take this long to find out which sockets are dead."""


class ClockState(Enum):
    RUNNING = auto()
    OVER = auto()
    PAUSED = auto()
    """The host has paused the match."""
    HELD = auto()
    """The server has restarted or was frozen, and not everyone is back."""
    STALLED = auto()
    """The server can't save."""


class MatchClock:
    """Game time is in milliseconds. While the clock runs, it follows the server's uptime."""

    def __init__(self, uptime: Uptime, play: Play, resumed: bool) -> None:
        """A match is `resumed` if it was in the room when that was loaded, and otherwise has just begun."""
        self.state = ClockState.HELD
        self.held = resumed and checkpoints.keeps_time(play)
        """Whether it waits for absent players. It may be paused or stalled as well."""
        self._uptime = uptime
        self._banked, self._earliest = checkpoints.resumption(play) if resumed else (0, 0)
        self._running_since: float | None = None
        self._played_on_at = -math.inf if resumed else uptime.seconds()
        """When the players began the match, or last ended a hold by playing on without whoever was missing."""

    def now(self) -> int:
        since = self._running_since
        return self._banked + (0 if since is None else int((self._uptime.seconds() - since) * 1000))

    def entry_time(self, now: int) -> int:
        """Gives the time for a new entry. Just after a restart, the match may be ahead of the clock."""
        return max(now, self._earliest)

    def update(self, play: Play, anyone_absent: Callable[[], object], stalled: bool) -> None:
        """Works out the clock's state, and starts or stops it to match."""
        self.held = (self.held or (self._has_just_woken() and checkpoints.keeps_time(play))) and bool(anyone_absent())
        if play.over:
            self.state = ClockState.OVER
        elif play.paused:
            self.state = ClockState.PAUSED
        else:
            self.state = ClockState.HELD if self.held else ClockState.STALLED if stalled else ClockState.RUNNING
        if self.state is not ClockState.RUNNING:
            self.stop_at(self.now())
        elif self._running_since is None:
            self._running_since = self._uptime.seconds()

    def stop_at(self, now: int) -> None:
        """Sets the clock, which stands until the next update."""
        self._banked, self._running_since = now, None

    def follow_entry(self, before: Play, after: Play, stored: Sequence[events.Event], now: int) -> None:
        """Takes note of an entry that has been stored. `now` is when it was decided."""
        if after.paused:
            self.stop_at(now)  # A deadline may have come while the pause was being stored.
        # Playing on starts the clock, which all can see. So a secret action must not.
        if self.held and (
            any(isinstance(event, events.Paused | events.Skipped) and event.table == after.table for event in stored)
            or checkpoints.in_plain_sight(before.match) != checkpoints.in_plain_sight(after.match)
        ):
            self.held, self._played_on_at = False, self._uptime.seconds()

    def _has_just_woken(self) -> bool:
        now, woke_at = self._uptime.seconds(), self._uptime.woke_at
        return self._played_on_at < woke_at > now - _WAKING_SECONDS
