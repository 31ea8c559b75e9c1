from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        return Box.around(self.centre, self.width - 2 * across, self.height - 2 * (across if down is None else down))

    def split_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Returns a strip of that height, and the rest."""
        return self._replace(height=height), self._replace(y=self.y + height + gap, height=self.height - height - gap)

    def split_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.split_top(self.height - height - gap, gap)
        return strip, rest

    def split_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(width=width), self._replace(x=self.x + width + gap, width=self.width - width - gap)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [self._replace(x=self.x + start, width=size) for start, size in _divide(self.width, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [self._replace(y=self.y + start, height=size) for start, size in _divide(self.height, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Returns the cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def squares(self, columns: int, rows: int, largest: float = float("inf")) -> "Box":
        """Returns the largest box of square cells that fits, at the top and in the middle."""
        side = min(self.width / columns, self.height / rows, largest)
        return Box(self.centre[0] - side * columns / 2, self.y, side * columns, side * rows)


def page_ranges(tiles: int, most: int) -> list[range]:
    """Shares a row of tiles evenly among as few pages as will hold it."""
    each = ceil(tiles / ceil(tiles / most))
    return [range(start, min(start + each, tiles)) for start in range(0, tiles, each)]


def _divide(length: float, shares: int | Sequence[float], gap: float) -> list[tuple[float, float]]:
    parts = [1.0] * shares if isinstance(shares, int) else shares
    sizes = [(length - gap * (len(parts) - 1)) * part / sum(parts) for part in parts]
    return list(zip(accumulate((size + gap for size in sizes), initial=0.0), sizes, strict=False))
