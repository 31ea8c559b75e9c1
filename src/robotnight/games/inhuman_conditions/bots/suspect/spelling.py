"""Mending typos, and leaving alone the real words that the script has no key for."""

from functools import cache, lru_cache
from string import ascii_letters

from rapidfuzz import process
from rapidfuzz.distance import OSA

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import key_words
from robotnight.games.inhuman_conditions.content.script import script, script_files

_LETTERS_ONLY = bytes(ord(chr(code).lower()) if chr(code) in ascii_letters else ord(" ") for code in range(256))
_NEIGHBOURS = "qwertyuiop asdfghjkl zxcvbnm aeiaoeuiy csz"
"""Letters that stand side by side here are typed for each other, by a thumb or by a guess at the spelling."""
_SHORTEST, _SHORT, _LONG, _LONGEST = 3, 4, 9, 20


@cache
def _all_words() -> frozenset[str]:
    return frozenset(b" ".join(script_files().values()).translate(_LETTERS_ONLY).decode().split())


@cache
def _dictionary(initial: str) -> list[str]:
    return sorted(word for word in _all_words() if word[0] == initial and len(word) > _SHORT)


@cache
def _targets() -> list[str]:
    vocabulary = script().vocabulary
    return [*key_words(), *" ".join([vocabulary.small, vocabulary.following, *vocabulary.synonyms]).split()]


def is_known(word: str) -> bool:
    """The script is long enough to serve as a dictionary of everyday words."""
    return not _all_words().isdisjoint((word, word.removesuffix("s"), f"{word}s"))


@lru_cache(maxsize=4096)
def corrected(word: str) -> str:
    if not _SHORTEST <= len(word) <= _LONGEST or not word.isalpha() or is_known(word):
        return word
    near = process.extract(word, _targets(), scorer=OSA.distance, score_cutoff=1 + (len(word) >= _LONG), limit=12)
    likely = [meant for meant, _, _ in near if _is_slip(word, meant)]
    if likely:
        return min(likely, key=lambda meant: sorted(meant) != sorted(word))
    if word.endswith("s") and len(word) > _SHORT + 1 and (singular := corrected(word[:-1])) != word[:-1]:
        return f"{singular}s"
    if len(word) <= _SHORT + 1:
        return word
    near = process.extract(word, _dictionary(word[0]), scorer=OSA.distance, score_cutoff=1, limit=12)
    return next((meant for meant, _, _ in near if _is_slip(word, meant)), word)


def _is_slip(typed: str, meant: str) -> bool:
    if sorted(typed) == sorted(meant):
        return True
    if typed[0] != meant[0]:
        return False
    if len(typed) <= _SHORT:
        return len(meant) > len(typed) or set(typed) == set(meant)
    if len(typed) != len(meant) or len(typed) >= _LONG:
        return True
    return all(a == b or a + b in _NEIGHBOURS or b + a in _NEIGHBOURS for a, b in zip(typed, meant, strict=True))
