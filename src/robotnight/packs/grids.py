"""Sheets with a tile in each cell: finding the tiles among titles and notes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from robotnight.packs.format import GridKind
from robotnight.packs.remarks import Place, Remarks, quoted
from robotnight.packs.sheets import Line, Sheet

_A_WORD = re.compile(r"[^\W\d_]{3}")
_MISTYPED = re.compile(r"\W?[0-9].{0,5}")


class Cell(NamedTuple):
    text: str
    place: Place


class Grid(NamedTuple):
    place: Place
    titles: list[str]
    """The words in the lines above it."""
    rows: list[list[Cell]]
    """A rectangle, with no empty row or column along its edges."""
    problems: Remarks


def sense_as_grid(lines: Sequence[Line], kind: GridKind) -> int:
    """How many more of the cells are tiles than are not, in the rows that have any."""
    rows = [[kind.is_tile(cell) for cell in line.cells if cell] for line in _spaced_out(lines, kind)]
    return sum(sum(row) - row.count(False) // 2 for row in rows if any(row))


def find_grid(sheet: Sheet, kind: GridKind, problems: Remarks, warnings: Remarks) -> Grid | None:
    lines = _spaced_out(sheet.lines, kind)
    tiled = [at for at, line in enumerate(lines) if not _is_words(line, kind)]
    if not tiled or sense_as_grid(lines, kind) <= 0:
        return None
    above, body, below = lines[: tiled[0]], lines[tiled[0] : tiled[-1] + 1], lines[tiled[-1] + 1 :]
    for line in below:
        warnings.add(
            sheet.place._replace(row=line.number), f"This line is no part of the {kind.what}, and was left out."
        )
    for line in [line for line in body if _is_words(line, kind)]:
        text = f"{quoted(next(filter(None, line.cells)))} is in the middle of the {kind.what}. A sheet holds only one."
        problems.add(sheet.place._replace(row=line.number), text)
        body.remove(line)

    def cell(line: Line, at: int) -> Cell:
        return Cell("".join(line.cells[at : at + 1]), sheet.place._replace(row=line.number, column=at + 1))

    columns = [[cell(line, at) for line in body] for at in range(max(len(line.cells) for line in body))]
    kept = [at for at, column in enumerate(columns) if any(_is_meant_as_tile(each.text, kind) for each in column)]
    for column in (*columns[: kept[0]], *columns[kept[-1] + 1 :]):
        if note := next((each for each in column if each.text), None):
            warnings.add(note.place, f"This column is no part of the {kind.what}, and was left out.")
    rows = [list(row) for row in zip(*columns[kept[0] : kept[-1] + 1], strict=True)]
    titles = [words[0] for line in above if len(words := [*filter(None, line.cells)]) == 1]
    return Grid(rows[0][0].place._replace(column=None), titles, rows, problems)


def _spaced_out(lines: Sequence[Line], kind: GridKind) -> list[Line]:
    """A grid that was typed has spaces between its tiles, and so comes as one column."""
    if any(len(line.cells) > 1 for line in lines):
        return list(lines)
    split = [line._replace(cells=line.cells[0].split()) for line in lines]
    return [line if _is_words(apart, kind) else apart for line, apart in zip(lines, split, strict=True)]


def _is_meant_as_tile(text: str, kind: GridKind) -> bool:
    return bool(text) and (kind.is_tile(text) or _MISTYPED.fullmatch(text) is not None)


def _is_words(line: Line, kind: GridKind) -> bool:
    """A title may have a year in it, and a row of tiles a note beside it."""
    cells = [cell for cell in line.cells if cell]
    tiles = sum(_is_meant_as_tile(cell, kind) for cell in cells)
    words = sum(_A_WORD.search(cell) is not None and not kind.is_tile(cell) for cell in cells)
    return not tiles or (words >= tiles and 2 * tiles <= len(cells) and not kind.is_tile(cells[0]))
