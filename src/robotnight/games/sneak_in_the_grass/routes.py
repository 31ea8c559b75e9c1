"""A robot's cheapest way: through grass and past other robots, but never over a wall."""

import heapq
from collections.abc import Iterable, Iterator
from functools import lru_cache

from robotnight.games.sneak_in_the_grass.board import (
    FACINGS,
    OPEN,
    WALL,
    Board,
    Pose,
    Spot,
    ahead,
    steps_between,
    turned,
)


def towards(board: Board, pose: Pose, goal: Spot) -> Pose | None:
    """Its next move to the goal, or to the nearest tile that it can reach. None if it stands there."""
    return _next_move(board, pose, _costs_near(board, _region(board, pose.at), goal))


def out_of_grass(board: Board, pose: Pose) -> Pose | None:
    """None if it is walled in with no open ground."""
    return _next_move(board, pose, _costs_to_open_ground(board))


def move_cost(board: Board, pose: Pose, to: Pose) -> int:
    return board.turn_cost(pose.at) if to.at == pose.at else board.step_cost(pose.at, to.at)


def _next_move(board: Board, pose: Pose, costs: dict[Pose, int]) -> Pose | None:
    if not costs.get(pose):
        return None
    return min(_moves(board, pose), key=lambda to: move_cost(board, pose, to) + costs[to])


def _moves(board: Board, pose: Pose) -> Iterator[Pose]:
    """In the order that settles ties."""
    if board.tiles.get(onto := ahead(*pose), WALL) != WALL:
        yield Pose(onto, pose.facing)
    yield Pose(pose.at, turned(pose.facing, "left"))
    yield Pose(pose.at, turned(pose.facing, "right"))


@lru_cache(1024)
def _region(board: Board, start: Spot) -> frozenset[Spot]:
    found, waiting = {start}, [start]
    while waiting:
        spot = waiting.pop()
        for facing in FACINGS:
            if (onto := ahead(spot, facing)) not in found and board.tiles.get(onto, WALL) != WALL:
                found.add(onto)
                waiting.append(onto)
    return frozenset(found)


@lru_cache(256)
def _costs_near(board: Board, region: frozenset[Spot], goal: Spot) -> dict[Pose, int]:
    nearest = min(steps_between(spot, goal) for spot in region)
    return _costs_to(board, (spot for spot in region if steps_between(spot, goal) == nearest))


@lru_cache(64)
def _costs_to_open_ground(board: Board) -> dict[Pose, int]:
    return _costs_to(board, (spot for spot, tile in board.tiles.items() if tile == OPEN))


def _costs_to(board: Board, goals: Iterable[Spot]) -> dict[Pose, int]:
    costs: dict[Pose, int] = {}
    waiting = sorted((0, Pose(spot, facing)) for spot in goals for facing in FACINGS)
    while waiting:
        cost, pose = heapq.heappop(waiting)
        if pose in costs:
            continue
        costs[pose] = cost
        earlier = [Pose(pose.at, turned(pose.facing, "left")), Pose(pose.at, turned(pose.facing, "right"))]
        behind = ahead(pose.at, turned(earlier[0].facing, "left"))
        if board.tiles.get(behind, WALL) != WALL:
            earlier.append(Pose(behind, pose.facing))
        for before in earlier:
            if before not in costs:
                heapq.heappush(waiting, (cost + move_cost(board, before, pose), before))
    return costs
