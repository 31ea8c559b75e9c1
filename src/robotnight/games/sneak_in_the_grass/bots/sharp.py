"""The bot that plans against the dice. Its turn is also the hint that a person can ask for."""

from collections.abc import Sequence

from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.bots.goals import ROUNDS_A_PLAN
from robotnight.games.sneak_in_the_grass.bots.planner import Planner
from robotnight.games.sneak_in_the_grass.bots.rush import rushed_turn
from robotnight.games.sneak_in_the_grass.rules.actions import Action, Move, Undo
from robotnight.games.sneak_in_the_grass.rules.view import View, lawn_in

HINT_SPEEDUP = 4
OUT_OF_PATIENCE = 250
"""From this round on it runs for it, so that a match with no safe way and no limit still ends."""


class SharpBot:
    def __init__(self, seed: bytes) -> None:
        pass

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        return None if all(isinstance(action, Undo) for action in legal) else best_turn(view)[0]


def hinted_turn(view: View) -> list[Move]:
    """A person won't hide for a hundred rounds, so for them time passes faster. A round limit is pressure enough."""
    whole_plans = 0 if view.options.max_rounds else view.round - view.round % ROUNDS_A_PLAN
    return best_turn(replace(view, round=view.round + (HINT_SPEEDUP - 1) * whole_plans))


def best_turn(view: View) -> list[Move]:
    """Returns the rest of the present turn, for whoever has it, or nothing if the match is over."""
    if view.over:
        return []
    lawn = lawn_in(view)
    if lawn.round >= OUT_OF_PATIENCE and lawn.carrier in (None, lawn.turn):
        return rushed_turn(lawn)
    return Planner(lawn).best_turn()
