"""What each pose is worth among given patrols. It reckons as `values` does, but with no attacks, and far faster."""

from functools import lru_cache
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.crowd.lanes import BITS, Costs, chance_in, cost_of, lanes_of, packed
from robotnight.games.sneak_in_the_grass.bots.forecast import threats
from robotnight.games.sneak_in_the_grass.bots.poses import pose_graph
from robotnight.games.sneak_in_the_grass.bots.solver.patrols import Go, Patrol, goes
from robotnight.games.sneak_in_the_grass.bots.values import Goal, beyond_the_forecast
from robotnight.games.sneak_in_the_grass.rules.board import Board
from robotnight.games.sneak_in_the_grass.rules.mowers import SENTRY
from robotnight.kernel.grid import Facing, Spot


class Dangers(NamedTuple):
    """These are a `Forecast`'s chances as costs, with a lane for each tile."""

    crossing: Costs
    standing: Costs
    hiding: Costs


def worth_of(patrol: Patrol, goal: Goal, at: Spot, facing: Facing) -> float:
    """Returns the chance of winning from the start of a turn, less something for the time that it takes."""
    costs = _costs(patrol, goal.rounds, goal._replace(rounds=0))
    return lanes_of(patrol.board, goal.waypoints).chance(costs, at, facing)


def safety_of(patrol: Patrol, at: Spot, *, hiding: bool = False) -> float:
    """Guesses the chance of living through this round on a tile, and through any hunt that it starts."""
    dangers = a_round_later(patrol)[1]
    return chance_in((dangers.hiding if hiding else dangers.standing) >> BITS * pose_graph(patrol.board).tiles[at])


@lru_cache(4096)
def _costs(patrol: Patrol, rounds: int, goal: Goal) -> Costs:
    if not rounds:
        return _beyond(patrol.board, goal)
    lanes, (later, dangers) = lanes_of(patrol.board, goal.waypoints), a_round_later(patrol)
    least, chosen, hopeless = lanes.least, lanes.chosen, lanes.hopeless
    crossing, standing, hiding = map(lanes.spread, dangers)
    waited = _costs(later, rounds - 1, goal) + lanes.ones * cost_of(goal.discount)
    ended = lanes.with_arrivals(waited + standing)
    last_step, last_turn = lanes.after_a_step(ended), lanes.after_a_turn(ended)
    last_move = least(
        chosen(lanes.quick_steps, last_step + crossing, hopeless), chosen(lanes.quick_turns, last_turn, hopeless)
    )
    halfway = lanes.with_arrivals(least(ended, last_move))
    step = chosen(lanes.quick_steps, lanes.after_a_step(halfway), chosen(lanes.slow_steps, last_step, hopeless))
    turn = chosen(lanes.quick_turns, lanes.after_a_turn(halfway), last_turn)
    return least(least(waited + hiding, hopeless), least(step, turn))


@lru_cache(32)
def _beyond(board: Board, goal: Goal) -> Costs:
    tables, numbers = beyond_the_forecast(board, goal), pose_graph(board).numbers
    return packed(
        cost_of(tables[leg][numbers[at, facing]]) for leg, at, facing in lanes_of(board, goal.waypoints).order
    )


@lru_cache(4096)
def a_round_later(patrol: Patrol) -> tuple[Patrol, Dangers]:
    robots, crossing, standing, hiding = [*patrol.robots], 0, 0, 0
    for index, go in goes(patrol):
        robots[index] = go.robot
        crosses, stands, hides = _dangers_of(patrol.board, go)
        crossing, standing, hiding = crossing + crosses, standing + stands, hiding + hides
    return Patrol(patrol.board, tuple(robots), patrol.alive), Dangers(crossing, standing, hiding)


@lru_cache(4096)
def _dangers_of(board: Board, go: Go) -> Dangers:
    on_guard = go.robot.pattern == SENTRY and go.robot.hunting is None
    tiles = threats(board, go.path, go.hunted_for, on_guard)
    return Dangers(*(sum(cost_of(each[kind]) << BITS * int(each[0]) for each in tiles) for kind in (1, 2, 3)))
