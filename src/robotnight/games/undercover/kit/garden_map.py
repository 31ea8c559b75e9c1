"""The garden, as a map to chalk and as tiles to lay."""

from robotnight.games.undercover.kit.lesson import Lesson, column_name
from robotnight.games.undercover.kit.pieces import HEDGE, SAND
from robotnight.kernel.grid import Facing, Spot, ahead, degrees
from robotnight.printing.book import Book
from robotnight.printing.box import Box, page_ranges
from robotnight.printing.pen import Pen
from robotnight.printing.prose import INK, SOFT_INK, Text

MOST_TILE_PAGES = 1000
_MOST_ACROSS, _MOST_DOWN = 20, 30
"""A page takes this many tiles. A larger garden goes over several, so that its numbers can be read."""


def garden_map(book: Book, lesson: Lesson) -> None:
    rows = lesson.painted.rows
    width = max(map(len, rows))
    across, down = page_ranges(width, _MOST_ACROSS), page_ranges(len(rows), _MOST_DOWN)
    chalk = f"Chalk {width} by {len(rows)} tiles, each about 60 cm wide, or use a painted grid with these numbers."
    if lesson.setup.track:
        use = "Racers start on the tiles with an arrowhead, and finish by stepping past the thick line."
    else:
        use = "Mark the top edge. On the cards, an arrow that points up means that you start facing it."
        use += "" if lesson.numbers_name_tiles else " Chalk the letters and the row numbers too: they name the starts."
    for xs, ys in ((xs, ys) for ys in down for xs in across):
        with book.page("Map", lesson.painted.title, alone=True) as body:
            part = (
                f" This sheet has columns {column_name(xs[0])} to {column_name(xs[-1])}, rows {ys[0] + 1} to {ys.stop}."
            )
            top, rest = body.split_top(17, gap=2)
            book.pen.write(top, [Text(chalk + part * (len(across) * len(down) > 1), 11), Text(use, 11)])
            side = rest.inset(6, 5).squares(len(across[0]), len(down[0]), largest=24).width / len(across[0])
            area = rest.inset(6, 5).squares(len(xs), len(ys), side)
            cells = dict(zip(((x, y) for y in ys for x in xs), area.grid(len(xs), len(ys)), strict=True))
            _tiles(book.pen, lesson, cells)
            for x in xs:
                book.pen.label(Box(cells[x, ys[0]].x, area.y - 5, side, 4), column_name(x), 8, "regular", SOFT_INK)
            for y in ys:
                name = Box(area.x - 6, cells[xs[0], y].y, 4.5, side)
                book.pen.label(name, str(y + 1), 8, "regular", SOFT_INK, "right")


def _tiles(pen: Pen, lesson: Lesson, cells: dict[Spot, Box]) -> None:
    for (x, y), cell in cells.items():
        if (x, y) in lesson.setup.garden:
            pen.rect(cell, SAND if (x + y) % 2 else "#fff4d8", INK, 0.2)
            pen.label(cell.inset(cell.width / 9), str(lesson.painted.rows[y][x]), 1.45 * cell.width)
    if track := lesson.setup.track:
        for lane in track.lanes:
            _lane(pen, cells.get(lane), cells.get(ahead(lane, track.facing, track.length - 1)), track.facing)


def _lane(pen: Pen, first: Box | None, last: Box | None, facing: Facing) -> None:
    """Draws a lane, either end of which may be on another sheet."""
    angle = degrees(facing)
    if first:
        with pen.at(first.centre, angle, first.width / 2):
            pen.polygon([(-0.35, 1), (0, 0.68), (0.35, 1)], INK)
    if last:
        with pen.at(last.centre, angle):
            pen.rect(Box(-last.width / 2, -last.width / 2 - 1.3, last.width, 1.6), INK)


def number_tiles(book: Book, lesson: Lesson) -> None:
    spots: list[Spot] = list(lesson.setup.garden.numbers)
    if len(spots) > MOST_TILE_PAGES:
        raise ValueError(f"parts: number tiles take a page each, and {len(spots)} is more than {MOST_TILE_PAGES}.")
    for x, y in spots:
        with book.page("Number tiles", alone=True) as body:
            place, rest = body.split_top(10)
            book.pen.label(
                place, f"Row {y + 1}, column {column_name(x)}. This edge is the top.", 12, "regular", SOFT_INK
            )
            book.pen.label(rest, str(lesson.painted.rows[y][x]), 560, colour=HEDGE)
            foot = rest.split_bottom(30)[0].inset(45, 0)  # So that 6 and 9 can be told apart from any side.
            book.pen.line([(foot.x, foot.y), (foot.right, foot.y)], HEDGE, 2.5)
