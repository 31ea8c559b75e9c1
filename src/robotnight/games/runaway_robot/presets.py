"""The games that Play now starts."""

from robotnight.games.runaway_robot.actions import Action, Flip, Place
from robotnight.kernel.game import Preset

_EASIEST = {"mode": "simple", "hints": True}

LESSON_MOVES: tuple[Action, ...] = (Place(11, 1, 2), Place(5, 0, 1), Flip(1, 2), Place(12, 0, 2))
"""What the client's coach asks for, in order. On this deal, with `sharp` replying, each is legal in its turn, and both
players end up sure of the Runaway however the last two Helpers are placed."""

PRESETS = {
    "lesson": Preset(
        bots=("sharp",),
        options=_EASIEST,
        deal={
            "runaway": 14,
            "rows": [[2, 10, 16, 17, 18], [1, 3, 8, 15]],
            "hands": [[5, 6, 7, 11, 12], [4, 9, 13, 19, 20]],
        },
    ),
    "easy": Preset(bots=("sharp",), options=_EASIEST),
}
