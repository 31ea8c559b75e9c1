"""The fonts. They cover Latin with its accents, Greek and Cyrillic."""

import unicodedata
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

Font = Literal["regular", "bold", "typed"]

STAND_IN = "\N{WHITE SQUARE}"
_FILES = {"regular": "SourceSans3-Regular", "bold": "SourceSans3-Bold", "typed": "SourceCodePro-Bold"}


@cache
def letters() -> dict[Font, frozenset[str]]:
    """Registers the fonts, and gives the characters that each can draw."""
    drawn = {}
    for name in get_args(Font):
        with files(__package__).joinpath(f"fonts/{_FILES[name]}.ttf").open("rb") as file:
            font = TTFont(name, file)
        pdfmetrics.registerFont(font)
        drawn[name] = frozenset(map(chr, font.face.charToGlyph))
    return drawn


def printable(text: str, font: Font, lacking: dict[str, str]) -> tuple[str, Font]:
    """The text, with a box for each character that no font has. `lacking` is told of those, with where they stood."""
    if letters()[font].issuperset(text):
        return text, font
    font = "bold" if font == "typed" else font
    # Joiners and variation selectors draw nothing by themselves.
    shown = [c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f"]
    for letter in (letter for letter in shown if letter not in letters()[font]):
        lacking.setdefault(letter, text)
    return "".join(letter if letter in letters()[font] else STAND_IN for letter in shown), font
