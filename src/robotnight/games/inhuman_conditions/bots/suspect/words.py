"""The words of a typed line, in their full forms and as stems."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from Stemmer import Stemmer

from robotnight.games.inhuman_conditions.content.script import script

_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)?")
_ENDINGS = {"re": "are", "ve": "have", "ll": "will", "d": "would", "m": "am"}
_STEMMER = Stemmer("english", 0)

WordList = Literal["small", "following", "pivots", "averse", "fond", "wicked", "unspoken", "men", "women", "people"]


def full_words(text: str) -> list[str]:
    """Returns the words in lower case and without accents, with contractions and abbreviations written out."""
    text = text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if not text.isascii():
        text = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    spellings = script().vocabulary.spellings
    found: list[str] = []
    for word in _WORD.findall(text):
        base, _, ending = word.partition("'")
        if full := spellings.get(base + ending if ending == "t" else word):
            found += full.split()
        else:
            found += [base, _ENDINGS[ending]] if ending in _ENDINGS else [word]
    return found


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """Synonyms share a stem."""
    root: str = _STEMMER.stemWord(word)
    return _synonyms().get(root, root)


@lru_cache(maxsize=4096)
def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, full_words(text)))


def content(found: Iterable[str]) -> frozenset[str]:
    """Returns the stems that say what a line is about."""
    return frozenset(found) - listed("small")


@cache
def listed(name: WordList) -> frozenset[str]:
    return frozenset(map(stem, getattr(script().vocabulary, name).split()))


@cache
def _synonyms() -> dict[str, str]:
    rows = [_STEMMER.stemWords(row.split()) for row in script().vocabulary.synonyms]
    return {word: row[0] for row in rows for word in row[1:]}
