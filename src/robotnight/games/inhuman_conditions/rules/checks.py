"""What a program can spot in a typed line. A check only hints and informs bots: it never rules on a person."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Annotated

from msgspec import Meta, Struct

_WORD = re.compile(r"\w[^ ']*(?:'\w[^ ']*)*")
_HALVES = re.compile(r"\b([a-z]{3,}?)s?-([a-z]{3,}?)s?\b")
_CLAUSE_END = re.compile(r"[.!?;:()\N{HORIZONTAL ELLIPSIS}\N{EM DASH}]")
_CONSONANTS = "bcdfghjklmnpqrstvwxz"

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


class Pair(_Check, frozen=True, tag="pair"):
    """One of the first phrases, and then one of the others, with at most `gap` words between them."""

    first: Phrases
    then: Phrases
    gap: Annotated[int, Meta(ge=0, le=10)] = 0


class Addresses(_Check, frozen=True, tag="addresses"):
    """One of the first phrases, a comma, any titles, and one word that ends the clause: Sorry, dear teapot."""

    first: Phrases
    titles: Phrases
    but: Phrases
    """The last word is none of these, and has no capital as a name would."""


class Initials(_Check, frozen=True, tag="initials"):
    """Words in a row whose first letters spell this."""

    spell: Annotated[str, Meta(min_length=2, max_length=10)]


class Bookends(_Check, frozen=True, tag="bookends"):
    """The line begins and ends with the same word, and has something between."""


class Palindrome(_Check, frozen=True, tag="palindrome"):
    """A word of at least so many letters that reads the same backwards."""

    letters: Count


class Jingle(_Check, frozen=True, tag="jingle"):
    """A hyphenated word whose halves differ only in how they begin, or in one vowel: argy-bargy, flip-flop."""


Check = Words | Opens | Marks | Length | Run | Pair | Addresses | Initials | Bookends | Palindrome | Jingle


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
        case Pair(first, then, gap):
            return _has_pair(tuple(first), tuple(then), gap, " ".join(words))
        case Addresses():
            return _addresses(check, line)
        case Initials(spell):
            return spell.casefold() in "".join(word[0] for word in words)
        case Bookends():
            return len(words) > 2 and words[0] == words[-1]
        case Palindrome(letters):
            return any(len(word) >= letters and word.isalpha() and word == word[::-1] for word in words)
        case Jingle():
            return any(_jingles(*halves) for halves in _HALVES.findall(line.casefold()))


def _has_pair(first: tuple[str, ...], then: tuple[str, ...], gap: int, text: str) -> bool:
    starts = [found.start() for found in _pattern(then).finditer(text)]
    ends = [found.end() for found in _pattern(first, longest_first=True).finditer(text)] if starts else []
    return any(end < start and text.count(" ", end, start) <= gap + 1 for end in ends for start in starts)


def _addresses(check: Addresses, line: str) -> bool:
    first, titles, but = (_pattern(tuple(each), longest_first=True) for each in (check.first, check.titles, check.but))
    for sentence in _CLAUSE_END.split(line):
        for before, after in pairwise(sentence.split(",")):
            opening, called = " ".join(words_of(before)), words_of(after)
            if not called or not any(found.end() == len(opening) for found in first.finditer(opening)):
                continue
            only_titles = not titles.sub("", " ".join(called[:-1])).strip()
            if only_titles and not but.match(called[-1]) and after.split()[-1].islower():
                return True
    return False


def _jingles(left: str, right: str) -> bool:
    rhymes = left.lstrip(_CONSONANTS) == right.lstrip(_CONSONANTS) != ""
    changes = [{one, other} for one, other in zip(left, right, strict=False) if one != other]
    swings = len(left) == len(right) and changes in ([{"i", "a"}], [{"i", "o"}])
    return left != right and (rhymes or swings)


@lru_cache(maxsize=4096)
def _times_found(phrases: tuple[str, ...], words: tuple[str, ...]) -> int:
    return len(_pattern(phrases).findall(" ".join(words)))


@lru_cache(maxsize=1024)
def _pattern(phrases: tuple[str, ...], longest_first: bool = False) -> re.Pattern[str]:
    forms = [
        re.escape(" ".join(words)) + (r"\S*" if phrase.endswith("*") else "(?:'s)?")
        for phrase in (sorted(phrases, key=len, reverse=True) if longest_first else phrases)
        if (words := words_of(phrase))
    ]
    return re.compile(rf"(?<!\S)(?:{'|'.join(forms) or '(?!)'})(?!\S)")
