import math
from types import SimpleNamespace

import pytest

from robotnight.server.room.runtime.match_clock import ClockState, MatchClock
from tests.support.paper_room import PaperRoom


@pytest.fixture
def table():
    """A match with a turn timer, and a clock that follows `table.seconds`."""
    table = SimpleNamespace(seconds=100.0, room=PaperRoom("Ada", "Bob").do("Ada", "set_table", turn_seconds=60))
    table.uptime = SimpleNamespace(seconds=lambda: table.seconds, woke_at=-math.inf)
    table.clock = MatchClock(table.uptime, table.room.do("Ada", "start").state.plays[0], resumed=False)
    return table


def restart(table):
    table.clock = MatchClock(table.uptime, table.room.state.plays[0], resumed=True)


def do(table, sender, kind, absent=False, **fields):
    (before,) = table.room.state.plays
    (play,) = table.room.do(sender, kind, **fields).state.plays
    table.clock.follow_entry(before, play, table.room.log[-1].events, table.clock.now())
    table.clock.update(play, lambda: absent, stalled=False)


def after(table, seconds, absent=False, stalled=False):
    table.clock.update(table.room.state.plays[0], lambda: absent, stalled)
    table.seconds += seconds
    return table.clock.state, table.clock.now()


def test_it_runs_unless_the_match_is_paused_or_stalled(table):
    assert after(table, 2) == (ClockState.RUNNING, 2000)
    assert after(table, 5, stalled=True) == (ClockState.STALLED, 2000)
    assert after(table, 1, absent=True) == (ClockState.RUNNING, 3000)
    do(table, "Ada", "pause")
    assert after(table, 5) == (ClockState.PAUSED, 3000)
    do(table, "Ada", "pause", paused=False)
    assert after(table, 1) == (ClockState.RUNNING, 4000)


def test_after_a_restart_it_is_held_until_everyone_is_back(table):
    restart(table)
    assert after(table, 9, absent=True) == (ClockState.HELD, 0)
    assert after(table, 1) == (ClockState.RUNNING, 1000)
    assert after(table, 1, absent=True) == (ClockState.RUNNING, 2000)


def test_only_what_all_can_see_ends_a_hold(table):
    restart(table)
    do(table, "Ada", "note", absent=True, key="3", value="no")
    assert table.clock.state is ClockState.HELD
    do(table, "Ada", "act", absent=True, action=table.room.state.plays[0].match.legal(0)[0])
    assert table.clock.state is ClockState.RUNNING


@pytest.mark.parametrize(("later", "state"), [(29, ClockState.HELD), (31, ClockState.RUNNING)])
def test_someone_who_drops_out_soon_after_a_freeze_holds_it(table, later, state):
    table.uptime.woke_at = table.seconds = table.seconds + 1
    after(table, later)
    assert after(table, 0, absent=True)[0] is state
