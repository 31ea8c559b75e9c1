"""Games that start in one tap. The guided ones use slow cards with short moves, and wait for the learner."""

from robotnight.games.undercover.rules.garden import laid
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.manifest import Preset

_LONG_TRACK = [list(row) for row in laid(10, 58, Chance(seed_bytes(0), "lesson"))]
"""Robots take a minute and a half over this track."""
_RACE_CARDS = ["pebble", "acorn", "beetle"]
_STEALTH = {"mode": "stealth-coop", "garden": "courtyard", "robots": 7}
_STEALTH_CARDS = ["acorn", "conker", "tulip"]

PRESETS = {
    "lesson": Preset(
        ("rookie",), {"mode": "race", "quick_return": True}, {"garden": _LONG_TRACK, "cards": _RACE_CARDS, "learner": 0}
    ),
    "lesson-as-assassin": Preset(
        ("rookie", "rookie"), _STEALTH | {"tap_seconds": 15}, {"cards": _STEALTH_CARDS, "learner": 1}, seat=1
    ),
    "lesson-as-officer": Preset(
        ("rookie", "rookie"), _STEALTH | {"tap_seconds": 45}, {"cards": _STEALTH_CARDS, "learner": 0}
    ),
    "easy": Preset(("rookie", "rookie"), {"mode": "race"}),
}
