"""Telling whether one name could pass for another."""

import re
import unicodedata
from functools import lru_cache

from robotnight.kernel.text import visible

# Marks that draw nothing: variation selectors, a joiner, Khmer's inherent vowels, and a dot on a letter that has one.
_UNSEEN_MARKS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\u180b-\u180f\u034f\u17b4\u17b5]|(?<=[ij])\u0307")


def look_alike(one: str, other: str) -> bool:
    """Tells whether a reader could take one text for the other. Accents and vowel signs count, and case doesn't."""
    one, other = _as_drawn(one), _as_drawn(other)
    return one.casefold() == other.casefold() or (len(one) == len(other) and all(map(_passes_for, one, other)))


@lru_cache(1024)
def _as_drawn(text: str) -> str:
    return _UNSEEN_MARKS.sub("", visible(unicodedata.normalize("NFKD", text)))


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
