"""What a program can spot in a typed line. A check only hints and informs bots: it never rules on a person."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

_WORD = re.compile(r"\w[^ ']*(?:'\w[^ ']*)*")

Phrases = Annotated[list[Annotated[str, Meta(min_length=1, max_length=40)]], Meta(min_length=1, max_length=600)]
"""These are whole words or phrases, in any case. A `*` at the end stands for any ending."""
Count = Annotated[int, Meta(ge=1, le=200)]


class _Check(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Words(_Check, frozen=True, tag="words"):
    any: Phrases
    times: Count = 1


class Opens(_Check, frozen=True, tag="opens"):
    """The line begins with one of these."""

    any: Phrases


class Marks(_Check, frozen=True, tag="marks"):
    """Characters, such as a question mark or the digits."""

    any: Annotated[str, Meta(min_length=1, max_length=40)]
    times: Count = 1


class Length(_Check, frozen=True, tag="length"):
    """In words."""

    fewest: Count = 1
    most: Count = 200


class Run(_Check, frozen=True, tag="run"):
    """So many words in a row that are the same word, or that have the same first letter."""

    words: Count
    initials: bool = False


Check = Words | Opens | Marks | Length | Run


def spots(checks: Iterable[Check], line: str) -> bool:
    """Tells whether any of the checks finds its thing."""
    return any(_spots(check, line) for check in checks)


@lru_cache(maxsize=256)
def words_of(line: str) -> tuple[str, ...]:
    letters = line.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return tuple(_WORD.findall("".join(each if _is_in_words(each) else " " for each in letters)))


def _is_in_words(letter: str) -> bool:
    """Many scripts write their vowels as marks, which are no letters to Python."""
    is_mark = unicodedata.category(letter) in ("Mn", "Mc") and letter != "\N{VARIATION SELECTOR-16}"
    return letter.isalnum() or letter == "'" or is_mark


def _spots(check: Check, line: str) -> bool:
    words = words_of(line)
    match check:
        case Words(phrases, times):
            return _times_found(tuple(phrases), words) >= times
        case Opens(phrases):
            return _pattern(tuple(phrases)).match(" ".join(words)) is not None
        case Marks(marks, times):
            return sum(letter in marks for letter in line) >= times
        case Length(fewest, most):
            return fewest <= len(words) <= most
        case Run(length, initials):
            return any(len(list(run)) >= length for _, run in groupby(word[0] if initials else word for word in words))


@lru_cache(maxsize=4096)
def _times_found(phrases: tuple[str, ...], words: tuple[str, ...]) -> int:
    return len(_pattern(phrases).findall(" ".join(words)))


@lru_cache(maxsize=1024)
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    forms = [
        re.escape(" ".join(words)) + (r"\S*" if phrase.endswith("*") else "(?:'s)?")
        for phrase in phrases
        if (words := words_of(phrase))
    ]
    return re.compile(rf"(?<!\S)(?:{'|'.join(forms) or '(?!)'})(?!\S)")
