"""The fields of the party style, and the one card: walk as your tile says."""

from functools import cache
from typing import TypeAlias

from msgspec import Struct

from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import FACINGS, Facing, Spot, ahead, steps_between

STEPS = (1, 2, 3)
LANE, TRUE_MOVES = 14, 8
WIDTH, HEIGHT = 8, 11
TORCH_REACH = 2


class Tile(Struct, frozen=True):
    steps: int
    facing: Facing


Tiles: TypeAlias = tuple[tuple[Tile, ...], ...]
"""Rows from the top. In a race a row is a lane."""

SPOTS = tuple((x, y) for y in range(HEIGHT) for x in range(WIDTH))
_EASTWARDS = [Tile(steps, "east") for steps in STEPS]


def true_move(tiles: Tiles, spot: Spot) -> Spot:
    tile = tiles[spot[1]][spot[0]]
    return ahead(spot, tile.facing, tile.steps)


def moves_to_go(lane: tuple[Tile, ...]) -> list[int]:
    """Gives, for each tile of a lane, how many true moves lead from it over the line."""
    left = [0] * (len(lane) + STEPS[-1])
    for x in reversed(range(len(lane))):
        left[x] = 1 + left[x + lane[x].steps]
    return left


def lanes(count: int, chance: Chance) -> Tiles:
    return tuple(_lane(chance) for _ in range(count))


def _lane(chance: Chance) -> tuple[Tile, ...]:
    """Every lane takes as many true moves as the next, and has a place where one lie saves one of them."""
    while True:
        digits = chance.below(3**LANE)
        lane = tuple(_EASTWARDS[digits // 3**x % 3] for x in range(LANE))
        left, x = moves_to_go(lane), 0
        while left[0] == TRUE_MOVES and x < LANE:
            if any(0 < left[x + steps] < left[x] - 1 for steps in STEPS):
                return lane
            x += lane[x].steps


@cache
def straight_from(spot: Spot, width: int = WIDTH, height: int = HEIGHT) -> dict[Spot, Tile]:
    """Maps each spot that one move can reach to the tile that would make that move true."""
    moves = {ahead(spot, facing, steps): Tile(steps, facing) for facing in FACINGS for steps in STEPS}
    return {(x, y): tile for (x, y), tile in moves.items() if 0 <= x < width and 0 <= y < height}


def tour(chance: Chance) -> Tiles:
    """Lays arrows that lead through every tile and back. A path that is stuck reverses its tail, as Pósa's does."""
    path = [chance.choice(SPOTS)]
    visited = set(path)
    while len(path) < len(SPOTS) or path[0] not in straight_from(path[-1]):
        near = list(straight_from(path[-1]))
        if fresh := [spot for spot in near if spot not in visited]:
            path.append(chance.choice(fresh))
            visited.add(path[-1])
        else:
            tail = path.index(chance.choice(near)) + 1
            path[tail:] = reversed(path[tail:])
    laid = {spot: straight_from(spot)[onto] for spot, onto in zip(path, path[1:] + path[:1], strict=True)}
    return tuple(tuple(laid[x, y] for x in range(WIDTH)) for y in range(HEIGHT))


@cache
def lit_from(spot: Spot) -> tuple[Spot, ...]:
    return tuple(each for each in SPOTS if steps_between(each, spot) <= TORCH_REACH)
