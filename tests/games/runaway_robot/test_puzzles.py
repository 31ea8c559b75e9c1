"""Puzzles as they are made. The proofs here are by brute force, from the player's view."""

import hashlib
from datetime import date, timedelta
from functools import cache

import msgspec
import pytest

from robotnight import Match, bot
from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.content.daily import daily
from robotnight.games.runaway_robot.rules.actions import Place
from robotnight.games.runaway_robot.rules.deal import QUESTIONS
from robotnight.games.runaway_robot.rules.faces import Content, Face, InRange
from robotnight.games.runaway_robot.rules.puzzles.making import RECIPES, make_puzzle
from robotnight.games.runaway_robot.rules.reasons import Doubt, Grouped, Narrowed, Question, Supposed
from robotnight.kernel.chance import Chance
from robotnight.lab.playout import play_out
from tests.games.runaway_robot import brute_force

SOME = [(grade, seed) for grade in RECIPES for seed in range(6)]


def puzzle(grade, seed):
    return Match("runaway-robot", 1, seed, {"puzzle": grade})


def fillings(view):
    """Every way to fill the tiles, each as a list with the Runaway last."""
    return [[found[spot] for spot in sorted(found)] for found in brute_force.layouts(brute_force.candidates(view))]


def is_sure(ways, hand, answers, tile):
    rest = {helper: others for helper, others in hand.items() if others is not answers}
    return all(can_settle([way for way in ways if way[tile] in answer], rest) for answer in answers)


def can_settle(ways, hand):
    return len({way[-1] for way in ways}) <= 1 or any(
        is_sure(ways, hand, answers, tile) for answers in hand.values() for tile in range(len(ways[0]) - 1)
    )


@cache
def chain(grade, seed):
    play_out(match := puzzle(grade, seed), [bot("runaway-robot", "sharp")])
    assert match.outcome.reason == "caught"
    return match.view(0).puzzle.chain


@pytest.mark.parametrize(("grade", "seed"), [each for each in SOME if each[0] not in QUESTIONS])
def test_the_clues_leave_exactly_one_runaway(grade, seed):
    match = puzzle(grade, seed)
    assert {way[-1] for way in fillings(match.view(0))} == {match.deal()["runaway"]}


@pytest.mark.parametrize(("grade", "seed"), [each for each in SOME if each[0] in QUESTIONS])
def test_every_helper_is_needed_and_any_question_but_the_few_right_ones_loses(grade, seed):
    match = puzzle(grade, seed)
    view = match.view(0)
    ways, hand = fillings(view), dict(zip(view.hand, view.hand_answers, strict=True))
    assert len(hand) == QUESTIONS[grade]
    assert not any(can_settle(ways, {it: hand[it] for it in hand if it != spared}) for spared in hand)
    spots = [(row, slot) for row, slots in enumerate(view.rows) for slot in range(len(slots))]
    right = 0
    for helper, answers in hand.items():
        for tile, spot in enumerate(spots):
            (trial := match.copy()).act(0, Place(helper, *spot))
            assert (trial.outcome is None) == is_sure(ways, hand, answers, tile)
            right += trial.outcome is None
    assert 1 <= right <= len(hand) + 1


@pytest.mark.parametrize(("grade", "seed"), SOME)
def test_no_step_rules_out_what_is_possible_and_each_reason_holds(grade, seed):
    match = puzzle(grade, seed)
    ways, truth = fillings(match.view(0)), [number for row in match.deal()["rows"] for number in row]
    hand, taken = dict(zip(match.view(0).hand, match.view(0).hand_answers, strict=True)), set()
    for step in chain(grade, seed):
        assert all(way[note.tile] in note.numbers for note in step.notes for way in ways)
        if isinstance(step, Narrowed):
            low, high = step.above.number if step.above else 0, step.below.number if step.below else 21
            assert step.notes[0].numbers == [it for it in step.fits if low < it < high and it not in step.taken]
            assert taken.issuperset(step.taken)
            assert not step.above or all(way[step.tile - 1] >= low for way in ways)
            assert not step.below or all(way[step.tile + 1] <= high for way in ways)
        if isinstance(step, Doubt):
            assert step.suspects == sorted({way[-1] for way in ways})
        if isinstance(step, Question):
            (answer,) = (each for each in hand[step.helper] if truth[step.tile] in each)
            ways = [way for way in ways if way[step.tile] in answer]
        taken.update(step.numbers if isinstance(step, Grouped) else ())
        taken.update(note.numbers[0] for note in step.notes if len(note.numbers) == 1)


@pytest.mark.parametrize("seed", range(6))
def test_each_grade_needs_a_kind_of_step_that_the_one_below_does_not(seed):
    easy, medium, hard = (chain(grade, seed)[:-1] for grade in ("easy", "medium", "hard"))
    assert all(isinstance(step, Narrowed) for step in easy + medium)
    assert all(len(step.notes[0].numbers) == 1 for step in easy)
    assert all(bound.known for step in easy for bound in (step.above, step.below) if bound)
    unnamed = [bound for step in medium for bound in (step.above, step.below) if bound and not bound.known]
    assert unnamed or any(len(step.notes[0].numbers) > 1 for step in medium)
    assert any(isinstance(step, Grouped | Supposed) for step in hard)


def test_a_redraw_changes_the_runaway_while_a_question_is_open():
    match, chance = puzzle("one-question", 0), Chance(b"")
    assert len({match.redrawn(0, chance).deal()["runaway"] for _ in range(20)}) > 1


def test_helpers_that_tell_nothing_make_no_puzzle():
    useless = ((InRange(1, 20),), *[(InRange(1, 20, negated=True),)] * 3)
    content = Content(tuple(Face(helper, "range", useless) for helper in range(1, 21)))
    with pytest.raises(ValueError, match="answers make no easy puzzle"):
        make_puzzle(RECIPES["easy"], content, b"")


def digest(deals):
    return hashlib.sha256(msgspec.json.encode(deals)).hexdigest()[:16]


# If one of the next two fails, stored matches and past days have changed. Mend the code, and never these values.


def test_a_seed_always_gives_the_same_puzzle():
    deals = [make_puzzle(recipe, built_in(), bytes([seed])) for recipe in RECIPES.values() for seed in range(10)]
    assert digest(deals) == "66723bd1c8d5f599"


def test_a_date_always_gives_the_same_puzzle():
    assert daily(date(2027, 3, 1)).deal == {
        "runaway": 6,
        "rows": [[9, 17, 18], [15, 19]],
        "hands": [[]],
        "clues": [[10, 0, 0], [3, 0, 0], [4, 0, 2], [20, 0, 2], [1, 1, 0], [13, 1, 1]],
    }
    weeks = [date(2000, 1, 1), date(2026, 12, 28), date(2027, 3, 1), date(2400, 2, 26), date(2999, 12, 25)]
    assert digest([daily(first + timedelta(day)) for first in weeks for day in range(7)]) == "6e878eee66ef5595"


def test_the_week_goes_from_easy_to_two_questions_and_a_grade_that_stays_gets_larger():
    week = [daily(date(2027, 3, day)) for day in range(1, 8)]
    ranks = [([*RECIPES].index(day.options["puzzle"]), sum(map(len, day.deal["rows"]))) for day in week]
    assert ranks == sorted(set(ranks))
    assert {grade for grade, _ in ranks} == set(range(len(RECIPES)))
