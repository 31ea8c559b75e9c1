"""The bot that plans against the dice. Its turn is also the hint that a person can ask for."""

from collections.abc import Sequence

from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.bots.crowd.choice import turn_in_a_crowd
from robotnight.games.sneak_in_the_grass.bots.goals import (
    FEW_MOWERS,
    MOST_ROUNDS,
    ROUNDS_A_PLAN,
    guard_of,
    hoped_end,
)
from robotnight.games.sneak_in_the_grass.bots.lures import best_lure
from robotnight.games.sneak_in_the_grass.bots.planner import SAFE_ENOUGH, Planner
from robotnight.games.sneak_in_the_grass.bots.rush import rushed_turn
from robotnight.games.sneak_in_the_grass.bots.solver.lines import sure_turn
from robotnight.games.sneak_in_the_grass.rules.actions import Action, Move, Undo
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.view import View, lawn_in

HINT_SPEEDUP = 4
OUT_OF_PATIENCE = 250
"""From this round on it runs for it, so that a match with no safe way and no limit still ends."""
SOLVER_EFFORT = 3000
LONGEST_SURE_WAY = 45
LARGEST_LAWN_TO_LURE_ON = 100
CHOOSINESS_FADES = 0.25
"""A lure that promises nothing is preferred to a risky plan. The bar for that plan falls as this power of time left."""


class SharpBot:
    def __init__(self, seed: bytes) -> None:
        pass

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        return None if all(isinstance(action, Undo) for action in legal) else best_turn(view)[0]


def hinted_turn(view: View) -> list[Move]:
    """A person won't hide for a hundred rounds, so for them time passes faster, unless it presses already."""
    pressed = view.options.max_rounds or view.deal.par or len(view.robots) <= FEW_MOWERS
    whole_plans = 0 if pressed else view.round - view.round % ROUNDS_A_PLAN
    return best_turn(replace(view, round=view.round + (HINT_SPEEDUP - 1) * whole_plans))


def best_turn(view: View) -> list[Move]:
    """Returns the rest of the present turn, for whoever has it, or nothing if the match is over."""
    if view.over:
        return []
    lawn = lawn_in(view)
    if view.deal.par and (sure := sure_turn(lawn, effort=SOLVER_EFFORT)):
        return sure.moves
    if lawn.round >= OUT_OF_PATIENCE and lawn.carrier in (None, lawn.turn):
        return rushed_turn(lawn)
    return _alone(lawn) if len(lawn.players) == 1 else Planner(lawn).best_plan().moves


def _alone(lawn: Lawn) -> list[Move]:
    """With no partner to upset the mowers, a sure way stays sure, and a lure goes as it was planned."""
    last_round = hoped_end(lawn)
    if sure := sure_turn(lawn, min(LONGEST_SURE_WAY, last_round - lawn.round + 1), SOLVER_EFFORT):
        return sure.moves
    if len(lawn.robots) > FEW_MOWERS and len(lawn.board.tiles) <= LARGEST_LAWN_TO_LURE_ON:
        return turn_in_a_crowd(lawn)
    plan = Planner(lawn).best_plan()
    hunted = any(robot.hunting is not None for robot in lawn.robots)
    if hunted or plan.share >= SAFE_ENOUGH or len(lawn.board.tiles) > LARGEST_LAWN_TO_LURE_ON:
        return plan.moves
    lure = best_lure(lawn, guard_of(lawn, MOST_ROUNDS), last_round)
    time_left = max(0, 1 - lawn.round / max(1, last_round - MOST_ROUNDS))
    is_worth_it = lure and (lure.opens_a_way or plan.share < SAFE_ENOUGH * time_left**CHOOSINESS_FADES)
    return lure.moves if lure and is_worth_it else plan.moves
