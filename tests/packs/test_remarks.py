"""Problems and warnings, each at its row and column."""

import msgspec
import pytest

from robotnight.kernel.registry import find_game
from tests.support.packs import (
    FACES,
    INHUMAN,
    SNEAK,
    UNDERCOVER,
    problems,
    report,
    sample,
    warnings,
    workbook,
)

CARDS = "name,move,wait,turn\n"
HELPERS = "helper,answer 1,answer 2,answer 3,answer 4\n"
MODULE = sample(INHUMAN, "module.csv")


def test_every_problem_is_given_with_its_cell():
    found = report(UNDERCOVER, f"Ours\n\n{CARDS}A,n +,2,never\nB,n,2.5,sideways\nC,9 / n,1,never\nA,n,1,never\n")
    assert [(each.row, each.column) for each in found.problems] == [(4, "B"), (5, "C"), (5, "D"), (6, "B"), (7, "A")]
    assert found.problems[1].message == 'mine.csv, row 5, column C: "2.5" is not a whole number from 0 to 9.'
    assert found.problems[4].message == 'mine.csv, row 7, column A: The Robot card "A" is in row 4 too.'


@pytest.mark.parametrize("wait", ["2s", "2 s", "2.0 Seconds"])
def test_a_wait_may_name_its_seconds(wait):
    assert report(UNDERCOVER, f"{CARDS}A,n,{wait},never").valid_pack().content["cards"][0]["wait"] == 2


