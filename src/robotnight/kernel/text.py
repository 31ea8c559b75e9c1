"""What people type: kept as typed, less what could disguise it or upset the text around it."""

import re
import unicodedata
from functools import lru_cache

# Control characters, and the marks that override the direction of the text after them.
_DISRUPTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Marks that draw nothing: variation selectors, a joiner, Khmer's inherent vowels, and a dot on a letter that has one.
_UNSEEN_MARKS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\u180b-\u180f\u034f\u17b4\u17b5]|(?<=[ij])\u0307")
# The end of a sentence in several scripts, with any quotation marks or brackets after it.
_ENDED = re.compile("[.!?…\u3002\uff01\uff1f\u061f\u06d4\u0964][\"'\u2019\u201c\u201d»\u300d)]*$")


def tidied(text: str) -> str:
    return " ".join(_DISRUPTIVE.sub(" ", unicodedata.normalize("NFC", text)).split())


def one_line(text: str, what: str, longest: int) -> str:
    """The text on one line. If it is empty or too long, a ValueError says so of `what`."""
    text = tidied(text)
    if len(text) > longest:
        raise ValueError(f"{what} can have at most {longest} characters, and this has {len(text)}.")
    if is_blank(text):
        raise ValueError(f"{what} can't be empty.")
    return text


def is_blank(text: str) -> bool:
    return all(unicodedata.category(letter) == "Mn" for letter in _visible(unicodedata.normalize("NFKC", text)))


def as_sentence(text: str) -> str:
    """The text with a full stop, unless it has an ending, so that the next one doesn't run on from it."""
    return text if _ENDED.search(text) else f"{text}."


def look_alike(one: str, other: str) -> bool:
    """Whether a reader could take one text for the other. Accents and vowel signs count, and case doesn't."""
    one, other = _as_drawn(one), _as_drawn(other)
    return one.casefold() == other.casefold() or (len(one) == len(other) and all(map(_passes_for, one, other)))


@lru_cache(1024)
def _as_drawn(text: str) -> str:
    return _UNSEEN_MARKS.sub("", _visible(unicodedata.normalize("NFKD", text)))


def _visible(text: str) -> str:
    return "".join(each for each in text if each not in _BLANKS and unicodedata.category(each) not in ("Cf", "Zs"))


@lru_cache(4096)
def _passes_for(one: str, other: str) -> bool:
    """Only a letter of another script passes. Whoever reads a script tells its own apart, as Turks do their two i's."""
    if one.casefold() == other.casefold():
        return True
    if (one + other).isascii():
        return False
    from confusable_homoglyphs import categories, confusables  # Its tables are slow to load, and few rooms need them.

    def shapes(letter: str) -> set[str]:
        return {
            letter,
            *(twin["c"] for found in confusables.is_confusable(letter) or () for twin in found["homoglyphs"]),
        }

    return categories.alias(one) != categories.alias(other) and not shapes(one).isdisjoint(shapes(other))
