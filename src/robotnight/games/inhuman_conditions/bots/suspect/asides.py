"""Answering "What goat?", when the goat was in something that the Suspect tacked on to its answer."""

import re
from collections.abc import Iterator

from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft
from robotnight.games.inhuman_conditions.bots.suspect.question import Question
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stems
from robotnight.games.inhuman_conditions.content.markup import filled, worded
from robotnight.games.inhuman_conditions.content.script import script

_ASKING_WHAT_IT_MEANT = ("what", "why", "more", "tell", "statement")
_NOUN = re.compile(
    r"\b(?:[Tt]he|[Aa]n?|[Mm]y|[Tt]hat) (?P<noun>[a-z]+)\b|(?P<name>(?:(?:Uncle|Aunt|Mrs?) |(?<=[\w,] ))[A-Z][a-z]+)"
)


def on_aside(question: Question, recall: Recall) -> Iterator[list[Draft]]:
    if question.kind not in _ASKING_WHAT_IT_MEANT or question.text.startswith("whose"):
        return
    drives = [
        drive
        for module in recall.present
        if module in script().modules
        for drive in script().modules[module].drives.values()
    ]
    for way in (*(way for drive in drives for way in drive.ways), *recall.character.asides):
        if not recall.is_in(way, recall.last):
            continue
        aside = filled(worded(way).text, recall.life | {"": "", "short": ""}).strip()
        elsewhere = content(stems(recall.last.replace(aside, "")))
        named = (question.content & content(stems(aside))) - elsewhere - listed("following")
        if named:
            thing = _as_named(aside, named)
            lines = script().patter.retractions
            lines = [line for line in lines if ("{" in line) == bool(thing)]
            yield [Draft(line, "retraction", recall.current, {"thing": thing}) for line in recall.fresh(lines)]


def _as_named(aside: str, named: frozenset[str]) -> str:
    """Returns "the goat" or "Neil", or nothing if the word is no noun."""
    for found in _NOUN.finditer(aside):
        if not named.isdisjoint(stems(found[0])):
            return found["name"] or f"the {found['noun']}"
    return ""
