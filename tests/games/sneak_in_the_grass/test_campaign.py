"""The campaign's levels can be won with three stars whatever the dice show, and so can the puzzles of the day."""

import hashlib
import json
from datetime import date, timedelta

import msgspec
import pytest

import robotnight
from robotnight.games.sneak_in_the_grass.bots.solver.chases import chased_line
from robotnight.games.sneak_in_the_grass.bots.solver.lines import sure_line
from robotnight.games.sneak_in_the_grass.bots.solver.search import fewest_rounds
from robotnight.games.sneak_in_the_grass.content.built_in import built_in, chapters
from robotnight.games.sneak_in_the_grass.content.daily import daily, puzzle_of
from robotnight.games.sneak_in_the_grass.research.grading import grade
from robotnight.games.sneak_in_the_grass.research.puzzle_search import WEEK, find_puzzle
from robotnight.games.sneak_in_the_grass.rules.actions import Step, Undo, Wait
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.games.sneak_in_the_grass.rules.stars import Stars
from robotnight.kernel.manifest import FIRST_DAY, LAST_DAY
from robotnight.kernel.pack import Pack
from tests.support.lawns import GAME

LEVELS = {level.id: level.deal for level in built_in().levels}
NEED_A_ROLL = ("out-of-reach", "from-behind", "over-here")
ALL_THREE = Stars(True, True, True)
MONDAY, DAYS_IN_A_LAP = date(2024, 1, 1), 364


def lawn_of(deal):
    return Lawn.dealt(deal, Options())


def with_the_worst_dice(deal, line=(), seats=1):
    match = robotnight.Match(GAME, seats, 0, {"take_back": True}, msgspec.to_builtins(deal) | {"dice": [1] * 99})
    for turn in line:
        for move in turn.moves:
            match.act(turn.before.turn % seats, move)
    return match


def test_there_are_five_chapters_of_named_levels_that_fit_a_phone():
    assert [len(levels) for levels in chapters().values()] == [10, 8, 8, 8, 8]
    assert len({level.title for level in built_in().levels}) == len(LEVELS) == 42
    assert all(len(deal.board) <= 5 and len(deal.board[0]) <= 9 and not deal.dice for deal in LEVELS.values())


@pytest.mark.parametrize("level", [each for each in LEVELS if each not in NEED_A_ROLL])
def test_the_solvers_line_wins_three_stars_in_exactly_par(level):
    deal = LEVELS[level]
    match = with_the_worst_dice(deal, sure_line(lawn_of(deal)))
    assert (match.outcome.winners, match.view(0).stars, match.view(0).round) == ([0], ALL_THREE, deal.par)


@pytest.mark.parametrize("level", NEED_A_ROLL)
def test_a_first_level_that_needs_a_roll_has_the_par_of_its_worst_case(level):
    deal = LEVELS[level]
    view = with_the_worst_dice(deal, chased_line(lawn_of(deal), deal.par)).view(0)
    assert (fewest_rounds(lawn_of(deal)), view.over, view.round) == (None, True, deal.par)
    assert view.stars == Stars(True, level == "over-here", True)


def test_a_slow_win_loses_only_the_star_for_par():
    deal = LEVELS["count-to-four"]
    match = with_the_worst_dice(msgspec.structs.replace(deal, par=deal.par - 1), sure_line(lawn_of(deal)))
    assert match.view(None).stars == Stars(True, True, False)


def test_a_loss_has_no_stars_and_a_shuffled_board_has_none_to_win():
    match = robotnight.Match(GAME, 1, 0, {"level": "count-to-four", "max_rounds": 1})
    assert match.view(0).stars == ALL_THREE
    match.act(0, Wait())
    assert match.view(0).stars == Stars(False, False, False)
    assert robotnight.Match(GAME, 1, 0).view(0).stars is None


def test_hints_win_a_level_in_par():
    match = robotnight.Match(GAME, 1, 0, {"level": "hold-the-door"})
    while not match.outcome:
        for move in match.game.aids.hint(match.view(0)):
            match.act(0, move)
    assert match.view(0).stars == ALL_THREE


def test_two_people_take_a_robot_each():
    deal = LEVELS["hold-the-door"]
    match = with_the_worst_dice(deal, sure_line(lawn_of(deal)), seats=2)
    assert (match.outcome.winners, match.view(1).stars) == ([0, 1], ALL_THREE)


def test_one_person_moves_both_robots_and_can_take_back_the_moves_of_either():
    match = robotnight.Match(GAME, 1, 0, {"level": "hold-the-door", "take_back": True})
    match.act(0, Wait())
    assert (match.to_act(), match.view(0).seat, match.view(0).turn) == ([0], 1, 1)
    match.act(0, Step())
    assert [each.at for each in match.view(0).players] == [[0, 0], [0, 2]]
    match.act(0, Undo())
    match.act(0, Undo())
    assert (match.view(0).seat, match.view(0).log[-2].seat, match.view(0).log[-1].seat) == (0, 1, 0)


def test_a_record_has_the_first_chapter_the_level_in_play_and_the_levels_of_packs():
    own = {"id": "own", "title": "Own", "deal": msgspec.to_builtins(LEVELS["ambush"])}
    match = robotnight.Match(GAME, 1, 0, {"level": "dominoes"}, packs=[Pack(GAME, "mine", {"levels": [own]})])
    assert [level["id"] for level in json.loads(match.record())["content"]["levels"]][10:] == ["dominoes", "own"]
    assert robotnight.Match.replay(match.record()).view(0) == match.view(0)


def test_every_puzzle_of_the_day_has_the_par_that_the_solver_finds():
    puzzles = [puzzle_of(MONDAY + timedelta(day)) for day in range(DAYS_IN_A_LAP)]
    assert [fewest_rounds(lawn_of(deal)) for deal in puzzles] == [deal.par for deal in puzzles]


@pytest.mark.parametrize("day", [FIRST_DAY, LAST_DAY, *(date(2027, 3, 1) + timedelta(n) for n in range(7))], ids=str)
def test_a_days_puzzle_is_won_with_the_worst_dice_and_is_as_hard_as_its_weekday(day):
    deal = puzzle_of(day)
    view = with_the_worst_dice(deal, sure_line(lawn_of(deal))).view(0)
    assert (view.over, view.stars, view.round) == (True, ALL_THREE, deal.par)
    assert grade(lawn_of(deal)).traps in WEEK[day.weekday()].traps


def test_no_puzzle_comes_twice_in_two_laps():
    assert len({puzzle_of(MONDAY + timedelta(day)) for day in range(2 * DAYS_IN_A_LAP)}) == 2 * DAYS_IN_A_LAP


def test_the_puzzles_never_change():
    days = [MONDAY + timedelta(day) for day in range(2 * DAYS_IN_A_LAP + 1)]
    digest = hashlib.sha256(msgspec.json.encode([puzzle_of(day) for day in days])).hexdigest()
    assert digest[:16] == "6c01753d9a9ecb8e"
    pinned = [daily(day).deal for day in (FIRST_DAY, date(2027, 3, 1), LAST_DAY)]
    assert [(deal["board"][0], deal["par"]) for deal in pinned] == [("....#..", 16), (".....", 9), ('....."', 11)]


def test_the_search_finds_the_first_puzzle_again():
    assert find_puzzle(0) == puzzle_of(MONDAY)
