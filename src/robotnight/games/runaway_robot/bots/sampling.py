"""Thousands of sampled deals at once. A set of them is one integer, with a bit for each deal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import shake_128
from itertools import accumulate
from typing import TypeAlias

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.tiles import NUMBERS

Deals: TypeAlias = int
DealsByTile: TypeAlias = list[Deals]
"""For each number, this has the deals in which a slot holds that tile."""

_DIE_BITS = 10


class Dice:
    """These dice roll once for each of `size` deals. The label alone decides them: they must be even, not secret."""

    def __init__(self, size: int, label: str) -> None:
        self._all = (1 << size) - 1
        width = size // 8 + 1
        stream = shake_128(label.encode()).digest(width * _DIE_BITS)
        self._bits = [int.from_bytes(stream[at : at + width]) & self._all for at in range(0, len(stream), width)]
        self._under = {1 << _DIE_BITS: self._all}

    def share_out(self, deals: Deals, weights: Sequence[int]) -> Iterator[Deals]:
        """Splits the deals in proportion to the weights."""
        total = sum(weights)
        for so_far in accumulate(weights):
            share = deals & self._rolled_under((so_far << _DIE_BITS) // total)
            deals ^= share
            yield share

    def _rolled_under(self, limit: int) -> Deals:
        if limit not in self._under:
            deals = 0
            for place, bit in enumerate(self._bits):
                deals = deals | bit if limit >> place & 1 else deals & bit
            self._under[limit] = deals
        return self._under[limit]


def sample_layouts(rows: counter.Rows, size: int) -> list[list[DealsByTile]]:
    """Returns each slot's tile in `size` layouts that fit, drawn evenly. All take the counter's walk together."""
    spreads = [[[0] * NUMBERS.stop for _ in row] for row in rows]
    forks = counter.Forks(rows)
    standing = {0: (1 << size) - 1}
    for number in NUMBERS:
        dice = Dice(size, f"tile {number}")
        moved: dict[int, Deals] = defaultdict(int)
        for position, deals in standing.items():
            ways = forks.at(number, position)
            for way, share in zip(ways, dice.share_out(deals, [way.layouts for way in ways]), strict=True):
                if share:
                    moved[way.position] |= share
                    if way.slot:
                        spreads[way.slot.row][way.slot.column][number] |= share
        standing = moved
    return spreads
