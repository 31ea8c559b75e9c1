"""The games that Play now starts."""

from robotnight.games.runaway_robot.rules.actions import Action, Flip, Place
from robotnight.games.runaway_robot.rules.puzzles.making import RECIPES
from robotnight.kernel.manifest import Preset

_EASIEST = {"mode": "simple", "hints": True}

LESSON_MOVES: tuple[Action, ...] = (Place(11, 1, 2), Place(7, 0, 0), Flip(1, 2), Place(16, 1, 3))
"""The client's coach asks for these in order. On this deal, with `sharp` replying, each is legal in its turn, and both
players end up sure of the Runaway however the last two Helpers are placed."""

PRESETS = {
    "lesson": Preset(
        bots=("sharp",),
        options=_EASIEST,
        deal={
            "runaway": 12,
            "rows": [[1, 6, 9, 13, 15], [3, 8, 10, 19]],
            "hands": [[7, 11, 14, 16, 20], [2, 4, 5, 17, 18]],
        },
    ),
    "easy": Preset(bots=("sharp",), options=_EASIEST),
    "simple": Preset(bots=("master",), options={"mode": "simple"}),
    "standard": Preset(bots=("master",), options={"mode": "standard"}),
    "expert": Preset(bots=("master",), options={"mode": "expert"}),
    **{f"puzzle-{grade}": Preset(bots=(), options={"puzzle": grade}) for grade in RECIPES},
}
