"""The twenty robots, and sets of them as bits."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

Colour = Literal["red", "yellow", "green", "blue"]
Shape = Literal["circle", "triangle", "square", "pentagon", "hexagon"]
Number = Annotated[int, Meta(ge=1, le=20)]

NUMBERS = range(1, 21)
_COLOURS: tuple[Colour, ...] = ("blue", "red", "yellow", "green")
_SHAPES: tuple[Shape, ...] = ("hexagon", "circle", "triangle", "square", "pentagon")

TileSet: TypeAlias = int
"""Bit `n` stands for tile `n`."""


def colour_of(number: int) -> Colour:
    return _COLOURS[number % 4]


def shape_of(number: int) -> Shape:
    return _SHAPES[number % 5]


def tile_set(numbers: Iterable[int]) -> TileSet:
    tiles = 0
    for number in numbers:
        tiles |= 1 << number
    return tiles


def numbers_in(tiles: TileSet) -> list[int]:
    return _UP_TO_TEN[tiles >> 1 & 1023] + _OVER_TEN[tiles >> 11 & 1023]


def _every_subset(numbers: range) -> list[list[int]]:
    subsets: list[list[int]] = [[]]
    for number in numbers:
        subsets += [[*subset, number] for subset in subsets]
    return subsets


_UP_TO_TEN, _OVER_TEN = _every_subset(NUMBERS[:10]), _every_subset(NUMBERS[10:])
EVERY_TILE = tile_set(NUMBERS)
