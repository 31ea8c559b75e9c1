"""The turn on a Robot card, in plain words: "left on an even tile", or "right above 6; otherwise left".

    rule   = "never" | "none" | clause, {(";" | ","), clause}
    clause = ["always" | "otherwise"], ("left" | "right" | "straight"), [tiles]
    tiles  = "on", ("odd" | "even" | number, {("or" | "and" | ","), number}) | ("above" | "below"), number

The words "turn", "go", "a", "an", "the", "tile", "number" and "digit" are ignored. The first clause that fits the tile
decides, and with none the Robot goes straight on.
"""

import re
from functools import lru_cache
from typing import Literal, cast

CardTurn = Literal["left", "right", "straight"]

MOST_LETTERS = 100

_IGNORED = re.compile(r"\b(turns?|go|an?|the|tiles?|numbers?|digits?)\b|(?<=[0-9])\.0{1,2}\b|\.\s*$")
_BETWEEN_CLAUSES = re.compile(r";|,(?! ?(?:or |and )?[0-9])")
_CLAUSE = re.compile(
    r"(?:always |otherwise )?(?P<turn>left|right|straight)"
    r"(?: on (?P<parity>odd|even)| on (?P<listed>[0-9]+(?:(?:,? or |,? and | ?, ?)[0-9]+)*)"
    r"| above (?P<above>[0-9]+)| below (?P<below>[0-9]+)|(?<=straight) on)?"
)


def turn_on(rule: str, n: int) -> CardTurn:
    """Raises ValueError if the rule can't be read."""
    return next((cast(CardTurn, clause["turn"]) for clause in _clauses(rule) if _fits(clause, n)), "straight")


def _fits(clause: re.Match[str], n: int) -> bool:
    if clause["parity"]:
        return n % 2 == (clause["parity"] == "odd")
    if clause["listed"]:
        return n in map(int, re.findall("[0-9]+", clause["listed"]))
    if clause["above"]:
        return n > int(clause["above"])
    return n < int(clause["below"]) if clause["below"] else True


@lru_cache(1024)
def _clauses(rule: str) -> tuple[re.Match[str], ...]:
    if len(rule) > MOST_LETTERS:
        raise ValueError(f"A turn rule can have {MOST_LETTERS} characters, and this has {len(rule)}.")
    words = " ".join(_IGNORED.sub(" ", rule.lower()).split())
    if words in ("never", "none"):
        return ()
    clauses = []
    for part in _BETWEEN_CLAUSES.split(words):
        if not (clause := _CLAUSE.fullmatch(part.strip())):
            examples = '"left on an even tile", "right on 3 or 7", "left above 5" or "never"'
            raise ValueError(f'"{rule}" is not a turn rule. Write one like {examples}.')
        clauses.append(clause)
    return tuple(clauses)
