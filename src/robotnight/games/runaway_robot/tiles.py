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
    return [number for number in NUMBERS if tiles >> number & 1]


EVERY_TILE = tile_set(NUMBERS)
