"""Paragraphs and tables, which shrink until they fit."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from msgspec import Struct
from reportlab.lib.units import mm

from robotnight.printing.box import Box, Point
from robotnight.printing.typeface import Font, printable, width_of, widths

INK, SOFT_INK, LINE, PAPER = "#1b1a2b", "#55546a", "#9c9bab", "#ffffff"

Align = Literal["left", "centre", "right"]

SLACK_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_LEADING, _BASELINE = 1.22, 0.95
_MOST_SQUEEZE = 1.6
"""Type is made this many times smaller, at most, to keep a long word in one piece."""


class Block(Struct, frozen=True):
    """A block is anything that is set in a column."""


class Text(Block, frozen=True):
    text: str
    size: float = 10
    font: Font = "regular"
    colour: str = INK
    align: Align = "left"
    lead: str = ""
    """The lead is set in bold before the text."""
    gap: float = 0.45
    """The gap above the text is in ems."""


class Table(Block, frozen=True):
    """A table's first row is its header."""

    rows: Sequence[Sequence[object]]
    shares: Sequence[float]
    size: float = 9.5
    align: Align = "left"
    gap: float = 0.6
    padding: float = 0.2
    to_fill_in: bool = False
    """A table to fill in has lines between its columns too."""


class Run(NamedTuple):
    """A run is letters in one font, on one line."""

    start: Point
    text: str
    font: Font
    size: float
    colour: str


class Column:
    """A column sets blocks at one scale, from the top left of a box."""

    def __init__(self, box: Box, blocks: Sequence[Block], scale: float, lacking: dict[str, str]) -> None:
        self.runs: list[Run] = []
        self.rules: list[tuple[Point, Point]] = []
        self.heavy_rules: list[tuple[Point, Point]] = []
        self.height = 0.0
        self.overhang = 0.0
        """This is the longest word's width, as a share of its line. Above 1, that word has been broken."""
        self._scale, self._lacking = scale, lacking
        for at, block in enumerate(blocks):
            assert isinstance(block, Text | Table)
            self.height += block.gap * block.size * scale / mm if at else 0
            rest = box.split_top(self.height)[1]
            self.height += self._paragraph(block, rest) if isinstance(block, Text) else self._table(block, rest)

    def _paragraph(self, block: Text, box: Box) -> float:
        size = block.size * self._scale
        em = size / mm
        parts = [printable(block.lead, "bold", self._lacking)] if block.lead else []
        words = printable(" ".join(block.text.split()), block.font, self._lacking)
        lines = list(_lines([*parts, words], box.width / em))
        for text, font in (*parts, words) if len(lines) > 1 else ():
            long = (word for word in text.split() if len(word) * em > box.width)  # Letters are narrower than an em.
            self.overhang = max([self.overhang, *(em * width_of(word, font) / box.width for word in long)])
        for row, line in enumerate(lines):
            lengths = [em * width_of(*part) for part in line]
            left = box.x + SLACK_BEFORE[block.align] * (box.width - sum(lengths))
            for x, (text, font) in zip(accumulate(lengths, initial=left), line, strict=False):
                self.runs.append(Run((x, box.y + em * (_BASELINE + row * _LEADING)), text, font, size, block.colour))
        return em * _LEADING * max(1, len(lines))

    def _table(self, block: Table, box: Box) -> float:
        padding, y = block.padding * block.size * self._scale / mm, box.y
        columns = box.columns(block.shares)
        for at, row in enumerate(block.rows):
            font: Font = "regular" if at else "bold"
            cells = [Text(str(value), block.size, font, align=block.align) for value in row]
            places = [column.inset(min(padding, 1.5), 0)._replace(y=y + padding) for column in columns]
            y += 2 * padding + max(map(self._paragraph, cells, places))
            (self.rules if at else self.heavy_rules).append(((box.x, y), (box.right, y)))
        self.rules += [((column.x, box.y), (column.x, y)) for column in columns[1:] if block.to_fill_in]
        return y - box.y


def fitted(
    columns: Sequence[tuple[Box, Sequence[Block]]], lacking: dict[str, str], scale: float
) -> tuple[list[Column], float]:
    """Returns the columns at about the largest scale, up to this one, at which all of them fit, and that scale."""
    least = scale / _MOST_SQUEEZE
    while True:
        laid = [Column(box, blocks, scale, lacking) for box, blocks in columns]
        excess = max(column.height / box.height for column, (box, _) in zip(laid, columns, strict=True))
        overhang = max(column.overhang for column in laid)
        if excess > 1:
            scale *= min(0.96, excess**-0.5)  # Height goes roughly with the square of the size.
        elif 1 < overhang <= scale / least:
            scale *= 0.98 / overhang
        else:
            return laid, scale


def _lines(parts: Sequence[tuple[str, Font]], width: float) -> Iterator[list[tuple[str, Font]]]:
    """Yields lines broken at spaces, or inside a word that no line could hold. The width is in ems."""
    line: list[tuple[str, Font]] = []
    room = width
    for text, font in parts:
        if line:
            line[-1] = (line[-1][0] + " ", line[-1][1])
            room -= widths(line[-1][1])[" "]
        ends, start = list(accumulate(map(widths(font).__getitem__, text), initial=0.0)), 0
        while start < len(text):
            fits = bisect_right(ends, ends[start] + room) - 1
            if fits >= len(text):
                line.append((text[start:], font))
                room -= ends[-1] - ends[start]
                break
            if (end := text.rfind(" ", start, fits + 1)) <= start:
                end = start if line else max(fits, start + 1)
            yield [*line, (text[start:end], font)]
            line, room, start = [], width, end + (text[end : end + 1] == " ")
    if line:
        yield line
