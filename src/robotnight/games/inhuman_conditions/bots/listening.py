"""Making sense of a transcript: which question was asked, and what was said to it."""

from functools import cache, lru_cache
from typing import NamedTuple

from robotnight.games.inhuman_conditions.content.script import Answers, script
from robotnight.games.inhuman_conditions.rules.checks import words_of
from robotnight.games.inhuman_conditions.rules.table import Line

_LEAST_OVERLAP = 0.6
_SMALL_WORDS = frozenset(words_of(
    "a about an and are at be can could did do does for had has have how i if in is it me of on or so tell that the "
    "there this to was were what when where which who why will with would you your"
))  # fmt: skip


class Exchange(NamedTuple):
    question: str | None
    """This is the sample question that was answered, if `sharp` knows it."""
    answer: str


@cache
def known_answers() -> dict[str, Answers]:
    return {question: lines for module in script().modules.values() for question, lines in module.answers.items()}


@lru_cache(maxsize=2048)
def sample_question(text: str) -> str | None:
    """Returns the sample question that a line asks, in its own words or nearly."""
    asked = set(words_of(text)) - _SMALL_WORDS

    def overlap(question: str) -> float:
        if question in text:
            return 2
        sample = set(words_of(question)) - _SMALL_WORDS
        return 2 * len(asked & sample) / (len(asked) + len(sample) or 1)

    best = max(known_answers(), key=overlap)
    return best if overlap(best) >= _LEAST_OVERLAP else None


def exchanges(lines: list[Line], seat: int) -> list[Exchange]:
    """Returns what a seat has said with its Inducer in force. Lines that nobody came between are one answer."""
    found: list[Exchange] = []
    question, speaking = None, False
    for line in lines:
        if line.at is None:
            continue
        if line.kind == "sealed":
            question, speaking = None, False
        elif not line.text:
            continue
        elif line.seat != seat:
            question, speaking = sample_question(line.text) or question, False
        elif speaking:
            found[-1] = found[-1]._replace(answer=f"{found[-1].answer} {line.text}")
        elif line.kind == "said":
            found.append(Exchange(question, line.text))
            question, speaking = None, True
    return found
