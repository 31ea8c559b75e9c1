"""Choosing a turn among many mowers: the one that is worth most, or one on the way to a stir that is worth more."""

from collections.abc import Iterator
from functools import lru_cache

from robotnight.games.sneak_in_the_grass.bots.crowd.falls import Fall, falls_of, worth_of_falls
from robotnight.games.sneak_in_the_grass.bots.crowd.worths import safety_of
from robotnight.games.sneak_in_the_grass.bots.goals import ROUNDS_A_PLAN, goal_in_a_crowd, hoped_end
from robotnight.games.sneak_in_the_grass.bots.poses import moves_to_go
from robotnight.games.sneak_in_the_grass.bots.solver.lines import plainest_turns
from robotnight.games.sneak_in_the_grass.bots.solver.poses import pose_bits
from robotnight.games.sneak_in_the_grass.bots.stirs import Stir, distinct, lawn_of, poses_in, stirs_from, turn_towards
from robotnight.games.sneak_in_the_grass.rules.actions import Attack, Move, Wait
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.kernel.grid import Spot

GOOD_ENOUGH = 0.85
"""With this share of what an empty lawn would be worth, no stir is looked for."""
MOST_STIRS, ROUNDS_AHEAD = 16, 13
SAFE_ENOUGH_TO_TRY = 0.6
WORTH_A_DETOUR = 1.03
MOST_WHIM = 23
"""This is in rounds. There are too many stirs to try, so a whim picks others each time that the patrols come round."""


def turn_in_a_crowd(lawn: Lawn) -> list[Move]:
    goal = goal_in_a_crowd(lawn, lawn.round)
    best, chosen = (-1.0, 0), list[Move]()
    for moves in plainest_turns(lawn):
        falls = falls_of(lawn, moves)
        rank = worth_of_falls(falls, goal, None, best[0]), -falls[0].moves_to_go if falls else 0
        if rank > best:
            best, chosen = rank, moves
    if best[0] >= GOOD_ENOUGH * goal.discount ** (moves_to_go(lawn, 0) / MOVES_A_TURN):
        return chosen
    stir = _best_stir(lawn, best[0] * WORTH_A_DETOUR)
    return (stir and turn_towards(lawn, stir)) or chosen


def _best_stir(lawn: Lawn, bar: float) -> Stir | None:
    best, discount = None, goal_in_a_crowd(lawn, lawn.round).discount
    for stir in sorted(_stirs_to_try(lawn), key=_place_in_line)[:MOST_STIRS]:
        falls = _falls_after(_from_any_side(stir), lawn.options, lawn.warhead, lawn.players[0].origin)
        goal, waiting = goal_in_a_crowd(lawn, stir.round), discount ** (stir.round - lawn.round)
        for facing in poses_in(lawn.board, stir.at, stir.poses):
            if (worth := waiting * worth_of_falls(falls, goal, facing, bar / waiting)) > bar:
                bar, best = worth, stir._replace(poses=pose_bits(lawn.board).pose(stir.at, facing))
    return best


def _stirs_to_try(lawn: Lawn) -> Iterator[Stir]:
    """These end at the same round for several rounds, so that the player keeps to the one that they set out for."""
    last_round = min(lawn.round - lawn.round % ROUNDS_A_PLAN + ROUNDS_AHEAD, hoped_end(lawn) - 1)
    later = (stir for stir in stirs_from(lawn, last_round) if stir.round > lawn.round)
    return (stir for stir in distinct(later) if safety_of(stir.patrol, stir.at) > SAFE_ENOUGH_TO_TRY)


def _place_in_line(stir: Stir) -> int:
    whim = (7 * stir.round**2 + 3 * stir.at[0] * (stir.round + 1) + 11 * stir.at[1] * (stir.round + 5)) % MOST_WHIM
    return stir.round + (0 if stir.attacks else whim)


def _from_any_side(stir: Stir) -> Stir:
    """Only an attack depends on the way that the player faces, so other stirs on one tile can share their falls."""
    return stir if stir.attacks else stir._replace(poses=pose_bits(stir.patrol.board).on([stir.at]))


@lru_cache(256)
def _falls_after(stir: Stir, options: Options, warhead: Spot, home: Spot) -> list[Fall]:
    return falls_of(lawn_of(stir, options, warhead, home), [Attack() if stir.attacks else Wait()])
