"""The Runaway Robot's rounds for an evening, and what its players can be given awards for."""

from robotnight.games.runaway_robot.rules.state import Declared, Flipped, Placed
from robotnight.games.runaway_robot.rules.view import View
from robotnight.kernel.evening import EveningPart, Offer, if_most
from robotnight.kernel.rules import Outcome

_WILD = 5
"""A guess that is this far from the Runaway is worth a laugh."""


def _guessed_right(view: View, seat: int) -> bool:
    return view.reveal is not None and view.reveal.guesses[seat] == view.reveal.runaway


def _feats(view: View, outcome: Outcome, seat: int) -> dict[str, int]:
    if view.puzzle:
        return {}
    own = [move for move in view.log if move.by == seat]
    questions = [move for move in view.log if isinstance(move, Placed)]
    asked = [(move.seat, move.slot) for move in questions if move.by == seat]
    rows, several = {row for row, _ in asked}, len(asked) > 1
    return _guessing_feats(view, seat) | {
        "flipped": sum(isinstance(move, Flipped) or (isinstance(move, Declared) and move.right) for move in own),
        "blurted": any(isinstance(move, Declared) and not move.right for move in own),
        "popular": if_most([sum(move.seat == row for move in questions) for row in range(len(view.rows))], seat),
        "inward": several and rows == {seat},
        "nosy": several and seat not in rows,
        "one_track": several and len(set(asked)) == 1,
        "opened": bool(questions) and questions[0].by == seat,
    }


def _guessing_feats(view: View, seat: int) -> dict[str, int]:
    if view.reveal is None or (guess := view.reveal.guesses[seat]) is None:
        return {}
    guesses, runaway = view.reveal.guesses, view.reveal.runaway
    if guess == runaway:
        return {"named": 1, "named_alone": guesses.count(guess) == 1}
    misses = [abs((each or runaway) - runaway) for each in guesses]
    others = [miss for each, miss in enumerate(misses) if each != seat and miss]
    owner = next((row for row, slots in enumerate(view.rows) if any(it.number == guess for it in slots)), None)
    return {
        "one_off": misses[seat] == 1,
        "nearest": bool(others) and 1 < misses[seat] < min(others),
        "wildest": if_most(misses, seat) if misses[seat] >= _WILD else 0,
        "own_robot": owner == seat,
        "plain_sight": owner not in (None, seat),
        "blamed_helper": any(isinstance(move, Placed) and move.helper == guess for move in view.log),
        "wrong_together": guesses.count(guess) > 1,
    }


EVENING = EveningPart(
    offers=(
        Offer("simple", {"mode": "simple", "hints": True, "puzzle": None}, minutes=8, difficulty=1),
        Offer("standard", {"mode": "standard", "hints": False, "puzzle": None}, minutes=12, difficulty=7),
        Offer("expert", {"mode": "expert", "hints": False, "puzzle": None}, minutes=15, difficulty=10, proposed=False),
    ),
    guessed_right=_guessed_right,
    feats=_feats,
    small_feats=("nosy", "opened"),
    superlatives=("named_alone", "nearest", "opened"),
    records=("wildest", "popular"),
)
