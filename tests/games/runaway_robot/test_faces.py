"""The tiles and their questions, against tables typed out here."""

import pytest

from robotnight import Match
from robotnight.games.runaway_robot.game import GAME as RULES
from robotnight.games.runaway_robot.rules.actions import Place
from tests.games.runaway_robot.tables import GAME
from tests.support.matches import offered

RED, YELLOW, GREEN, BLUE = {1, 5, 9, 13, 17}, {2, 6, 10, 14, 18}, {3, 7, 11, 15, 19}, {4, 8, 12, 16, 20}
CIRCLE, TRIANGLE, SQUARE = {1, 6, 11, 16}, {2, 7, 12, 17}, {3, 8, 13, 18}
PENTAGON, HEXAGON = {4, 9, 14, 19}, {5, 10, 15, 20}
THREES, LOW, ALL = {3, 6, 9, 12, 15, 18}, set(range(1, 11)), set(range(1, 21))


def ranges(text):
    ends = (part.split("-") for part in text.split())
    return [set(range(int(low), int(high) + 1)) for low, high in ends]


def two_facts(first, second):
    return [first & second, first - second, second - first, ALL - first - second]


ANSWERS = {
    **{helper: [RED, YELLOW, GREEN, BLUE] for helper in (1, 6, 11, 16)},
    3: [CIRCLE | SQUARE, TRIANGLE, PENTAGON, HEXAGON],
    8: [CIRCLE, TRIANGLE | SQUARE, PENTAGON, HEXAGON],
    13: [CIRCLE, TRIANGLE, PENTAGON | SQUARE, HEXAGON],
    18: [CIRCLE, TRIANGLE, PENTAGON, HEXAGON | SQUARE],
    2: ranges("1-5 6-10 11-15 16-20"),
    7: ranges("1-2 3-5 6-9 10-20"),
    12: ranges("1-11 12-15 16-18 19-20"),
    17: ranges("1-4 5-9 10-14 15-20"),
    5: ranges("1-3 4-7 8-11 12-20"),
    10: ranges("1-9 10-13 14-17 18-20"),
    15: ranges("1-6 7-11 12-16 17-20"),
    20: ranges("1-7 8-10 11-13 14-20"),
    4: two_facts(RED | GREEN, THREES),
    9: two_facts(LOW, THREES),
    14: two_facts(RED | YELLOW, LOW),
    19: two_facts(RED | BLUE, THREES),
}
TILES = RULES.aids.reference(RULES.content()).tiles


def tiles_by(field):
    return {getattr(a, field): {b.number for b in TILES if getattr(b, field) == getattr(a, field)} for a in TILES}


def test_the_reference_lists_the_tiles_in_order():
    assert [tile.number for tile in TILES] == list(range(1, 21))


def test_each_tile_has_its_colour_and_shape():
    assert tiles_by("colour") == {"red": RED, "yellow": YELLOW, "green": GREEN, "blue": BLUE}
    shapes = {"circle": CIRCLE, "triangle": TRIANGLE, "square": SQUARE, "pentagon": PENTAGON, "hexagon": HEXAGON}
    assert tiles_by("shape") == shapes


def test_a_tiles_shape_says_what_it_asks():
    assert tiles_by("asks") == {"colour": CIRCLE, "range": TRIANGLE | HEXAGON, "shape": SQUARE, "facts": PENTAGON}


@pytest.mark.parametrize("helper", range(1, 21))
def test_each_helper_has_its_four_answers(helper):
    assert [set(answer.allows) for answer in TILES[helper - 1].answers] == ANSWERS[helper]


def test_every_helper_is_turned_to_the_true_answer_for_every_robot():
    untried = {(helper, robot) for helper in ALL for robot in ALL - {helper}}
    for seed in range(200):
        match = Match(GAME, 2, seed)
        rows = match.deal()["rows"]
        assert [list(map(set, each)) for each in match.view(0).hand_answers] == [ANSWERS[n] for n in match.view(0).hand]
        for place in offered(match, 0, Place):
            if (pair := (place.helper, robot := rows[place.seat][place.slot])) in untried:
                untried.remove(pair)
                trial = match.copy()
                trial.act(0, place)
                (clue,) = trial.view(None).rows[place.seat][place.slot].clues
                assert [set(clue.allows)] == [answer for answer in ANSWERS[place.helper] if robot in answer]
    assert not untried
