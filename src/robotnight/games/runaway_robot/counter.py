"""Exact deduction: which deals fit what is known.

What is known is a list of rows, each slot with the tiles that it may hold. The Runaway is a row of one slot. Walk the
tiles from 1 to 20: each goes into the next free slot of some row, or into none (a hand). Rows come out in order by
themselves, so the walk needs to remember only how full each row is. Ways of sharing out the hands are not counted,
since every layout has equally many.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from robotnight.games.runaway_robot.tiles import NUMBERS, TileSet
from robotnight.kernel.chance import Chance

Rows = Sequence[Sequence[TileSet]]


class _Slot(NamedTuple):
    row: int
    column: int
    stride: int
    """What filling this slot adds to the walk's position."""
    open_at: tuple[int, ...]
    """The positions at which it is its row's next free slot."""
    open_bits: int


class Odds(NamedTuple):
    total: int
    counts: list[list[list[int]]]
    """`counts[row][slot][number]` of the `total` layouts have that tile there."""


def count(rows: Rows) -> Odds:
    positions, takers = _walk(rows)
    ways_from = _ways_to_finish(positions, takers)
    counts = [[[0] * (len(NUMBERS) + 1) for _ in row] for row in rows]
    ways_to = [1] + [0] * (positions - 1)
    for number in NUMBERS:
        after, rest = ways_to.copy(), ways_from[number + 1]
        for row, column, stride, open_at, _ in takers[number]:
            layouts = 0
            for position in open_at:
                if ways := ways_to[position]:
                    after[position + stride] += ways
                    layouts += ways * rest[position + stride]
            counts[row][column][number] = layouts
        ways_to = after
    return Odds(ways_to[-1], counts)


def possible(rows: Rows) -> list[list[TileSet]]:
    """The tiles that `count` would find in each slot at all. The same walk, with its positions as bits."""
    positions, takers = _walk(rows)
    reached = [1]
    for number in NUMBERS:
        after = before = reached[-1]
        for _, _, stride, _, open_bits in takers[number]:
            after |= (before & open_bits) << stride
        reached.append(after)
    found = [[0] * len(row) for row in rows]
    finishing = 1 << positions - 1
    for number in reversed(NUMBERS):
        earlier = finishing
        for row, column, stride, _, open_bits in takers[number]:
            through = finishing >> stride & open_bits
            earlier |= through
            if through & reached[number - 1]:
                found[row][column] |= 1 << number
        finishing = earlier
    return found


def sample(rows: Rows, chance: Chance) -> list[list[int]]:
    """One layout that fits, each as likely as any other."""
    positions, takers = _walk(rows)
    ways_from = _ways_to_finish(positions, takers)
    layout: list[list[int]] = [[] for _ in rows]
    position, pick = 0, chance.below(ways_from[1][0])
    for number in NUMBERS:
        for slot in takers[number]:
            if slot.open_bits >> position & 1:
                ways = ways_from[number + 1][position + slot.stride]
                if pick < ways:
                    layout[slot.row].append(number)
                    position += slot.stride
                    break
                pick -= ways
    return layout


def _ways_to_finish(positions: int, takers: dict[int, list[_Slot]]) -> dict[int, list[int]]:
    """By tile and position: how many ways that tile and the later ones can fill the rows."""
    ways = {NUMBERS.stop: [0] * (positions - 1) + [1]}
    for number in reversed(NUMBERS):
        later = ways[number + 1]
        ways[number] = here = later.copy()
        for _, _, stride, open_at, _ in takers[number]:
            for position in open_at:
                here[position] += later[position + stride]
    return ways


def _walk(rows: Rows) -> tuple[int, dict[int, list[_Slot]]]:
    """How many positions the walk has, and the slots that may take each tile."""
    positions, slots = _slots(tuple(map(len, rows)))
    allowed = [(slot, rows[slot.row][slot.column]) for slot in slots]
    return positions, {number: [slot for slot, tiles in allowed if tiles >> number & 1] for number in NUMBERS}


@lru_cache(maxsize=64)
def _slots(sizes: tuple[int, ...]) -> tuple[int, list[_Slot]]:
    positions = prod(size + 1 for size in sizes)
    slots, stride = [], 1
    for row, size in enumerate(sizes):
        for column in range(size):
            open_at = tuple(position for position in range(positions) if position // stride % (size + 1) == column)
            slots.append(_Slot(row, column, stride, open_at, sum(1 << position for position in open_at)))
        stride *= size + 1
    return positions, slots
