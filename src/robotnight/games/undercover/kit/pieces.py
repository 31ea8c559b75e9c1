"""The cards, the map and the number tiles."""

from collections.abc import Sequence

from robotnight.games.undercover.garden import Facing, Spot, ahead
from robotnight.games.undercover.kit.lesson import Card, Lesson, column_name
from robotnight.games.undercover.kit.wording import orders, role_name, words_for
from robotnight.games.undercover.options import Start
from robotnight.games.undercover.program import Program
from robotnight.games.undercover.turn_rule import CardTurn
from robotnight.printing.backs import card_back
from robotnight.printing.book import Book
from robotnight.printing.box import Box
from robotnight.printing.pen import Pen
from robotnight.printing.prose import INK, LINE, PAPER, SOFT_INK, Text

HEDGE, SAND, RED = "#22603c", "#f7dca4", "#c42636"
CARD = (94.0, 84.0)
ARROWS: dict[Facing, str] = {"north": "↑", "east": "→", "south": "↓", "west": "←"}
MOST_TILE_PAGES = 1000
_IN_A_TABLE = 10
_MOST_TABLES = 2


def card_face(pen: Pen, box: Box, card: Card, lesson: Lesson, starts: Sequence[Start]) -> None:
    """Every role has the same layout and colours, so that a glimpse tells nothing."""
    pen.rect(inner := box.inset(3), line=HEDGE, weight=0.5, radius=3)
    top, body = inner.inset(3, 2).split_top(7, gap=1)
    role, number = top.columns((3, 1))
    team = f", team {card.team.capitalize()}" if card.team else ""
    pen.label(role, role_name(card.role, words_for(lesson.options)) + team, 15, colour=HEDGE, align="left")
    pen.label(number, f"Card {card.number}" if card.number else "Spare", 10, "regular", SOFT_INK, "right")
    words, table, foot = body.rows((20, 30, 14), gap=1.5)
    pen.write(words, [Text(orders(card.role, lesson), 9.5)], "middle")
    program, racing = card.program, lesson.options.is_race
    draw_table(pen, table, program, lesson)
    notes = [Text("On 0 steps, stay put. Your next move is then 1 step.", 8.5)]
    if racing:
        notes.append(Text(f"After every move, count {program.card.wait} slowly.", 11, "bold", gap=0.2))
    else:
        listed = "  ".join(f"{lesson.name_of(start.at)}{ARROWS[start.facing]}" for start in starts)
        notes.append(Text("At the edge, turn left on an odd tile and right on an even one.", 8.5, gap=0))
        notes.append(Text(listed, 8.5, lead="Start on one of:", gap=0))
    pen.write(foot, notes, "middle")


def draw_table(pen: Pen, box: Box, program: Program, lesson: Lesson) -> None:
    card, numbers, racing = program.card, list(program.steps), lesson.options.is_race
    caption, box = box.split_top(4.5, gap=0.5)
    rule = f"{card.title}: steps = {card.move}"
    if len(numbers) > _IN_A_TABLE * _MOST_TABLES:
        turning = [] if racing else [Text(card.turn, 12, lead="Turn:")]
        pen.write(
            box,
            [Text(rule, 14, "bold"), Text("n is the whole number on your tile. Round down.", 9), *turning],
            "middle",
        )
        return
    pen.label(caption, rule, 8.5, "regular", SOFT_INK, "left")
    chunks = [numbers[start : start + _IN_A_TABLE] for start in range(0, len(numbers), _IN_A_TABLE)]
    names = ["Tile" if lesson.painted.whole else "Tile ends in", "Steps", *([] if racing else ["Turn on it"])]
    for part, chunk in zip(box.rows(len(chunks), gap=1), chunks, strict=True):
        heads, cells = part.split_left(13)
        for head, name in zip(heads.rows(len(names)), names, strict=True):
            pen.write(head.inset(0.3), [Text(name, 8, "bold")], "middle")
        for column, n in zip(cells.columns(_IN_A_TABLE), chunk, strict=False):
            tile, steps, *turn = column.rows(len(names))
            pen.rect(tile, SAND, INK, 0.2)
            pen.label(tile.inset(0.4), str(n), 13)
            pen.rect(steps, PAPER, INK, 0.2)
            pen.label(steps.inset(0.4), str(program.steps[n]), 16, colour=HEDGE)
            for cell in turn:
                pen.rect(cell, PAPER, INK, 0.2)
                _turn_arrow(pen, cell, program.turns[n])


