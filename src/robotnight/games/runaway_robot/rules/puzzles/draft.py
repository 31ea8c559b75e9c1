"""A shuffled deal that is being given clues."""

from functools import lru_cache

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.deal import Deal, draw
from robotnight.games.runaway_robot.rules.faces import Content, answer_for, answer_table
from robotnight.games.runaway_robot.rules.puzzles.position import MOST_ON_A_TILE, spans
from robotnight.games.runaway_robot.rules.tiles import NUMBERS, TileSet, tile_set
from robotnight.kernel.chance import Chance

Clues = dict[int, int]
"""This gives the tile that each Helper is on."""


class Draft:
    def __init__(self, sizes: tuple[int, ...], content: Content, chance: Chance) -> None:
        self.chance, self._allows, self._spans = chance, _allows(content), spans(sizes)
        self._wordy = [face.helper for face in content.faces if face.asks == "facts"]
        self.helpers = chance.shuffled(NUMBERS)
        self.runaway = self.helpers.pop()
        self._rows = tuple(draw(self.helpers, size) for size in sizes)
        self.numbers = [number for row in self._rows for number in row]
        self.tiles = range(len(self.numbers))
        self.followers = [start + slot for start, size in self._spans for slot in range(1, size)]
        """These tiles have a neighbour on their left."""
        self._missing = tile_set([self.runaway, *self.numbers])

    def deal(self, clues: Clues, hand: tuple[int, ...] = ()) -> Deal:
        spots = [(row, slot) for row, numbers in enumerate(self._rows) for slot in range(len(numbers))]
        placed = tuple((helper, *spots[tile]) for helper, tile in sorted(clues.items(), key=lambda clue: clue[1]))
        return Deal(self.runaway, self._rows, (tuple(sorted(hand)),), placed)

    def rows(self, left: list[TileSet]) -> list[list[TileSet]]:
        """Returns the rows that the counter takes."""
        return [*(left[start : start + size] for start, size in self._spans), [self._missing]]

    def possible(self, left: list[TileSet]) -> list[TileSet]:
        """Returns exactly what each tile can be, and last what the Runaway can."""
        return [numbers for row in counter.possible(self.rows(left)) for numbers in row]

    def swaps(self) -> list[int]:
        """Returns the tiles whose place the Runaway could take, with the rows still in order."""
        return self._in_rows_at(-1, 0)

    def one_from_a_swap(self) -> list[int]:
        return self._in_rows_at(-2, 1)

    def clues_towards(self, wanted: list[TileSet], bounds: bool) -> tuple[Clues, list[TileSet]]:
        """Returns clues that rule out as much as they can but for the wanted numbers, and what they leave."""
        clues: Clues = {}
        left, order = self.left_by(clues, bounds), self.chance.shuffled(self.tiles)
        for turn in range(MOST_ON_A_TILE):
            for tile in order:
                if left[tile] == wanted[tile]:
                    continue
                allowed = self._allows[self.numbers[tile]]
                is_crowded = turn and any(clues.get(helper) == tile for helper in self._wordy)
                useful = [
                    helper
                    for helper in ([it for it in self.helpers if it not in self._wordy] if is_crowded else self.helpers)
                    if left[tile] & ~allowed[helper] and not wanted[tile] & ~allowed[helper] and helper not in clues
                ]
                if useful:
                    # A loose clue makes for a longer chain, but a tile's last must do all that it can.
                    strict = turn or wanted[tile] & wanted[tile] - 1
                    helper = min(useful, key=lambda it: (left[tile] & allowed[it]).bit_count()) if strict else useful[0]
                    clues[helper] = tile
                    left[tile] &= allowed[helper]
                    self._narrow(left, bounds)
        return clues, left

    def pruned(self, clues: Clues, left: list[TileSet], bounds: bool) -> Clues:
        """Drops clues until each that remains is needed to leave no more than `left`."""
        for helper in [*clues]:
            fewer = {other: tile for other, tile in clues.items() if other != helper}
            clues = fewer if self.left_by(fewer, bounds) == left else clues
        return clues

    def left_by(self, clues: Clues, bounds: bool) -> list[TileSet]:
        """Returns what the reasoner's plain steps would leave for each tile. It is far faster, as it says nothing.

        Without `bounds`, a neighbour counts only once it has been named.
        """
        left = [self._missing] * len(self.numbers)
        for helper, tile in clues.items():
            left[tile] &= self._allows[self.numbers[tile]][helper]
        self._narrow(left, bounds)
        return left

    def shows_runaway(self, left: list[TileSet]) -> bool:
        return not any(numbers >> self.runaway & 1 for numbers in left)

    def _in_rows_at(self, *offsets: int) -> list[int]:
        """Returns tiles by how far they are from each row's first that is larger than the Runaway."""
        tiles = []
        for (start, size), row in zip(self._spans, self._rows, strict=True):
            smaller = sum(number < self.runaway for number in row)
            tiles += [start + smaller + offset for offset in offsets if 0 <= smaller + offset < size]
        return tiles

    def _narrow(self, left: list[TileSet], bounds: bool) -> None:
        # This is the innermost loop, so `is_single`, `over` and `under` are written out.
        before = None
        while left != before:
            before, taken = left[:], 0
            for tile in self.followers:
                if not (it := left[tile - 1]) & it - 1 or bounds:
                    left[tile] &= -((it & -it) << 1)
            for tile in reversed(self.followers):
                if not (it := left[tile]) & it - 1 or bounds:
                    left[tile - 1] &= (1 << it.bit_length() - 1) - 1
            for it in left:
                if not it & it - 1:
                    taken |= it
            left[:] = [it & ~taken if it & it - 1 else it for it in left]


@lru_cache(maxsize=8)
def _allows(content: Content) -> dict[int, dict[int, TileSet]]:
    """Returns, by a tile's number and by Helper, the numbers that give the same answer."""
    faces = answer_table(content)
    return {number: {helper: tile_set(answer_for(faces[helper], number)) for helper in NUMBERS} for number in NUMBERS}
