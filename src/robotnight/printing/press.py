"""Making a kit, and pictures of its pages."""

import io
import unicodedata
from collections.abc import Sequence

import msgspec
import pypdfium2

from robotnight.kernel.pack import Pack, content_with, options_with
from robotnight.kernel.parsing import parse, parse_options, shorten
from robotnight.kernel.registry import find_game, part_of
from robotnight.printing.book import Book
from robotnight.printing.kit import Job, Kit
from robotnight.printing.order import Order, PartInfo, Printed
from robotnight.printing.pen import SMALLEST_READABLE, Pen
from robotnight.printing.typeface import PLACEHOLDER

_WARNINGS_OF_A_KIND = 10
_QUOTED = 40


def print_kit(game_id: str, order: Order, packs: Sequence[Pack] = ()) -> Printed:
    """The same order always gives the same PDF, so a lost card can be printed again. A bad one raises ValueError."""
    game, order = find_game(game_id), parse(order, Order, "order")
    kit: Kit = part_of(game, "kits")
    players, counts = kit.usual_players if order.players is None else order.players, kit.player_counts
    if players not in counts:
        raise ValueError(f"players: this kit is for {counts[0]} to {counts[-1]} players, not {players}.")
    usual = options_with(game, packs, {}, packs) | kit.usual_options
    options = parse_options(usual | order.options, game.types.options, strict=False)
    job = Job(players, options, content_with(game, packs))
    job = msgspec.structs.replace(job, options=kit.settle(job, order.options.keys()))
    parts = kit.parts(job)
    for wanted in order.parts or ():
        if all(part.id != wanted for part in parts):
            known = ", ".join(part.id for part in parts)
            raise ValueError(f"parts: this kit has no part {shorten(repr(wanted))}. Its parts are: {known}.")

    ticked = [part.id for part in parts if order.ticked.get(part.id, part.usual)]
    wanted_parts = order.parts or ticked or [part.id for part in parts if part.usual]

    book, printed = Book(game.title, kit.credit, kit.accent, order), []
    for part in parts:
        before = book.pages
        if part.id in wanted_parts:
            book.bookmark(part.title)
            part.draw(book, job)
        printed.append(PartInfo(part.id, part.title, book.pages - before))
    chosen = msgspec.to_builtins(job.options)
    return Printed(book.pdf(), book.pages, book.samples, printed, players, list(counts), chosen, _warnings(book.pen))


def pictures(pdf: bytes, pages: Sequence[int], width: int) -> list[bytes]:
    """Returns the pages as WebP, `width` pixels wide. Phones can't show a PDF inside a page."""
    made = []
    document = pypdfium2.PdfDocument(pdf)
    for page in (document[number] for number in pages):
        picture = io.BytesIO()
        page.render(scale=width / page.get_width()).to_pil().save(picture, "WEBP", quality=70, method=0)
        made.append(picture.getvalue())
    document.close()
    return made


def _warnings(pen: Pen) -> list[str]:
    lacking = [
        f'The font lacks U+{ord(letter):04X} ({unicodedata.name(letter, "unnamed").lower()}), so "{_start(text)}" '
        f"has {PLACEHOLDER} in its place."
        for letter, text in pen.lacking.items()
    ]
    too_small = [
        f'"{_start(text)}" is set below {SMALLEST_READABLE} points to fit. Shorten it, or the text beside it.'
        for text in pen.too_small
    ]
    return [*_first_few(lacking), *_first_few(list(dict.fromkeys(too_small)))]


def _start(text: str) -> str:
    return shorten(text[:_QUOTED]) + "…" * (len(text) > _QUOTED)


def _first_few(warnings: list[str]) -> list[str]:
    more = len(warnings) - _WARNINGS_OF_A_KIND
    return warnings[:_WARNINGS_OF_A_KIND] + [f"And {more} more like that."] * (more > 0)
