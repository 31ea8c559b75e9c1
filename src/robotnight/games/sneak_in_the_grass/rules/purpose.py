"""What a turn is for, so that a hint can give its reason."""

from math import prod
from typing import Literal

from msgspec import Struct

from robotnight.games.sneak_in_the_grass.rules.actions import Hide, Move, Turn
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.outlook import Outlook, as_whole_turn, outlook
from robotnight.games.sneak_in_the_grass.rules.way import safest_way
from robotnight.kernel.grid import Spot, steps_between

Aim = Literal["win", "attack", "escape", "gamble", "hide", "turn", "wait", "approach", "position"]


class Purpose(Struct, frozen=True, tag="purpose"):
    aim: Aim | None
    """This is None if the moves can't be played."""
    rushing: float = 0
    """This is the chance of being seen on the direct way to the goal, if the turn is not the start of that way."""


def purpose_of(lawn: Lawn, moves: list[Move]) -> Purpose:
    if (turn := as_whole_turn(lawn, moves)) is None:
        return Purpose(None)
    goal = lawn.warhead if lawn.carrier is None else lawn.players[lawn.carrier].origin
    aim = _aim(lawn, outlook(lawn, turn), goal)
    if aim in ("win", "escape") or lawn.carrier not in (None, lawn.turn):
        return Purpose(aim)
    direct = safest_way(lawn, goal, detour=0)
    if direct and as_whole_turn(lawn, [*direct[0].moves]) == turn:
        return Purpose("gamble" if aim == "gamble" else "approach")
    return Purpose(aim, round(1 - prod(stride.unseen for stride in direct), 6))


def _aim(lawn: Lawn, turn: Outlook, goal: Spot) -> Aim:
    start, (end, _) = lawn.players[lawn.turn].at, turn.path[-1]
    if turn.victim is not None:
        return "attack"
    if turn.wins:
        return "win"
    if any(lawn.turn in robot.deadly_to for robot in lawn.robots if robot.active):
        return "escape"
    if Hide() in turn.moves:
        return "hide"
    if turn.spotted:
        return "gamble"
    if end == start:
        return "turn" if any(isinstance(move, Turn) for move in turn.moves) else "wait"
    return "approach" if steps_between(end, goal) < steps_between(start, goal) else "position"
