"""Sheets with a tile in each cell: finding the tiles among titles and notes."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from robotnight.kernel.plurals import counted
from robotnight.packs import limits
from robotnight.packs.draft import Draft
from robotnight.packs.remarks import Place, Remarks, quoted, unreadable
from robotnight.packs.sheets import Line, Sheet

_A_WORD = re.compile(r"[^\W\d_]{3}")
_MARKS = re.compile("[,;|]")
_MISTYPED = re.compile(r"\W?[0-9].{0,5}")
_LONGEST_ROW = 20 * limits.COLUMNS


class Cell(NamedTuple):
    text: str
    place: Place


class Grid(NamedTuple):
    place: Place
    titles: list[str]
    """The titles are the words in the lines above the grid."""
    rows: list[list[Cell]]
    """The rows form a rectangle, with no empty row or column along its edges."""
    problems: Remarks


class GridKind(NamedTuple):
    """This describes a game's sheet that has a tile in each cell."""

    what: str
    most_side: int
    is_tile: Callable[[str], bool]
    read: Callable[[Grid], Iterable[Draft]]
    split: Callable[[str], list[str]] = str.split
    """This splits a row that was typed into its tiles."""
    is_mistyped: Callable[[str], bool] = lambda text: False
    """This says whether a cell that is no tile was meant as one, and is no note beside the grid."""


def grid_score(lines: Sequence[Line], kind: GridKind) -> int:
    """Scores how much the lines look like a grid: tiles count for it, and other cells in their rows against."""
    rows = [[kind.is_tile(cell) for cell in line.cells if cell] for line in _split_typed_lines(lines, kind)]
    return sum(sum(row) - row.count(False) // 2 for row in rows if any(row))


def find_grid(sheet: Sheet, kind: GridKind, problems: Remarks, warnings: Remarks) -> Grid | None:
    lines = _split_typed_lines(sheet.lines, kind)
    tiled = list(islice((at for at, line in enumerate(lines) if not _is_words(line, kind)), kind.most_side + 1))
    if not tiled or grid_score([lines[at] for at in tiled], kind) <= 0:
        return None
    above, body, below = lines[: tiled[0]], [lines[at] for at in tiled], lines[tiled[-1] + 1 :]

    def cell(line: Line, at: int) -> Cell:
        return Cell("".join(line.cells[at : at + 1]), sheet.place._replace(row=line.number, column=at + 1))

    columns = [[cell(line, at) for line in body] for at in range(max(len(line.cells) for line in body))]
    kept = [at for at, column in enumerate(columns) if any(_is_meant_as_tile(each.text, kind) for each in column)]
    too_big = f"A {kind.what} can be {kind.most_side} tiles each way, and this goes further."
    if len(body) > kind.most_side:
        raise unreadable(columns[kept[0]][-1].place, too_big)
    if kept[-1] - kept[0] >= kind.most_side:
        raise unreadable(columns[kept[0] + kind.most_side][0].place, too_big)
    left_out = f"is no part of the {kind.what}, and was left out."
    for line in below:
        warnings.add(sheet.place._replace(row=line.number), f"This line {left_out}")
    for line in (lines[at] for at in range(tiled[0], tiled[-1]) if at not in tiled):
        text, place = cell(line, next(at for at, text in enumerate(line.cells) if text))
        problems.add(place, f"{quoted(text)} is in the middle of the {kind.what}. A sheet holds only one.")
    for column in (*columns[: kept[0]], *columns[kept[-1] + 1 :]):
        if note := next((each for each in column if each.text), None):
            warnings.add(note.place, f"This column {left_out}")
    rows = [list(row) for row in zip(*columns[kept[0] : kept[-1] + 1], strict=True)]
    if _was_typed(sheet.lines):
        _check_lengths(rows, problems)
    else:
        _check_labels([[cell(line, at) for at in kept] for line in above[-1:]], rows, kind, problems)
    titles = [", ".join(filter(None, line.cells)) for line in above if _is_title(line)]
    return Grid(rows[0][0].place, titles, rows, problems)


def _check_lengths(rows: list[list[Cell]], problems: Remarks) -> None:
    """Notes typed rows of an odd length, since spaces can't show where in a short row its gap is."""
    lengths = [sum(bool(cell.text) for cell in row) for row in rows]
    usual = max(lengths, key=lambda length: (lengths.count(length), length))
    for row, length in zip(rows, lengths, strict=True):
        if length != usual:
            text = f"This row has {counted(length, 'tile')}, and others have {usual}."
            advice = "With spaces, each row needs as many. Write . for a gap."
            problems.add(row[min(length, usual)].place, f"{text} {advice}")


def _check_labels(above: list[list[Cell]], rows: list[list[Cell]], kind: GridKind, problems: Remarks) -> None:
    """Notes row and column labels, since numbers down the side, under an empty corner, would pass for tiles."""
    for (corner, *across), *body in (rows, [*above, *rows]):
        down, along = [row[0].text for row in body], [cell.text for cell in across]
        headings = all(along) and (_counts_up(along) or not any(map(kind.is_tile, along)))
        if not corner.text and len(along) > 1 and headings and _counts_up(down):
            advice = f"Delete them, or if they are part of the {kind.what}, write . in this corner."
            problems.add(corner.place, f"This row and this column look like labels. {advice}")


def _counts_up(texts: list[str]) -> bool:
    return len(texts) > 1 and any(texts == [str(at + first) for at in range(len(texts))] for first in (0, 1))


def _is_title(line: Line) -> bool:
    """A title fills a cell or two, where column headings would fill more."""
    return sum(map(bool, line.cells)) <= 2


def _was_typed(lines: Sequence[Line]) -> bool:
    return all(len(line.cells) == 1 for line in lines)


def _split_typed_lines(lines: Sequence[Line], kind: GridKind) -> list[Line]:
    """A grid that was typed has spaces between its tiles, and so comes as one column."""
    if not _was_typed(lines):
        return list(lines)
    split = (line._replace(cells=kind.split(line.cells[0][:_LONGEST_ROW])[: limits.COLUMNS]) for line in lines)
    return [whole if _is_a_sentence(parts, kind) else parts for whole, parts in zip(lines, split, strict=True)]


def _is_a_sentence(line: Line, kind: GridKind) -> bool:
    """A sentence may start with what looks like one tile: a number, or the # of a comment."""
    one_tile = sum(map(kind.is_tile, line.cells)) == 1
    return _is_words(line, kind) or (one_tile and any(_is_a_word(cell, kind) for cell in line.cells))


def _is_a_word(text: str, kind: GridKind) -> bool:
    return _A_WORD.search(text) is not None and not kind.is_tile(text)


def _is_meant_as_tile(text: str, kind: GridKind) -> bool:
    """Several tiles in one cell count too: a row that is parted differently from the rest is no title."""
    if not text or kind.is_tile(text) or kind.is_mistyped(text) or _MISTYPED.fullmatch(text):
        return bool(text)
    pieces = kind.split(_MARKS.sub(" ", text[:_LONGEST_ROW]))
    return len(pieces) > 2 and all(map(kind.is_tile, pieces))


def _is_words(line: Line, kind: GridKind) -> bool:
    """A title may have a year in it, and a row of tiles a note beside it."""
    cells = [cell for cell in line.cells if cell]
    tiles = sum(_is_meant_as_tile(cell, kind) for cell in cells)
    words = sum(_is_a_word(cell, kind) for cell in cells)
    return not tiles or (words >= tiles and 2 * tiles <= len(cells) and not kind.is_tile(cells[0]))
