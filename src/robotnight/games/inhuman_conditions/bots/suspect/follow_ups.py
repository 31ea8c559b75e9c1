"""Answering a question about something that the Suspect has said."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import GENERAL, Subject
from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft, about
from robotnight.games.inhuman_conditions.bots.suspect.forms import is_answered_by, is_specific
from robotnight.games.inhuman_conditions.bots.suspect.matching import key_found
from robotnight.games.inhuman_conditions.bots.suspect.people import doer
from robotnight.games.inhuman_conditions.bots.suspect.question import Question, read
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.verbs import pasts, verb_stems
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stems
from robotnight.games.inhuman_conditions.content.markup import worded
from robotnight.games.inhuman_conditions.content.script import DETAILS, Story

_WHO_IS_THAT = re.compile(
    r"who (?:is|was) (?:s?he|that)$|what (?:is|was) (?:s?he (?:like|called)|(?:his|her) name)$|"
    r"what (?:does|did) s?he look like|(?:tell me (?:more )?about|describe) (?:him|her)$"
)
_NAMED = re.compile(r"(?:Mrs?|Miss|Dr) |.*\b(?:called|call \w+) [A-Z]")
_REFERS = re.compile(
    r"\b(?:it|he|him|his|she|her|they|them|their|those|instead|yourself$|(?:there|that|one|then)$|"
    r"one yourself|which one)\b"
)
_AFRESH = re.compile(
    r"\b(?:last|yesterday|today|favou?rite \w|as a \w+|(?:have|has) \w+ ever|it like (?:being|to))|^ever "
)
_LOOKS_BACK = re.compile(r"\b(?:was|were|did|had|would you have|still)\b")
_WHITHER = re.compile(r"where (?:was|were) .* (?:going|heading|headed|to)$")
_WHAT_WAS_SAID = re.compile(r"what did .* (?:say|think)\b")
_LONGEST_FOLLOW_UP = 10


class Thing(NamedTuple):
    subject: Subject
    line: str
    named_by: frozenset[str]


def _things(recall: Recall) -> Iterator[tuple[Subject, str, str]]:
    own = Subject("character", GENERAL, [], Story(things=recall.character.things))
    for subject in (*recall.subjects, own):
        for key, line in subject.story.things.items():
            yield subject, key, line


def _has_come_up(key: str, subject: Subject, question: Question, recall: Recall) -> bool:
    """What goes with the Background needs no introduction, since everyone can read that."""
    if not subject.says and ("your" in question.stems or key_found(key, stems(recall.life["background"]))):
        return True
    return "my" not in question.stems and any(key_found(key, stems(answer)) for _, answer in recall.exchanges[-12:])


def thing_in(question: Question, recall: Recall) -> Thing | None:
    """Returns whoever or whatever the question names, or calls he or she, among the things that have come up."""
    for subject, key, line in _things(recall):
        named_by = key_found(key, question.stems)
        if named_by and (subject is recall.current or _has_come_up(key, subject, question, recall)):
            return Thing(subject, line, named_by)
    return _person_meant(question, recall) if _WHO_IS_THAT.match(question.text) else None


def _person_meant(question: Question, recall: Recall) -> Thing | None:
    """Someone in the last answer is likelier than someone else in the story."""
    words = set(question.text.split())
    wrong_sex = listed("women") if words & {"he", "him", "his"} else listed("men") if words & {"she", "her"} else set()
    people = []
    for subject, key, line in _things(recall):
        said, named_by = stems(line), key_found(key, stems(recall.last))
        is_person = _NAMED.match(line) or not (listed("men") | listed("women")).isdisjoint(said)
        if is_person and wrong_sex.isdisjoint(said[:6]) and (named_by or subject is recall.current):
            people.append(Thing(subject, line, named_by))
    return max(people, key=lambda thing: bool(thing.named_by), default=None)


def _stems_of(line: str, recall: Recall) -> frozenset[str]:
    return content(stems(recall.plain(line)))


def news_in(question: Question, recall: Recall) -> frozenset[str]:
    """Returns what the question brings up that is no part of the present story."""
    lines = [recall.last, *((*recall.current.says, *recall.current.follow_ups) if recall.current else ())]
    return question.content.difference(listed("following"), *(_stems_of(line, recall) for line in lines))


def is_follow_up(question: Question, recall: Recall) -> bool:
    """Tells whether it is a short question about the last answer, and does not plainly change the subject."""
    words = question.text.split()
    if not recall.exchanges or not recall.exchanges[-1][0] or not 0 < len(words) <= _LONGEST_FOLLOW_UP:
        return False
    if question.kind in ("statement", "nonsense", "tell") or _AFRESH.search(question.text):
        return False
    asked = read(recall.exchanges[-1][0]).content
    news = news_in(question, recall) - asked - verb_stems()
    if _REFERS.search(question.text):
        return len(news) < 2
    looks_back = bool(_LOOKS_BACK.search(question.text)) or not set(words[1:2]).isdisjoint(pasts().values())
    shared = question.content & (asked | content(stems(recall.last))) - listed("following")
    definite = looks_back and ("the" in words or words[:2] == ["did", "your"])
    return question.content <= listed("following") or len(news) < bool(shared) + looks_back + definite


def on_thing(question: Question, thing: Thing, recall: Recall) -> Iterator[list[Draft]]:
    subject = thing.subject
    if _WHO_IS_THAT.match(question.text):
        yield about(subject, recall.fresh([thing.line]), "thing")
    detail = getattr(subject.story, question.kind) if question.kind in DETAILS and not is_specific(question) else ""
    if detail and question.kind != "who" and thing.named_by & _stems_of(detail, recall):
        yield about(subject, recall.fresh([detail]), question.kind)
    rest = question.content - thing.named_by - listed("following")
    answered = is_answered_by(question, worded(thing.line).text)
    apt = question.kind in ("who", "what", "tell", "more", "ending", "how") or not (detail or question.kind == "yes_no")
    apt = apt and not _WHAT_WAS_SAID.match(question.text)
    if (
        answered
        or rest & _stems_of(thing.line, recall)
        or (answered is None and apt and len(rest) < 2 and (question.kind == "ending" or not is_specific(question)))
    ):
        yield about(subject, recall.fresh([thing.line]), "thing")
    yield from on_story(question, subject, recall)


def _is_beside_the_point(question: Question, detail: str, recall: Recall) -> bool:
    """A story's why and where are those of its main event, and not of whatever else was mentioned."""
    if _WHITHER.match(question.text):
        return True
    asked = question.content - listed("following")
    if question.kind != "why" or not asked or not recall.exchanges:
        return False
    main = (recall.exchanges[-1][0], recall.last.partition(". ")[0])
    return asked.isdisjoint(_stems_of(detail, recall).union(*map(stems, main)))


