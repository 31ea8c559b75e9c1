"""A cost for every pose, side by side in one integer, so that a few sums and shifts work on them all."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from robotnight.games.sneak_in_the_grass.rules.board import Board
from robotnight.kernel.grid import FACINGS, OFFSETS, Facing, Spot, ahead

Costs: TypeAlias = int
"""Each cost has a lane of BITS bits. It is minus the logarithm of a chance, so costs add where chances multiply."""

BITS = 24
UNIT = 2000
"""This cost stands for a chance of 1 in e."""
HOPELESS = 20 * UNIT
"""No cost that is kept is higher. A lane has room for the sum of 200 of these, and a spare top bit."""


def cost_of(chance: float) -> int:
    return min(HOPELESS, round(-UNIT * math.log(chance))) if chance else HOPELESS


def chance_in(costs: Costs) -> float:
    """Reads the lowest lane."""
    return math.exp(-(costs & (1 << BITS) - 1) / UNIT)


def packed(costs: Iterable[int]) -> Costs:
    return int.from_bytes(b"".join(cost.to_bytes(BITS // 8, "little") for cost in costs), "little")


class Lanes:
    """Lanes go by facing, then by leg, then by tile. Leg 0 ends on the last waypoint. `lanes_of` keeps these."""

    def __init__(self, board: Board, waypoints: tuple[Spot, ...]) -> None:
        self._tiles = {at: number for number, at in enumerate(board.tiles)}
        self._legs, self._leg = len(waypoints), BITS * len(board.tiles)
        self._run = self._leg * self._legs
        self.order = [(leg, at, facing) for facing in FACINGS for leg in range(self._legs) for at in board.tiles]
        self.ones = packed(1 for _ in self.order)
        self.hopeless, self._tops = self.ones * HOPELESS, self.ones << BITS - 1
        self._all = self._mask(True for _ in self.order)
        steps = [board.step_cost(at, to) if (to := ahead(at, way)) in board.tiles else 0 for _, at, way in self.order]
        self.quick_steps, self.slow_steps = (self._mask(each == cost for each in steps) for cost in (1, 2))
        self.quick_turns = self._mask(board.turn_cost(at) == 1 for _, at, _ in self.order)
        self._shifts = [
            (BITS * (len(board.rows[0]) * down + across), self._mask(way == facing for _, _, way in self.order))
            for facing, (across, down) in OFFSETS.items()
        ]
        self._on_the_way = self._mask(at != waypoints[-1 - leg] for leg, at, _ in self.order)
        self._between_legs = self._mask(leg > 0 and at == waypoints[-1 - leg] for leg, at, _ in self.order)

    def chance(self, costs: Costs, at: Spot, facing: Facing) -> float:
        """Reads one pose, for a player who has every waypoint still to visit."""
        lane = self._run * FACINGS.index(facing) + self._leg * (self._legs - 1) + BITS * self._tiles[at]
        return chance_in(costs >> lane)

    def spread(self, by_tile: Costs) -> Costs:
        """Gives each pose its tile's cost."""
        costs = by_tile | by_tile << self._leg * (self._legs - 1)
        costs |= costs << self._run
        return costs | costs << 2 * self._run

    def least(self, one: Costs, other: Costs) -> Costs:
        difference = (one | self._tops) - other
        dearer = difference & self._tops  # A lane keeps its top bit unless it had to borrow.
        return one - (difference & dearer - (dearer >> BITS - 1))

    def chosen(self, mask: int, inside: Costs, outside: Costs) -> Costs:
        return outside ^ (inside ^ outside) & mask

    def after_a_step(self, costs: Costs) -> Costs:
        """Gives each pose the cost of the one ahead of it. At the edge of the board, that is meaningless."""
        stepped = 0
        for shift, facing in self._shifts:
            stepped |= (costs >> shift if shift > 0 else costs << -shift) & facing
        return stepped

    def after_a_turn(self, costs: Costs) -> Costs:
        """Gives each pose the lower cost of those to its left and right."""
        twice = costs | costs << len(FACINGS) * self._run
        return self.least(twice >> self._run & self._all, twice >> 3 * self._run & self._all)

    def with_arrivals(self, costs: Costs) -> Costs:
        """A waypoint costs what the next leg costs from there, and the last one nothing."""
        costs &= self._on_the_way
        return costs | costs << self._leg & self._between_legs

    def _mask(self, wanted: Iterable[bool]) -> int:
        return packed(wanted) * ((1 << BITS) - 1)


@lru_cache(32)
def lanes_of(board: Board, waypoints: tuple[Spot, ...]) -> Lanes:
    return Lanes(board, waypoints)
