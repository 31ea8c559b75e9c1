"""All that can be seen of a puzzle. Its tiles are counted along the rows, from 0."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.deal import Deal
from robotnight.games.runaway_robot.rules.faces import Answers, answer_for
from robotnight.games.runaway_robot.rules.state import Asked, Spot
from robotnight.games.runaway_robot.rules.tiles import TileSet, tile_set

Faces = dict[int, Answers]

MOST_ON_A_TILE = 2
"""A puzzle starts with no more clues on a tile, as a phone has no room for them."""


class Position(NamedTuple):
    sizes: tuple[int, ...]
    missing: TileSet
    """These are the robots in the rows, and the Runaway."""
    clues: tuple[tuple[Asked, ...], ...]
    hand: tuple[int, ...]

    def fits(self) -> list[TileSet]:
        """Returns what each tile can be by its own clues."""
        fits = [self.missing] * len(self.clues)
        for tile, clues in enumerate(self.clues):
            for clue in clues:
                fits[tile] &= tile_set(clue.allows)
        return fits

    def rows(self) -> list[list[TileSet]]:
        """Returns the rows that the counter takes."""
        fits = self.fits()
        return [*(fits[start : start + size] for start, size in spans(self.sizes)), [self.missing]]

    def possible(self) -> list[TileSet]:
        """Returns exactly what each tile can be, and last what the Runaway can."""
        return [tiles for row in counter.possible(self.rows()) for tiles in row]

    def spots(self) -> list[Spot]:
        return [(row, slot) for row, size in enumerate(self.sizes) for slot in range(size)]

    def answered(self, tile: int, clue: Asked) -> "Position":
        clues = (*self.clues[:tile], (*self.clues[tile], clue), *self.clues[tile + 1 :])
        return self._replace(clues=clues, hand=tuple(helper for helper in self.hand if helper != clue.helper))


def position_of(deal: Deal, faces: Faces) -> Position:
    clues: list[list[list[Asked]]] = [[[] for _ in row] for row in deal.rows]
    for helper, row, slot in deal.clues:
        clues[row][slot].append(clue_about(deal.rows[row][slot], helper, faces))
    missing = tile_set([deal.runaway, *numbers_of(deal)])
    by_tile = tuple(tuple(asked) for row in clues for asked in row)
    return Position(tuple(map(len, deal.rows)), missing, by_tile, deal.hands[0])


def numbers_of(deal: Deal) -> list[int]:
    return [number for row in deal.rows for number in row]


def clue_about(number: int, helper: int, faces: Faces) -> Asked:
    return Asked(helper, answer_for(faces[helper], number))


def spans(sizes: Sequence[int]) -> list[tuple[int, int]]:
    """Returns each row's first tile, and its length."""
    return list(zip(accumulate(sizes, initial=0), sizes, strict=False))


def is_single(numbers: TileSet) -> bool:
    return numbers.bit_count() == 1


def over(numbers: TileSet) -> TileSet:
    """Returns every number that is larger than the least of these."""
    return -((numbers & -numbers) << 1)


def under(numbers: TileSet) -> TileSet:
    """Returns every number that is smaller than the greatest of these."""
    return (1 << numbers.bit_length()) - 1 >> 1
