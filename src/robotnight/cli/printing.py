from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from robotnight.cli.arguments import GameId, GameOptions, PackFiles, Replace, options_in, packs_in, warn, write
from robotnight.cli.mistakes import Mistake, bad_values_are_mistakes
from robotnight.printing.order import Order


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def print_kit(
    game: GameId,
    out: Annotated[Path, Option(metavar="FILE.pdf", help="Where to write it.")],
    players: Annotated[int | None, Option(help="How many will play.")] = None,
    option: GameOptions = None,
    pack: PackFiles = None,
    replace: Replace = False,
    paper: Annotated[Paper, Option(case_sensitive=False)] = Paper.A4,
    ink_saving: Annotated[bool, Option("--ink-saving", help="Black outlines, with no colour.")] = False,
    one_sided: Annotated[bool, Option("--one-sided", help="Leave out the backs and the blank pages.")] = False,
    part: Annotated[list[str] | None, Option(metavar="NAME", help="Only this part. Repeat it for more.")] = None,
) -> None:
    """Make a PDF with all that a game needs on paper."""
    from robotnight.printing import press  # Slow to import.

    if any(out.resolve() == file.resolve() for file in pack or ()):
        raise Mistake(f"{out} is the pack itself. Give the PDF another name.")
    packs = packs_in(game, pack, replace)
    order = Order(
        players, options_in(option), "letter" if paper is Paper.LETTER else "a4", ink_saving, not one_sided, part
    )
    with bad_values_are_mistakes():
        printed = press.print_kit(game, order, packs)
    write(out, printed.pdf)
    warn(printed.warnings)
    sides = "on one side" if one_sided else "on both sides, flipping on the long edge"
    print(f"Wrote {out}: {printed.pages} pages. Print it at actual size, {sides}.")
    if left_out := [each.id for each in printed.parts if not each.pages]:
        print(f"With --part it can also print: {', '.join(left_out)}.")
