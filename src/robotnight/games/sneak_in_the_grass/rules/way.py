"""The safest way to walk to a tile.

A way keeps going: it never hides, attacks, waits for a robot to pass, or comes back to a tile. Those choices are the
game, and are left to the player.
"""

from collections.abc import Iterator
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.rules.actions import Move, Step, Turn, Wait
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, Board, Pose
from robotnight.games.sneak_in_the_grass.rules.foresight import Round, rounds_ahead
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.kernel.grid import Spot, ahead, turned

_STEP, _WAIT, _TURNS = Step(), Wait(), (Turn("left"), Turn("right"))
_CERTAINLY_SEEN = 1e-3
"""It stands for no chance at all, so that a way with one certain sighting still beats a way with two."""


class Stride(NamedTuple):
    """A stride is one turn of a way."""

    start: Pose
    moves: tuple[Move, ...]
    path: tuple[Pose, ...]
    round: Round
    unseen: float


class _Walker(NamedTuple):
    pose: Pose
    since_step: tuple[Move, ...]
    visited: frozenset[Spot]
    moves: tuple[Move, ...] = ()
    path: tuple[Pose, ...] = ()


class _Way(NamedTuple):
    walker: _Walker
    strides: tuple[Stride, ...]
    unseen: float
    effort: int

    @property
    def merit(self) -> tuple[float, int, int]:
        return float(f"{self.unseen:.9g}"), -len(self.strides), -self.effort


def safest_way(lawn: Lawn, goal: Spot, detour: int) -> tuple[Stride, ...]:
    """Returns the way with the least chance of being seen that is at most `detour` turns longer than the quickest.

    The last stride stops on the goal, even with a move to spare. There are no strides if there is no way.
    """
    player = lawn.players[lawn.turn]
    if goal == player.at or goal not in lawn.board.tiles:
        return ()
    wins = lawn.carrier == lawn.turn and goal == player.origin
    ways = [_Way(_Walker(Pose(player.at, player.facing), (), frozenset([player.at])), (), 1, 0)]
    moves, rolled = lawn.moves, {robot: needed for (robot, _), needed in lawn.rolled.items()}
    first_reached: dict[object, int] = {}
    arrived: list[_Way] = []
    for number, coming in enumerate(rounds_ahead(lawn)):
        best: dict[object, _Way] = {}
        for way in ways:
            for walker in _turns(lawn.board, way.walker._replace(moves=(), path=()), moves, goal):
                at = walker.pose.at
                place = goal if at == goal else (walker.pose, walker.since_step)
                if number > first_reached.setdefault(place, number) + detour:
                    continue
                spots = [pose.at for pose in walker.path]
                if wins and at == goal:  # Victory comes before sight.
                    unseen = coming.chance_unseen(spots[:-1], rolled)
                else:
                    unseen = coming.chance_unseen(spots, rolled) * coming.unswept.get(at, 1)
                strides = (*way.strides, Stride(way.walker.pose, walker.moves, walker.path, coming, unseen))
                longer = _Way(
                    walker, strides, way.unseen * max(unseen, _CERTAINLY_SEEN), way.effort + len(walker.moves)
                )
                if place not in best or longer.merit > best[place].merit:
                    best[place] = longer
        if goal in best:
            arrived.append(best.pop(goal))
        to_beat = max((way.unseen for way in arrived), default=-1)
        ways, moves, rolled = [way for way in best.values() if way.unseen > to_beat], MOVES_A_TURN, {}
        last_round = lawn.round + number >= (lawn.options.max_rounds or float("inf"))
        if not ways or (arrived and (last_round or number >= first_reached[goal] + detour)):
            break
    return max(arrived, key=lambda way: way.merit).strides if arrived else ()


def _turns(board: Board, walker: _Walker, left: int, goal: Spot) -> Iterator[_Walker]:
    """Gives the walker as it is after each way to spend the moves that are left of a turn."""
    (at, facing), since_step, visited, moves, path = walker
    if not left or at == goal:
        yield walker
        return
    setting_out, onto = len(visited) == 1, ahead(at, facing)
    if onto in board.tiles and onto not in visited:
        if (cost := board.step_cost(at, onto)) <= left:
            pose = Pose(onto, facing)
            yield from _turns(
                board, _Walker(pose, (), visited | {onto}, (*moves, _STEP), (*path, pose)), left - cost, goal
            )
        else:
            yield _Walker(walker.pose, (_WAIT,), visited, (*moves, _WAIT), (*path, walker.pose))
    for turn in _TURNS if board.turn_cost(at) <= left else ():
        if not since_step or (setting_out and since_step == (turn,)):
            pose = Pose(at, turned(facing, turn.side))
            after = _Walker(pose, (*since_step, turn), visited, (*moves, turn), (*path, pose))
            yield from _turns(board, after, left - board.turn_cost(at), goal)
