"""On real tiles with the option `corrections`. In Stealth seat 0 is the Officer, and seats 1 and 2 are Assassins."""

import pytest

from robotnight import Match, Outcome
from robotnight.games.undercover.rules.actions import Asked, CallStart, Confirm, Correct, Finish, Shook, Throw, Undo
from robotnight.kernel.conformance import seen_by
from tests.games.undercover.test_ground import begun, gathered, played, stealth, told
from tests.support.refusals import refuses

CONFIRM = (0, Confirm())
FOUR_TAPS = [(seat, Shook(1, True)) for seat in range(3, 7)]


def checked(mode="stealth-coop", **options):
    return begun(gathered(mode, corrections=True, **options))


@pytest.mark.parametrize(
    ("mode", "seat", "report"),
    [
        ("stealth-coop", 9, Shook(1, True)),
        ("stealth-coop", 3, Asked()),
        ("stealth-coop", 0, Throw(2)),
        ("race", 5, Finish()),
        ("race", 0, Throw(None)),
    ],
)
def test_a_report_that_is_undone_shows_nobody_anything_even_if_it_would_have_stopped_play(mode, seat, report):
    quiet = checked(mode)
    if mode != "race":  # One Robot and one Assassin are left.
        played(quiet, *((robot, Shook(1, True)) for robot in range(3, 9)), (0, Throw(1)), 6)
    undone, kept = played(quiet.copy(), (seat, report)), played(quiet.copy(), (seat, report), 8)
    others = [each for each in (None, *range(10)) if each != seat]
    for step in (4.9, (seat, Undo()), 3.1):
        played(undone, step)
        played(quiet, 0 if isinstance(step, tuple) else step)
        assert [seen_by(undone, each) for each in others] == [seen_by(quiet, each) for each in others]
    assert seen_by(undone, seat) == seen_by(quiet, seat)
    assert seen_by(kept, None) != seen_by(quiet, None)


def test_a_report_counts_after_five_seconds_and_its_own_phone_knows_at_once():
    match = played(checked(), (5, Shook(1, True)), 1, (5, Asked()))
    assert (match.view(5).me.alive, match.view(5).me.pending.report, match.legal(5)) == (False, Asked(), [Undo()])
    assert told(played(match, 4.9)) == []
    assert told(played(match, 0.1)) == [("no", 5, None, "robot")]
    refuses(played(match, (6, Shook(1, True)), 5), 6, Undo(), "too late")


def test_reports_that_wait_are_refused_as_if_they_counted_and_are_few():
    match = played(checked(), *[(0, Throw(None))] * 3, *[(5, Shook(6, False))] * 5)
    refuses(match, 0, Throw(4), "no ball left")
    refuses(match, 5, Asked(), "a lot of reports")


def test_a_tap_reported_just_before_time_counts_and_can_still_be_undone():
    match = played(checked(), 239, *FOUR_TAPS, 2)
    assert (match.view(None).check.since, match.view(None).reveal) == (2450, None)
    refuses(match, 7, Shook(1, True), "Play has stopped")
    assert played(match.copy(), CONFIRM).outcome.side == "assassins"
    assert played(match, (3, Undo()), CONFIRM).outcome.side == "officers"


def test_the_result_waits_for_the_host_and_follows_their_correction():
    match = played(checked(), *FOUR_TAPS, 240, 100, (0, Correct(3, "not-tapped")), 119)
    assert match.outcome is None
    assert played(match, 1).outcome == Outcome([0], "officers", "time")
    assert Match.replay(match.record()).outcome == match.outcome


@pytest.mark.parametrize("correction", [Correct(5, "not-tapped"), Correct(5, "tapped", 2)])
def test_a_correction_tells_others_nothing_of_what_was_reported(correction):
    tapped, untapped = (played(checked(), (5, Shook(1, said)), 6, (0, correction)) for said in (True, False))
    assert [seen_by(tapped, each) for each in (None, 0, 5)] == [seen_by(untapped, each) for each in (None, 0, 5)]
    assert told(tapped) == [("corrected", 5, None, None)]


def test_a_kill_goes_to_the_team_that_the_host_names():
    match = played(checked("stealth-competitive"), (5, Shook(1, True)), 240, (0, Correct(5, "tapped", 2)), CONFIRM)
    assert match.view(None).reveal.kills == {"foxglove": 0, "hemlock": 1}


@pytest.mark.parametrize(("fact", "alive"), [("not-tapped", True), ("not-asked", False)])
def test_a_robot_who_left_by_mistake_comes_back(fact, alive):
    match = played(stealth(), (5, Shook(1, True)), (5, Asked()), (0, Correct(5, fact)))
    assert (match.view(None).pieces[5].in_play, match.view(5).me.alive) == (True, alive)


def test_a_robot_who_was_hit_stays_out_until_the_throw_is_taken_back():
    match = played(stealth(), *[(0, Throw(None))] * 2, (0, Throw(5)), (0, Correct(5, "not-tapped")))
    assert (match.view(None).spree, match.view(5).me.alive) == (True, False)
    view = played(match, (0, Correct(0, "did-not-throw"))).view(5)
    assert (view.spree, view.ends, view.pieces[0].balls, view.me.alive) == (False, 2450, 1, True)


def test_if_a_wrong_report_stopped_play_it_goes_on_with_the_time_that_was_left():
    match = played(checked(), (0, Throw(1)), (0, Throw(2)), 65, (0, Correct(0, "did-not-throw")), CONFIRM, 5)
    view = match.view(None)
    assert (view.under_way, view.ends - view.starts, view.pieces[2].in_play) == (True, 2350, True)


def test_a_race_goes_on_after_a_false_finish_and_an_earlier_heat_can_get_another_winner():
    match = played(checked("race", players=12), (4, Finish()), 7)
    assert match.view(None).finishers == [(4,)]
    played(match, (0, Correct(4, "did-not-finish")), CONFIRM, 5, (6, Finish()), 7, CONFIRM)
    refuses(match, 0, Correct(1, "finished"), "has not begun")
    played(match, (0, Correct(6, "did-not-finish")), (0, Correct(0, "finished")), (0, CallStart()), 5, (3, Finish()), 7)
    assert played(match, CONFIRM).outcome == Outcome([0, 3], "human", "finish")
    assert (match.view(None).reveal.heats_won, match.view(None).reveal.heats_needed) == (1, 1)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Correct(10, "not-tapped"), "one of the players"),
        (Correct(5, "tapped"), "whose hand"),
        (Correct(5, "finished"), "no part"),
        (Correct(0, "did-not-throw"), "no try"),
        (Confirm(), "nothing to confirm"),
        (CallStart(), "has begun"),
    ],
)
def test_what_the_host_cannot_do(action, why):
    refuses(checked(), 0, action, why)


@pytest.mark.parametrize(("last_ball", "out_of_time"), [(100, False), (200, True)])
def test_the_end_says_whether_the_clock_or_the_last_ball_set_it_and_lists_every_hit(last_ball, out_of_time):
    chatter = [step for _ in range(3) for step in (*((seat, Asked()) for seat in range(5, 10)), 5)]
    match = played(stealth(), (0, Throw(3)), (0, Throw(4)), *chatter, last_ball, (0, Throw(None)), 100)
    reveal = match.view(None).reveal
    assert (reveal.out_of_time, [hit.piece for hit in reveal.hits]) == (out_of_time, [3, 4])
    assert "hit" not in [kind for kind, *_ in told(match)]
