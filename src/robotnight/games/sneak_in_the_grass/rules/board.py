"""The tiles, and what it costs to move on them."""

from functools import lru_cache
from typing import Literal, NamedTuple

from robotnight.kernel.grid import Facing, Spot

Side = Literal["left", "right"]

OPEN, GRASS, WALL = ".", '"', "#"
MOVES_A_TURN = 2


class Pose(NamedTuple):
    at: Spot
    facing: Facing


class Board:
    """Get one from `board_of`, so that what is worked out about it can be cached by identity."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.tiles: dict[Spot, str] = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        self.ground = {spot for spot, tile in self.tiles.items() if tile != WALL}

    def step_cost(self, start: Spot, end: Spot) -> int:
        """Returns one move on the level, and two through grass or up or down a wall."""
        return 1 if self.tiles[start] == self.tiles[end] != GRASS else 2

    def turn_cost(self, at: Spot) -> int:
        return 2 if self.tiles[at] == GRASS else 1


@lru_cache(256)
def board_of(rows: tuple[str, ...]) -> Board:
    return Board(rows)
