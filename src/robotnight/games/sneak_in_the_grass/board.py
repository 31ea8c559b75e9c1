"""The tiles, and what it costs to move on them. North is up."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

Spot: TypeAlias = tuple[int, int]
Facing = Literal["north", "east", "south", "west"]
Side = Literal["left", "right"]

OPEN, GRASS, WALL = ".", '"', "#"
FACINGS: tuple[Facing, ...] = ("north", "east", "south", "west")
MOVES_A_TURN = 2

_OFFSETS: dict[Facing, Spot] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_TURNED = {
    (facing, side): FACINGS[(place + by) % 4]
    for place, facing in enumerate(FACINGS)
    for side, by in (("left", -1), ("right", 1))
}


def ahead(spot: Spot, facing: Facing) -> Spot:
    across, down = _OFFSETS[facing]
    return spot[0] + across, spot[1] + down


def turned(facing: Facing, side: Side) -> Facing:
    return _TURNED[facing, side]


def steps_between(one: Sequence[int], other: Sequence[int]) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Pose(NamedTuple):
    at: Spot
    facing: Facing


class Board:
    """Get one from `board_of`, so that what is worked out about it can be cached by identity."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.tiles: dict[Spot, str] = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}

    def step_cost(self, start: Spot, end: Spot) -> int:
        """One move on the level, and two through grass or up or down a wall."""
        return 1 if self.tiles[start] == self.tiles[end] != GRASS else 2

    def turn_cost(self, at: Spot) -> int:
        return 2 if self.tiles[at] == GRASS else 1


@lru_cache(256)
def board_of(rows: tuple[str, ...]) -> Board:
    return Board(rows)
