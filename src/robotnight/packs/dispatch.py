"""Telling what kind of file and sheet it is, and handing each to its reader."""

import re
from collections.abc import Sequence

from robotnight.kernel.manifest import Manifest
from robotnight.packs import limits
from robotnight.packs.format import Draft, PackFormat
from robotnight.packs.from_json import drafts_in_json
from robotnight.packs.grids import find_grid, grid_score
from robotnight.packs.remarks import Place, Remarks, quoted, unreadable
from robotnight.packs.sheets import Line, Sheet, sheet_of, text_of
from robotnight.packs.tables import Header, find_header, rows_under, tables_in

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[{\[])')


def drafts_in(
    data: bytes, place: Place, game: Manifest, form: PackFormat, problems: Remarks, warnings: Remarks
) -> list[Draft]:
    """Reads a file's cards. Its type is told from its content, since names are often wrong and pasted text has none."""
    if len(data) > limits.FILE_BYTES:
        raise unreadable(place, f"A pack can be {limits.FILE_BYTES // 1024} KB at most.")
    if data.startswith(_OLD_OFFICE):
        raise unreadable(place, "This is an old xls workbook, or has a password. Save it as plain xlsx or CSV.")
    if data.startswith(_ZIP):
        from robotnight.packs.workbooks import read_workbook  # openpyxl is slow to import.

        sheets = read_workbook(data, place)
    else:
        text = text_of(data, place, warnings)
        if _is_json(text, place):
            return drafts_in_json(text, place, game, form, problems, warnings)
        sheets = [sheet_of(text, place, lambda lines: _score(lines, form))]
    read = {sheet.place: _drafts_on(sheet, form, problems, warnings) for sheet in sheets if sheet.lines}
    any_read = any(drafts is not None for drafts in read.values())
    for at in (at for at, drafts in read.items() if drafts is None):
        if any_read:
            warnings.add(at, f"This sheet was left out. {_format_advice(form)}")
        else:
            problems.add(at._replace(row=1, column=1), f"This is no pack for {game.title}. {_format_advice(form)}")
    return [draft for drafts in read.values() for draft in drafts or ()]


def _is_json(text: str, place: Place) -> bool:
    return bool(_JSON.match(text)) or (place.file.endswith(".json") and text.lstrip().startswith(("{", "[", "/")))


def _header(lines: Sequence[Line], form: PackFormat) -> Header | None:
    """One heading over rows of tiles, such as "Map", is a grid's title."""
    header, grid = find_header(lines, form.tables), form.grid
    if header and grid and len(header.columns) == 1:
        tiles_in_rows = (sum(grid.is_tile(cell) for cell in line.cells if cell) for line in lines)
        return None if any(tiles > 1 for tiles in tiles_in_rows) else header
    return header


def _score(lines: Sequence[Line], form: PackFormat) -> int:
    """A header outweighs a grid, unless it has one heading and the grid has a cell for each tile."""
    weight = limits.ROWS * limits.COLUMNS
    if header := _header(lines, form):
        return (3 if len(header.columns) > 1 else 1) * weight + 2 * len(header.columns) + header.alone
    if not form.grid:
        return 0
    titled = find_header(lines, form.tables) is not None
    return 2 * weight * titled + grid_score(lines, form.grid)


def _drafts_on(sheet: Sheet, form: PackFormat, problems: Remarks, warnings: Remarks) -> list[Draft] | None:
    if header := _header(sheet.lines, form):
        return [
            draft
            for each, table in tables_in(sheet, header, form.tables, warnings)
            for draft in each.kind.read(rows_under(each, table, problems, warnings))
        ]
    if form.grid and (grid := find_grid(sheet, form.grid, problems, warnings)):
        return list(form.grid.read(grid))
    return None


def _format_advice(form: PackFormat) -> str:
    lists = [quoted(kind.required[0].capitalize()) for kind in form.tables if len(kind.required) == 1]
    headers = " or ".join(f'"{", ".join(kind.required)}"' for kind in form.tables if len(kind.required) > 1)
    grid = f", or a {form.grid.what} as a grid" if form.grid else ""
    listing = f"Start a list with a line that says {' or '.join(lists)}. " if lists else ""
    return f"{listing}A {'table' if lists else 'sheet'} needs a header row with {headers}{grid}."
