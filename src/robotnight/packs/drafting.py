"""Telling what kind of file and sheet it is, and handing each to its reader."""

from collections.abc import Sequence

from robotnight.kernel.game import AnyGame
from robotnight.packs import limits
from robotnight.packs.format import Draft, PackFormat
from robotnight.packs.from_json import drafts_in_json
from robotnight.packs.grids import find_grid, sense_as_grid
from robotnight.packs.remarks import Place, Remarks, unreadable
from robotnight.packs.sheets import Line, Sheet, sheet_of, text_of
from robotnight.packs.tables import find_header, rows_under

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def drafts_in(
    data: bytes, place: Place, game: AnyGame, form: PackFormat, problems: Remarks, warnings: Remarks
) -> list[Draft]:
    """It goes by what is in the file, since names are often wrong and pasted text has none."""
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
        sheets = [sheet_of(text, place, lambda lines: _sense(lines, form))]
    read = {sheet.place: _drafts_on(sheet, form, problems, warnings) for sheet in sheets if sheet.lines}
    any_read = any(drafts is not None for drafts in read.values())
    for at in (at for at, drafts in read.items() if drafts is None):
        if any_read:
            warnings.add(at, f"This sheet was left out. {_what_is_read(form)}")
        else:
            problems.add(at._replace(row=1, column=1), f"This is no pack for {game.title}. {_what_is_read(form)}")
    return [draft for drafts in read.values() for draft in drafts or ()]


def _is_json(text: str, place: Place) -> bool:
    start = "".join(text[:200].split())
    return start.startswith(('{"', "{}", "[{", "[[")) or (
        place.file.endswith(".json") and start.startswith(("{", "[", "/"))
    )


def _sense(lines: Sequence[Line], form: PackFormat) -> int:
    """Any header outweighs any grid."""
    if header := find_header(lines, form.tables):
        return limits.ROWS * limits.COLUMNS + len(header.columns)
    return sense_as_grid(lines, form.grid) if form.grid else 0


def _drafts_on(sheet: Sheet, form: PackFormat, problems: Remarks, warnings: Remarks) -> list[Draft] | None:
    if header := find_header(sheet.lines, form.tables):
        return list(header.kind.read(rows_under(header, sheet, problems, warnings)))
    if form.grid and (grid := find_grid(sheet, form.grid, problems, warnings)):
        return list(form.grid.read(grid))
    return None


def _what_is_read(form: PackFormat) -> str:
    headers = " or ".join(f'"{", ".join(kind.required)}"' for kind in form.tables)
    return f"A sheet needs a header row with {headers}" + (f", or a {form.grid.what} as a grid." if form.grid else ".")
