"""Saying who someone is, when the Suspect has named them and the script has no entry for them."""

import re
from collections.abc import Iterator

from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft, about
from robotnight.games.inhuman_conditions.bots.suspect.question import Question
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.verbs import pasts
from robotnight.games.inhuman_conditions.bots.suspect.words import content, full_words, stems
from robotnight.games.inhuman_conditions.content.markup import filled
from robotnight.games.inhuman_conditions.content.script import script

_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]+\b")
_TITLES = "mr|mrs|miss|dr|uncle|aunt|cousin|old|little|big"
_WHO = re.compile(
    rf"(?:(?:\w+ )?(?:who(?:'s|s| is| was| are| exactly is| on earth is| the \w+ is)?|how do you know|"
    rf"tell me (?:more )?about|what(?:'s| is| was)(?=.* like$)) )?(?:this |that |the )?(?:(?:{_TITLES}) )?(\w+)"
    r"(?: then| again| exactly| to you| like| anyway| who)?"
)
_NOT_NAMES = frozenset([*_TITLES.split("|"), "mum", "dad", "gran", "grandad"])
_SOMEONE = re.compile(r"\b(?:(?:Mrs?|Miss|Dr|Uncle|Aunt|Cousin) [A-Z]\w+|Mum|Dad|Grandad|Gran)\b")


def doer(question: Question, recall: Recall) -> str | None:
    """Returns someone from the story to answer "Who gave it to you?" with, where a list of all present would not."""
    words = question.text.split()
    if words[:1] != ["who"] or len(words) < 3 or words[1] not in pasts().values() or words[1] in ("was", "did", "came"):
        return None
    acted = re.search(rf"({_SOMEONE.pattern}) (?:once )?{words[1]}\b", recall.last)
    present = _SOMEONE.match(recall.current.story.who) if recall.current else None
    return acted[1] if acted else present[0] if present else None


def names_said(recall: Recall) -> set[str]:
    found = {*_NAME.findall(recall.own), *re.findall(rf"\b{re.escape(recall.life['friend'])}\b", recall.own)}
    return {name for name in found if name.lower() not in _NOT_NAMES and content(stems(name))}


def name_asked(question: Question, recall: Recall) -> str | None:
    """Returns the name in "Who is Raj?" or the like. The typed words are read, since a name may look like a typo."""
    found = _WHO.fullmatch(" ".join(full_words(question.typed)))
    if not found or found[1] in _NOT_NAMES:
        return None
    name = found[1].capitalize()
    if found[0] == found[1]:
        return name if name == recall.life["friend"] and name in recall.own else None
    # A capital at the start of a sentence proves nothing, but then "who" does.
    is_named = name in names_said(recall) or ("who" in found[0] and content(stems(name)))
    is_person = "who" in found[0] or "know" in found[0] or not re.search(rf"\b(?:in|to|at) {name}", recall.own)
    return name if is_named and is_person and re.search(rf"\b{name}\b", recall.own) else None


def on_name(name: str, recall: Recall) -> Iterator[list[Draft]]:
    """Yields replies that agree with the sentence in which the name came up."""
    mention = re.compile(rf"\b{name}\b")
    sentence = [each for each in re.split(r"(?<!Mr\.)(?<=[.?!])\s", recall.own) if mention.search(each)][-1]
    marked = mention.sub("FRIEND" if name == recall.life["friend"] else "NAME", sentence)
    titled = re.search(rf"\b(?:Mrs?|Miss|Dr) {name}", sentence)
    for shape in script().patter.people:
        if found := re.search(shape.pattern, marked):
            if not shape.pattern and recall.current:
                lines = recall.fresh(recall.current.follow_ups)
                yield about(recall.current, [x for x in lines if mention.match(filled(x, recall.life))][:1], "person")
            slots = {slot: words.lower() for slot, words in found.groupdict().items() if words}
            slots["person"] = titled[0] if titled else name
            yield [Draft(line, "person", slots=slots) for line in recall.fresh(shape.lines)]
