"""A Helper's answer in words, both ways: "red or green and not divisible by 3"."""

import re
from collections.abc import Sequence
from typing import Any, get_args

from robotnight.games.runaway_robot.rules.faces import Divisible, Fact, HasColour, HasShape, InRange
from robotnight.games.runaway_robot.rules.tiles import Colour, Shape

_OR = r"(?:,? n?or |, ?| ?/ ?)"
_COLOUR, _SHAPE = "|".join(get_args(Colour)), "|".join(get_args(Shape))
_NUMBER = r"([0-9]{1,4})(?:[.,]0{1,2}(?![0-9]))?"
_FACT = re.compile(
    rf"(?P<negated>not |neither )?(?:(?P<colours>(?:{_COLOUR})(?:{_OR}(?:{_COLOUR}))*)"
    rf"|(?P<shapes>(?:a )?(?:{_SHAPE})s?(?:{_OR}(?:a )?(?:{_SHAPE})s?)*)"
    rf"|(?P<parity>odd|even)|(?P<divisible>(?:divisible by|a? ?multiple of) {_NUMBER})"
    rf"|(?P<range>(?:from )?{_NUMBER}(?: ?(?:to|[-\u2010-\u2015\u2212]) ?{_NUMBER})?))"
    r"(?:$|,? and | ?[,;&+] ?)"
)


def in_words(fact: Fact) -> str:
    match fact:
        case HasColour() | HasShape():
            listed = fact.colours if isinstance(fact, HasColour) else fact.shapes
            if fact.negated and len(listed) > 1:
                return f"neither {' nor '.join(listed)}"
            said = " or ".join(listed)
        case InRange(low, high):
            said = str(low) if low == high else f"{low} to {high}"
        case Divisible(by):
            said = f"divisible by {by}"
    return f"not {said}" if fact.negated else said


def answer_in_words(facts: Sequence[Fact]) -> str:
    return " and ".join(map(in_words, facts))


def facts_in(answer: str) -> list[dict[str, Any]] | None:
    """Returns an answer's facts in their JSON form, or None if it can't be read."""
    words, facts, at = answer.lower().rstrip("."), [], 0
    while at < len(words):
        if not (found := _FACT.match(words, at)):
            return None
        if " nor " in found[0] and not found["negated"]:
            return None
        numbers = [int(each) for each in re.findall(_NUMBER, found[0])]
        fact: dict[str, Any]
        if found["colours"]:
            fact = {"type": "colour", "colours": list(dict.fromkeys(re.findall(_COLOUR, found[0])))}
        elif found["shapes"]:
            fact = {"type": "shape", "shapes": list(dict.fromkeys(re.findall(_SHAPE, found[0])))}
        elif found["range"]:
            fact = {"type": "range", "low": numbers[0], "high": numbers[-1]}
        else:
            fact = {"type": "divisible", "by": numbers[0] if numbers else 2}
        facts.append(fact | {"negated": bool(found["negated"]) != (found["parity"] == "odd")})
        at = found.end()
    return facts or None