def on_story(question: Question, subject: Subject, recall: Recall) -> Iterator[list[Draft]]:
    story = subject.story
    unsaid = recall.fresh(subject.follow_ups)
    if doer(question, recall) and question.stems[1] not in stems(story.who):
        return
    if question.kind in DETAILS and not is_specific(question):
        detail = getattr(story, question.kind)
        if not _is_beside_the_point(question, detail, recall):
            yield about(subject, recall.fresh([detail]), question.kind)
    elif is_specific(question) and question.kind != "who" and "name" not in question.stems:
        others = [line for key, line in story.things.items() if not key_found(key, question.stems)]
        apt = [line for line in unsaid if question.points_back or line not in others]
        yield about(subject, [x for x in apt if is_answered_by(question, worded(x).text)][:1], "detail")
        return
    asked = question.content - listed("following")
    sought = asked - _stems_of(recall.last, recall)
    telling = [line for line in unsaid if sought and sought <= _stems_of(line, recall)]
    yield about(subject, [x for x in telling if is_answered_by(question, worded(x).text) is not False][:1], "detail")
    if question.text.startswith("what happened to") and not question.points_back:
        yield about(subject, [x for x in unsaid if asked & _stems_of(x, recall)][:1], "detail")
    elif question.kind in ("more", "ending") or (question.kind == "tell" and not sought):
        yield about(subject, recall.fresh(story.more)[:1], "more")
    if question.kind == "more":
        yield about(subject, recall.fresh([story.ending, story.feeling, story.why, *subject.says])[:1], "more")
