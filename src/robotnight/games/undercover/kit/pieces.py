"""The cards."""

import re
from collections.abc import Sequence

from robotnight.games.undercover.kit.lesson import STARTS_LISTED, Card, Lesson
from robotnight.games.undercover.kit.wording import orders, role_name, words_for
from robotnight.games.undercover.rules.options import Start
from robotnight.games.undercover.rules.program import Program
from robotnight.games.undercover.rules.turn_rule import CardTurn
from robotnight.kernel.grid import degrees
from robotnight.printing.backs import card_back
from robotnight.printing.box import Box
from robotnight.printing.pen import Pen
from robotnight.printing.prose import INK, LINE, PAPER, SOFT_INK, Text

HEDGE, SAND, RED = "#22603c", "#f7dca4", "#c42636"
CARD = (94.0, 84.0)
_IN_A_ROW = 10
_N = re.compile(r"\bn\b")
_SIGNS = str.maketrans("-*/", "\N{MINUS SIGN}\N{MULTIPLICATION SIGN}\N{DIVISION SIGN}")


def card_face(pen: Pen, box: Box, card: Card, lesson: Lesson, starts: Sequence[Start]) -> None:
    """Every role has the same layout and colours, so that a glimpse tells nothing."""
    pen.rect(inner := box.inset(3), line=HEDGE, weight=0.5, radius=3)
    top, body = inner.inset(3, 2).split_top(7, gap=1)
    role, number = top.columns((3, 1))
    team = f", team {card.team.capitalize()}" if card.team else ""
    pen.label(role, role_name(card.role, words_for(lesson.options)) + team, 15, colour=HEDGE, align="left")
    pen.label(number, f"Card {card.number}" if card.number else "Spare", 10, "regular", SOFT_INK, "right")
    racing = lesson.options.is_race
    words, table, foot = body.rows((18, 31, 13) if racing else (17, 28, 18), gap=1.2)
    pen.write(words, [Text(orders(card.role, lesson), 10.5 if racing else 9.5)], "middle")
    draw_table(pen, table, card.program, lesson)
    zero = Text("On 0 steps, stay put. Your next move is then 1 step.", 9.5 if racing else 8.5)
    if racing:
        wait = Text(f"After every move, {waiting(card.program)}.", 12, "bold", gap=0.2)
        pen.write(foot, [zero, wait], "middle")
        return
    notes, strip = foot.split_top(7.6, gap=0.6)
    pen.write(notes, [zero, Text("At the edge, turn left on an odd tile and right on an even one.", 8.5, gap=0)])
    if card.role == "officer":
        pen.label(strip, "Start on any tile at the edge.", 10, align="left")
    else:
        _starts(pen, strip, starts, lesson)


def waiting(program: Program) -> str:
    return f"count slowly to {program.card.wait}" if program.card.wait else "go straight on"


def _starts(pen: Pen, box: Box, starts: Sequence[Start], lesson: Lesson) -> None:
    head, cells = box.split_left(14)
    pen.write(head, [Text("Start on one tile:", 8, "bold")], "middle")
    for cell, start in zip(cells.columns(STARTS_LISTED, gap=0.6), starts, strict=False):
        pen.rect(cell, line=LINE, weight=0.2, radius=1)
        name, way = cell.inset(0.4).rows(2)
        pen.label(name, lesson.name_of(start.at), 10)
        with pen.at(way.centre, degrees(start.facing)):
            pen.arrow([(0, 1.6), (0, -1.6)], HEDGE, 0.45, 1.3)


def draw_table(pen: Pen, box: Box, program: Program, lesson: Lesson) -> None:
    card, numbers, racing = program.card, list(program.steps), lesson.options.is_race
    rule = f"{card.title}: steps = {_N.sub('tile', card.move).translate(_SIGNS)}"
    if not lesson.has_tables:
        key = Text("Read the whole number on your tile. Round down, and take less than 0 as 0.", 9)
        turning = [] if racing else [Text(card.turn, 12, lead="Turn:")]
        pen.write(box, [Text(rule, 14, "bold"), key, *turning], "middle")
        return
    caption, box = box.split_top(4.5, gap=0.3)
    pen.write(caption, [Text(rule, 8.5, colour=SOFT_INK)], "middle")
    chunks = [numbers[start : start + _IN_A_ROW] for start in range(0, len(numbers), _IN_A_ROW)]
    names = ["Tile" if lesson.painted.whole else "Last digit", "Steps", *([] if racing else ["Turn"])]
    for part, chunk in zip(box.rows(len(chunks), gap=1), chunks, strict=True):
        heads, cells = part.split_left(14)
        for head, name in zip(heads.rows(len(names)), names, strict=True):
            pen.write(head.inset(0.3, 0), [Text(name, 8, "bold")], "middle")
        for column, n in zip(cells.columns(_IN_A_ROW), chunk, strict=False):
            tile, steps, *turn = column.rows(len(names))
            pen.rect(tile, SAND, INK, 0.2)
            pen.label(tile.inset(0.4), str(n), 13)
            pen.rect(steps, PAPER, INK, 0.2)
            pen.label(steps.inset(0.4), str(program.steps[n]), 16, colour=HEDGE)
            for cell in turn:
                pen.rect(cell, PAPER, INK, 0.2)
                _turn_arrow(pen, cell, program.turns[n])


def _turn_arrow(pen: Pen, cell: Box, turn: CardTurn) -> None:
    """Draws the arrow with a letter, for those who still mix up left and right arrows."""
    with pen.at(cell.centre, scale=min(0.9, cell.height / 8.5)):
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
