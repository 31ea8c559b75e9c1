"""Drawing on a page."""

import hashlib
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from itertools import pairwise
from typing import Literal

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from robotnight.printing.box import Box, Point
from robotnight.printing.prose import INK, LINE, PAPER, SLACK_BEFORE, Align, Block, Run, Text, fitted
from robotnight.printing.typeface import Font, printable, width_of

SMALLEST_READABLE = 5.5
_CAP_HEIGHT = 0.66
_DARK, _BLACK = 0.3, "#000000"
_FINE = 0.2
_HOLLOW_FROM = 100
"""To save ink, letters of this size are only outlined."""


class Pen:
    """A pen can save ink by itself: fills become outlines, lines finer, colours black, and light lettering dark."""

    def __init__(self, canvas: Canvas, saves_ink: bool) -> None:
        self.saves_ink = saves_ink
        self.lacking: dict[str, str] = {}
        """Each character that no font has maps to a text that uses it."""
        self.too_small: list[str] = []
        """These texts had to be set too small to read."""
        self._canvas = canvas
        self._stamps: set[str] = set()

    def rect(
        self, box: Box, fill: str | None = None, line: str | None = None, weight: float = 0.3, radius: float = 0
    ) -> None:
        if not any(paint := self._paint(fill, line, weight)):
            return
        place = box.x * mm, -box.bottom * mm, box.width * mm, box.height * mm
        if radius:
            self._canvas.roundRect(*place, radius * mm, *paint)
        else:
            self._canvas.rect(*place, *paint)

    def circle(
        self, centre: Point, radius: float, fill: str | None = None, line: str | None = None, weight: float = 0.3
    ) -> None:
        self._canvas.circle(centre[0] * mm, -centre[1] * mm, radius * mm, *self._paint(fill, line, weight))

    def polygon(
        self, points: Sequence[Point], fill: str | None = None, line: str | None = None, weight: float = 0.3
    ) -> None:
        path = self._canvas.beginPath()
        path.moveTo(points[0][0] * mm, -points[0][1] * mm)
        for x, y in points[1:]:
            path.lineTo(x * mm, -y * mm)
        path.close()
        self._canvas.drawPath(path, *self._paint(fill, line, weight))

    def lines(self, segments: Sequence[tuple[Point, Point]], colour: str = INK, weight: float = 0.3) -> None:
        self._paint(None, colour, weight)
        # The canvas's own way of writing numbers takes most of the time for a page of mazes.
        path = (f"{x0 * mm:.2f} {-y0 * mm:.2f} m {x1 * mm:.2f} {-y1 * mm:.2f} l" for (x0, y0), (x1, y1) in segments)
        self._canvas.addLiteral(f"{' '.join(path)} S")

    def line(self, points: Sequence[Point], colour: str = INK, weight: float = 0.3) -> None:
        self.lines(list(pairwise(points)), colour, weight)

    def arrow(self, points: Sequence[Point], colour: str = INK, weight: float = 0.5, head: float = 1.8) -> None:
        (x0, y0), (x, y) = points[-2:]
        angle = math.atan2(y - y0, x - x0)
        barbs = [(x - head * math.cos(angle + side), y - head * math.sin(angle + side)) for side in (-0.6, 0.6)]
        self.line(points, colour, weight)
        self.line([barbs[0], (x, y), barbs[1]], colour, weight)

    def label(
        self, box: Box, text: str, size: float, font: Font = "bold", colour: str = INK, align: Align = "centre"
    ) -> None:
        """Writes one line in the middle of the box's height, smaller if it must be."""
        shown, font = printable(text, font, self.lacking)
        width = width_of(shown, font) / mm
        fitting = min(size, box.width / (width or 1), box.height * mm)
        if fitting < min(size, SMALLEST_READABLE):
            self.too_small.append(text)
        left = box.x + SLACK_BEFORE[align] * (box.width - width * fitting)
        self._draw_text([Run((left, box.centre[1] + fitting / mm * _CAP_HEIGHT / 2), shown, font, fitting, colour)])

    def write(self, box: Box, blocks: Sequence[Block], place: Literal["top", "middle"] = "top") -> Box:
        """Writes the blocks, and returns what is left of the box beneath them."""
        return self.write_columns([(box, blocks)], place)

    def write_columns(
        self,
        columns: Sequence[tuple[Box, Sequence[Block]]],
        place: Literal["top", "middle"] = "top",
        largest: float = 1,
    ) -> Box:
        """Writes all the columns at one scale. Nothing is ever cut off: it shrinks instead."""
        laid, scale = fitted(columns, self.lacking, largest)
        texts = [block for _, blocks in columns for block in blocks if isinstance(block, Text)]
        if scale < 1 and texts and min(block.size for block in texts) * scale < SMALLEST_READABLE:
            self.too_small.append(max((block.text for block in texts), key=len))
        for column, (box, _) in zip(laid, columns, strict=True):
            with self.at((0, (box.height - column.height) / 2)) if place == "middle" else nullcontext():
                self._draw_text(column.runs)
                if column.heavy_rules:
                    self.lines(column.rules, LINE, 0.12)
                    self.lines(column.heavy_rules, INK, 0.3)
        return columns[0][0].split_top(max(column.height for column in laid))[1]

    @contextmanager
    def at(self, origin: Point, clockwise: float = 0, scale: float = 1) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(origin[0] * mm, -origin[1] * mm)
        if clockwise:
            self._canvas.rotate(-clockwise)
        if scale != 1:
            self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    def stamp(self, name: str, box: Box, draw: Callable[[Box], object]) -> None:
        """Draws a picture once, and after that repeats it. Copies are then alike to the last dot."""
        name = hashlib.blake2b(name.encode(), digest_size=8).hexdigest()
        if name not in self._stamps:
            self._stamps.add(name)
            self._canvas.beginForm(name, 0, -math.ceil(box.height * mm), math.ceil(box.width * mm), 0)
            draw(Box(0, 0, box.width, box.height))
            self._canvas.endForm()
        with self.at((box.x, box.y)):
            self._canvas.doForm(name)

    def _paint(self, fill: str | None, line: str | None, weight: float) -> tuple[bool, bool]:
        if self.saves_ink:
            dark = fill is not None and fill != INK and _lightness(fill) < 2 * _DARK
            line = _grey(line) if line else _BLACK if dark else None
            weight = min(weight, max(_FINE, weight / 2))
            fill = fill and (_BLACK if fill == INK else PAPER)
        if fill:
            self._canvas.setFillColor(_colour(fill))
        if line:
            self._canvas.setStrokeColor(_colour(line))
            self._canvas.setLineWidth(weight * mm)
            self._canvas.setLineCap(1)
            self._canvas.setLineJoin(1)
        return line is not None, fill is not None

    def _draw_text(self, runs: Sequence[Run]) -> None:
        writing, style = self._canvas.beginText(), None
        hollow = self.saves_ink and any(run.size >= _HOLLOW_FROM for run in runs)
        if hollow:
            self._paint(None, INK, 2.4)
            writing.setTextRenderMode(1)
        for (x, y), text, font, size, colour in runs:
            if style != (style := (font, size, colour)):
                writing.setFont(font, size)
                writing.setFillColor(_colour(_BLACK if self.saves_ink else colour))
            writing.setTextOrigin(x * mm, -y * mm)
            writing.textLine(text)
        if hollow:
            writing.setTextRenderMode(0)
        self._canvas.drawText(writing)


@cache
def _colour(code: str) -> Color:
    return HexColor(code)


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def _grey(colour: str) -> str:
    return "#999999" if _lightness(colour) > 2 * _DARK else _BLACK


def regular_polygon(centre: Point, radius: float, corners: int, clockwise: float = 0) -> list[Point]:
    """Returns the corners of a regular polygon, with one at the top unless it is turned."""
    angles = (math.radians(clockwise + 360 * corner / corners) for corner in range(corners))
    return [(centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)) for angle in angles]
