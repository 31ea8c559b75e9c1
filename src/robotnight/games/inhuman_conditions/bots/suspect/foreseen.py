"""Answering a follow-up that the script foresees, because the line before it all but asks for it."""

from collections.abc import Iterator
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import Subject
from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft
from robotnight.games.inhuman_conditions.bots.suspect.question import Question, questions_in
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stems
from robotnight.games.inhuman_conditions.content.markup import marks
from robotnight.games.inhuman_conditions.content.script import script

_NEAR, _FAR = 0.5, 0.75
"""The least likeness, for the line just said and for an earlier one."""
_OTHER_KIND, _UNFORESEEN = 0.2, 0.05
"""What a question loses for being of another kind, and for having a word that nothing accounts for."""
_NEW, _HEARD, _KIND = 1.0, 0.5, 0.5
"""The weights of a word that the question brings up, of one that it takes from the Suspect, and of its kind."""
_EARLIER_SUBJECTS = 3
_LIGHT_VERBS = "say tell get give go think still ever much"
_ALIKE = (
    {"what", "tell", "more", "ending", "how", "why", "choice", "statement"},
    {"what", "where", "when", "amount", "choice"},
    {"how", "feeling"},
    {"yes_no", "statement", "choice"},
)


class _Foreseen(NamedTuple):
    """The follow-ups to one line. Each key is a few wordings of a question."""

    line: str
    answers: dict[str, str]
    subject: Subject | None
    is_near: bool
    by_form: bool = False
    """The answers were written without knowing what the line would be said of."""


def on_foreseen(question: Question, recall: Recall) -> Iterator[list[Draft]]:
    found, asked = [], recall.exchanges[-1][0] if recall.exchanges else ""
    for each in _in_play(recall):
        heard = content(stems(f"{recall.plain(each.line)} {recall.last} {asked}"))
        for key, answer in each.answers.items():
            if not each.is_near and heard.isdisjoint(question.content.intersection(stems(key)) - listed("following")):
                continue  # A question about an earlier line must name something in it.
            wordings = [questions_in(wording)[0] for wording in key.split(" / ")]
            known = content(stems(f"{key} {recall.plain(answer)}"))
            likeness = max(_likeness(question, wording, heard, known, each.is_near) for wording in wordings)
            goes_beyond = each.by_form and question.content - known - content(stems(each.line))
            if likeness >= (_NEAR if each.is_near else _FAR) and not goes_beyond:
                found.append((likeness, answer, each.subject))
    for _, answer, subject in sorted(found, key=lambda each: -each[0])[:1]:
        yield [
            Draft(line, f"{subject.source if subject else 'general'}, foreseen", subject)
            for line in recall.fresh([answer])
        ]


def _in_play(recall: Recall) -> Iterator[_Foreseen]:
    def was_last(line: str, answers: dict[str, str]) -> bool:
        return any(recall.is_in(each, recall.last) for each in (line, *answers.values()))

    for slot, answers in recall.character.questions.items():
        if recall.has_said(line := recall.life[slot]):
            yield _Foreseen(line, answers, None, was_last(line, answers))
    for line, answers in script().shape_questions.items():
        if any(mark in recall.last for mark in marks(line)):
            yield _Foreseen(line, answers, None, is_near=True, by_form=True)
    for subject in recall.subjects[:_EARLIER_SUBJECTS]:
        for line, answers in subject.foreseen:
            is_near = was_last(line, answers) or (subject is recall.current and recall.has_said(line))
            yield _Foreseen(line, answers, subject, is_near)


def _telling(question: Question) -> frozenset[str]:
    """Returns the stems that set it apart from other questions of its kind, which some small words do."""
    found = question.content | (frozenset(stems(_LIGHT_VERBS)) & set(question.stems))
    return found | {"do"} if "do" in question.stems[3:] else found


def _likeness(
    asked: Question, foreseen: Question, heard: frozenset[str], known: frozenset[str], is_near: bool
) -> float:
    """Returns a number up to 1. `known` is all that the question's other wordings and its answer speak of."""
    same_kind = asked.kind == foreseen.kind
    mine, theirs = _telling(asked), _telling(foreseen)
    if not same_kind and not (mine & theirs and any({asked.kind, foreseen.kind} <= kinds for kinds in _ALIKE)):
        return 0
    if not is_near and (mine & theirs & heard) <= listed("following"):
        return 0
    if mine and mine <= heard and mine.isdisjoint(known):
        return 0
    if not (mine & heard and theirs & heard) and is_near:  # One says "it", or nothing, where the other has the noun.
        mine, theirs = mine - heard, theirs - heard
    elif (mine & heard).isdisjoint(theirs | known):
        return 0

    def weight(words: frozenset[str]) -> float:
        return _HEARD * len(words & heard) + _NEW * len(words - heard)

    shared, kind = weight(mine & theirs) + weight((mine - theirs) & known) / 2, _KIND * same_kind
    if asked.kind in ("yes_no", "what", "statement") and not shared and not (asked.content & foreseen.content):
        return float(asked.stems == foreseen.stems)
    whole = weight(mine) + weight(theirs) + 2 * kind
    lost = _OTHER_KIND * (not same_kind) + _UNFORESEEN * bool(asked.content - heard - known)
    return (2 * (shared + kind) / whole if whole else 0) - lost
