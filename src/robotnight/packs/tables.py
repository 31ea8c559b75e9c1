"""Sheets with a header row: finding it, and reading the cells beneath."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import product
from string import ascii_letters
from typing import NamedTuple

from robotnight.packs import limits
from robotnight.packs.draft import Draft
from robotnight.packs.remarks import Place, Remarks, column_letters, quoted
from robotnight.packs.sheets import Line, Sheet

_WHOLE = re.compile(r"'?\+?([0-9]{1,12})(?:[.,]0{1,2}|\.0*)?")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE]\+0?[0-9]")
_FULL_WIDTH = str.maketrans({0xFF10 + digit: str(digit) for digit in range(10)})
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|ERROR!)")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = rf"\d{{4}}([-/.]\d\d?){{2}}|(\d\d?[-/.]){{2}}\d{{4}}|(\d\d[/.]){{2}}\d\d|\d\d?-{_MONTH}(-\d+)?|{_MONTH}-\d\d"
_TIME = r"(\d+ days?, )?\d\d?:\d\d:\d\d(\.\d+)?( [ap]m)?"
_DATE_OR_TIME = re.compile(rf"({_DATE})( {_TIME}| \d\d?:\d\d)?|{_TIME}", re.IGNORECASE)
"""This matches dates and times as they are read from a workbook, and as spreadsheets write them into CSV."""
_LONGEST_HEADING = 100
_TITLE_LINES = 4


def whole_number(text: str) -> int | None:
    """Reads 3, 3.0, 3,0 or 3E+00. Three noughts after the mark might be thousands, so they give None."""
    text = text if text.isascii() else text.translate(_FULL_WIDTH)
    if found := _WHOLE.fullmatch(text):
        return None if text.endswith(".000") and int(found[1]) else int(found[1])
    if _SCIENTIFIC.fullmatch(text) and (value := Decimal(text.replace(",", "."))) == int(value):
        return int(value)
    return None


def folded(word: str) -> str:
    """Returns one spelling for a heading or a keyword, whatever its case, spacing or punctuation."""
    return _folded(word[:_LONGEST_HEADING])


@lru_cache(4096)
def _folded(word: str) -> str:
    bare = re.sub(r"\([^()]*\)$", "", unicodedata.normalize("NFKC", word))
    return re.sub(r"[\s_\-.:*?]", "", bare.casefold()).lstrip("#")


class TableKind(NamedTuple):
    """This describes a game's sheet that has a header row."""

    columns: Mapping[str, Sequence[str]]
    """Each column's name maps to the other headings that it may have."""
    required: Sequence[str]
    read: Callable[[Sequence["Row"]], Iterable[Draft]]


class Header(NamedTuple):
    kind: TableKind
    line: Line
    columns: dict[str, int]
    """Each column's name maps to its position, counting from 0."""

    @property
    def missing(self) -> list[str]:
        return [name for name in self.kind.required if name not in self.columns]

    @property
    def alone(self) -> bool:
        """A header is alone if its row holds nothing else."""
        return sum(map(bool, self.line.cells)) == len(self.columns)


def find_header(lines: Sequence[Line], kinds: Sequence[TableKind]) -> Header | None:
    """Returns the row that names most columns, the earliest of equals. It may still lack some."""
    headers = list(_headers(lines[: limits.ROWS_ABOVE_THE_HEADER + 1], kinds))
    lone = [header for header in headers if len(header.columns) == 1 and not header.missing]
    if len({header.line.number for header in lone if not header.alone}) > 1:  # Cards, each beside its kind.
        lone = [header for header in lone if header.alone]
    return max(
        (*(header for header in headers if len(header.columns) > 1), *lone),
        key=lambda header: (len(header.columns), not header.missing, header.alone, -header.line.number),
        default=None,
    )


def _headers(lines: Sequence[Line], kinds: Sequence[TableKind]) -> Iterator[Header]:
    named = [(kind, _names(kind)) for kind in kinds]
    for line in lines:
        words = [(at, word) for at, cell in enumerate(line.cells) if cell and (word := folded(cell))]
        for kind, names in named:
            columns: dict[str, int] = {}
            for at, word in words:
                if (name := names.get(word)) and (name not in columns or word == folded(name)):
                    columns[name] = at
            if columns:
                yield Header(kind, line, columns)


def _names(kind: TableKind) -> dict[str, str]:
    return {folded(each): name for name, others in kind.columns.items() for each in (name, *others)}


def tables_in(
    sheet: Sheet, header: Header, kinds: Sequence[TableKind], warnings: Remarks
) -> Iterator[tuple[Header, Sheet]]:
    """Yields each header with the lines under it. Lists with one heading may follow each other."""
    headers = [header]
    if len(header.columns) == 1 and header.alone:
        headers = [each for each in _headers(sheet.lines, kinds) if each.alone and not each.missing]
        # "Penalties" is a title if the next heading is "Penalty".
        if len(headers) > 1 and headers[0].kind is headers[1].kind and _is_title(headers[0], headers[1]):
            del headers[0]
    above = [line for line in sheet.lines if line.number < headers[0].line.number]
    needed = [at for name, at in headers[0].columns.items() if name in headers[0].kind.required]
    for line in above if len(needed) > 1 else above[_TITLE_LINES:]:
        if needed and all(any(line.cells[at : at + 1]) for at in needed):
            warnings.add(sheet.place._replace(row=line.number), "This row is above the header, and was left out.")
    places = {line.number: at for at, line in enumerate(sheet.lines)}
    starts = [places[each.line.number] for each in headers]
    for each, start, end in zip(headers, starts, [*starts[1:], None], strict=True):
        yield each, sheet._replace(lines=sheet.lines[start + 1 : end])


