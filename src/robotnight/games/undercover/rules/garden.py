"""The tiles, and finding one's way on them."""

from collections import Counter
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import OFFSETS, Facing, Spot, ahead, ways_to

Rows: TypeAlias = tuple[tuple[int | None, ...], ...]

WIDTH, LENGTH = 16, 30


def laid(width: int, length: int, chance: Chance) -> Rows:
    """Lays a garden in which each digit comes as often as the next."""
    digits = chance.shuffled(index % 10 for index in range(width * length))
    return tuple(tuple(digits[row * width : (row + 1) * width]) for row in range(length))


class Track(NamedTuple):
    """Where a race is run."""

    facing: Facing
    length: int
    lanes: list[Spot]
    """These are the lanes' first tiles."""


class Garden:
    def __init__(self, rows: Rows, whole: bool = False) -> None:
        self.rows = rows
        self.numbers: dict[Spot, int] = {
            (x, y): number if whole else number % 10
            for y, row in enumerate(rows)
            for x, number in enumerate(row)
            if number is not None
        }
        """This is what a card reads on each tile."""
        self.counts = Counter(self.numbers.values())

    def __contains__(self, spot: Spot) -> bool:
        return spot in self.numbers

    def ways_from(self, spot: Spot) -> list[Facing]:
        x, y = spot
        return [facing for facing, (across, down) in OFFSETS.items() if (x + across, y + down) in self.numbers]

    def is_connected(self) -> bool:
        return bool(self.numbers) and len(ways_to([next(iter(self.numbers))], self.numbers)) == len(self.numbers)

    def cut_off(self) -> list[Spot]:
        """Returns the tiles that aren't joined to the greater part."""
        left, parts = dict.fromkeys(self.numbers), []
        while left:
            parts.append(ways_to([next(iter(left))], self.numbers))
            for spot in parts[-1]:
                del left[spot]
        greater = max(parts, key=len)
        return [spot for spot in self.numbers if spot not in greater]

    def line(self, spot: Spot, facing: Facing) -> list[Spot]:
        """Returns the tiles ahead, as far as the edge."""
        tiles = []
        while (spot := ahead(spot, facing)) in self:
            tiles.append(spot)
        return tiles

    def route(self, start: Spot, goal: Spot) -> list[Spot]:
        """Returns a shortest way, with one corner if that will do. The longer leg comes first."""
        across, down = goal[0] - start[0], goal[1] - start[1]
        legs: list[tuple[Facing, int]] = [
            ("east" if across > 0 else "west", abs(across)),
            ("south" if down > 0 else "north", abs(down)),
        ]
        tiles = [start]
        for facing, steps in sorted(legs, key=lambda leg: -leg[1]):
            tiles += [ahead(tiles[-1], facing, step + 1) for step in range(steps)]
        if not all(tile in self for tile in tiles):
            ways, tiles = ways_to([goal], self.numbers, until=start), [start]
            while tiles[-1] != goal:
                tiles.append(ways[tiles[-1]])
        return tiles[1:]

    def track(self, facing: Facing) -> Track:
        """Lanes of one length, chosen to cover as many tiles as they can."""
        firsts = [spot for spot in self.numbers if ahead(spot, facing, -1) not in self]
        runs = {spot: 1 + len(self.line(spot, facing)) for spot in firsts}
        length = max(set(runs.values()), key=lambda each: (each * sum(run >= each for run in runs.values()), each))
        return Track(facing, length, [spot for spot, run in runs.items() if run >= length])

    @cached_property
    def painted_track(self) -> Track:
        """Returns a track that runs down the columns, unless the numbers change clearly more often along the rows."""
        return self.track("east" if self._variety("east") > 1.25 * self._variety("south") else "south")

    def _variety(self, facing: Facing) -> float:
        axis = 1 if facing == "east" else 0
        lines = groupby(sorted(self.numbers, key=lambda spot: (spot[axis], spot)), lambda spot: spot[axis])
        changes = [self.numbers[one] != self.numbers[other] for _, line in lines for one, other in pairwise(line)]
        return sum(changes) / len(changes) if changes else 0
