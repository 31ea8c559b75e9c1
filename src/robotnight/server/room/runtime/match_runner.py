"""Keeps one match going without anyone's command: its deadlines, its bots, and the seats of those who drop out."""

import asyncio
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from robotnight.server.limits import TokenBucket
from robotnight.server.room.decide.playing import legal_among
from robotnight.server.room.model import checkpoints, events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.play import Play
from robotnight.server.room.runtime.bots import BotDriver, BotMove, bot_seats
from robotnight.server.room.runtime.journal import Journal
from robotnight.server.room.runtime.match_clock import ClockState, MatchClock
from robotnight.server.room.runtime.presence import Presence
from robotnight.server.room.runtime.services import RoomServices

Decide = Callable[[Play, int], list[Event]]
"""It is given the match and the game time once its turn has come, unless the match has left the table."""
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
    def __init__(
        self,
        play: Play,
        clock: MatchClock,
        journal: Journal,
        presence: Presence,
        services: RoomServices,
        model_calls: TokenBucket,
        submit: Submit,
    ) -> None:
        self.state, self.clock, self.number = RunnerState.WAITING, clock, play.number
        self._table, self._journal, self._presence, self._submit = play.table, journal, presence, submit
        self._on_absence = journal.state.policy.interruptions.on_absence
        self._bots = BotDriver(services, model_calls, partial(_submit_bot_moves, submit, clock))
        self._alarm: asyncio.TimerHandle | None = None
        self._known_absent: set[int] = set()
        """The seats that the match has been told are unattended."""
        if play.ticks:
            journal.let_time_pass(play.table, clock.now())

    @property
    def _play(self) -> Play:
        return self._journal.state.plays[self._table]

    def update_clock(self, stalled: bool) -> None:
        play = self._play
        self.clock.update(play, lambda: play.occupants.absent_seats(self._presence.devices), stalled)

    def drive(self) -> None:
        """Sets going whatever comes next. The room calls it after every change, once the clock has been updated."""
        play, running = self._play, self.clock.state is ClockState.RUNNING
        if self.state is not RunnerState.RETRYING:
            self.state = RunnerState.PLAYING if running else RunnerState.WAITING
        self._bots.show(play, running)
        if self.state is RunnerState.PLAYING and self._newly_absent(play):
            self._submit(self._report_absences)
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if running and (due := checkpoints.next_alarm(play)) is not None:
            soonest = _RETRY_SECONDS if self.state is RunnerState.RETRYING else _SOONEST_SECONDS
            wait = max((due - self.clock.now()) / 1000, soonest)
            self._alarm = asyncio.get_running_loop().call_later(wait, self._submit, lambda *_: [])

    def catch_up(self, now: int) -> list[Event] | None:
        """Lets the match reach `now`. If that must be stored, it gives the entry's events instead, perhaps none."""
        play = self._play
        if (due := checkpoints.next_alarm(play)) is None or due > now:
            return None
        if not checkpoints.needs_entry(play, now) and self._journal.let_time_pass(self._table, now):
            return None
        if (ends := play.turn_ends()) is None or ends > now:
            return []
        return [events.Skipped(seat, table=self._table) for seat in play.timed_seats()]

    def follow_entry(self, before: Play, stored: Sequence[Event], now: int) -> None:
        self.clock.follow_entry(before, self._play, stored, now)
        if self.state is RunnerState.RETRYING:
            self.state = RunnerState.PLAYING

    def follow_failure(self) -> None:
        self.state, self._known_absent, play = RunnerState.RETRYING, set(), self._play
        if play.ticks:  # Nobody can act, so the match waits, and doesn't make up the time afterwards.
            self.clock.stop_at(min(self.clock.now(), checkpoints.next_checkpoint(play.match)))

    def close(self) -> None:
        self._bots.close()
        if self._alarm:
            self._alarm.cancel()

    def _newly_absent(self, play: Play) -> set[int]:
        if play.over or self._on_absence is None:
            return set()
        self._known_absent &= (absent := play.occupants.absent_seats(self._presence.devices))
        return absent - self._known_absent

    def _report_absences(self, play: Play, at: int) -> list[Event]:
        self._known_absent |= (newly := self._newly_absent(play))
        return legal_among(play, at, [events.Acted(seat, self._on_absence) for seat in sorted(newly)])


async def _submit_bot_moves(submit: Submit, clock: MatchClock, moves: list[BotMove]) -> None:
    def decide(play: Play, at: int) -> list[Event]:
        """Someone may have moved first, or taken the seat. The bot is then shown the new view, and thinks again."""
        seats, running = bot_seats(play), clock.state is ClockState.RUNNING
        current = [event for seat, event in moves if seat in seats]
        acted = [event for event in current if running and isinstance(event, events.Acted)]
        return [*(each for each in current if isinstance(each, events.ModelFailed)), *legal_among(play, at, acted)]

    await asyncio.shield(submit(decide))  # A bot may be dismissed while its move is being stored.
