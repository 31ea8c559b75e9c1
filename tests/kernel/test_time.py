"""Game time, on a game whose bell rings each second and whose third bell ends it."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from robotnight import Match
from tests.kernel.toys import Belfry, Bells, Ring, Tap, install


@pytest.fixture
def match(monkeypatch):
    return Match(install(monkeypatch, Bells()), 2, seed=0)


def test_a_deadline_passes_on_its_very_millisecond(match):
    match.advance(999)
    assert (match.view(0).rung, match.deadline()) == (0, 1000)
    match.advance(1)
    assert (match.view(0).rung, match.deadline()) == (1, 2000)


def test_one_long_step_passes_every_deadline_in_it(match):
    match.advance(2500)
    assert (match.view(0).rung, match.now) == (2, 2500)


def test_time_stops_when_the_match_ends(match):
    match.advance(60_000)
    assert (match.outcome.reason, match.now, match.deadline()) == ("rung", 3000, None)


def test_an_action_is_told_the_time(match):
    match.advance(1200)
    match.act(1, Tap())
    assert match.view(0).taps == ((1, 1200, 1),)


def test_what_an_action_makes_due_at_once_happens_before_the_next_action(match):
    match.act(0, Ring())
    match.act(1, Tap())
    assert match.view(0).taps == Match.replay(match.record()).view(0).taps == ((1, 0, 1),)


def test_what_is_due_at_the_start_has_happened_at_the_start(monkeypatch):
    class Early(Bells):
        def set_up(self, *_):
            return Belfry(due=0)

    assert Match(install(monkeypatch, Early()), 2).view(0).rung == 1


@pytest.mark.parametrize("milliseconds", [-1, 1.5, "1", True, None])
def test_time_goes_forward_in_whole_milliseconds(match, milliseconds):
    with pytest.raises(ValueError, match=r"^milliseconds:"):
        match.advance(milliseconds)


def test_a_record_holds_the_time_of_each_input_and_the_time_since(match):
    match.advance(300)
    match.act(0, Tap())
    match.advance(900)
    record = json.loads(match.record())
    assert (record["inputs"], record["now"]) == ([{"at": 300, "seat": 0, "action": {"type": "tap"}}], 1200)


def test_a_record_with_an_input_after_time_ran_out_is_refused(match):
    record = json.loads(match.record()) | {"inputs": [{"at": 5000, "seat": 0, "action": {"type": "tap"}}], "now": 5000}
    with pytest.raises(ValueError, match=r"inputs\[0\]: The game is over"):
        Match.replay(json.dumps(record))


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.integers(0, 1500) | st.sampled_from([Tap(), Ring()]), max_size=12))
def test_any_mix_of_time_and_actions_replays_the_same(match, inputs):
    played = match.copy()
    for each in inputs:
        if isinstance(each, int):
            played.advance(each)
        elif played.outcome is None:
            played.act(0, each)
    replayed = Match.replay(played.record())
    assert (replayed.view(0), replayed.now, replayed.outcome) == (played.view(0), played.now, played.outcome)


def test_a_game_without_a_clock_has_no_deadline_and_is_unmoved_by_time():
    match = Match("runaway-robot", 2, seed=0)
    before = match.view(0)
    match.advance(10**9)
    assert (match.deadline(), match.view(0)) == (None, before)
