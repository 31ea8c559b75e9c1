"""Filled examples to edit."""

import csv
import io

import msgspec

from robotnight.kernel.parsing import shorten
from robotnight.kernel.registry import find_game
from robotnight.packs.format import Cells
from robotnight.packs.from_json import FORMAT_VERSION
from robotnight.packs.reading import pack_format, read_pack
from robotnight.packs.sheets import Line
from robotnight.packs.tables import find_header

MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}


def template(game_id: str, file_type: str, kind: str | None = None) -> bytes:
    """A workbook or JSON has every kind of sheet, and text the first, unless `kind` names one."""
    game = find_game(game_id)
    form = pack_format(game)
    sheets = form.templates()
    if file_type not in MEDIA_TYPES:
        raise ValueError(f"A template's name ends in one of {', '.join(f'.{each}' for each in MEDIA_TYPES)}.")
    if kind is not None:
        if kind not in sheets:
            raise ValueError(f"kind: {game.title} has no {shorten(repr(kind))}. It has: {', '.join(sheets)}.")
        sheets = {kind: sheets[kind]}
    if file_type == "xlsx":
        from robotnight.packs.workbooks import write_workbook

        tops = {name: [*map(str, rows[0])] for name, rows in sheets.items()}
        headed = [name for name, top in tops.items() if find_header([Line(1, top, top)], form.tables)]
        return write_workbook(sheets, headed)
    if file_type == "json":
        packs = [read_pack(game.id, _delimited(rows, ","), name).valid_pack() for name, rows in sheets.items()]
        decks = {name: cards for pack in packs for name, cards in pack.content.items()}
        whole = {"format_version": FORMAT_VERSION, "game": game.id, **decks}
        return _indented(whole, "").encode() + b"\n"
    return _delimited(next(iter(sheets.values())), "," if file_type == "csv" else "\t")


def _delimited(rows: Cells, delimiter: str) -> bytes:
    """Templates keep to ASCII, so Excel reads them rightly with no byte-order mark."""
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()


def _indented(value: object, indent: str) -> str:
    """A short list or object stays on one line, so that a garden looks like one."""
    flat = msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
    inner = indent + "  "
    if isinstance(value, dict) and len(flat) > 100:
        return "{\n" + ",\n".join(f'{inner}"{k}": {_indented(v, inner)}' for k, v in value.items()) + f"\n{indent}}}"
    if isinstance(value, list) and len(flat) > 100:
        return "[\n" + ",\n".join(inner + _indented(each, inner) for each in value) + f"\n{indent}]"
    return flat
