"""Reading and writing xlsx."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, time
from typing import Any

import openpyxl
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Alignment, Font
from openpyxl.utils.escape import unescape

from robotnight.packs import limits
from robotnight.packs.remarks import BadPack, Place, column_letters, unreadable
from robotnight.packs.sheets import Sheet, lines_of

_WIDEST_COLUMN = 60
_DIGITS_SHOWN = 15
_CELLS_AND_TEXT = re.compile(r"xl/(worksheets/[^/]*|sharedStrings)\.xml")
_A_SHEET = re.compile(rb"<(?:\w{1,20}:)?sheet\s")
_STRICT_NAMESPACE = re.compile(rb"""(?<==["'])http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/""")
_TOO_MUCH = "It has too many cells or too much formatting. Copy the cards into a new workbook."


def read_workbook(data: bytes, place: Place) -> list[Sheet]:
    """Returns the visible sheets."""
    try:
        parts = _unpacked(data, place)
        has_formulas = any(b"f>" in part for name, part in parts.items() if "worksheets/" in name)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about features that have no bearing on a cell's value.
            return _Workbook(_zipped(parts), place, has_formulas).sheets()
    except BadPack:
        raise
    except Exception:  # zipfile, zlib, the XML parser and openpyxl each have several ways to object.
        raise unreadable(place, "This workbook is damaged, or is not xlsx. Save it again as xlsx or CSV.") from None


def _unpacked(data: bytes, place: Place) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            raise unreadable(place, f"An xlsx can unpack to {limits.UNPACKED_BYTES // 2**20} MB at most.")
        usual = all(member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members)
        if not usual or "[Content_Types].xml" not in archive.namelist():
            raise unreadable(place, "This is not an xlsx workbook. Save it as xlsx or CSV.")
        # A stated size may be false, and reading with no size would unzip all that there is before cutting it short.
        parts = {member.filename: archive.open(member).read(member.file_size) for member in members}
    elements = {name: part.count(b"<") - part.count(b"</") for name, part in parts.items()}
    styles = sum(count for name, count in elements.items() if not _CELLS_AND_TEXT.fullmatch(name))
    if sum(elements.values()) > limits.XML_ELEMENTS or styles > limits.STYLE_ELEMENTS:
        raise unreadable(place, _TOO_MUCH)
    if sum(len(_A_SHEET.findall(part)) for part in parts.values()) > limits.SHEETS:
        raise unreadable(place, f"A workbook can have {limits.SHEETS} sheets at most.")
    return parts


def _zipped(parts: Mapping[str, bytes]) -> bytes:
    """Zips the parts up again, so that openpyxl reads only what has been measured.

    It finds no sheet in Strict Open XML, whose cells differ from the usual kind only in their namespaces.
    """
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part))
    return saved.getvalue()


def _open(data: bytes, data_only: bool) -> openpyxl.Workbook:
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
    reader.read()
    targets = [link.target for _, link in reader.parser.find_sheets() if link.target in reader.valid_files]
    if len(set(targets)) < len(targets):
        raise ValueError("Sheets share their cells, which would be read again for each.")
    return reader.wb


class _Workbook:
    def __init__(self, data: bytes, place: Place, has_formulas: bool) -> None:
        self._place, self._values = place, _open(data, data_only=True)
        self._formulas = _open(data, data_only=False) if has_formulas else None
        self._cells_left, self._rows_left = limits.CELLS, limits.ROWS
        self._characters_left = limits.UNPACKED_BYTES  # Any number of cells can share one long text.

    def sheets(self) -> list[Sheet]:
        sheets = []
        for name in (sheet.title for sheet in self._values.worksheets if sheet.sheet_state == "visible"):
            place = self._place._replace(sheet=name)
            sheets.append(Sheet(place, lines_of(place, self._rows(name, place), self._rows_left)))
            self._rows_left -= len(sheets[-1].lines)
        if not sheets:
            raise unreadable(self._place, "It has no visible sheet of cells. Unhide the one with the cards.")
        return sheets

    def _rows(self, name: str, place: Place) -> Iterator[tuple[int, list[str]]]:
        typed = _cells_of(self._formulas[name]) if self._formulas else None
        for number, row in enumerate(_cells_of(self._values[name]), start=1):
            self._cells_left -= len(row) or 1
            if self._cells_left < 0:
                raise unreadable(place, "It reaches too far. Copy the cards into a new workbook.")
            formulas = next(typed) if typed else row
            if row:
                yield number, self._texts(row, formulas, place._replace(row=number))

    def _texts(self, row: Sequence[Any], formulas: Sequence[Any], place: Place) -> list[str]:
        texts = [""] * len(row)
        for column, typed in enumerate(formulas):
            if typed.value is not None:
                texts[column] = _text(row[column], typed, place, column)
                self._characters_left -= len(texts[column])
                if self._characters_left < 0:
                    raise unreadable(place, f"An xlsx can unpack to {limits.UNPACKED_BYTES // 2**20} MB at most.")
        return texts


def _cells_of(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # Some programs state them wrongly, and rows would then be lost.
    yield from sheet.iter_rows()


def _text(cell: Any, typed: Any, place: Place, column: int) -> str:
    value = cell.value
    if typed.data_type == "f" and value == "#NAME?":
        return str(typed.value).lstrip("=+")  # Such as -n+9, which the spreadsheet took for a formula of its own.
    if typed.data_type == "f" and value is None and cell.data_type == "n":
        advice = "Open the workbook in a spreadsheet program, and save it again."
        raise unreadable(place._replace(column=column + 1), f"This formula has no saved result. {advice}")
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if type(value) in (int, float) and cell.number_format.endswith("%"):
        return f"{value * 100:.{_DIGITS_SHOWN}g}%"
    if isinstance(value, float):
        return f"{value:.{_DIGITS_SHOWN}g}"  # As a spreadsheet shows it: 0.1 * 30 is 3.
    return "" if value is None else unescape(str(value))


def write_workbook(sheets: Mapping[str, Sequence[Sequence[str | int]]], headed: Sequence[str]) -> bytes:
    """`headed` names the sheets whose first row is a header."""
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.capitalize())
        for row in rows:
            sheet.append(list(row))
        body = rows if name in headed else [row for row in rows if len(row) > 1]
        for index in range(max(map(len, rows))):
            longest = max(len(str(row[index])) for row in body if index < len(row))
            column = sheet.column_dimensions[column_letters(index + 1)]
            column.width = min(_WIDEST_COLUMN, longest + 3)
            if name in headed:
                column.number_format = "@"  # Or 1-5 would become a date.
        if name in headed:
            sheet.freeze_panes = "A2"
            for cell in (cell for cells in sheet.iter_rows() for cell in cells):
                cell.number_format, cell.alignment = "@", Alignment(wrap_text=True, vertical="top")
                cell.font = Font(bold=cell.row == 1)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
