"""Turning a question into a statement: "Where was the ferry going?" gives "the ferry was going"."""

import re
from collections.abc import Collection

from robotnight.games.inhuman_conditions.bots.suspect.echo import echoed
from robotnight.games.inhuman_conditions.bots.suspect.question import AUXILIARIES, Question
from robotnight.games.inhuman_conditions.bots.suspect.verbs import participles, pasts
from robotnight.games.inhuman_conditions.bots.suspect.words import listed, stem

_INVERSION = re.compile(
    rf"(?:(?:what|which|how|whose)(?: \w+){{0,3}}? |(?:why|when|where|who) )??(?P<verb>{AUXILIARIES}) (?P<not>not )?"
    r"(?P<rest>.+)"
)
_SUBJECT_ASKED = re.compile(r"(?:who|what) (?:else )?(?P<rest>(?P<verb>\w+)\b.*)")
_PRONOUNS = {"you": "I", "he": "he", "she": "she", "it": "it", "they": "they", "that": "that", "people": "people"}
_ADVERBS = re.compile(r"\b(?:ever|even|actually|really|just|exactly) | (?:then|at all|though|in the end)$")
_SECOND_CLAUSE = re.compile(rf"\b(?:and|but|if|when|because|what|who|how|why|where|think|{AUXILIARIES}) \w+ \w")
_NEGATIVES = {"can": "can\N{RIGHT SINGLE QUOTATION MARK}t", "will": "will not", "am": "am not", "may": "may not"}


def clause_slots(question: Question, names: Collection[str]) -> dict[str, str]:
    """Returns those that it is sure of: `clause` and `denial`, or `deed` if the subject is asked for."""
    text = _ADVERBS.sub("", question.text)
    asked = _SUBJECT_ASKED.match(text)
    if asked and asked["verb"] in pasts().values() and asked["verb"] not in ("did", "had", "was"):
        deed = not _SECOND_CLAUSE.search(asked["rest"]) and echoed(asked["rest"], question)
        return {"deed": deed} if deed else {}
    found = _INVERSION.match(text)
    if not found or not (split := _subject(found["rest"].split(), found["verb"], question, names)):
        return {}
    (subject, rest), verb = split, found["verb"]
    denied = bool(found["not"]) or rest[:1] == ["not"]
    rest = rest[rest[:1] == ["not"] :]
    still = "still " * (rest[:1] == ["still"])
    rest = rest[bool(still) :]
    if subject == "I":
        verb = {"are": "am", "were": "was"}.get(verb, verb)
    # "So" stands in for the subject, since a fragment such as "talk about" is not echoed by itself.
    stranded = rest[-1:] if rest[-1:] in (["to"], ["of"]) and not text.startswith(verb) else []
    said = echoed(" ".join(["so", *rest[: len(rest) - len(stranded)]]), question)
    if said is None or not _agrees(verb, rest) or _SECOND_CLAUSE.search(" ".join(rest[1:])):
        return {}
    words = [next((name for name in names if name.lower() == word), word) for word in said.split()[1:] + stranded]
    negative = _NEGATIVES.get(verb, f"{verb}n\N{RIGHT SINGLE QUOTATION MARK}t")
    denial = " ".join([subject, negative, *words])
    if denied:
        return {"denial": denial}
    if verb == "did":
        clause = [subject, still, pasts()[rest[0]], *words[1:]]
    elif verb == "do":
        clause = [subject, still, *words]
    else:
        clause = [subject, verb, still, *words]
    return {"clause": " ".join(" ".join(clause).split()), "denial": denial}


def _agrees(verb: str, rest: list[str]) -> bool:
    """Tells whether what follows the subject is what this auxiliary takes."""
    if verb in ("is", "are", "am", "was", "were"):
        return rest[:1] not in (["and"], ["of"], ["you"], ["that"]) and "you" not in rest[:3]
    if verb in ("have", "has", "had"):
        return bool(rest) and rest[0] in participles()
    return bool(rest) and rest[0] in pasts()


def _subject(words: list[str], verb: str, question: Question, names: Collection[str]) -> tuple[str, list[str]] | None:
    first, *rest = words
    if first == "you" and rest[:1] in (["two"], ["both"], ["all"]):
        return "we", rest[1:]
    if first == "you" and rest[:1] == ["and"]:
        return "we", rest[3 if rest[1:2] in (["your"], ["the"]) else 2 :]
    if name := next((name for name in names if name.lower() == first), None):
        return name, rest
    if first in _PRONOUNS:
        return _PRONOUNS[first], rest
    if first not in ("the", "your", "his", "her", "their") or not rest or stem(rest[0]) in listed("small"):
        return None
    for length in (1, 2):
        after = rest[length:]
        if verb in ("is", "are", "was", "were"):
            ends = length == 1 and (len(after) < 2 or after[0].endswith("ing") or stem(after[0]) in listed("small"))
        else:
            ends = _agrees(verb, after[after[:1] in (["still"], ["not"]) :])
        if ends and (subject := echoed(" ".join(words[: length + 1]), question)):
            return subject, after
    return None
