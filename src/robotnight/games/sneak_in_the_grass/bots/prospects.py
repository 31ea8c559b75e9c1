"""The chance of winning from every pose, worked backwards from the last round that is forecast."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter, mul
from typing import NamedTuple, TypeAlias

from robotnight.games.sneak_in_the_grass.bots.forecast import Scene, forecast
from robotnight.games.sneak_in_the_grass.bots.ways import WALKS, distances, ways_on
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, OPEN, Board
from robotnight.kernel.grid import FACINGS, Spot, ahead, turned

TURNS_UNFINISHED = 3
"""Leaving anything until after the forecast counts as this many turns more, so that the last risk isn't put off."""
AFTER_A_MISS = 0.93
"""This guesses the chance of getting away from behind a robot whose pattern has just changed."""
TOO_LATE = 0.01

Table: TypeAlias = list[float]
"""A table has a worth for each pose: the chance of winning, less something for the time that it takes."""
Tables: TypeAlias = list[Table]
"""There is a table for each number of waypoints left to visit, from one up. A player with none has a single table."""


class Aim(NamedTuple):
    errand: tuple[Spot, ...]
    rounds: int
    """This many rounds are forecast."""
    patience: float
    """A win is worth this much if it comes one round later."""
    hope: float
    """This is the assumed chance of living through each turn of the way that lies beyond the forecast."""
    last_chance: bool
    """It is the last chance if the match ends when the forecast does."""
    hits: float
    """An attack disables a robot with this chance."""
    quarry: int | None = None
    """Only this robot may be attacked."""


def prospects(scene: Scene, aim: Aim) -> Tables:
    """Returns each pose's worth at the start of the player's turn."""
    return _prospects(scene, None if aim.quarry is None else _rid(scene, aim), aim)


def prospects_when_rid(scene: Scene, aim: Aim) -> Tables:
    """Returns each pose's worth once the target is disabled."""
    return _when_rid(_rid(scene, aim), aim)


@lru_cache(400)
def _prospects(scene: Scene, rid: Scene | None, aim: Aim) -> Tables:
    """`rid` is the scene with no target since the plan began. Removing it each round would need more forecasts."""
    if not aim.rounds:
        return _beyond_the_forecast(scene.board, aim)
    rest, rid = aim._replace(rounds=aim.rounds - 1), forecast(rid).after if rid else None
    later = _prospects(forecast(scene).after, rid, rest)
    return _a_round_earlier(scene, aim, later, _when_rid(rid, rest) if rid else None)


def _rid(scene: Scene, aim: Aim) -> Scene:
    return scene._replace(robots=tuple(robot for index, robot in enumerate(scene.robots) if index != aim.quarry))


def _when_rid(rid: Scene, aim: Aim) -> Tables:
    if not any(robot.active for robot in rid.robots):
        return [[1.0] * len(ways_on(rid.board).poses)] * 2
    # With no errand, a wreck is all that there is to achieve, so time stops counting once there is one.
    return _prospects(rid, None, aim._replace(quarry=None, patience=aim.patience if aim.errand else 1))


def worth_of_attack(aim: Aim, if_hit: float, if_missed: float) -> float:
    return aim.hits * if_hit + (1 - aim.hits) * AFTER_A_MISS * if_missed


def _beyond_the_forecast(board: Board, aim: Aim) -> Tables:
    each_move = (aim.patience * aim.hope) ** (1 / MOVES_A_TURN)
    in_time = 1.0 if not aim.errand else TOO_LATE if aim.last_chance else aim.hope**TURNS_UNFINISHED
    legs = [aim.errand[-left:] for left in range(1, len(aim.errand) + 1)] or [()]
    return [[in_time * each_move**moves for moves in distances(board, leg).at_turn_start] for leg in legs]


def _a_round_earlier(scene: Scene, aim: Aim, later: Tables, later_if_rid: Tables | None) -> Tables:
    ways, safety = ways_on(scene.board), forecast(scene)
    crossing, standing, hiding = (chances * len(FACINGS) for chances in safety[:3])
    last_moves, first_moves = _lookups(scene.board)
    behind = _behind(scene, aim.quarry)
    tables: Tables = []
    # Arriving on the errand's next tile is worth what the leg after it is worth there. After the last, that is a win.
    next_ended = next_halfway = [1.0] * len(ways.poses)
    for leg, table in enumerate(later):
        arrived = ways.on(aim.errand[-1 - leg]) if aim.errand else ()
        waited = [aim.patience * worth for worth in table]
        ended = [*map(mul, waited, standing), 0.0]
        for pose in arrived:
            ended[pose] = next_ended[pose]
        step, left, right = (lookup(ended) for lookup in last_moves)
        halfway = _best(ended[:-1], list(map(mul, step, crossing)), left, right)
        hidden = list(map(mul, waited, hiding))
        if behind is not None and later_if_rid:
            attack = standing[behind] * aim.patience * worth_of_attack(aim, later_if_rid[leg][behind], table[behind])
            halfway[behind], hidden[behind] = max(halfway[behind], attack), max(hidden[behind], attack)
        for pose in arrived:
            halfway[pose] = next_halfway[pose]
        both = halfway + ended
        tables.append(_best(hidden, *(lookup(both) for lookup in first_moves)))
        next_ended, next_halfway = ended, halfway
    return tables


def _behind(scene: Scene, quarry: int | None) -> int | None:
    """Returns the pose from which the target can be attacked."""
    if quarry is None:
        return None
    robot = scene.robots[quarry]
    spot = ahead(robot.at, turned(robot.facing, "back"))
    return ways_on(scene.board).numbers[spot, robot.facing] if scene.board.tiles.get(spot) == OPEN else None


_Lookup: TypeAlias = Callable[[Table], Sequence[float]]


@lru_cache(32)
def _lookups(board: Board) -> tuple[list[_Lookup], list[_Lookup]]:
    """Returns, for each of WALKS as a turn's last move and as its first, what picks out the worth of where it leads.

    A last move reads the table for the end of a turn. A first move reads the table for mid-turn followed by that one.
    Both end in a zero, for a move that can't be made.
    """
    walks = ways_on(board).walks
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
