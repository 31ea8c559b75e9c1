"""A PDF read back, with no help from the code that drew it. Lengths are in millimetres from the top left."""

import ctypes
import re
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

import msgspec
import pypdfium2
from pypdfium2 import raw

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.packs.reading import read_pack
from robotnight.printing.order import Order
from robotnight.printing.press import print_kit

MM = 72 / 25.4
GAMES = RUNAWAY, INHUMAN, UNDERCOVER, SNEAK = "runaway-robot", "inhuman-conditions", "undercover", "sneak-in-the-grass"
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def plain(text):
    return " ".join(text.translate(_STRAIGHT).split())


def squeezed(text):
    """For finding a text wherever its lines were broken."""
    return plain(text).replace(" ", "")


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def has(self, point):
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def holds(self, other, margin=0):
        return self.has((other.left - margin, other.top - margin)) and self.has(
            (other.right + margin, other.bottom + margin)
        )


class Letter(NamedTuple):
    text: str
    area: Area
    centre: tuple[float, float]
    index: int


@dataclass
class Card:
    page: "Page"
    area: Area
    letters: list[Letter]

    @cached_property
    def text(self):
        return squeezed("".join(letter.text for letter in self.letters))


class Page:
    def __init__(self, page, number):
        self.pdf, self.number, self._strokes = page, number, {}
        self.width, self.height = (length / MM for length in page.get_size())
        self.words = page.get_textpage()
        self.text = plain(self.words.get_text_range().replace("\ufffe", "-"))
        footer = re.search(r"· ([^·]+) · page (\d+)", self.text)
        self.caption = footer and footer[1]

    def area(self, left, bottom, right, top):
        return Area(left / MM, self.height - top / MM, right / MM, self.height - bottom / MM)

    @cached_property
    def letters(self):
        found, words, sides = [], self.words.raw, [ctypes.c_double() for _ in range(4)]
        left, right, bottom, top = sides
        for at in range(self.words.count_chars()):
            # pdfium gives a hyphen that ends a line as U+0002.
            if (text := chr(raw.FPDFText_GetUnicode(words, at)).replace("\x02", "-")).strip():
                raw.FPDFText_GetCharBox(words, at, *sides)
                area = self.area(left.value, bottom.value, right.value, top.value)
                found.append(Letter(text, area, area.centre, at))
        return found

    @cached_property
    def _paths(self):
        found = []
        page, width = self.pdf.raw, ctypes.c_float()
        for path in (raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page))):
            if raw.FPDFPageObj_GetType(path) == raw.FPDF_PAGEOBJ_PATH:
                raw.FPDFPageObj_GetStrokeWidth(path, width)
                found.append((round(width.value / MM, 2), path))
        return found

    def strokes(self, weight):
        """The straight lines of that weight."""
        if weight in self._strokes:
            return self._strokes[weight]
        lines, x, y = self._strokes.setdefault(weight, []), ctypes.c_float(), ctypes.c_float()
        for path in (path for width, path in self._paths if width == weight):
            raw.FPDFPageObj_GetMatrix(path, moved := raw.FS_MATRIX())
            matrix, last = pypdfium2.PdfMatrix.from_raw(moved), None
            for at in range(raw.FPDFPath_CountSegments(path)):
                raw.FPDFPathSegment_GetPoint(segment := raw.FPDFPath_GetPathSegment(path, at), x, y)
                across, up = matrix.on_point(x.value, y.value)
                point = round(across / MM, 2), round(self.height - up / MM, 2)
                if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
                    lines.append((last, point))
                last = point
        return lines

    @cached_property
    def cut_marks(self):
        return [(a, b) for a, b in self.strokes(0.12) if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 2.5]

    @cached_property
    def pieces(self):
        """What cutting along the marks gives."""
        xs = sorted({a[0] for a, b in self.cut_marks if a[0] == b[0]})
        ys = sorted({a[1] for a, b in self.cut_marks if a[1] == b[1]})
        return [Area(left, top, right, bottom) for top, bottom in pairwise(ys) for left, right in pairwise(xs)]

    def card(self, area):
        return Card(self, area, [letter for letter in self.letters if area.has(letter.centre)])

    @cached_property
    def cards(self):
        return [card for card in map(self.card, self.pieces) if card.letters]

    def behind(self, area):
        """Where that lies on the next page, when the sheet is flipped on its long edge."""
        return Area(self.width - area.right, area.top, self.width - area.left, area.bottom)


class Kit:
    def __init__(self, game, *decks, replace=False, **order):
        files = [(msgspec.json.encode(each), f"{at}.json") for at, each in enumerate(decks)]
        packs = [read_pack(game, data, name, replace).valid_pack() for data, name in files]
        self.printed = print_kit(game, Order(**order), packs)
        self._document = pypdfium2.PdfDocument(self.printed.pdf)
        self.pages = [Page(page, number) for number, page in enumerate(self._document, start=1)]

    def of(self, caption):
        return [page for page in self.pages if page.caption == caption]

    def cards(self, caption):
        return [card for page in self.of(caption) for card in page.cards]

    def text(self, caption=None):
        return " ".join(page.text for page in (self.of(caption) if caption else self.pages))

    def backs(self, caption):
        """All that is drawn behind each card: every shape with its place on the card, and the words."""
        for card in self.cards(caption):
            page, area = self.pages[card.page.number], card.page.behind(card.area)
            things = page.pdf.get_objects(max_depth=1)
            (back,) = (thing for thing in things if area.has(page.area(*thing.get_bounds()).centre))
            drawn = page.area(*back.get_bounds())
            assert area.holds(drawn)
            assert abs(drawn.centre[0] - area.centre[0]) + abs(drawn.centre[1] - area.centre[1]) < 0.05
            shapes = tuple(shape.get_bounds() for shape in page.pdf.get_objects(form=back))
            yield shapes, page.card(area).text


@cache
def usual(game, paper="a4", ink_saving=False):
    if game == INHUMAN and (paper != "a4" or ink_saving):
        return Kit(game, paper=paper, ink_saving=ink_saving, options={"modules": [built_in().modules[0].id]})
    return Kit(game, paper=paper, ink_saving=ink_saving)