def test_a_workbook_names_the_sheet():
    (problem,) = problems(UNDERCOVER, workbook({"Pond": [[1, 2], [3, "7a"]]}))
    assert problem == 'mine.csv, sheet Pond, row 2, column B: "7a" is not a whole number.'


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        (UNDERCOVER, "1,2\n3,1.000\n", 'row 2, column B: "1.000" is not a whole number'),
        (UNDERCOVER, "1,2\n3,-4\n", 'row 2, column B: "-4" is below 0'),
        (UNDERCOVER, "1,2,,5\n3,4,,\n", "row 1, column D: This tile is cut off"),
        (UNDERCOVER, "  2 3\n4 5 6\n7 8 9\n", "row 1, column C: This row has 2 tiles, and others have 3"),
        (UNDERCOVER, "1 2 3 4\n5,6,7,8\n9,0,1,2\n", 'row 1, column A: "1 2 3 4" is not a whole number'),
        (UNDERCOVER, ",A,B\n1,5,6\n2,7,8\n", "row 1, column A: This row and this column look like labels"),
        (UNDERCOVER, ",0,1\n0,5,6\n1,7,8\n", "row 1, column A: This row and this column look like labels"),
        (UNDERCOVER, "2026\n1,2\n3,4\n", "row 1, column A: 2026 might be a title or a tile"),
        (UNDERCOVER, "1,2\nThe next\n3,4\n", 'row 2, column A: "The next" is in the middle of the garden'),
        (UNDERCOVER, CARDS + "A,n,1,left on 3, 7\n", 'row 2, column E: "7" has no heading above it'),
        (UNDERCOVER, CARDS + "A,n,1,left on\n", 'row 2, column D: "left on" is not a turn rule'),
        (UNDERCOVER, CARDS + "A,#NAME?,1,never\n", "row 2, column B: The spreadsheet has put #NAME? here"),
        (UNDERCOVER, CARDS + "A,n * 99,1,never\n", 'row 2, column B: "n * 99" makes a move of more than 100'),
        (UNDERCOVER, CARDS + 'A,"n,1,never\nB,n,1,never\n', "row 2: The quotation marks don't pair up"),
        (UNDERCOVER, "move,wait,turn,Move\nn,1,never,2\n", 'row 1, column A: Column D is "move" too'),
        (UNDERCOVER, "name,move,turn\nA,n,never\n", 'row 1, column D: A column is missing: "wait"'),
        (UNDERCOVER, '{"cards": [{"title": "A", "move": "n", "wait": 10, "turn": "never"}]}', "cards[0].wait: "),
        (UNDERCOVER, '{"cards": [], "cards": []}', '"cards" is given twice'),
        (UNDERCOVER, '{"game": "runaway-robot"}', 'This pack is for "runaway-robot"'),
        (UNDERCOVER, '{"format_version": 2}', "reads version 1 of packs, not 2"),
        (UNDERCOVER, '{"cards":\n[,]}', "row 2, character 2: This is not JSON"),
        (UNDERCOVER, "", "There is nothing in it"),
        (FACES, HELPERS + "1,1 to 5,5 to 10,11 to 15,16 to 20", 'row 2, column C: "5 to 10" and an earlier answer'),
        (FACES, HELPERS + "1,1 to 5,6 to 10,11 to 15,16 to 19", "row 2, column A: None of Helper 1's answers is"),
        (FACES, HELPERS + "1,05-Jan,6 to 10,11 to 15,16 to 20", 'row 2, column B: "05-Jan" is no answer'),
        (
            INHUMAN,
            MODULE.replace("Quote your g", "Nod, or quote your g").replace("goose.,,,,", "goose.,,,"),
            "row 26, column E: A penalty row has no q",
        ),
        (INHUMAN, MODULE.replace("\nsecondary", "\nprimary", 1), "row 7, column A: Ménagerie needs 3 primary"),
        (INHUMAN, MODULE.replace("The Mimic", "Other", 1), "row 13, column C: A Violent Robot has 2 rows"),
        (INHUMAN, "penalty,Hum.\npenalty,Wink.\nbackground,Porter\n", "row 1, column A: This is no pack for"),
        (INHUMAN, "Hum.\nWink.\n", 'Start a list with a line that says "Background" or "Penalty".'),
        (UNDERCOVER, CARDS + "A,n,2 minutes,never", 'row 2, column C: "2 minutes" is not a whole number'),
        (UNDERCOVER, "1 2 3\n4 5 6\n7\n", "row 3, column B: This row has 1 tile, and"),
        (SNEAK, "P>,.,W\n.,x,R^1\n", 'row 2, column B: "x" is no tile'),
        (SNEAK, "P>,.,W\n.,.,R>9\n", '"R>9" is no tile. A mower\'s patterns go from 1 to 6'),
        (SNEAK, "map\nP> W gRv12\n", "patterns go from 1 to 6"),
        (SNEAK, "P> . W\n. . R<\n", "patterns go from 1 to 6"),
        (SNEAK, "P>,.,W,R>9\n.,.,.,\n", "patterns go from 1 to 6"),
        (SNEAK, "P>,.,W\n.,.,R3\n", "faces ^, >, v or <"),
        (SNEAK, "P>,W,W\n.,.,R^1\n", "row 1, column C: A level has one warhead"),
        (SNEAK, "P>,.,W\n.,.,#R^1\n", "row 2, column C: [2, 1] is a wall"),
        (SNEAK, "P>,.,.\n.,.,R^1\n", "row 1, column A: The level has no warhead"),
        (SNEAK, "level,map\nA,P> . W\n,. R^1\n", "row 3, column B: This row of the map has 2 tiles"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_or_ambiguous_file_is_refused(game, text, expected):
    assert expected in "\n".join(problems(game, text))


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        (UNDERCOVER, CARDS + "Rock,n - 9,1,never", "row 2, column B: Rock never moves"),
        (UNDERCOVER, CARDS + "Hare,n * 3,1,never", "row 2, column B: Hare takes up to 27 steps"),
        (UNDERCOVER, CARDS + "Top,1,1,left", "row 2, column D: In Stealth, Top ends up circling"),
        (UNDERCOVER, "A,n,1,never\n" + CARDS + "B,n,1,never", "row 1: This row is above the header"),
        (UNDERCOVER, "3,13,23\n" * 30, "Every tile reads 3"),
        (UNDERCOVER, "1,2\n3,4\n", "4 tiles are too few for Stealth"),
        (UNDERCOVER, "1,2\n3,4\n", "A race across it is only 2 tiles long"),
        (UNDERCOVER, "1,2,the gate\n3,4\nDrawn by Anna", "row 1, column C: This column is no part of the garden"),
        (UNDERCOVER, "1,2\n3,4\nDrawn by Anna", "row 3: This line is no part of the garden"),
        (UNDERCOVER, workbook({"A": [[1, 2], [3, 4]], "Notes": [["Hello"]]}), "sheet Notes: This sheet was left out"),
        (FACES, HELPERS + "1,1,2,3,4 to 20", 'row 2, column E: "4 to 20" is true of 17 tiles'),
        (INHUMAN, "penalty,example,words\nName a pet.,My dog.,cat", "row 2, column B: The example has none"),
        (INHUMAN, "penalty,counterexample,words\nName a pet.,My cat.,cat", "row 2, column B: The counterexample has"),
        (INHUMAN, "kind,text,times\npenalty,Hum.,3", 'row 2, column C: A penalty row has no use for "times"'),
        (INHUMAN, MODULE.replace("food or eating", "a colour"), "have the same restriction"),
        (INHUMAN, '{"penalties": [{"text": "Hum.", "colour": 1}]}', 'penalties[0]: "colour" was left out'),
        (SNEAK, "P> . # W\n. R^1 # .", "row 1, column D: The warhead can't be reached on the ground"),
        (
            SNEAK,
            "P> . . . . . . WR<6",
            "row 1, column H: The warhead can't be reached alive",
        ),
        (SNEAK, "P>W . .\n. . R^1", "row 1, column A: The warhead lies on a player's origin"),
        (SNEAK, "P>R^1 . .\n. . W", "row 1, column A: This player starts on a mower's tile"),
        (SNEAK, "P> . g R^1\n. W . g", "row 1, column D: This mower has no open ground beside it"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "xlsx",
)
def test_what_would_spoil_a_game_is_a_warning(game, text, expected):
    assert expected in "\n".join(warnings(game, text))


def test_replacing_with_too_few_cards_is_told():
    assert "An interview needs 3 Penalties, and this leaves 1" in problems(INHUMAN, "penalty\nHum.", replace=True)[0]
    assert "it lacks 2, 3, 4, 5, 6, 8" in problems(FACES, sample(FACES, "faces.csv"), replace=True)[0]
    assert "With one card" in warnings(UNDERCOVER, CARDS + "A,n,1,never", replace=True)[0]
    said = "\n".join(warnings(INHUMAN, "penalty,needs\nHum.,voice\nWink.,body\nRhyme.,", replace=True))
    assert "Calibration Night needs" in said
    assert "Only 1 Penalties need no voice or body" in said


@pytest.mark.parametrize(("game", "deck"), [(FACES, "faces"), (UNDERCOVER, "cards"), (INHUMAN, "modules")])
def test_our_own_cards_give_no_warning(game, deck):
    assert warnings(game, msgspec.json.encode({deck: getattr(find_game(game).content(), deck)})) == []


def test_of_our_levels_only_those_about_luring_or_wrecking_need_it():
    levels = find_game(SNEAK).content().levels
    said = {level.id: warnings(SNEAK, msgspec.json.encode({"levels": [level]})) for level in levels}
    assert [level.id for level in levels if said[level.id] and not level.deal.sure_attacks] == ["over-here"]
    assert all("unless a mower is wrecked or lured away" in warning for each in said.values() for warning in each)
