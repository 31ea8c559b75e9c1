"""The chance of winning from every pose, worked backwards from the last round that is forecast."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter, mul
from typing import NamedTuple, TypeAlias

from robotnight.games.sneak_in_the_grass.bots.forecast import Scene, forecast
from robotnight.games.sneak_in_the_grass.bots.poses import WALKS, distances, pose_graph
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, OPEN, Board
from robotnight.kernel.grid import FACINGS, Spot, ahead, turned

TURNS_UNFINISHED = 3
"""Leaving anything until after the forecast counts as this many turns more, so that the last risk isn't put off."""
AFTER_A_MISS = 0.93
"""This guesses the chance of getting away from behind a robot whose pattern has just changed."""

Table: TypeAlias = list[float]
"""A table has a worth for each pose: the chance of winning, less something for the time that it takes."""
Tables: TypeAlias = list[Table]
"""There is a table for each number of waypoints left to visit, from one up. A player with none has a single table."""


class Goal(NamedTuple):
    waypoints: tuple[Spot, ...]
    rounds: int
    """This many rounds are forecast."""
    discount: float
    """A win is worth this much if it comes one round later."""
    survival: float
    """This is the assumed chance of living through each turn of the way that lies beyond the forecast."""
    if_late: float | None
    """If the match must or should end when the forecast does, a later win is worth this much."""
    hit_chance: float
    """An attack disables a robot with this chance."""
    target: int | None = None
    """Only this robot may be attacked."""


def value_tables(scene: Scene, goal: Goal) -> Tables:
    """Returns each pose's worth at the start of the player's turn."""
    return _tables(scene, None if goal.target is None else _without_target(scene, goal), goal)


def tables_after_hit(scene: Scene, goal: Goal) -> Tables:
    """Returns each pose's worth once the target is disabled."""
    return _after_hit(_without_target(scene, goal), goal)


@lru_cache(400)
def _tables(scene: Scene, rid: Scene | None, goal: Goal) -> Tables:
    """`rid` is the scene with no target since the plan began. Removing it each round would need more forecasts."""
    if not goal.rounds:
        return beyond_the_forecast(scene.board, goal)
    rest, rid = goal._replace(rounds=goal.rounds - 1), forecast(rid).after if rid else None
    later = _tables(forecast(scene).after, rid, rest)
    return _a_round_earlier(scene, goal, later, _after_hit(rid, rest) if rid else None)


def _without_target(scene: Scene, goal: Goal) -> Scene:
    return scene._replace(robots=tuple(robot for index, robot in enumerate(scene.robots) if index != goal.target))


def _after_hit(rid: Scene, goal: Goal) -> Tables:
    if not any(robot.active for robot in rid.robots):
        return [[1.0] * len(pose_graph(rid.board).poses)] * 2
    # With no waypoint, a wreck is all that there is to achieve, so time stops counting once there is one.
    return _tables(rid, None, goal._replace(target=None, discount=goal.discount if goal.waypoints else 1))


def worth_of_attack(goal: Goal, if_hit: float, if_missed: float) -> float:
    return goal.hit_chance * if_hit + (1 - goal.hit_chance) * AFTER_A_MISS * if_missed


def beyond_the_forecast(board: Board, goal: Goal) -> Tables:
    each_move = (goal.discount * goal.survival) ** (1 / MOVES_A_TURN)
    in_time = 1.0 if not goal.waypoints else goal.if_late or goal.survival**TURNS_UNFINISHED
    legs = [goal.waypoints[-left:] for left in range(1, len(goal.waypoints) + 1)] or [()]
    return [[in_time * each_move**moves for moves in distances(board, leg).at_turn_start] for leg in legs]


def _a_round_earlier(scene: Scene, goal: Goal, later: Tables, later_if_hit: Tables | None) -> Tables:
    graph, safety = pose_graph(scene.board), forecast(scene)
    crossing, standing, hiding = (chances * len(FACINGS) for chances in safety[:3])
    last_moves, first_moves = _lookups(scene.board)
    behind = _behind(scene, goal.target)
    tables: Tables = []
    # Arriving on the next waypoint is worth what the leg after it is worth there. After the last, that is a win.
    next_ended = next_halfway = [1.0] * len(graph.poses)
    for leg, table in enumerate(later):
        arrived = graph.on(goal.waypoints[-1 - leg]) if goal.waypoints else ()
        waited = [goal.discount * worth for worth in table]
        ended = [*map(mul, waited, standing), 0.0]
        for pose in arrived:
            ended[pose] = next_ended[pose]
        step, left, right = (lookup(ended) for lookup in last_moves)
        halfway = _best(ended[:-1], list(map(mul, step, crossing)), left, right)
        hidden = list(map(mul, waited, hiding))
        if behind is not None and later_if_hit:
            attack = standing[behind] * goal.discount * worth_of_attack(goal, later_if_hit[leg][behind], table[behind])
            halfway[behind], hidden[behind] = max(halfway[behind], attack), max(hidden[behind], attack)
        for pose in arrived:
            halfway[pose] = next_halfway[pose]
        both = halfway + ended
        tables.append(_best(hidden, *(lookup(both) for lookup in first_moves)))
        next_ended, next_halfway = ended, halfway
    return tables


def _behind(scene: Scene, target: int | None) -> int | None:
    """Returns the pose from which the target can be attacked."""
    if target is None:
        return None
    robot = scene.robots[target]
    spot = ahead(robot.at, turned(robot.facing, "back"))
    return pose_graph(scene.board).numbers[spot, robot.facing] if scene.board.tiles.get(spot) == OPEN else None


_Lookup: TypeAlias = Callable[[Table], Sequence[float]]


@lru_cache(32)
def _lookups(board: Board) -> tuple[list[_Lookup], list[_Lookup]]:
    """Returns, for each of WALKS as a turn's last move and as its first, what picks out the worth of where it leads.

    A last move reads the table for the end of a turn. A first move reads the table for mid-turn followed by that one.
    Both end in a zero, for a move that can't be made.
    """
    walks = pose_graph(board).walks
    size, kinds = len(walks), [[each[kind] for each in walks] for kind in range(len(WALKS))]
    return (
        [itemgetter(*(to if cost == 1 else -1 for to, cost in kind)) for kind in kinds],
        [itemgetter(*(to + size * (cost - 1) if cost <= MOVES_A_TURN else -1 for to, cost in kind)) for kind in kinds],
    )


def _best(stay: Sequence[float], step: Sequence[float], left: Sequence[float], right: Sequence[float]) -> Table:
    # Most of the bot's time is spent here, and this is three times as fast as calling max.
    return [
        straight if (straight := a if a > b else b) > (turning := c if c > d else d) else turning
        for a, b, c, d in zip(stay, step, left, right, strict=True)
    ]
