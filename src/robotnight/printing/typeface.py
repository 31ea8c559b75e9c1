"""The fonts. They cover Latin with its accents, Greek and Cyrillic."""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

Font = Literal["regular", "bold", "typed"]

PLACEHOLDER = "\N{WHITE SQUARE}"
_FILES = {"regular": "SourceSans3-Regular", "bold": "SourceSans3-Bold", "typed": "SourceCodePro-Bold"}
_OPENING = re.compile(r"""(?<![^\s(\[])["']+(?=\S)""")
_OPENED = str.maketrans("'\"", "\u2018\u201c")
_CLOSED = str.maketrans("'\"", "\u2019\u201d")


@cache
def glyphs() -> dict[Font, frozenset[str]]:
    """Registers the fonts, and gives the characters that each can draw."""
    drawn = {}
    for name in get_args(Font):
        with files(__package__).joinpath(f"fonts/{_FILES[name]}.ttf").open("rb") as file:
            font = TTFont(name, file)
        pdfmetrics.registerFont(font)
        drawn[name] = frozenset(map(chr, font.face.charToGlyph))
    return drawn


@cache
def widths(font: Font) -> dict[str, float]:
    """Returns the width of each character, at a size of one point."""
    return {letter: pdfmetrics.stringWidth(letter, font, 1) for letter in glyphs()[font]}


def width_of(text: str, font: Font) -> float:
    return sum(map(widths(font).__getitem__, text))


def printable(text: str, font: Font, lacking: dict[str, str]) -> tuple[str, Font]:
    """Returns the text with curly quotes, and a box for each character that no font has, which `lacking` records."""
    plain = re.sub(r"\s", " ", unicodedata.normalize("NFC", text))
    curled = _OPENING.sub(lambda quotes: quotes[0].translate(_OPENED), plain).translate(_CLOSED)
    if glyphs()[font].issuperset(curled):
        return curled, font
    font = "bold" if font == "typed" else font
    # Joiners and variation selectors draw nothing by themselves.
    shown = [c for c in curled if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f"]
    for letter in (letter for letter in shown if letter not in glyphs()[font]):
        lacking.setdefault(letter, text)
    return "".join(letter if letter in glyphs()[font] else PLACEHOLDER for letter in shown), font
