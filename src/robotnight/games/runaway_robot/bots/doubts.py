"""What could still fool the table, in each of many deals that fit a seat's view.

Once every Helper is down, the only tiles out of sight are the rows and the Runaway. A doubt is the true deal with the
Runaway and one Personal Robot exchanged, and that row put in order again. If it fits every clue, only the row's owner
can tell it from the truth. With two players nothing else can mislead anyone. With more, longer chains of exchanges
can, but each of those is seen through by two seats, which is enough to win in all modes but Expert.

A set of doubts is one integer: a block of bits for each Personal Robot, and in each block a bit for each deal.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate, pairwise
from operator import or_
from typing import TypeAlias

from robotnight.games.runaway_robot.bots.sampling import Deals, DealsByTile, sample_layouts
from robotnight.games.runaway_robot.rules.state import Spot
from robotnight.games.runaway_robot.rules.tiles import NUMBERS, numbers_in
from robotnight.games.runaway_robot.rules.view import View, known_from, known_to_others

Doubts: TypeAlias = int


class SampledDeals:
    """This holds `size` deals that fit a view, and the doubts that are still `open` in them."""

    def __init__(self, view: View, size: int) -> None:
        known = known_from(view)
        *rows, (runaway,) = sample_layouts(known.rows, size)
        self._size = size
        self._spots = [(seat, slot) for seat, row in enumerate(rows) for slot in range(len(row))]
        self._true = {(seat, slot): rows[seat][slot] for seat, slot in self._spots}
        self._exchanged = [_exchanges(row, runaway) for row in rows]
        self._every = every_deal = (1 << size) - 1
        self.held_by_others = {
            n: every_deal ^ reduce(or_, (spread[n] for spread in self._true.values()), runaway[n])
            for n in NUMBERS
            if not known.seen >> n & 1
        }
        fitting = []
        for allowed, exchanges in zip(known_to_others(view).rows, self._exchanged, strict=False):
            for row in exchanges:
                fits = every_deal
                for spread, tiles in zip(row, allowed, strict=True):
                    fits &= _among(spread, numbers_in(tiles))
                fitting.append(fits)
        self.open: Doubts = self._joined(fitting)
        self._folds = []
        blocks = len(self._spots)
        while blocks > 1:
            blocks -= blocks // 2
            self._folds.append((blocks * size, (1 << blocks * size) - 1))

    def deals_with(self, doubts: Doubts) -> Deals:
        for width, lower_half in self._folds:
            doubts = doubts >> width | doubts & lower_half
        return doubts

    def in_deals(self, deals: Deals) -> Doubts:
        return self._joined([deals] * len(self._spots))

    def answered(self, spot: Spot, answers: Sequence[Sequence[int]]) -> list[Deals]:
        """Returns the deals in which that robot gives each answer."""
        return [_among(self._true[spot], answer) for answer in answers]

    def left_by(self, spot: Spot, answers: Sequence[Sequence[int]]) -> Doubts:
        """Returns the doubts in which that robot gives the same answer as in the deal itself."""
        truths = self.answered(spot, answers)
        blocks = []
        for seat, slot in self._spots:
            if seat == spot[0]:
                spread = self._exchanged[seat][slot][spot[1]]
                blocks.append(sum(true & _among(spread, a) for true, a in zip(truths, answers, strict=True) if true))
            else:
                blocks.append(self._every)
        return self._joined(blocks)

    def _joined(self, blocks: Iterable[Deals]) -> Doubts:
        return reduce(lambda doubts, block: doubts << self._size | block, blocks)


def _among(spread: DealsByTile, numbers: Iterable[int]) -> Deals:
    return reduce(or_, (spread[number] for number in numbers), 0)


def _exchanges(row: list[DealsByTile], runaway: DealsByTile) -> list[list[DealsByTile]]:
    """Returns, for each robot, its row with the Runaway in its stead, in order again.

    With "at most n" for each number in place of "exactly n", the smaller of two tiles is their OR and the larger their
    AND, so one pass of an insertion sort orders the row in every deal at once.
    """
    at_most = [list(accumulate(spread, or_)) for spread in row]
    rows = []
    for gone in range(len(row)):
        carried, ordered = list(accumulate(runaway, or_)), []
        for tile in at_most[:gone] + at_most[gone + 1 :]:
            ordered.append([a | b for a, b in zip(tile, carried, strict=True)])
            carried = [a & b for a, b in zip(tile, carried, strict=True)]
        rows.append([[0, *(a ^ b for a, b in pairwise(tile))] for tile in [*ordered, carried]])
    return rows
