"""The back of a card. Its pattern is busy enough to keep the face from showing through."""

from collections.abc import Callable

from robotnight.printing.box import Box
from robotnight.printing.pen import Pen
from robotnight.printing.prose import LINE, PAPER, Text

_BORDER = 4
"""The border is left white, so that a sheet that shifts in the printer marks no card."""
_SPACING, _SPARSE = 2.4, 4


def card_back(
    pen: Pen, box: Box, words: list[Text], colour: str, pale: str, emblem: Callable[[Box], object] | None = None
) -> None:
    def draw(whole: Box) -> None:
        field = whole.inset(_BORDER)
        pen.rect(field, pale)
        lattice, spacing = [], _SPARSE if pen.saves_ink else _SPACING
        for step in range(1, int((field.width + field.height) / spacing) + 1):
            run = step * spacing
            x0, y0 = min(run, field.width), max(0, run - field.width)
            x1, y1 = max(0, run - field.height), min(run, field.height)
            lattice.append(((field.x + x0, field.y + y0), (field.x + x1, field.y + y1)))
            lattice.append(((field.right - x0, field.y + y0), (field.right - x1, field.y + y1)))
        pen.lines(lattice, *((LINE, 0.1) if pen.saves_ink else (colour, 0.35)))
        pen.rect(field, line=colour, weight=(weight := 0.25 if pen.saves_ink else 0.8))
        plate = Box.around(whole.centre, 0.68 * field.width, (0.66 if emblem else 0.42) * field.height)
        pen.rect(plate, PAPER, colour, weight, radius=2.5)
        inside = plate.inset(2)
        if emblem:
            picture, inside = inside.split_top(0.62 * inside.height)
            emblem(picture)
        pen.write(inside, words, "middle")

    pen.stamp(f"back {words} {colour} {box.width:.1f} {box.height:.1f}", box, draw)
