"""Answering a question about something that the Suspect has said."""

from collections.abc import Iterator
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import GENERAL, Subject
from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft, about
from robotnight.games.inhuman_conditions.bots.suspect.matching import key_found
from robotnight.games.inhuman_conditions.bots.suspect.question import Question
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.shapes import is_answered_by, is_specific
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stems
from robotnight.games.inhuman_conditions.content.markup import filled, worded
from robotnight.games.inhuman_conditions.content.script import DETAILS, Story

_PERSONAL = frozenset(("he", "him", "his", "she", "her"))
_WHO_OR_WHAT = frozenset(("who", "like", "name", "call", "about", "describe", "look"))


class Thing(NamedTuple):
    subject: Subject
    line: str
    named_by: frozenset[str]


def _things(recall: Recall) -> Iterator[tuple[Subject, str, str]]:
    own = Subject("character", GENERAL, [], Story(things=recall.character.things))
    for subject in (*recall.subjects, own):
        for key, line in subject.story.things.items():
            yield subject, key, line


def thing_in(question: Question, recall: Recall) -> Thing | None:
    """Returns whoever or whatever the question names, or calls he or she, among the things that have come up."""
    for subject, key, line in _things(recall):
        named_by = key_found(key, question.stems)
        if named_by and (subject is recall.current or not subject.says or key_found(key, stems(recall.own[-3000:]))):
            return Thing(subject, line, named_by)
    words = set(question.text.split())
    if _PERSONAL.isdisjoint(words) or _WHO_OR_WHAT.isdisjoint(words) or question.content - listed("following"):
        return None
    wrong_sex = listed("women" if words & {"he", "him", "his"} else "men")
    named = [Thing(s, line, key_found(key, stems(recall.last))) for s, key, line in _things(recall)]
    people = [thing for thing in named if thing.named_by and wrong_sex.isdisjoint(stems(thing.line)[:6])]
    likeliest = listed("men") | listed("women")
    return max(people, key=lambda thing: not likeliest.isdisjoint(stems(thing.line)), default=None)


def _stems_of(line: str, recall: Recall) -> frozenset[str]:
    return content(stems(worded(filled(line, recall.life)).text))


def news_in(question: Question, recall: Recall) -> frozenset[str]:
    """Returns what the question brings up that is no part of the present story."""
    lines = [recall.last, *((*recall.current.says, *recall.current.follow_ups) if recall.current else ())]
    return question.content.difference(listed("following"), *(_stems_of(line, recall) for line in lines))


def on_thing(question: Question, thing: Thing, recall: Recall) -> Iterator[list[Draft]]:
    subject = thing.subject
    detail = getattr(subject.story, question.kind) if question.kind in DETAILS and not is_specific(question) else ""
    if detail and question.kind != "who" and thing.named_by & _stems_of(detail, recall):
        yield about(subject, recall.fresh([detail]), question.kind)
    rest = question.content - thing.named_by - listed("following")
    answered = is_answered_by(question, worded(thing.line).text)
    apt = question.kind in ("who", "what", "tell", "more", "ending", "how") or not (detail or question.kind == "yes_no")
    if (
        answered
        or rest & _stems_of(thing.line, recall)
        or (answered is None and apt and len(rest) < 2 and (question.kind == "ending" or not is_specific(question)))
    ):
        yield about(subject, recall.fresh([thing.line]), "thing")
    yield from on_story(question, subject, recall)


def on_story(question: Question, subject: Subject, recall: Recall) -> Iterator[list[Draft]]:
    story = subject.story
    unsaid = recall.fresh(subject.follow_ups)
    if question.kind in DETAILS and not is_specific(question):
        yield about(subject, recall.fresh([getattr(story, question.kind)]), question.kind)
    elif is_specific(question) and question.kind != "who" and "name" not in question.stems:
        yield about(subject, [x for x in unsaid if is_answered_by(question, worded(x).text)][:1], "detail")
        return
    asked = question.content - listed("following")
    sought = asked - _stems_of(recall.last, recall)
    telling = [line for line in unsaid if sought and sought <= _stems_of(line, recall)]
    yield about(subject, [x for x in telling if is_answered_by(question, worded(x).text) is not False][:1], "detail")
    if question.kind in ("more", "ending") or (question.kind == "tell" and not sought):
        yield about(subject, recall.fresh(story.more)[:1], "more")
    if question.kind == "more":
        yield about(subject, recall.fresh([story.ending, story.feeling, story.why, *subject.says])[:1], "more")
