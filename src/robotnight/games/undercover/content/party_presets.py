"""The party style's games that start in one tap. In the guided ones, the first beats wait for the learner."""

from robotnight.games.undercover.rules.fair import CLASSIC_LOBBY
from robotnight.kernel.manifest import Preset

LOBBY_OPTIONS = CLASSIC_LOBBY | {"style": "party"}
"""The classic style's own choices are there for when the host switches to it."""
_RACE = LOBBY_OPTIONS | {"mode": "race"}
_STEALTH = LOBBY_OPTIONS | {"mode": "stealth-coop"}

PARTY_PRESETS = {
    "party-lesson": Preset(("rookie",) * 2, _RACE, {"layout": 1, "learner": 0, "guided": True}),
    "party-lesson-as-assassin": Preset(("rookie",) * 2, _STEALTH, {"layout": 1, "learner": 1, "guided": True}, seat=1),
    "party-lesson-as-officer": Preset(("rookie",) * 2, _STEALTH, {"layout": 2, "learner": 0, "guided": True}),
    "party-easy": Preset(("rookie",) * 3, _RACE, {"learner": 0}),
}
