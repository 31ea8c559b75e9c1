"""The counters, and a level as a board."""

from functools import partial
from string import ascii_lowercase
from typing import Literal, NamedTuple

from robotnight.games.sneak_in_the_grass.content.built_in import built_in
from robotnight.games.sneak_in_the_grass.rules.board import GRASS, WALL
from robotnight.games.sneak_in_the_grass.rules.levels import Level
from robotnight.games.sneak_in_the_grass.rules.options import Deal
from robotnight.kernel.grid import Facing, Spot, degrees
from robotnight.printing.book import Book
from robotnight.printing.box import Box, page_ranges
from robotnight.printing.pen import Pen
from robotnight.printing.prose import INK, LINE, PAPER, SOFT_INK, Table, Text

GREEN, RED, AMBER = "#1d6b43", "#d81e12", "#ffb020"
COUNTER = (20.0, 20.0)
SEATS = ("#1769e0", "#9334d6", "#007f85", "#c2187a")
PATTERNS = (
    "Straight on. When blocked, turn right.",
    "Straight on. When blocked, turn left.",
    "Straight on. When blocked, turn about, by two right turns.",
    "Two steps, then turn right. When blocked, turn right and count afresh.",
    "Two steps, then turn left. When blocked, turn left and count afresh.",
    "A sentry. It stays, and turns right once a round.",
)
_LARGEST_TILE = 30
_ROOM_FOR_PATTERNS = 45
_MOST_ACROSS, _MOST_DOWN = 9, 10
"""A page takes this many tiles. A larger board goes over several, so that counters still fit."""


class Counter(NamedTuple):
    kind: Literal["player", "origin", "mower", "hunt", "warhead", "hiding"]
    number: int = 0


def draw_piece(pen: Pen, box: Box, counter: Counter, facing: Facing = "north", note: str = "") -> None:
    """Draws a piece on a canvas 20 each way, about its own middle."""
    scale, seat = box.width / 20, SEATS[(counter.number - 1) % len(SEATS)]
    with pen.at(box.centre, degrees(facing), scale):
        match counter.kind:
            case "player":
                pen.polygon([(-4.4, -3.4), (0, -9), (4.4, -3.4)], INK)
                pen.circle((0, 1.6), 6.4, seat, INK, 0.5)
            case "mower":
                pen.polygon([(-6, -4), (-6.5, -7), (-3.5, -5.6), (0, -9.2), (3.5, -5.6), (6.5, -7), (6, -4)], INK)
                pen.lines([((x, y), (x, y + 2.4)) for x in (-7, 7) for y in (-2, 4)], INK, 1.5)
                pen.rect(Box(-6.3, -4.4, 12.6, 12.8), "#e3e6e4", INK, 0.5, radius=2)
                pen.polygon([(-5, -3.6), (0, -2.9), (5, -3.6), (4.2, -1.6), (-4.2, -1.6)], RED)
            case "origin":
                pen.rect(Box(-8, -8, 16, 16), line=seat, weight=0.9, radius=2)
                pen.polygon([(-5, 5), (-5, -6), (1, -4), (-5, -2)], seat, seat, 0.6)
            case "hunt":
                pen.circle((0, 0), 6, line=RED, weight=0.8)
                pen.lines(
                    [((0, -8.5), (0, -4.5)), ((0, 4.5), (0, 8.5)), ((-8.5, 0), (-4.5, 0)), ((4.5, 0), (8.5, 0))],
                    RED,
                    0.8,
                )
            case "warhead":
                pen.polygon([(-2.5, 3.5), (-5.5, 8), (5.5, 8), (2.5, 3.5)], RED, INK, 0.5)
                pen.polygon(
                    [(0, -8.6), (2.7, -5), (3.6, 0), (2.7, 5.4), (-2.7, 5.4), (-3.6, 0), (-2.7, -5)], AMBER, INK, 0.5
                )
                pen.polygon([(1, -4.6), (-1.5, -0.2), (0.1, -0.2), (-0.9, 3.8), (1.6, -1.2), (0, -1.2)], INK)
            case "hiding":
                _blades(pen, Box(-8, -9, 16, 11))
    with pen.at(box.centre, scale=scale):
        if counter.kind == "hiding":
            pen.label(Box(-9, 3, 18, 5), "Hiding", 10)
        elif counter.number:
            shift = {"player": 1.6, "mower": 3, "origin": 2.5}.get(counter.kind, 0)
            across, down = {"north": (0, shift), "east": (-shift, 0), "south": (0, -shift), "west": (shift, 0)}[facing]
            colour = PAPER if counter.kind == "player" else INK
            name = str(counter.number) if counter.kind in ("player", "origin") else mower_letter(counter.number)
            pen.label(Box.around((across, down), 9, 8), name + note, 19, colour=colour)


def mower_letter(number: int) -> str:
    """Mowers are lettered in the order that they move. Numbers are kept for patterns and players."""
    return "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnpqrstu"[number - 1]


def counter_face(pen: Pen, box: Box, counter: Counter) -> None:
    draw_piece(pen, box.inset(0.6), counter)


def counter_back(pen: Pen, box: Box, counter: Counter) -> None:
    if words := {"mower": "Wreck", "player": "Dead"}.get(counter.kind):
        name = mower_letter(counter.number) if counter.kind == "mower" else counter.number
        pen.write(box.inset(2), [Text(str(line), 12, "bold", RED, "centre", gap=0) for line in (words, name)], "middle")
    else:
        counter_face(pen, box, counter)


