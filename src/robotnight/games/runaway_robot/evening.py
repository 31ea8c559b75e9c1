"""The Runaway Robot's rounds for an evening, and what its players can be given awards for."""

from robotnight.games.runaway_robot.rules.state import Declared, Flipped, Placed
from robotnight.games.runaway_robot.rules.view import View
from robotnight.kernel.evening import EveningPart, Offer
from robotnight.kernel.rules import Outcome


def _guessed_right(view: View, seat: int) -> bool:
    return view.reveal is not None and view.reveal.guesses[seat] == view.reveal.runaway


def _feats(view: View, outcome: Outcome, seat: int) -> dict[str, int]:
    own, right = [move for move in view.log if move.by == seat], _guessed_right(view, seat)
    guess, runaway = (view.reveal.guesses[seat], view.reveal.runaway) if view.reveal else (None, 0)
    return {
        "named": right,
        "named_alone": right and sum(_guessed_right(view, each) for each in range(len(view.rows))) == 1,
        "one_off": guess is not None and abs(guess - runaway) == 1,
        "flipped": sum(isinstance(move, Flipped) or (isinstance(move, Declared) and move.right) for move in own),
        "asked": sum(isinstance(move, Placed) for move in own),
    }


EVENING = EveningPart(
    offers=(
        Offer("simple", {"mode": "simple", "hints": True}, minutes=10, difficulty=1),
        Offer("standard", {"mode": "standard", "hints": False}, minutes=12, difficulty=7),
        Offer("expert", {"mode": "expert", "hints": False}, minutes=15, difficulty=10, proposed=False),
    ),
    guessed_right=_guessed_right,
    feats=_feats,
    small_feats=("asked",),
)
