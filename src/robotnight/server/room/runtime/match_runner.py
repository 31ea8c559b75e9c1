"""Keeps one match going without anyone's command: its deadlines, its bots, and the seats of those who drop out."""

import asyncio
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from robotnight.server.room.decide.playing import legal_among
from robotnight.server.room.model import checkpoints, events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.bots import BotDriver, BotMove, bot_seats
from robotnight.server.room.runtime.journal import Journal
from robotnight.server.room.runtime.match_clock import ClockState, MatchClock
from robotnight.server.room.runtime.presence import Presence
from robotnight.server.room.runtime.services import RoomServices

Decide = Callable[[RoomState, int], list[Event]]
"""It is given the room and the game time once its turn has come."""
Submit = Callable[[Decide], asyncio.Task[None]]
"""It has the room do what is due, and then store what the function decides."""

_RETRY_SECONDS, _SOONEST_SECONDS = 1, 0.001


class RunnerState(Enum):
    WAITING = auto()
    """The clock stands, so nothing happens by itself."""
    PLAYING = auto()
    RETRYING = auto()
    """The last write failed. What is due is tried again once a second, until a write succeeds."""


class MatchRunner:
    def __init__(self, journal: Journal, presence: Presence, services: RoomServices, submit: Submit) -> None:
        self.state = RunnerState.WAITING
        self.clock = MatchClock(services.uptime, journal.state)
        self._journal, self._presence, self._submit = journal, presence, submit
        self._bots = BotDriver(services, partial(_submit_bot_moves, submit, self.clock))
        self._alarm: asyncio.TimerHandle | None = None
        self._known_absent: set[int] = set()
        """The seats that the match has been told are unattended."""
        if journal.state.ticks:
            journal.let_time_pass(self.clock.now())

    def drive(self) -> None:
        """Sets going whatever comes next. The room calls it after every change, once the clock has been updated."""
        room, running = self._journal.state, self.clock.state is ClockState.RUNNING
        if self.state is not RunnerState.RETRYING:
            self.state = RunnerState.PLAYING if running else RunnerState.WAITING
        self._bots.show(room, running)
        if self.state is RunnerState.PLAYING and self._newly_absent(room):
            self._submit(self._report_absences)
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if running and (due := checkpoints.next_alarm(room)) is not None:
            soonest = _RETRY_SECONDS if self.state is RunnerState.RETRYING else _SOONEST_SECONDS
            wait = max((due - self.clock.now()) / 1000, soonest)
            self._alarm = asyncio.get_running_loop().call_later(wait, self._submit, lambda *_: [])

    def catch_up(self, now: int) -> list[Event] | None:
        """Lets the match reach `now`. If that must be stored, it gives the entry's events instead, perhaps none."""
        room = self._journal.state
        if (due := checkpoints.next_alarm(room)) is None or due > now:
            return None
        if not checkpoints.needs_entry(room, now) and self._journal.let_time_pass(now):
            return None
        ends = room.turn_ends()
        return [events.Skipped(seat) for seat in room.timed_seats()] if ends is not None and ends <= now else []

    def follow_entry(self, before: RoomState, stored: Sequence[Event], now: int) -> None:
        after = self._journal.state
        self.clock.follow_entry(before, after, stored, now)
        if self.state is RunnerState.RETRYING:
            self.state = RunnerState.PLAYING
        if after.match_number != before.match_number:
            self._known_absent = set()

    def follow_failure(self) -> None:
        self.state, self._known_absent, room = RunnerState.RETRYING, set(), self._journal.state
        if room.live and room.ticks:  # Nobody can act, so the match waits, and doesn't make up the time afterwards.
            self.clock.stop_at(min(self.clock.now(), checkpoints.next_checkpoint(room.live.match)))

    def close(self) -> None:
        self._bots.close()
        if self._alarm:
            self._alarm.cancel()

    def _newly_absent(self, room: RoomState) -> set[int]:
        if room.live is None or room.policy.interruptions.on_absence is None:
            return set()
        self._known_absent &= (absent := self._presence.absent_seats(room))
        return absent - self._known_absent

    def _report_absences(self, room: RoomState, at: int) -> list[Event]:
        newly, action = self._newly_absent(room), room.policy.interruptions.on_absence
        self._known_absent |= newly
        return legal_among(room, at, [events.Acted(seat, action) for seat in sorted(newly)])


async def _submit_bot_moves(submit: Submit, clock: MatchClock, moves: list[BotMove]) -> None:
    def decide(room: RoomState, at: int) -> list[Event]:
        """Someone may have moved first, or taken the seat. The bot is then shown the new view, and thinks again."""
        seats, running = bot_seats(room), clock.state is ClockState.RUNNING
        current = [event for seat, event in moves if seat in seats]
        acted = [event for event in current if running and isinstance(event, events.Acted)]
        return [*(each for each in current if isinstance(each, events.ModelFailed)), *legal_among(room, at, acted)]

    await asyncio.shield(submit(decide))  # A bot may be dismissed while its move is being stored.
