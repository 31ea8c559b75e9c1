"""A room's match runners: one for the match on each table."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from robotnight.server import limits
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.journal import Journal
from robotnight.server.room.runtime.match_clock import MatchClock
from robotnight.server.room.runtime.match_runner import Decide, MatchRunner
from robotnight.server.room.runtime.presence import Presence
from robotnight.server.room.runtime.services import RoomServices

Times = dict[int, int]
"""Game time, by table."""
Submit = Callable[[int, int, Decide], asyncio.Task[None]]
"""It takes a runner's job, after the runner's table and the number of its match."""


class Runners:
    def __init__(self, journal: Journal, presence: Presence, services: RoomServices, submit: Submit) -> None:
        self._journal, self._presence, self._services, self._submit = journal, presence, services, submit
        self._model_calls = limits.an_hour(services.settings.room_limits.model_calls_an_hour)
        self.by_table = [self._runner_for(play, resumed=True) for play in journal.state.plays]
        """It is changed in place."""
        self._share_the_core()

    def at(self, table: int | None) -> list[MatchRunner]:
        """Gives the runner of one table, if that still has a match, or for None all of them."""
        return self.by_table if table is None else self.by_table[table : table + 1]

    def catch_up(self, table: int | None) -> tuple[Times, list[Event], Times]:
        """Gives the time at the tables, and then the events and the times of an entry for all that has fallen due."""
        now, due, due_at = {}, [], {}
        for number, runner in enumerate(self.at(table), table or 0):
            now[number] = runner.clock.now()
            if (events := runner.catch_up(now[number])) is not None:
                due += events
                due_at[number] = now[number]
        return now, due, due_at

    def entry_times(self, now: Times) -> Times:
        return {table: self.by_table[table].clock.entry_time(at) for table, at in now.items()}

    def follow_entry(self, before: RoomState, stored: Sequence[Event], now: Times) -> None:
        """Takes note of an entry that has been stored. A match that it has begun gets a runner."""
        plays = self._journal.state.plays
        if self._journal.state.match_number != before.match_number or len(plays) != len(self.by_table):
            kept = {
                it.table: runner for it, runner in zip(plays, self.by_table, strict=False) if it.number == runner.number
            }
            for table, runner in enumerate(self.by_table):
                if table not in kept:
                    runner.close()
            self.by_table[:] = [kept.get(play.table) or self._runner_for(play, resumed=False) for play in plays]
            self._share_the_core()
            now = {table: at for table, at in now.items() if table in kept}
        for table, at in now.items():
            self.by_table[table].follow_entry(before.plays[table], stored, at)

    def close(self) -> None:
        for runner in self.by_table:
            runner.close()

    def _runner_for(self, play: Play, resumed: bool) -> MatchRunner:
        clock, submit = MatchClock(self._services.uptime, play, resumed), partial(self._submit, play.table, play.number)
        return MatchRunner(play, clock, self._journal, self._presence, self._services, self._model_calls, submit)

    def _share_the_core(self) -> None:
        self._journal.cpu_budget.share = min(limits.ROOM_CPU_SHARE * max(len(self.by_table), 1), limits.SPLIT_CPU_SHARE)
