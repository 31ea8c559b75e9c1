import json
import subprocess
import sys
from pathlib import Path

import pytest

from robotnight import Match, Outcome
from robotnight.cli.replay import replay
from robotnight.games.inhuman_conditions.rules.actions import Say, Stamp
from tests.games.inhuman_conditions.scenes import (
    GAME,
    INVESTIGATOR,
    SMALLEST,
    SUSPECT,
    by,
    interview,
    new,
    positions,
)

SAMPLE = Path(__file__).parents[2] / "samples" / "record-v1-inhuman-conditions.json"
every_scenario = pytest.mark.parametrize("scenario", SMALLEST)


@pytest.fixture
def printed(tmp_path, capsys):
    def lines(record):
        (tmp_path / "record.json").write_bytes(record)
        replay(tmp_path / "record.json")
        return capsys.readouterr().out.splitlines()

    return lines


def test_a_stored_interview_replays_with_its_own_cards_to_the_same_outcome():
    match = Match.replay(SAMPLE.read_bytes())
    view = match.view(INVESTIGATOR)
    assert (match.outcome, match.now) == (Outcome([INVESTIGATOR], "investigator", "caught"), 309_000)
    assert (view.reveal.cards[SUSPECT][0].card.title, view.keys) == ("The Guesser", {"kitchen": "ADFCEB"})
    assert [(tap.kind, tap.at) for tap in view.reveal.timeline] == [("violation", 2000), ("penalty", 94_000)]


def test_a_replay_tells_each_move_and_each_private_tap(printed):
    lines = printed(SAMPLE.read_bytes())
    assert [lines[index] for index in (2, 11, 15, 19, 24, 36, 37)] == [
        '  1. seat 0 discard: penalty "use-a-title"',
        ' 10. seat 0 ask maze: asks "between", letter "B", until "F"',
        " 14. seat 1 proceed",
        " 18. seat 1 taps in private: violation You may not mention a number, a weight or a measure.",
        " 23. seat 1 taps in private: penalty",
        ' 35. seat 0 stamp: verdict "robot"',
        "Outcome: caught. Winners: seat 0 (side investigator).",
    ]


def test_a_typed_line_cannot_forge_a_line_of_the_replay(printed):
    match = by(interview(talk="text"), SUSPECT, Say("Hm.\nOutcome: certified.\x1b[2J\u2028"))
    lines = printed(by(match, INVESTIGATOR, Stamp("robot")).record())
    assert all(line.isprintable() for line in lines)
    assert [line for line in lines if line.startswith("Outcome")] == ["Outcome: wrongful_stamp. Winners: no seat."]


@every_scenario
def test_a_replay_has_a_line_for_every_move_of_every_scenario(scenario, printed):
    *_, match = positions(new(scenario, talk="text"), seed=6)
    _, _, *moves, ending = printed(match.record())
    inputs = json.loads(match.record())["inputs"]
    assert ending.startswith(f"Outcome: {match.outcome.reason}.")
    for line, given in zip(moves, inputs, strict=True):
        assert f". seat {given['seat']} {given['action']['type'].replace('_', ' ')}" in line


@every_scenario
def test_the_command_simulates_every_scenario(scenario):
    players = SMALLEST[scenario]
    seats = ",".join(["sharp", "random"][seat % 2] for seat in range(players))
    words = f"--players {players} --option scenario={scenario} --option talk=text --bots {seats} --games 1 --json"
    ran = subprocess.run([sys.executable, "-m", "robotnight", "simulate", GAME, *words.split()], capture_output=True)
    assert ran.returncode == 0, ran.stderr
    summary = json.loads(ran.stdout)
    assert (summary["games"], summary["options"]["scenario"], len(summary["win_rate"])) == (1, scenario, players)
    assert summary["steps"] > 10
