"""What the Investigator knows of the Suspect's script: the printed questions, and how people answer them."""

from functools import cache, lru_cache
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect import words
from robotnight.games.inhuman_conditions.bots.suspect.catalogue import entries
from robotnight.games.inhuman_conditions.bots.suspect.matching import printed_entry
from robotnight.games.inhuman_conditions.content.markup import filled, worded
from robotnight.games.inhuman_conditions.content.script import script

_ANY_LIFE = {"friend": "a friend", "town": "town"}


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
