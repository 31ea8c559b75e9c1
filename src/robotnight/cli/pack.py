import json
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Argument, Option, Typer

from robotnight.cli.arguments import GameId, Replace, read_pack_file, warn, write
from robotnight.cli.mistakes import Mistake, bad_values_are_mistakes
from robotnight.kernel.registry import find_game
from robotnight.packs import templates
from robotnight.packs.reading import content_without_titles, pack_format

pack = Typer(help="Make and check packs of your own cards, gardens and levels.")


@pack.command()
def template(
    game: GameId,
    out: Annotated[Path, Option(metavar="FILE", help="Ends in .xlsx, .csv, .tsv or .json.")],
    kind: Annotated[str | None, Option(help="One sheet only. Undercover has cards and garden.")] = None,
    force: Annotated[bool, Option("--force", help="Write over a file that is there.")] = False,
) -> None:
    """Write a filled example to edit."""
    with bad_values_are_mistakes():
        data = templates.template(game, out.suffix.lower().lstrip("."), kind)
    if out.is_file() and not force and out.stat().st_size and out.read_bytes() != data:
        raise Mistake(f"{out} is there already, and may hold your own cards. Choose another name, or add --force.")
    write(out, data)
    print(f"Wrote {out}. Edit it, then run: robotnight pack check {game} {out}")
    first, *others = pack_format(find_game(game)).templates()
    if others and kind is None and out.suffix.lower() in (".csv", ".tsv"):
        print(f"It has only the {first}. With --kind it can also write: {', '.join(others)}.")


@pack.command()
def check(
    game: GameId,
    file: Annotated[Path, Argument(help="CSV, TSV, xlsx or JSON, or - for pasted text.")],
    replace: Replace = False,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object, with what was read.")] = False,
) -> None:
    """Read a pack, and list what is wrong with it or would spoil a game."""
    report = read_pack_file(game, file, replace)
    if as_json:
        content = report.pack and content_without_titles(report.pack)
        found = {
            "ok": report.pack is not None,
            "content": content,
            "problems": report.problems,
            "warnings": report.warnings,
        }
        print(json.dumps(msgspec.to_builtins(found)))  # In ASCII, which no console garbles.
    with bad_values_are_mistakes():
        valid = report.valid_pack()
    if not as_json:
        print(f"{valid.name}: {report.summary}.")
        for card in (card for cards in valid.content.values() for card in cards if "title" in card):
            print(f"  {card['title']} (id {card['id']})")
        warn(warning.message for warning in report.warnings)
