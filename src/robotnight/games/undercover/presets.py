"""Games that start in one tap. The guided ones use slow cards with short moves, and wait for the learner."""

from robotnight.kernel.game import Preset

_STEALTH = {"mode": "stealth-coop", "garden": "courtyard", "robots": 7}

PRESETS = {
    "lesson": Preset(("rookie",), {"mode": "race"}, {"cards": ["pebble", "minnow", "thyme"], "learner": 0}),
    "lesson-as-assassin": Preset(("rookie", "rookie"), _STEALTH, {"learner": 1}, seat=1),
    "lesson-as-officer": Preset(("rookie", "rookie"), _STEALTH, {"learner": 0}),
    "easy": Preset(("rookie", "rookie"), {"mode": "race"}),
}
