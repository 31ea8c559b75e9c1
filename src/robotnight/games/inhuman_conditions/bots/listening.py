"""Making sense of a transcript: which question was asked, and what was said to it."""

from functools import cache, lru_cache
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect import words
from robotnight.games.inhuman_conditions.bots.suspect.catalogue import entries
from robotnight.games.inhuman_conditions.bots.suspect.matching import printed_entry
from robotnight.games.inhuman_conditions.content.markup import filled, worded
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.table import Line

_ANY_LIFE = {"friend": "a friend", "town": "town"}


class Exchange(NamedTuple):
    question: str | None
    """This is the sample question that was answered, if `sharp` knows it."""
    answer: str


class SampleAnswers(NamedTuple):
    plain: list[str]
    """Someone with nothing to hide would say these."""
    dodges: list[str]
    """These steer round the restriction that the question pushes at."""


@cache
def known_answers() -> dict[str, SampleAnswers]:
    """Returns the script's answers to each printed question, as a Human says them."""
    found: dict[str, SampleAnswers] = {}
    for entry in (entry for entry in entries() if entry.printed):
        answers = found.setdefault(entry.printed, SampleAnswers([], []))
        for subject in entry.subjects:
            (answers.dodges if subject.dodge else answers.plain).append(filled(worded(subject.says[0]).text, _ANY_LIFE))
    return found


def stems_of(line: str) -> frozenset[str]:
    """Returns the stems of the words that say what a line is about. Synonyms share a stem."""
    return words.content(words.stems(line))


@lru_cache(maxsize=2048)
def sample_question(text: str) -> str | None:
    """Returns the sample question that a line asks, in its own words or nearly."""
    entry = printed_entry(text, script().modules)
    return entry.printed if entry else None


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