def _turn_arrow(pen: Pen, cell: Box, turn: CardTurn) -> None:
    """With a letter, for those who still mix up left and right arrows."""
    with pen.at(cell.centre, scale=min(1, cell.height / 8)):
        if turn == "straight":
            pen.arrow([(0, 2), (0, -2)], LINE, 0.35, 1.2)
            return
        side = -1 if turn == "left" else 1
        pen.arrow([(-2 * side, 3), (-2 * side, -1.8), (2.4 * side, -1.8)], RED, 0.6, 1.5)
        pen.label(Box.around((0.6 * side, 1.6), 3, 3), turn[0].upper(), 8, colour=RED)


def back(pen: Pen, box: Box, _: Card) -> None:
    def robot(inside: Box) -> None:
        with pen.at(inside.centre):
            pen.line([(0, -7), (0, -11)], INK, 0.9)
            pen.circle((0, -12), 1.6, RED, INK, 0.6)
            pen.rect(Box(-12, -7, 24, 19), SAND, INK, 0.9, radius=5)
            for x in (-5, 5):
                pen.circle((x, 0.5), 3.3, PAPER, INK, 0.7)
                pen.circle((x + 1.4, 0.5), 1.3, INK)
            pen.line([(-3, 7.5), (3, 7.5)], INK, 0.9)

    card_back(pen, box, [Text("Undercover", 18, "bold", HEDGE, "centre")], HEDGE, "#dff0d4", robot)


def garden_map(book: Book, lesson: Lesson) -> None:
    rows, track, pen = lesson.painted.rows, lesson.setup.track, book.pen
    width = max(map(len, rows))
    with book.page("Map", lesson.painted.title, alone=True) as body:
        top, rest = body.split_top(16, gap=2)
        chalk = f"Chalk {width} by {len(rows)} tiles, each about 60 cm wide, or use a painted grid with these numbers."
        lanes = "Racers start on the tiles with an arrow, and finish by stepping past the thick line."
        north = "Mark the top edge with an arrow. The arrows beside the start tiles on the cards go by it."
        pen.write(top, [Text(chalk, 11), Text(lanes if track else north, 11)])
        area = rest.inset(5).squares(width, len(rows), largest=24)
        cells = dict(
            zip(((x, y) for y in range(len(rows)) for x in range(width)), area.grid(width, len(rows)), strict=True)
        )
        side = area.width / width
        for (x, y), cell in cells.items():
            if (x, y) in lesson.setup.garden:
                pen.rect(cell, SAND if (x + y) % 2 else "#fff4d8", INK, min(0.25, side / 30))
                pen.label(cell.inset(side / 9), str(rows[y][x]), 1.45 * side)
            if not lesson.numbers_name_tiles and not x:
                pen.label(Box(cell.x - 6, cell.y, 5, side), str(y + 1), 8, "regular", SOFT_INK, "right")
            if not lesson.numbers_name_tiles and not y:
                pen.label(Box(cell.x, cell.y - 5, side, 4), column_name(x), 8, "regular", SOFT_INK)
        for lane in track.lanes if track else ():
            assert track is not None
            _lane(pen, cells[lane], cells[ahead(lane, track.facing, track.length - 1)], track.facing)
        if not track:
            pen.label(Box(area.x, area.bottom + 1, area.width, 4), "↑ is towards the top of this map", 10, "regular")


def _lane(pen: Pen, first: Box, last: Box, facing: Facing) -> None:
    half, angle = first.width / 2, 90 * list(ARROWS).index(facing)
    with pen.at(first.centre, angle):
        pen.polygon([(-0.35 * half, half), (0, 0.6 * half), (0.35 * half, half)], RED)
    with pen.at(last.centre, angle):
        pen.line([(-half, -half), (half, -half)], RED, 1.3)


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
            book.pen.label(rest, str(lesson.painted.rows[y][x]), 330 if book.pen.saves_ink else 560, colour=HEDGE)
            foot = rest.split_bottom(30)[0].inset(45, 0)  # So that 6 and 9 can be told apart from any side.
            book.pen.line([(foot.x, foot.y), (foot.right, foot.y)], HEDGE, 2.5)
