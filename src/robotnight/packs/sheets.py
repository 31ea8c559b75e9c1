"""Turning a file into sheets of cells, whatever saved it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from robotnight.kernel.text import tidied
from robotnight.packs import limits
from robotnight.packs.remarks import Place, Remarks, unreadable

_DELIMITERS = ("\t", ";", ",", "|")
_NO_DELIMITER = "\x1f"
_EXCELS_HINT = re.compile(r'"?sep=.?"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_CODE_PAGES = {
    "cp874": "Windows-874 (Thai)",
    "cp932": "Windows-932 (Japanese)",
    "gb18030": "Windows-936 (Simplified Chinese)",
    "cp949": "Windows-949 (Korean)",
    "big5hkscs": "Windows-950 (Traditional Chinese)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1252": "Windows-1252 (Western European)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp1258": "Windows-1258 (Vietnamese)",
}
_CODE_FENCE = re.compile(r"(?<![^\r\n])```[a-z]*[ \t]*(?![^\r\n])")
_ROWS_TRIED = 60
_BLANK_MARKS = dict.fromkeys(map(ord, "\u200b\ufeff"))

csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))


class Line(NamedTuple):
    number: int
    cells: list[str]
    """Each cell is on one line, with no spaces around it."""
    raw: list[str]


class Sheet(NamedTuple):
    place: Place
    lines: list[Line]
    """Empty lines are left out."""


def lines_of(place: Place, rows: Iterable[tuple[int, list[str]]], most: int = limits.ROWS) -> list[Line]:
    lines: list[Line] = []
    for number, raw in rows:
        if not any(raw):
            continue
        if any(cell.strip() for cell in raw[limits.COLUMNS :]):
            raise unreadable(place._replace(row=number), f"A pack can have {limits.COLUMNS} columns at most.")
        raw = [cell.translate(_BLANK_MARKS) for cell in raw[: limits.COLUMNS]]
        if any(cells := [tidied(cell) for cell in raw]):
            lines.append(Line(number, cells, raw))
        if len(lines) > most:
            raise unreadable(place._replace(row=number), f"A pack can have {limits.ROWS} rows at most.")
    return lines


def text_of(data: bytes, place: Place, warnings: Remarks) -> str:
    import chardet  # It is slow to import, and most rooms load no pack.

    encoding = chardet.detect(
        data, include_encodings=[*_UNICODE, *_CODE_PAGES], max_bytes=limits.FILE_BYTES, compat_names=False
    )["encoding"]
    if encoding is None:
        raise unreadable(place, "This is not text. A pack is CSV, TSV, xlsx or JSON.")
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise unreadable(place, "Its letters can't be made out. Save it as CSV in UTF-8, or as xlsx.") from None
    if encoding not in _UNICODE:
        advice = "If its letters are wrong, save it as CSV in UTF-8, or as xlsx."
        warnings.add(place, f"It was read as {_CODE_PAGES[encoding]}, which is a guess. {advice}")
    return _CODE_FENCE.sub("", text.lstrip("\ufeff").rstrip("\x1a"))  # Text that is copied from a chat has them.


def sheet_of(text: str, place: Place, score: Callable[[list[Line]], int]) -> Sheet:
    """Splits the text by the delimiter whose first rows `score` best. Commas in sentences mislead a sniffer."""
    text = text[hint.end() :] if (hint := _EXCELS_HINT.match(text)) else text

    def tried(delimiter: str) -> tuple[int, bool]:
        rows = _rows(text, delimiter, strict=False)
        filled = ((number, raw[: limits.COLUMNS]) for number, raw in rows if any(raw))
        lines = lines_of(place, islice(filled, _ROWS_TRIED))
        # Tabs pass for spaces too, but only as delimiters do they keep an empty cell in its place.
        return score(lines), delimiter == "\t" and 2 * sum(len(line.cells) > 1 for line in lines) > len(lines)

    delimiter = max([_NO_DELIMITER, *(each for each in _DELIMITERS if each in text)], key=tried)
    try:
        # Spaces after a closing quotation mark are only padding, but a strict reader takes them for a fault.
        for _ in _rows(re.sub('" +(?![ "])', '"', text), delimiter, strict=True):
            pass
        return Sheet(place, lines_of(place, _rows(text, delimiter, strict=False)))
    except _BadQuotes as error:
        if delimiter == _NO_DELIMITER:  # A typed list, in which quotation marks are only themselves.
            return Sheet(place, lines_of(place, enumerate(([line] for line in re.split("\r\n?|\n", text)), start=1)))
        advice = 'A cell that starts with " must end with one, and have each " inside it doubled.'
        raise unreadable(place._replace(row=error.args[0]), f"The quotation marks don't pair up. {advice}") from None


class _BadQuotes(Exception):
    pass


def _rows(text: str, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if cells:
                yield number, cells
    except csv.Error:
        if strict:
            raise _BadQuotes(number + 1) from None
