"""A robot's cheapest way: through grass and past other robots, but never over a wall."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from robotnight.games.sneak_in_the_grass.rules.board import OPEN, WALL, Board, Pose
from robotnight.kernel.grid import FACINGS, Spot, ahead, steps_between, turned, ways_to


def towards(board: Board, pose: Pose, goal: Spot) -> Pose | None:
    """Its next move to the goal, or to the nearest tile that it can reach. None if it stands there."""
    return _next_move(board, pose, _costs_near(board, _regions(board)[pose.at], goal))


def out_of_grass(board: Board, pose: Pose) -> Pose | None:
    """Returns the first move towards open ground, or None if the robot is walled in with none."""
    return _next_move(board, pose, _costs_to_open_ground(board))


def move_cost(board: Board, pose: Pose, to: Pose) -> int:
    return board.turn_cost(pose.at) if to.at == pose.at else board.step_cost(pose.at, to.at)


def _next_move(board: Board, pose: Pose, costs: dict[Pose, int]) -> Pose | None:
    if not costs.get(pose):
        return None
    return min(_moves(board, pose), key=lambda to: move_cost(board, pose, to) + costs[to])


def _moves(board: Board, pose: Pose) -> Iterator[Pose]:
    """Gives the moves in the order that settles ties."""
    if board.tiles.get(onto := ahead(*pose), WALL) != WALL:
        yield Pose(onto, pose.facing)
    yield Pose(pose.at, turned(pose.facing, "left"))
    yield Pose(pose.at, turned(pose.facing, "right"))


@lru_cache(64)
def _regions(board: Board) -> dict[Spot, frozenset[Spot]]:
    regions: dict[Spot, frozenset[Spot]] = {}
    for spot, tile in board.tiles.items():
        if tile != WALL and spot not in regions:
            region = frozenset(ways_to([spot], board.ground))
            regions.update(dict.fromkeys(region, region))
    return regions


@lru_cache(256)
def _costs_near(board: Board, region: frozenset[Spot], goal: Spot) -> dict[Pose, int]:
    if goal in region:
        return _costs_to(board, [goal])
    nearest = min(steps_between(spot, goal) for spot in region)
    return _costs_to(board, (spot for spot in region if steps_between(spot, goal) == nearest))


@lru_cache(64)
def _costs_to_open_ground(board: Board) -> dict[Pose, int]:
    return _costs_to(board, (spot for spot, tile in board.tiles.items() if tile == OPEN))


@lru_cache(64)
def _ways_in(board: Board) -> tuple[dict[Pose, int], list[list[tuple[int, int]]]]:
    """Returns a number for each pose, and for each number the poses one move before it, with that move's cost."""
    poses = [Pose(spot, facing) for spot in _regions(board) for facing in FACINGS]
    numbers = {pose: number for number, pose in enumerate(poses)}
    ways: list[list[tuple[int, int]]] = [[] for _ in poses]
    for number, pose in enumerate(poses):
        for to in _moves(board, pose):
            ways[numbers[to]].append((number, move_cost(board, pose, to)))
    return numbers, ways


def _costs_to(board: Board, goals: Iterable[Spot]) -> dict[Pose, int]:
    """Returns the cost from each pose, or 0 with no way. A move costs 1 or 2, so three lists do the work of a heap."""
    numbers, ways = _ways_in(board)
    costs, settled = [0] * len(ways), [False] * len(ways)
    cost, waiting = 0, [[numbers[Pose(spot, facing)] for spot in goals for facing in FACINGS], [], []]
    while any(waiting):
        for number in waiting[0]:
            if not settled[number]:
                costs[number], settled[number] = cost, True
                for before, price in ways[number]:
                    waiting[price].append(before)
        cost, waiting = cost + 1, [*waiting[1:], []]
    return dict(zip(numbers, costs, strict=True))
