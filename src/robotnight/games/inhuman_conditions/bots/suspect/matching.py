"""Finding the script's entry for a question. It would rather find none than the wrong one."""

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import GENERAL, Entry, entries, keyed, weight
from robotnight.games.inhuman_conditions.bots.suspect.question import Question, read
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stems
from robotnight.games.inhuman_conditions.content.markup import worded

_LEAST_COVERED = 0.58
_LEAST_COVERED_ELSEWHERE = 0.7
"""Another module's entry has to fit better, since its writer had another conversation in mind."""
_PRESENT, _GENERAL, _SAME_KIND = 0.2, 0.12, 0.25
_SMALL_WEIGHT = 0.6
_NEARLY_PRINTED = 0.8
_CANNOT_STAND = re.compile(r"\bnot (?:you )?(?:stand|bear|abide)\b(?! up)")
_HOW_MANY = re.compile(r"how many (?!times|hours|minutes|years)")
_STRANDED = re.compile(r"what .* (with|from)$")
_SENTENCE_END = re.compile(r"(?<=[.?]) ")


class Match(NamedTuple):
    entry: Entry
    score: float
    covered: float
    """This is the share of the question, by weight, that the entry's keys and sample questions account for."""
    likeness: float
    """This is the likeness to the nearest of its sample questions, from 0 to 1."""
    same_kind: bool


@lru_cache(maxsize=8192)
def _terms(key: str) -> list[list[str]]:
    return [[f" {' '.join(stems(option))} " for option in term.split("/")] for term in key.split()]


def key_found(key: str, found: Iterable[str]) -> frozenset[str]:
    """Returns the stems by which a key is in a line, or none if it is not."""
    line, hits = f" {' '.join(found)} ", []
    for term in _terms(key):
        if not (options := [option for option in term if option in line]):
            return frozenset()
        hits += options
    return frozenset("".join(hits).split())


def _weight(found: Iterable[str]) -> float:
    small = listed("small")
    return sum(_SMALL_WEIGHT if each in small else weight(each) for each in sorted(found))


def _likeness(one: Question, other: Question) -> float:
    mine, theirs = set(one.stems), set(other.stems)
    return 2 * _weight(mine & theirs) / (_weight(mine) + _weight(theirs) or 1)


def _is_averse(question: Question) -> bool:
    return not listed("averse").isdisjoint(question.stems) or bool(_CANNOT_STAND.search(question.text))


def _asks_otherwise(question: Question, asks: list[Question], hits: frozenset[str]) -> bool:
    """Tells whether it is on an entry's subject but wants the opposite, a number, or something that goes with it."""
    if _is_averse(question):
        if hits.isdisjoint(listed("averse")) and not any(map(_is_averse, asks)):
            return True
    elif not listed("fond").isdisjoint(question.stems) and all(map(_is_averse, asks)):
        return True
    if _HOW_MANY.match(question.text):
        return not any(_HOW_MANY.match(ask.text) for ask in asks)
    stranded = _STRANDED.match(question.text)
    return bool(stranded and not any(stranded[1] in ask.text.split() for ask in asks))


def _match(entry: Entry, question: Question, present: Collection[str]) -> Match | None:
    hits = frozenset().union(*(key_found(key, question.stems) for key in entry.keys))
    if not hits:
        return None
    asks = [read(ask, mend=False) for ask in entry.asks]
    if not entry.always and _asks_otherwise(question, asks, hits):
        return None
    known = hits.union(*(ask.stems for ask in asks))
    pivots = (question.content - known) & listed("pivots")
    if not entry.printed:
        known = known.union(stems(worded(entry.subjects[0].says[0]).text))
    covered = _weight(question.content & known) / _weight(question.content) if question.content else 1
    likeness = max(_likeness(question, ask) for ask in asks)
    at_home = entry.module == GENERAL or entry.module in present
    # One word of a short question is a large part of it, as in "Do you like your mum's cooking?"
    narrowed = len(question.content) <= 3 and question.content - known - listed("following")
    if not entry.always and (
        covered < (_LEAST_COVERED if at_home and not narrowed else _LEAST_COVERED_ELSEWHERE) or pivots
    ):
        return None
    same_kind = entry.always or any(ask.kind == question.kind for ask in asks)
    remarks = [ask.kind == "statement" for ask in asks]
    if not same_kind and (all(remarks) or (remarks[0] and question.kind == "why")):
        return None
    favour = _PRESENT if entry.module in present else _GENERAL if at_home else 0
    return Match(
        entry,
        max(covered, entry.always * 0.8) + likeness + favour + same_kind * _SAME_KIND,
        covered,
        likeness,
        same_kind,
    )


def best_match(question: Question, present: Collection[str]) -> Match | None:
    candidates = dict.fromkeys(entry for each in question.stems for entry in keyed().get(each, ()))
    matches = (match for entry in candidates if (match := _match(entry, question, present)))
    best = max(matches, key=lambda match: match.score, default=None)
    # What follows a comma is often only a flourish, as in "Where did you grow up, assuming that you did?"
    if best is None and "," in question.typed and question.kind != "choice":
        clause = read(question.typed.partition(",")[0])
        return best_match(clause, present) if clause.kind == question.kind and clause.content else None
    return best


@cache
def _printed() -> list[Entry]:
    return [entry for entry in entries() if entry.printed]


def printed_entry(line: str, present: Collection[str] = ()) -> Entry | None:
    """Returns the printed question that a line asks: word for word, or nearly so if its module is present."""
    if exact := [entry for entry in _printed() if entry.printed in line]:
        return max(exact, key=lambda entry: (entry.module in present, len(entry.printed)))
    asked = set(read(line).stems)

    def overlap(entry: Entry) -> float:
        forms = [set(stems(form)) for form in (entry.printed, *_SENTENCE_END.split(entry.printed)[:1])]
        forms = [form for form in forms if content(asked) <= forms[0] and len(content(form & asked)) >= 2]
        whole = asked == set(read(entry.printed, mend=False).stems)
        return max((2 * len(asked & form) / len([*asked, *form]) for form in forms), default=0) + whole

    best = max((entry for entry in _printed() if entry.module in present), key=overlap, default=None)
    return best if best and overlap(best) >= _NEARLY_PRINTED else None
