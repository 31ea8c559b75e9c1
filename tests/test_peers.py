"""The benchmark's other servers must play by our rules, and send what ours sends."""

import json
import random
import subprocess

from msgspec.json import encode

from benchmarks.rig import NODE, PEERS
from robotnight import Match


def test_the_javascript_rules_show_every_seat_what_ours_do():
    games, expected = [], []
    for seed in range(60):
        match, chance, moves = Match("runaway-robot", 4, seed), random.Random(seed), []
        while match.outcome is None:
            moves.append(chance.choice([(seat, action) for seat in range(4) for action in match.legal(seat)]))
            match.act(*moves[-1])
            everyones = {"to_act": match.to_act(), "outcome": match.outcome}
            expected.append([{"view": match.view(seat), "legal": match.legal(seat), **everyones} for seat in range(4)])
        games.append({"deal": match.deal(), "moves": moves})
    ran = subprocess.run([NODE, PEERS / "replay.mjs"], input=encode(games), capture_output=True, check=True)
    expected = json.loads(encode(expected))
    for reveal in (seen["view"]["reveal"] for seats in expected for seen in seats):
        if reveal:
            del reveal["doubts"]  # The peers are spared explaining a loss, which is a little work in their favour.
    assert [json.loads(line) for line in ran.stdout.splitlines()] == expected
    assert b'"flip"' in encode(games)