def _is_title(first: Header, second: Header) -> bool:
    words = [folded("".join(header.line.cells)) for header in (first, second)]
    return words[0] != words[1] and second.line.number - first.line.number <= _TITLE_LINES


class Row:
    """Reading a row's bad cell notes the problem and gives a placeholder, so that the rest can still be read."""

    def __init__(
        self, place: Place, line: Line, columns: Mapping[str, int], problems: Remarks, warnings: Remarks
    ) -> None:
        self.place = place._replace(row=line.number)
        self.problems, self.warnings = problems, warnings
        self.valid = True
        self._line, self._columns = line, columns

    def __getitem__(self, name: str) -> str:
        return self._cell(self._line.cells, name)

    def lines(self, name: str) -> list[str]:
        """Returns the lines of a cell that has several."""
        return [line for line in self._cell(self._line.raw, name).splitlines() if line.strip()]

    def at(self, name: str) -> Place:
        return self.place._replace(column=self._columns[name] + 1) if name in self._columns else self.place

    def problem(self, name: str, text: str) -> None:
        self.valid = False
        self.problems.add(self.at(name), text)

    def text(self, name: str, longest: int, default: str | None = None) -> str:
        text = self[name]
        if not text and default is None:
            self.problem(name, f"The {name} is missing." if name in self._columns else f'It needs a column "{name}".')
        elif len(text) > longest:
            self.problem(name, f"The {name} can have {longest} characters, and this has {len(text)}.")
        elif _SPREADSHEET_ERROR.fullmatch(text):
            self.problem(name, f"The spreadsheet has put {text} here. Format the cell as text, and type it again.")
        return text or default or ""

    def number(self, name: str, allowed: range, default: int | None = None, units: Sequence[str] = ()) -> int:
        bare = self[name].rstrip(ascii_letters)
        written = bare.strip() if self[name][len(bare) :].lower() in units else self[name]
        if not self[name]:
            self.text(name, 0, None if default is None else "")
        elif (number := whole_number(written)) is not None and number in allowed:
            return number
        else:
            self.problem(name, f"{quoted(self[name])} is not a whole number from {allowed[0]} to {allowed[-1]}.")
        return allowed[0] if default is None else default

    def choice(self, name: str, allowed: Sequence[str], default: str | None = None) -> str:
        if not self[name]:
            return self.text(name, 0, default)
        if (found := next((each for each in allowed if folded(each) == folded(self[name])), None)) is None:
            self.problem(name, f"{quoted(self[name])} is not one of {', '.join(allowed)}.")
        return found or default or ""

    def _cell(self, cells: Sequence[str], name: str) -> str:
        return cells[self._columns[name]] if self._columns.get(name, len(cells)) < len(cells) else ""


def rows_under(header: Header, sheet: Sheet, problems: Remarks, warnings: Remarks) -> list[Row]:
    top, names = sheet.place._replace(row=header.line.number), _names(header.kind)
    for missing in header.missing:
        problems.add(top._replace(column=len(header.line.cells) + 1), f'A column is missing: "{missing}".')
    for at in range(max(len(line.cells) for line in (header.line, *sheet.lines))):
        heading = "".join(header.line.cells[at : at + 1])
        used = [line for line in sheet.lines if at < len(line.cells) and line.cells[at]]
        name = names.get(folded(heading))
        if name and header.columns[name] == at:
            continue
        if name and (
            folded(heading) == folded(name) or folded(header.line.cells[header.columns[name]]) != folded(name)
        ):
            other = column_letters(header.columns[name] + 1)
            problems.add(top._replace(column=at + 1), f'Column {other} is "{name}" too. Keep one of them.')
        elif at >= len(header.line.cells) and not top.sheet:
            for line in used:  # The row is longer than the header, so its cells may have slid along.
                text = "has no heading above it. If a cell has a comma or a semicolon, put it in quotation marks."
                problems.add(top._replace(row=line.number, column=at + 1), f"{quoted(line.cells[at])} {text}")
        elif used:
            what = f"The column {quoted(heading)}" if heading else "This column has no heading, and"
            warnings.add(
                top._replace(column=at + 1), f"{what} was left out. We read: {', '.join(header.kind.columns)}."
            )
    if header.missing:
        return []
    rows = [Row(sheet.place, line, header.columns, problems, warnings) for line in sheet.lines]
    for row, name in product(rows, header.columns):
        if _DATE_OR_TIME.fullmatch(row[name]):
            advice = "If the spreadsheet made it one, format the cell as text, and type it again."
            warnings.add(row.at(name), f"{quoted(row[name])} looks like a date or a time. {advice}")
    return [row for row in rows if _has_a_card(row, header, names)]


def _has_a_card(row: Row, header: Header, names: Mapping[str, str]) -> bool:
    """Tables that were pasted one under another repeat their header, and Markdown rules one off with dashes."""
    cells = {name: row[name] for name in header.columns}
    repeated = all(names.get(folded(cell)) == name for name, cell in cells.items())
    return not repeated and not all(re.fullmatch("(:?-{3,}:?|={3,})?", cell) for cell in cells.values())
