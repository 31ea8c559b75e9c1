from pathlib import Path

import pytest

from robotnight import Match
from robotnight.games.runaway_robot.rules.actions import Guess
from tests.games.runaway_robot.tables import played, standard, to_the_guessing

SAMPLE = Path(__file__).parents[1] / "samples" / "record-v1.json"


def test_it_prints_the_deal_every_move_and_the_outcome(robotnight):
    status, out, _ = robotnight("replay", SAMPLE)
    lines = out.splitlines()
    assert (status, len(lines)) == (0, 24)
    assert lines[1].startswith('Deal: {"runaway":13,')
    assert [lines[index] for index in (2, 4, 7, 22, 23)] == [
        "  1. seat 0 places Helper 7 on seat 1, slot 0: it is one of 1, 2",
        "  3. seat 0 declares seat 1, slot 1 to be 12: it is 12",
        "  6. seat 1 flips seat 0, slot 1: it is 14",
        " 21. seat 2 guesses 13: right",
        "Outcome: caught. Winners: seat 0, seat 1, seat 2 (side players).",
    ]


def test_a_lost_game_has_no_winner(robotnight):
    Path("lost.json").write_bytes(played(to_the_guessing(standard()), Guess(7), Guess(2)).record())
    out = robotnight("replay", "lost.json").out
    assert out.endswith("guesses 2: wrong\nOutcome: escaped. Winners: no seat (side runaway).\n")


def test_an_unfinished_game_is_said_to_be(robotnight):
    Path("begun.json").write_bytes(Match("runaway-robot", 2).record())
    assert robotnight("replay", "begun.json").out.endswith("The game is not over.\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"{", b"", "not a Robot Night record"),
        (b'"format_version":1', b'"format_version":2', "Upgrade"),
        (b'"type":"guess"', b'"type":"dance"', "inputs[18]"),
        (b'"type":"guess"', b'"type":"guess","a\\nb\\nc":1', "inputs[18]"),
    ],
)
def test_a_damaged_record_is_a_mistake_that_names_the_file_and_the_cause(refusal, old, new, cause):
    Path("night.json").write_bytes(SAMPLE.read_bytes().replace(old, new, 1))
    message = refusal("replay", "night.json")
    assert message.startswith("robotnight: night.json: ")
    assert cause in message


@pytest.mark.parametrize("name", ["gone.json", "."])
def test_a_file_that_cannot_be_read_is_a_mistake(refusal, name):
    assert f"Can't read {name}:" in refusal("replay", name)
