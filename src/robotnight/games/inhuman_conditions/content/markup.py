"""The markup by which a card shows in a line: `I use [two eggs|num:some eggs][|fire:, until they catch light].`

The words before the first bar are the plain ones. Each tag names a restriction that they break, or a drive, and may be
followed by the words that the holder of that card says instead.
"""

import re
from collections.abc import Container, Mapping
from functools import lru_cache
from typing import NamedTuple

_CHOICE = re.compile(r"\[([^][|]*)((?:\|[^][|]+)+)\]")
_SLOT = re.compile(r"\{(\w*)\}")
_JOINTS = re.compile(r"\[[^]]*\]|\{\w*\}")
_MARK, _SHORTEST_MARK = 32, 20


class Wording(NamedTuple):
    text: str
    plain: frozenset[str]
    """These tags are on words that were left as they are."""
    changed: frozenset[str]
    """The other words of these tags were used."""


def worded(line: str, holding: Container[str] = ()) -> Wording:
    """Returns the line as the holder of some tags' cards says it."""
    plain: set[str] = set()
    changed: set[str] = set()

    def chosen(found: re.Match[str]) -> str:
        options = [option.partition(":") for option in found[2][1:].split("|")]
        tag, words = next(((tag, words) for tag, colon, words in options if colon and tag in holding), ("", found[1]))
        changed.update([tag] if tag else [])
        plain.update(other for other, _, _ in options if other != tag and words)
        return words

    text = " ".join(_CHOICE.sub(chosen, line).split()) if "[" in line else line
    return Wording(text, frozenset(plain), frozenset(changed))


def tags_in(line: str) -> set[str]:
    return {option.partition(":")[0] for _, options in _CHOICE.findall(line) for option in options[1:].split("|")}


def slots_in(line: str) -> set[str]:
    return set(_SLOT.findall(line))


def filled(line: str, slots: Mapping[str, str]) -> str:
    """Fills the slots that it can, in one pass, so that nothing put in is read as a slot. `{Town}` gets a capital."""

    def value(found: re.Match[str]) -> str:
        words = slots.get(found[1].lower())
        if words is None:
            return found[0]
        return words[:1].upper() + words[1:] if found[1].istitle() else words

    return _SLOT.sub(value, line) if "{" in line else line


@lru_cache(maxsize=4096)
def marks(line: str) -> tuple[str, ...]:
    """Returns scraps of a line by which to know it in a transcript, however it was worded and filled."""
    if "[" not in line and "{" not in line:
        return (line[:_MARK],)
    fixed = [piece.strip()[:_MARK] for piece in _JOINTS.split(line)]
    if long := [piece for piece in fixed if len(piece) >= _SHORTEST_MARK]:
        return tuple(long)
    wordings = (worded(line, [tag]).text for tag in ("", *sorted(tags_in(line))))
    return tuple(max(_JOINTS.split(text), key=len).strip()[:_MARK] or line for text in wordings)
