"""A module can be typed in the wording of the published cards. The texts here are made up."""

import json

import pytest

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.printed_drives import count_in
from robotnight.packs.templates import template
from tests.support.packs import INHUMAN, content, delimited, problems, rows_of, warnings

HEADER, *ROWS = (row[:6] for row in rows_of(template(INHUMAN, "csv").decode()) if row[0] != "violent")
PUDDLE, MOON, THIRD = "Name a puddle 3 times", "Blame the moon, twice", "Perform the Penalty twice"


def module(drives, titles=lambda robot, at: f"Robot {robot}", times=""):
    """Each of the three Violent Robots has these drives."""
    typed = [
        ["violent", "", titles(robot, at), text, "", "", times] for robot in range(3) for at, text in enumerate(drives)
    ]
    return delimited([[*HEADER, "times"], *ROWS, *typed])


def drives_in(data):
    (read,) = content(INHUMAN, data)["modules"]
    return [[(drive["text"], drive["times"]) for drive in robot["drives"]] for robot in read["violent"]]


@pytest.mark.parametrize(
    ("text", "times", "sure"),
    [
        (PUDDLE, 3, True),
        ("Flatter the furniture, 2 times", 2, True),
        ("THREE TIMES, sigh.", 3, True),
        ("Sigh (x3)", 3, True),
        ("Sigh 4×", 4, True),
        ("Sigh in 2 different answers", 2, True),
        ("Pause for 5 seconds, twice", 2, True),
        ("List 4 cheeses in 2 answers", 2, True),
        ("Mention someone that you once met", 1, True),
        ("Use a three-letter word", 1, True),
        ("Describe 3 puddles you've known", 3, False),
        ("Nombra un charco 3 veces", 3, False),
        ("Say a word 3 times in a row", 1, False),
        ("Name 4 cheeses in one answer", 1, False),
        ("Pause for 5 seconds", 1, False),
        ("Call something twice as big", 1, False),
        ("Mention 1999", 1, False),
        ("Sigh 12 times", 9, False),
        ("Sigh 0 times", 1, False),
        ("Sigh twice in 3 answers", 2, False),
    ],
)
def test_the_count_is_taken_from_the_text(text, times, sure):
    assert count_in(text) == (times, sure)


def test_each_of_our_drives_has_the_count_that_its_text_gives():
    drives = [drive for each in built_in().modules for robot in each.violent for drive in robot.drives]
    assert [count_in(drive.text).times for drive in drives] == [drive.times for drive in drives]


@pytest.mark.parametrize("third", [[], [THIRD], ["perform the penalty, 2 times."]])
@pytest.mark.parametrize(
    "titles",
    [lambda robot, at: f"Robot {robot}", lambda robot, at: "" if at else f"Robot {robot}", lambda robot, at: ""],
    ids=["titled", "titled once", "untitled"],
)
def test_the_third_drive_may_be_typed_or_left_out(third, titles):
    data = module([PUDDLE, MOON, *third], titles)
    assert (drives_in(data), warnings(INHUMAN, data)) == ([[(PUDDLE, 3), (MOON, 2)]] * 3, [])


def test_json_is_read_in_the_same_way():
    typed = content(INHUMAN, module([PUDDLE, MOON]))
    for robot in typed["modules"][0]["violent"]:
        robot["drives"] = [{"text": text} for text in (PUDDLE, MOON, THIRD)]
    assert drives_in(json.dumps(typed)) == [[(PUDDLE, 3), (MOON, 2)]] * 3


def test_a_doubtful_count_is_warned_of_until_it_is_given():
    drives = ["Describe 3 puddles", "Sigh"]
    assert 'column D: "Describe 3 puddles" will be complete after 3 taps.' in warnings(INHUMAN, module(drives))[0]
    assert warnings(INHUMAN, module(drives, times="1")) == []


def test_a_count_that_is_given_wins_over_the_text_with_a_warning():
    data = module([PUDDLE, MOON], times="2")
    assert drives_in(data)[0] == [(PUDDLE, 2), (MOON, 2)]
    assert 'column G: The text asks for 3, but "times" is 2' in warnings(INHUMAN, data)[0]


def test_the_penalty_in_place_of_a_drive_is_warned_of():
    assert "has it twice" in warnings(INHUMAN, module([PUDDLE, THIRD]))[0]


def test_any_other_third_drive_is_refused():
    assert "needs 6 rows for Violent Robots" in problems(INHUMAN, module([PUDDLE, MOON, "Sigh"]))[0]
