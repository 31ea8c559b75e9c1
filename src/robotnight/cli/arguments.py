"""The arguments that several commands take."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from robotnight.cli.mistakes import Mistake, bad_values_are_mistakes
from robotnight.kernel.pack import Pack
from robotnight.kernel.parsing import option_value
from robotnight.packs import limits
from robotnight.packs.naming import PASTED
from robotnight.packs.reading import Report, read_pack

GameId = Annotated[str, Argument(metavar="GAME", help="A game's id, from `robotnight games`.")]
GameOptions = Annotated[list[str] | None, Option(metavar="KEY=VALUE", help="A game option. Repeat it for more.")]
PackFiles = Annotated[
    list[Path] | None, Option(metavar="FILE", help="Your own cards, or - for pasted text. Repeat it for more.")
]
Replace = Annotated[bool, Option("--replace", help="Use a pack's cards instead of ours of that kind, not with them.")]


def options_in(given: Iterable[str] | None) -> dict[str, object]:
    options = {}
    for text in given or ():
        key, equals, value = text.partition("=")
        if not equals:
            raise Mistake(f"--option takes KEY=VALUE, such as mode=simple, not {text!r}.")
        options[key.strip()] = option_value(value)
    return options


def read_pack_file(game: str, file: Path, replace: bool, beside: Sequence[Pack] = ()) -> Report:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as opened:
            data = opened.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Mistake(f"Can't read {file}: {error.strerror}.") from None
    name = PASTED if str(file) == "-" else file.name
    if any(pack.name == name for pack in beside):
        raise Mistake(f"Two packs are called {name}. Rename one.")
    with bad_values_are_mistakes():
        return read_pack(game, data, name, replace, beside)


def packs_in(game: str, files: Iterable[Path] | None, replace: bool) -> list[Pack]:
    packs: list[Pack] = []
    for file in files or ():
        report = read_pack_file(game, file, replace, packs)
        with bad_values_are_mistakes():
            packs.append(report.valid_pack())
        warn(warning.message for warning in report.warnings)
    return packs


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Mistake(f"Can't write {path}: {error.strerror}.") from None
