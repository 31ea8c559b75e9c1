"""Stored records, which every later version must replay to the same end."""

from pathlib import Path

import pytest

from robotnight import Match

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    ("name", "side", "reason", "now", "places"),
    [
        ("undercover-race", "human", "finish", 34200, [[2, 21], [3, 27], [4, 20], [5, 27]]),
        ("undercover-stealth", "officers", "time", 63000, [[9, 23], [0, 11], [0, 6], [10, 29]]),
        ("undercover-ground", "assassins", "time", 125000, [[2, 5], [5, 6], [1, 4], [0, 9]]),
        ("sneak-in-the-grass", "players", "warhead", 0, [[5, 0], [3, 3], [2, 5], [4, 5]]),
    ],
)
def test_a_stored_record_replays_to_the_same_end(name, side, reason, now, places):
    match = Match.replay((SAMPLES / f"record-v1-{name}.json").read_bytes())
    view = match.view(None)
    pieces = view.robots if name == "sneak-in-the-grass" else view.pieces
    assert (match.outcome.side, match.outcome.reason, match.now) == (side, reason, now)
    assert [piece.at for piece in pieces[:4]] == places
