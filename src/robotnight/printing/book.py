"""A kit's pages: sheets to read, and cards to cut out, each with its back behind it."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from robotnight.printing import typeface
from robotnight.printing.box import Box
from robotnight.printing.order import Order
from robotnight.printing.pen import Pen
from robotnight.printing.prose import INK, SOFT_INK, Block, Text

T = TypeVar("T")

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CUTTING_AREA = (188, 252)
"""This area fits on both papers, with its marks, inside a home printer's margins."""
_MARGIN = 14
_GROWTH = 1.18
"""A sheet's type is set this much larger, if there is room."""
_MARK_GAP, _MARK_LENGTH = 1, 3

rl_config.useA85 = 0  # Spelling each page out in ASCII is slow, and makes the file a quarter larger.


class Book:
    def __init__(self, title: str, credit: str, accent: str, order: Order) -> None:
        typeface.glyphs()
        self.paper = Box(0, 0, *PAPERS[order.paper])
        self.pages = 0
        self.samples: dict[str, int] = {}
        """Each caption maps to the first page that has it."""
        self._title, self._credit, self._accent, self.two_sided = title, credit, accent, order.two_sided
        self._bookmark: str | None = None
        self._file = io.BytesIO()
        size = self.paper.width * mm, self.paper.height * mm
        self._canvas = Canvas(self._file, size, invariant=True, initialFontName="regular", lang="en")  # type: ignore[arg-type]
        self._canvas.setTitle(f"{title}: print kit")
        self._canvas.setAuthor("Robot Night")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if order.two_sided else "Simplex")
        self.pen = Pen(self._canvas, order.ink_saving)

    def bookmark(self, title: str) -> None:
        """Names the next page that is begun, in the PDF's outline."""
        self._bookmark = title

    @contextmanager
    def page(self, caption: str, heading: str | None = None, alone: bool = False) -> Iterator[Box]:
        """A page that is `alone` gets a sheet to itself, since it will be handed out, written on or cut up."""
        if alone:
            self._start_new_sheet()
        with self._page(caption):
            body = self.paper.inset(_MARGIN)
            if heading:
                top, body = body.split_top(13, gap=4)
                self.pen.label(top, heading, 25, colour=self._accent, align="left")
                self.pen.line([(top.x, top.bottom), (top.right, top.bottom)], self._accent, 0.7)
            yield body
        if alone:
            self._start_new_sheet()

    def heading(self, text: str) -> Text:
        return Text(text, 13, "bold", self._accent, gap=0.8)

    def sheet(self, caption: str, heading: str, opening: str, *columns: Sequence[Block], alone: bool = False) -> None:
        """Adds one page to read, in columns."""
        with self.page(caption, heading, alone) as body:
            rest = self.pen.write(body.split_top(30)[0], [Text(opening, 12)])
            body = body.split_top(rest.y - body.y, gap=4)[1]
            self.pen.write_columns(list(zip(body.columns(len(columns), gap=7), columns, strict=True)), largest=_GROWTH)

    def cards(
        self,
        caption: str,
        size: tuple[float, float],
        cards: Sequence[T],
        face: Callable[[Pen, Box, T], object],
        back: Callable[[Pen, Box, T], object] | None = None,
    ) -> None:
        """Cards share their cuts. Their grid is centred and mirrored behind, for a sheet flipped on its long edge."""
        across, down = (int(room // length) for room, length in zip(CUTTING_AREA, size, strict=True))
        area = Box.around(self.paper.centre, across * size[0], down * size[1])
        places = area.grid(across, down)
        for start in range(0, len(cards), len(places)):
            placed = list(zip(places, cards[start : start + len(places)], strict=False))
            self._start_new_sheet()
            with self._page(caption):
                for box, card in placed:
                    face(self.pen, box, card)
                self._cut_marks([box for box, _ in placed])
            if back and self.two_sided:
                with self._page(f"{caption}: backs"):
                    for box, card in placed:
                        back(self.pen, box._replace(x=self.paper.width - box.right), card)
        self._start_new_sheet()

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _cut_marks(self, boxes: Sequence[Box]) -> None:
        near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
        xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
        ys = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
        area = Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0])
        marks = [((x, area.y - near), (x, area.y - far)) for x in xs]
        marks += [((x, area.bottom + near), (x, area.bottom + far)) for x in xs]
        marks += [((area.x - near, y), (area.x - far, y)) for y in ys]
        marks += [((area.right + near, y), (area.right + far, y)) for y in ys]
        # Crosses at the corners remain as a guide when the first cuts have taken the margins off.
        marks += [each for x in xs for y in ys for each in (((x - 1, y), (x + 1, y)), ((x, y - 1), (x, y + 1)))]
        self.pen.lines(marks, INK, 0.12)

    def _start_new_sheet(self) -> None:
        if self.two_sided and self.pages % 2:
            self._canvas.showPage()
            self.pages += 1

    @contextmanager
    def _page(self, caption: str) -> Iterator[None]:
        self.samples.setdefault(caption, self.pages)
        self.pages += 1
        if self._bookmark:
            self._canvas.bookmarkPage(str(self.pages))
            self._canvas.addOutlineEntry(self._bookmark, str(self.pages))
            self._bookmark = None
        with self.pen.at((0, -self.paper.height)):
            yield
            where, credit = Box(_MARGIN, self.paper.height - 9.3, self.paper.width - 2 * _MARGIN, 3).columns((2, 3), 4)
            self.pen.label(where, f"{self._title} · {caption} · page {self.pages}", 7, "regular", SOFT_INK, "left")
            self.pen.label(credit, self._credit, 7, "regular", SOFT_INK, "right")
        self._canvas.showPage()