def _blades(pen: Pen, box: Box) -> None:
    tips = (0.3, 0.05, 0.25, 0, 0.2, 0.1, 0.35)
    for blade, tip in zip(box.columns(len(tips)), tips, strict=True):
        points = [
            (blade.x, box.bottom),
            (blade.right - tip * blade.width, box.y + tip * box.height),
            (blade.right, box.bottom),
        ]
        pen.polygon(points, "#3f9d58", GREEN, 0.15)


def _ground(pen: Pen, box: Box, tile: str) -> None:
    inside = box.inset(0.5)
    pen.rect(
        inside, {GRASS: "#cdeec0", WALL: "#d9a58b"}.get(tile, "#fffdf5"), INK if tile == WALL else LINE, radius=1.5
    )
    if tile == GRASS:
        _blades(pen, inside.inset(1).split_bottom(0.55 * inside.height)[0])
    elif tile == WALL:
        courses = inside.rows(4)
        joints = [((row.x, row.y), (row.right, row.y)) for row in courses[1:]]
        for at, row in enumerate(courses):
            shares = (0.25, 0.75) if at % 2 else (0.5,)
            joints += [
                ((row.x + share * row.width, row.y), (row.x + share * row.width, row.bottom)) for share in shares
            ]
        pen.lines(joints, "#7c4a35", 0.3)


def _own_rules(deal: Deal) -> str:
    rules = {
        f" Par is {deal.par} rounds.": deal.par,
        " Attacks never miss.": deal.sure_attacks,
        " Use every player, even if you play alone.": deal.all_starts,
    }
    return "".join(rule for rule, applies in rules.items() if applies)


def numbered_title(level: Level) -> str:
    """A level of the campaign has the number that it has on the map."""
    campaign = built_in().levels
    return f"Level {campaign.index(level) + 1}: {level.title}" if level in campaign else level.title


def column_letters(x: int) -> str:
    """After z comes aa, as in a spreadsheet."""
    laps, letter = divmod(x, len(ascii_lowercase))
    return (column_letters(laps - 1) if laps else "") + ascii_lowercase[letter]


def draw_coordinates(pen: Pen, boxes: dict[Spot, Box]) -> None:
    """Letters the columns above the tiles, and numbers the rows to their left."""
    left, top = min(boxes)
    for (x, y), box in boxes.items():
        if y == top:
            pen.label(Box.around((box.centre[0], box.y - 2), 4, 4), column_letters(x), 9, colour=SOFT_INK)
        if x == left:
            pen.label(Box.around((box.x - 2, box.centre[1]), 4, 4), str(y + 1), 9, colour=SOFT_INK)


def level_board(book: Book, level: Level) -> None:
    deal = level.deal
    across, down = page_ranges(len(deal.board[0]), _MOST_ACROSS), page_ranges(len(deal.board), _MOST_DOWN)
    for row, ys in enumerate(down):
        for column, xs in enumerate(across):
            with book.page("Levels", numbered_title(level), alone=len(across) * len(down) > 1) as body:
                key = "Set each counter on its picture. Beside a mower's letter is its pattern. North is up."
                key += _own_rules(deal)
                if len(across) * len(down) > 1:
                    key += f" This is sheet {column + 1} across and {row + 1} down: cut out and join all of them."
                top, rest = body.split_top(17, gap=4)
                book.pen.write(top, [Text(level.trick, 12, "bold"), Text(key, 10, colour=SOFT_INK)])
                side = rest.squares(len(across[0]), len(down[0]), _LARGEST_TILE).width / len(across[0])
                area = rest.squares(len(xs), len(ys), side)
                spots = [(x, y) for y in ys for x in xs]
                boxes = dict(zip(spots, area.grid(len(xs), len(ys)), strict=True))
                draw_tiles(book.pen, level, boxes)
                draw_coordinates(book.pen, boxes)
                below = rest.split_top(area.height, gap=5)[1]
                if len(across) * len(down) == 1 and below.height >= _ROOM_FOR_PATTERNS:
                    used = [(die, PATTERNS[die - 1]) for die in sorted({each.pattern for each in deal.robots})]
                    book.pen.write(below, [Table([("Pattern", "The mower goes"), *used], (1, 8), 11)])


def draw_tiles(pen: Pen, level: Level, boxes: dict[Spot, Box], lettered: bool = True) -> None:
    deal = level.deal
    pieces: list[tuple[Spot, Counter, Facing, str]] = [(deal.warhead, Counter("warhead"), "north", "")]
    pieces += [(each.at, Counter("player", at + 1), each.facing, "") for at, each in enumerate(deal.players)]
    pieces += [
        (each.at, Counter("mower", at + 1 if lettered else 0), each.facing, str(each.pattern))
        for at, each in enumerate(deal.robots)
    ]
    for (x, y), box in boxes.items():
        tile = deal.board[y][x]
        pen.stamp(f"tile {tile} {box.width:.2f}", box, partial(_ground, pen, tile=tile))
        here = [piece for piece in pieces if piece[0] == (x, y)]
        side = next(side for side in range(1, 9) if side * side >= len(here))
        for place, (_, counter, facing, note) in zip(box.inset(1.5).grid(side, side), here, strict=False):
            draw = partial(draw_piece, pen, counter=counter, facing=facing, note=note)
            pen.stamp(f"piece {counter} {facing} {note} {place.width:.2f}", place, draw)
