"""The tiles and the player boards."""

from reportlab.lib.units import mm

from robotnight.games.runaway_robot.content.reference import Tile
from robotnight.games.runaway_robot.content.wording import answer_in_words, in_words
from robotnight.games.runaway_robot.rules.faces import Fact, HasColour, HasShape
from robotnight.games.runaway_robot.rules.tiles import Shape
from robotnight.printing.backs import card_back
from robotnight.printing.box import Box, Point
from robotnight.printing.pen import Pen, regular_polygon
from robotnight.printing.prose import INK, LINE, PAPER, SOFT_INK, Text
from robotnight.printing.typeface import width_of

VIOLET, LILAC = "#5b3de8", "#e9e3f9"
TILE, BOARD = (62.0, 62.0), (188.0, 84.0)
_PAINT = {"red": "#ff7166", "yellow": "#ffd23f", "green": "#45d483", "blue": "#5cb1ff"}
_PALE = {"red": "#ffe0dc", "yellow": "#fff4c9", "green": "#d5f7e2", "blue": "#d9edff"}
_QUESTIONS = {"colour": "Which colour?", "shape": "Which shape?", "range": "Which number?", "facts": "Which is true?"}
_EDGE = 11


def draw_shape(pen: Pen, centre: Point, radius: float, shape: Shape, fill: str, weight: float) -> None:
    x, y = centre
    match shape:
        case "circle":
            pen.circle(centre, radius, fill, INK, weight)
        case "triangle":
            pen.polygon(regular_polygon((x, y + 0.28 * radius), 1.35 * radius, 3), fill, INK, weight)
        case "square":
            pen.rect(Box.around(centre, 1.8 * radius, 1.8 * radius), fill, INK, weight)
        case "pentagon":
            pen.polygon(regular_polygon((x, y + 0.08 * radius), 1.12 * radius, 5), fill, INK, weight)
        case "hexagon":
            pen.polygon(regular_polygon(centre, 1.12 * radius, 6, 30), fill, INK, weight)


def _robot(pen: Pen, box: Box, shape: Shape, fill: str, chest: str, variety: int) -> None:
    """Draws a robot on a canvas 20 wide and 30 high, about its own middle."""
    with pen.at(box.centre, scale=min(box.width / 20, box.height / 30)):
        waves = [(5, 7), (9, 4 if variety % 3 == 1 else 10)], [(-5, 7), (-9, 4 if variety % 3 == 2 else 10)]
        for limb in (*waves, [(0, -13), (0, 5)], [(-2.5, 12), (-2.5, 14.5)], [(2.5, 12), (2.5, 14.5)]):
            pen.line(limb, INK, 0.8)
        pen.circle((0, -13.6), 1, fill, INK, 0.5)
        pen.rect(Box(-6.5, 4, 13, 9), PAPER, INK, 0.6, radius=2.2)
        pen.label(Box(-6, 4, 12, 9), chest, 23)
        draw_shape(pen, (0, -4), 6.8, shape, fill, 0.6)
        eyes = -2.8 if shape == "triangle" else -4.6
        for x in (0,) if variety % 7 == 1 else (-2.1, 2.1):
            pen.circle((x, eyes), 1.7 if x else 2.2, PAPER, INK, 0.45)
            pen.circle((x + (variety % 3 - 1) * 0.45, eyes + 0.1), 0.7, INK)
        if variety % 2:
            pen.line([(-2, eyes + 3), (-0.8, eyes + 3.8), (0.8, eyes + 3.8), (2, eyes + 3)], INK, 0.55)
        else:
            pen.rect(Box(-2, eyes + 2.8, 4, 1.4), PAPER, INK, 0.4, radius=0.5)


def tile_face(pen: Pen, box: Box, tile: Tile) -> None:
    """Each answer reads the right way up from its own edge."""
    middle = box.inset(_EDGE + 1)
    pen.rect(middle, _PALE[tile.colour], LINE, radius=3)
    question, rest = middle.inset(1.2).split_top(4.5)
    kind, picture = rest.split_bottom(4.2)
    pen.label(question, _QUESTIONS[tile.asks], 10, colour=VIOLET)
    _robot(pen, picture, tile.shape, _PAINT[tile.colour], str(tile.number), tile.number)
    pen.label(kind, f"{tile.colour} {tile.shape}", 9, "regular")
    for quarter, answer in enumerate(tile.answers):
        with pen.at(box.centre, 90 * quarter):
            edge = Box(-middle.width / 2, middle.height / 2 + 0.6, middle.width, _EDGE - 2.2)
            lines = [("and " if at else "") + in_words(fact) for at, fact in enumerate(answer.facts)]
            size = 13 if len(answer_in_words(answer.facts)) < 14 else 9.5
            if len(answer.facts) == 1 and (signs := _signs(pen, answer.facts[0])):
                width = min(edge.width, 4.6 * signs + 2 + size * width_of(lines[0], "bold") / mm)
                marks, edge = Box.around(edge.centre, width, edge.height).split_left(4.6 * signs, gap=1)
                _draw_signs(pen, marks, answer.facts[0])
            pen.write(edge, [Text(line, size, "bold", align="centre", gap=0) for line in lines], "middle")


def _signs(pen: Pen, fact: Fact) -> int:
    if pen.saves_ink and isinstance(fact, HasColour):
        return 0
    listed = fact.colours if isinstance(fact, HasColour) else fact.shapes if isinstance(fact, HasShape) else ()
    return 0 if fact.negated or len(listed) > 2 else len(listed)


def _draw_signs(pen: Pen, box: Box, fact: Fact) -> None:
    for at, place in enumerate(box.columns(_signs(pen, fact))):
        if isinstance(fact, HasShape):
            draw_shape(pen, place.centre, 1.7, fact.shapes[at], LILAC, 0.3)
        elif isinstance(fact, HasColour):
            pen.rect(Box.around(place.centre, 3.8, 5.5), _PAINT[fact.colours[at]], radius=1)


def tile_back(pen: Pen, box: Box, _: Tile) -> None:
    """The arrow shows the others which end of a row is the small one."""

    def emblem(inside: Box) -> None:
        _robot(pen, inside, "circle", "#c3b6ff", "?", 3)
        pen.arrow([(inside.right - 4, inside.bottom + 2), (inside.x + 4, inside.bottom + 2)], VIOLET, 0.8, 2.5)

    words = [Text("smaller", 11, "bold", VIOLET, "centre")]
    card_back(pen, box, words, VIOLET, LILAC, emblem)


def named_robot(pen: Pen, box: Box, tile: Tile) -> None:
    """Its colour is written under it, for a printer that has none."""
    colour, picture = box.inset(0.5).split_bottom(3.2)
    _robot(pen, picture, tile.shape, _PAINT[tile.colour], str(tile.number), tile.number)
    pen.label(colour, tile.colour, 8, "regular")


def player_board(pen: Pen, box: Box, tiles: list[Tile]) -> None:
    pen.rect(box.inset(3), line=VIOLET, weight=0.6, radius=3)
    top, rest = box.inset(7, 5).split_top(7, gap=1)
    title, advice = top.columns((2, 3))
    pen.label(title, "Who ran away?", 16, colour=VIOLET, align="left")
    pen.label(advice, "Cross out the robots that it can't be. Circle your guess.", 9, "regular", SOFT_INK, "right")
    notes, crowd = rest.split_bottom(14, gap=1)
    for cell, tile in zip(crowd.grid(10, 2), tiles, strict=True):
        named_robot(pen, cell, tile)
    pen.lines([((line.x, line.bottom - 1), (line.right, line.bottom - 1)) for line in notes.rows(2)], LINE, 0.2)
