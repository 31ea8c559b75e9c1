"""What a player should be trying to do: how far to look, how much to hurry, and which robot to stalk."""

import math
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.forecast import Scene, forecast
from robotnight.games.sneak_in_the_grass.bots.poses import shortest_way, waypoints_of
from robotnight.games.sneak_in_the_grass.bots.values import Goal
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.sight import chance_of_being_seen, line_of_sight

MOST_NODES = 110_000
"""One move may search this many nodes. A node is one pose in one round."""
NODES_A_ROBOT = 40
"""Playing a robot's go takes about as long as this many nodes."""
MOST_ROUNDS, ROUNDS_IN_A_CROWD = 22, 36
ROUNDS_A_PLAN = 5
"""For this many rounds the forecast ends at the same round, so that they can share its tables."""
COST_OF_A_ROUND = 0.004
ROUNDS_A_TARGET = 20
FEW_MOWERS, SHORT_GAME, EXTRA_TIME = 4, 60, 30
"""Against so few mowers a game should be over by this round, and failing that within so many more."""
LONG_GAME = 200
TOO_LATE, LATER_THAN_HOPED = 0.01, 0.3


class Patience(NamedTuple):
    unforeseen_turn: float
    """This is the cost of each turn of the way that lies beyond the forecast."""
    restless_after: int
    """By this round it has doubled, as has the cost of a round. Both grow on, so a risky way is taken in the end."""
    growth: float
    """An unforeseen turn's cost grows as this power of the round."""


PATIENCE, PATIENCE_IN_A_CROWD = Patience(0.015, 30, 2), Patience(0.025, 45, 1.5)


def hoped_end(lawn: Lawn) -> int:
    """Returns the round by which the match should be over, or must be."""
    hoped = SHORT_GAME if len(lawn.robots) <= FEW_MOWERS else LONG_GAME
    hoped += EXTRA_TIME * max(0, math.ceil((lawn.round - hoped) / EXTRA_TIME))
    return min(hoped, lawn.options.max_rounds or hoped)


def goal_of(lawn: Lawn) -> Goal:
    return _goal(lawn, lawn.round, min(MOST_ROUNDS, MOST_NODES // (2 * nodes_a_round(lawn))), PATIENCE)


def goal_in_a_crowd(lawn: Lawn, when: int) -> Goal:
    """Returns a lone player's goal among many mowers, for a turn in this round or a later one."""
    return _goal(lawn, when, ROUNDS_IN_A_CROWD, PATIENCE_IN_A_CROWD)


def _goal(lawn: Lawn, when: int, reach: int, patience: Patience) -> Goal:
    plan_began = when - when % ROUNDS_A_PLAN
    last_round, limit = plan_began + reach, hoped_end(lawn)
    if_late = TOO_LATE if limit == lawn.options.max_rounds else LATER_THAN_HOPED
    restless = plan_began / patience.restless_after
    return Goal(
        waypoints=waypoints_of(lawn, lawn.turn),
        rounds=min(last_round, limit) - when,
        discount=1 / (1 + COST_OF_A_ROUND * (1 + restless)),
        survival=1 / (1 + patience.unforeseen_turn * (1 + restless**patience.growth)),
        if_late=if_late if limit <= last_round else None,
        hit_chance=1 - chance_of_being_seen(lawn.options.attack_roll),
    )


def nodes_a_round(lawn: Lawn) -> int:
    legs = len(waypoints_of(lawn, lawn.turn)) or 1
    return 4 * len(lawn.board.tiles) * legs + NODES_A_ROBOT * sum(robot.active for robot in lawn.robots)


def guard_of(lawn: Lawn, rounds: int) -> int:
    """Returns the robot that most watches the warhead's way home. In a long match the others get their turn."""
    seat = lawn.turn if lawn.carrier is None else lawn.carrier
    way, waypoints, scene = shortest_way(lawn, seat), waypoints_of(lawn, seat), Scene.of(lawn, lawn.turn)
    watch = {index: 0 for index, robot in enumerate(lawn.robots) if robot.active}
    for _ in range(rounds):
        scene = forecast(scene).after
        for index in watch:
            sight = line_of_sight(lawn.board, scene.robots[index].at, scene.robots[index].facing)
            # There may be a way round any tile but the waypoints themselves.
            watch[index] += sum(needed * (3 if at in waypoints else 1) for at, needed in sight.items() if at in way)
    ranked = sorted(watch, key=lambda index: -watch[index])
    return ranked[lawn.round // ROUNDS_A_TARGET % len(ranked)]
