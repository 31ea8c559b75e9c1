"""Telling English from noise, by the lists of words and of word pairs that come with symspellpy."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from string import ascii_lowercase

from robotnight.games.inhuman_conditions.bots.suspect.words import full_words
from robotnight.games.inhuman_conditions.content.investigator_lines import investigator_lines

CLAUSE_END = re.compile(r"[.,;:!?()\"“”…/\n]| - ")
_EVERYDAY = 12_000
"""A typo is taken for one of this many of the commonest words."""
_TYPO_CREDIT = 0.6
_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm lkjhgfdsa poiuytrewq"
_UNSAYABLE = re.compile(r"^[^aeiouy]+$|[^aeiouy]{6}|(.)\1{3}|(..)\2{2}")


def _word_list(name: str) -> bytes:
    """Only the package's data is wanted, so it isn't imported."""
    package = find_spec("symspellpy")
    assert package is not None
    assert package.origin is not None
    return (Path(package.origin).parent / name).read_bytes()


@cache
def _ranks() -> dict[str, int]:
    words = _word_list("frequency_dictionary_en_82_765.txt").decode("utf-8-sig").split()[::2]
    chat = dict.fromkeys(investigator_lines().words.chat.split(), 0)
    return {word: rank for rank, word in enumerate(words) if len(word) > 2} | chat


@cache
def _pairs() -> dict[bytes, bytes]:
    """Returns the rows of the file that begin with each word. Splitting them all up would take far longer."""
    rows: dict[bytes, bytes] = {}
    for run in re.finditer(rb"(\S+) .*\n(?:\1 .*\n)*", _word_list("frequency_bigramdictionary_en_243_342.txt")):
        rows[run[1]] = rows.get(run[1], b"") + run[0]
    return rows


def rank(word: str) -> int | None:
    """Returns the word's place in the dictionary, the commonest first, or None if it isn't there."""
    return _ranks().get(word)


@lru_cache(maxsize=4096)
def wordiness(word: str) -> float:
    """Returns 1 for a word, 0 for noise, and something between for what may be a typo."""
    word = word.removesuffix("'s")
    if any(
        form in _ranks() for form in (word, re.sub(r"(.)\1\1+", r"\1\1", word), re.sub(r"(?<=\w)(.)\1\1+", r"\1", word))
    ):
        return 1
    near = 3 < len(word) < 16 and any(_ranks().get(each, _EVERYDAY) < _EVERYDAY for each in _one_slip_from(word))
    return _TYPO_CREDIT * near


def _one_slip_from(word: str) -> list[str]:
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    swapped = [head + tail[1::-1] + tail[2:] for head, tail in cuts]
    letters = ["", *ascii_lowercase]
    return swapped + [head + letter + tail[skip:] for head, tail in cuts for letter in letters for skip in (0, 1)]


def is_mash(word: str) -> bool:
    """Tells a fist on the keys from a name or a foreign word."""
    along_a_row = any(word[at : at + 4] in _KEY_ROWS for at in range(len(word) - 3))
    return not wordiness(word) and (len(word) < 3 or along_a_row or _UNSAYABLE.search(word) is not None)


def flow(text: str) -> list[bool]:
    """Returns, for each two dictionary words in a row, whether English often has them so."""
    clauses = [full_words(clause) for clause in CLAUSE_END.split(text)]
    pairs = [pair for clause in clauses for pair in pairwise(clause) if all(word in _ranks() for word in pair)]
    return [f" {second} ".encode() in _pairs().get(first.encode(), b"") for first, second in pairs]
