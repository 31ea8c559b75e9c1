"""Exact deduction: which deals fit what is known.

What is known is a list of rows, each slot with the tiles that it may hold. The Runaway is a row of one slot. Walk the
tiles from 1 to 20: each goes into the next free slot of some row, or into none (a hand). Rows come out in order by
themselves, so the walk needs to remember only how full each row is. Ways of sharing out the hands are not counted,
since every layout has equally many.

The walk is made first with its positions as the bits of one integer, which is cheap and finds the steps that some
layout takes. Counting then visits only those.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from robotnight.games.runaway_robot.rules.tiles import NUMBERS, TileSet
from robotnight.kernel.chance import Chance

Rows = Sequence[Sequence[TileSet]]


class _Slot(NamedTuple):
    row: int
    column: int
    stride: int
    """This is what filling this slot adds to the walk's position."""
    open_at: int
    """These are the positions at which it is its row's next free slot, as bits."""


_Steps = dict[int, list[tuple[_Slot, int]]]
"""This gives, by tile, each slot that takes it in some layout, and from which positions, as bits."""


class Odds(NamedTuple):
    total: int
    counts: list[list[list[int]]]
    """`counts[row][slot][number]` of the `total` layouts have that tile there."""


def possible(rows: Rows) -> list[list[TileSet]]:
    """Returns the tiles that each slot holds in any layout that fits."""
    found = [[0] * len(row) for row in rows]
    for number, steps in _walk(rows)[1].items():
        for slot, _ in steps:
            found[slot.row][slot.column] |= 1 << number
    return found


def count(rows: Rows) -> Odds:
    positions, steps = _walk(rows)
    ways_from = _ways_to_finish(positions, steps)
    counts = [[[0] * (len(NUMBERS) + 1) for _ in row] for row in rows]
    ways_to = [1] + [0] * (positions - 1)
    for number in NUMBERS:
        after, rest = ways_to.copy(), ways_from[number + 1]
        for (row, column, stride, _), starts in steps[number]:
            layouts = 0
            for position in _listed(starts):
                ways = ways_to[position]
                after[position + stride] += ways
                layouts += ways * rest[position + stride]
            counts[row][column][number] = layouts
        ways_to = after
    return Odds(ways_to[-1], counts)


class Way(NamedTuple):
    """Where a tile can go: into a slot, or for None into a hand."""

    slot: _Slot | None
    position: int
    layouts: int


class Forks:
    """The walk's choices, for drawing layouts."""

    def __init__(self, rows: Rows) -> None:
        self._rows = len(rows)
        positions, self._steps = _walk(rows)
        self._ways_from = _ways_to_finish(positions, self._steps)
        self.total = self._ways_from[NUMBERS.start][0]

    def at(self, number: int, position: int) -> list[Way]:
        later = self._ways_from[number + 1]
        into_rows = [
            Way(slot, position + slot.stride, later[position + slot.stride])
            for slot, starts in self._steps[number]
            if starts >> position & 1
        ]
        return [*into_rows, Way(None, position, later[position])]

    def layout(self, pick: int) -> list[list[int]]:
        """Returns a different layout for each number below `total`."""
        layout: list[list[int]] = [[] for _ in range(self._rows)]
        position = 0
        for number in NUMBERS:
            for way in self.at(number, position):
                if pick < way.layouts:
                    break
                pick -= way.layouts
            position = way.position
            if way.slot:
                layout[way.slot.row].append(number)
        return layout


def sample(rows: Rows, chance: Chance) -> list[list[int]]:
    """Returns one layout that fits, each as likely as any other."""
    forks = Forks(rows)
    return forks.layout(chance.below(forks.total))


def _ways_to_finish(positions: int, steps: _Steps) -> dict[int, list[int]]:
    """Counts, by tile and by position that the walk can reach, the ways that tile and later ones fill the rows."""
    ways = {NUMBERS.stop: [0] * (positions - 1) + [1]}
    for number in reversed(NUMBERS):
        later = ways[number + 1]
        ways[number] = here = later.copy()
        for (_, _, stride, _), starts in steps[number]:
            for position in _listed(starts):
                here[position] += later[position + stride]
    return ways


def _walk(rows: Rows) -> tuple[int, _Steps]:
    """Returns how many positions the walk has, and the steps that lie on a way from empty rows to full ones."""
    positions, slots = slots_of(tuple(map(len, rows)))
    allowed = [(slot, rows[slot.row][slot.column]) for slot in slots]
    steps: _Steps = {}
    reached = 1
    for number in NUMBERS:
        steps[number] = [(slot, reached & slot.open_at) for slot, tiles in allowed if tiles >> number & 1]
        for slot, starts in steps[number]:
            reached |= starts << slot.stride
    finishing = 1 << positions - 1
    for number in reversed(NUMBERS):
        steps[number] = [(slot, kept) for slot, starts in steps[number] if (kept := starts & finishing >> slot.stride)]
        for _, starts in steps[number]:
            finishing |= starts
    return positions, steps


@lru_cache(maxsize=1024)
def _listed(bits: int) -> tuple[int, ...]:
    positions = []
    while bits:
        positions.append(highest := bits.bit_length() - 1)
        bits ^= 1 << highest
    return tuple(positions)


@lru_cache(maxsize=64)
def slots_of(sizes: tuple[int, ...]) -> tuple[int, list[_Slot]]:
    positions = prod(size + 1 for size in sizes)
    slots, stride = [], 1
    for row, size in enumerate(sizes):
        for column in range(size):
            open_at = sum(1 << position for position in range(positions) if position // stride % (size + 1) == column)
            slots.append(_Slot(row, column, stride, open_at))
        stride *= size + 1
    return positions, slots
