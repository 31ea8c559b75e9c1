from itertools import groupby

import pytest

from robotnight.games.inhuman_conditions.room_policy import room_policy
from robotnight.games.inhuman_conditions.rules.actions import Stop
from robotnight.games.inhuman_conditions.rules.options import Options
from tests.games.inhuman_conditions.scenes import SMALLEST, by, kinds_held, move_on, new, up_to

POLICY = room_policy(Options())


def choices(match):
    return list(POLICY.predictions.choices(match.view(None)))


def seats(numbers):
    return [f"seat-{seat}" for seat in numbers]


@pytest.mark.parametrize(
    ("scenario", "talking", "holders"),
    [
        ("calibration-night", "conversation", [0, 1, 2]),
        ("great-debate", "speech", [1, 2, 3]),
        ("two-roombas", "round", [2, 3, 4, 5]),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_watcher_names_a_seat_with_the_most_robot_cards(scenario, talking, holders, seed):
    match = up_to(new(scenario, seed=seed), talking)
    assert choices(match) == seats(holders)
    held = {seat: sum(kind != "human" for kind in kinds_held(match, seat)) for seat in holders}
    right = POLICY.predictions.came_true(up_to(match, "over").view(None))
    assert right == seats(seat for seat in holders if held[seat] == max(held.values()))


def test_nobody_guesses_during_the_draft_or_after_a_malfunction():
    assert choices(move_on(new("calibration-night"))) == []
    debate = up_to(new("great-debate", deal={"inducer": "violent"}), "spinal_tap")
    assert any(person.malfunctioned for person in debate.view(None).people)
    assert choices(debate) == []


@pytest.mark.parametrize("scenario", ["interview", "calibration-night", "great-debate"])
def test_nothing_comes_true_in_a_game_that_is_stopped_before_the_deal(scenario):
    assert not POLICY.predictions.came_true(by(new(scenario, sealed_files=True), 0, Stop()).view(None))


@pytest.mark.parametrize(
    ("scenario", "stages"),
    [
        ("interview", "paperwork interview final_question verdict"),
        ("calibration-night", "paperwork conversation final_statement vote"),
        ("great-debate", "paperwork introductions spotlight closing verdict vote"),
        ("two-roombas", "paperwork round verdict"),
    ],
)
def test_progress_goes_through_a_scenarios_stages(scenario, stages):
    match, seen = new(scenario, deal={"inducer": "human"} if scenario == "interview" else None), []
    while match.outcome is None:
        seen.append(POLICY.tables.progress(match.view(None)).stage)
        move_on(match)
    assert [stage for stage, _ in groupby(seen)] == stages.split()


def test_a_stored_sealed_game_that_was_started_with_the_mark_still_uses_it_up():
    view = up_to(new(sealed_files=True, mark_of_shame=True), "over").view(None)
    assert POLICY.tally.badges_after(view, "caught", 1, frozenset({"mark-of-shame"})) == frozenset()


def test_only_interviews_mix():
    assert [each for each in SMALLEST if room_policy(Options(scenario=each)).tables.mixing] == ["interview"]
