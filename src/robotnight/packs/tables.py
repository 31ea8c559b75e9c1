"""Sheets with a header row: finding it, and reading the cells beneath."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from robotnight.packs import limits
from robotnight.packs.format import TableKind
from robotnight.packs.remarks import Place, Remarks, column_letters, quoted
from robotnight.packs.sheets import Line, Sheet

_WHOLE = re.compile(r"'?\+?([0-9]{1,12})(?:[.,]0{1,2}|\.0*)?")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|ERROR!)")


def whole_number(text: str) -> int | None:
    """Of 3, 3.0 or 3,0. Three noughts after the mark might be thousands, so they are no number."""
    found = _WHOLE.fullmatch(text)
    return int(found[1]) if found and not re.search(r"[1-9][0-9]*\.000$", text) else None


@lru_cache(4096)
def folded(word: str) -> str:
    """The same for any case, spacing or trimming of a heading or a keyword."""
    bare = re.sub(r"\([^()]*\)$", "", unicodedata.normalize("NFKC", word[:100]))
    return re.sub(r"[\s_\-.:*?]", "", bare.casefold())


class Header(NamedTuple):
    kind: TableKind
    line: Line
    columns: dict[str, int]
    """Counting from 0."""

    @property
    def missing(self) -> list[str]:
        return [name for name in self.kind.required if name not in self.columns]


def find_header(lines: Sequence[Line], kinds: Sequence[TableKind]) -> Header | None:
    """The row that names most columns, the earliest of equals. It may yet lack some."""
    headers = []
    for kind in kinds:
        names = _names(kind)
        for line in lines[: limits.ROWS_ABOVE_THE_HEADER + 1]:
            columns = {names[folded(cell)]: at for at, cell in enumerate(line.cells) if folded(cell) in names}
            header = Header(kind, line, columns)
            # One heading among other words is more likely to be a card, or a title.
            alone = line is lines[0] or not any(
                cell for at, cell in enumerate(line.cells) if at not in columns.values()
            )
            if len(columns) > 1 or (columns and not header.missing and alone):
                headers.append(header)
    return max(headers, key=lambda header: (len(header.columns), not header.missing), default=None)


def _names(kind: TableKind) -> dict[str, str]:
    return {folded(each): name for name, others in kind.columns.items() for each in (name, *others)}


class Row:
    """Reading a bad cell notes the problem, and gives a stand-in, so that the rest can still be read."""

    def __init__(self, place: Place, line: Line, columns: Mapping[str, int], problems: Remarks) -> None:
        self.place = place._replace(row=line.number)
        self.problems = problems
        self.sound = True
        self._line, self._columns = line, columns

    def __getitem__(self, name: str) -> str:
        return self._cell(self._line.cells, name)

    def lines(self, name: str) -> list[str]:
        """Those of a cell that has several."""
        return [line for line in self._cell(self._line.raw, name).splitlines() if line.strip()]

    def at(self, name: str) -> Place:
        return self.place._replace(column=self._columns[name] + 1) if name in self._columns else self.place

    def problem(self, name: str, text: str) -> None:
        self.sound = False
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

    def number(self, name: str, allowed: range, default: int | None = None) -> int:
        if not self[name]:
            self.text(name, 0, None if default is None else "")
        elif (number := whole_number(self[name])) is not None and number in allowed:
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
    body = [line for line in sheet.lines if line.number > header.line.number]
    for missing in header.missing:
        problems.add(top, f'A column is missing: "{missing}".')
    for at in range(max(len(line.cells) for line in (header.line, *body))):
        heading = header.line.cells[at] if at < len(header.line.cells) else None
        used = [line for line in body if any(line.cells[at : at + 1])]
        name = names.get(folded(heading or ""))
        if name and header.columns[name] != at:
            other = column_letters(header.columns[name] + 1)
            problems.add(top._replace(column=at + 1), f'Column {other} is "{name}" too. Keep one of them.')
        elif heading is None:
            for line in used:  # The row is longer than the header, so its cells may have slid along.
                text = "has no heading above it. If a cell has a comma or a semicolon, put it in quotation marks."
                problems.add(top._replace(row=line.number, column=at + 1), f"{quoted(line.cells[at])} {text}")
        elif used and not name:
            what = f"The column {quoted(heading)}" if heading else "This column has no heading, and"
            warnings.add(
                top._replace(column=at + 1), f"{what} was left out. We read: {', '.join(header.kind.columns)}."
            )
    if header.missing:
        return []
    rows = [Row(sheet.place, line, header.columns, problems) for line in body]
    return [row for row in rows if _has_a_card(row, header)]


def _has_a_card(row: Row, header: Header) -> bool:
    """Tables that were pasted one under another repeat their header, and Markdown rules one off with dashes."""
    cells = {name: row[name] for name in header.columns}
    repeated = all(folded(cell) == folded(header.line.cells[header.columns[name]]) for name, cell in cells.items())
    return not repeated and not all(re.fullmatch("(:?-{3,}:?)?", cell) for cell in cells.values())
