"""Choosing what to say to a question. Each step yields lines that would do, and the best steps come first."""

import re
from collections.abc import Iterator

from robotnight.games.inhuman_conditions.bots.suspect.asides import on_aside
from robotnight.games.inhuman_conditions.bots.suspect.catalogue import Entry, Subject
from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft, about
from robotnight.games.inhuman_conditions.bots.suspect.follow_ups import (
    is_follow_up,
    news_in,
    on_story,
    on_thing,
    thing_in,
)
from robotnight.games.inhuman_conditions.bots.suspect.foreseen import on_foreseen
from robotnight.games.inhuman_conditions.bots.suspect.forms import is_answered_by, is_only_a_follow_up, is_specific
from robotnight.games.inhuman_conditions.bots.suspect.matching import Match, best_match
from robotnight.games.inhuman_conditions.bots.suspect.people import name_asked, on_name
from robotnight.games.inhuman_conditions.bots.suspect.question import AUXILIARIES, Question, read
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.shapes import by_shape, when_pressed
from robotnight.games.inhuman_conditions.bots.suspect.sums import sum_in
from robotnight.games.inhuman_conditions.bots.suspect.verbs import verb_stems
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stems
from robotnight.games.inhuman_conditions.content.markup import worded
from robotnight.games.inhuman_conditions.content.script import DETAILS, script

_WORD_FOR_WORD, _CLOSE = 0.9, 0.7
_OPEN_KINDS = ("what", "tell", "yes_no", "statement", "feeling", "more", "choice")
"""A remark on the right subject answers these, however the script's own question was put."""
_OF_THE_STORY = re.compile(r"\b(?:was|were|did|the)\b")
_OF_THEM = re.compile(rf"(?:\w+ ){{0,2}}(?:{AUXILIARIES}) (?:he|she|they)\b|(?:did|were) you \w+$")
_OF_THAT = re.compile(r"(?:has|does|did) that ")
_THEM = re.compile(r"\b(?:he|she|they)\b")
_OF_THE_PAST = re.compile(r"(?:was|were|did|what were) ")
_OF_THE_TRADE = re.compile(
    r"\b(?:being|become|became|to be|life as|work as|why are you|what does(?= an? .* do$)) (?P<trade>.+)"
)
_EVER = re.compile(r"(?:have you|did you ever|ever) ")
_DENIAL = re.compile(r"No\b|Not\b|Never\b|I(?:.ve| have)(?: never|n.t)\b")
_TAKES_IT_AS_DONE = re.compile(r"(?!why).*\b(?:was|were|did|happened)\b")
_LONGEST_PAIR = 260


def to_question(question: Question, recall: Recall) -> Iterator[list[Draft]]:
    if (result := sum_in(question.typed)) is not None:
        lines = script().patter.sums if result else script().patter.hard_sums
        yield [Draft(line, "sum", slots={"result": result}) for line in recall.fresh(lines)]
    if name := name_asked(question, recall):
        if (thing := thing_in(question, recall)) and name != recall.life["friend"]:
            yield about(thing.subject, recall.fresh([thing.line]), "thing")
        yield from on_name(name, recall)
    yield from on_foreseen(question, recall)
    if not thing_in(question, recall):
        yield from on_aside(question, recall)
    yield from _from_script(_about_the_job(question, recall) or question, recall)
    if question.kind not in ("more", "statement", "nonsense") and recall.was_asked(question):
        yield _confirmations(recall) if question.content else []
    if _asks_about_what_was_denied(question, recall):
        yield [Draft(line, "never happened") for line in recall.fresh(script().patter.never_happened)]
    yield from when_pressed(question, recall)
    yield from by_shape(question, recall, is_follow_up(question, recall))


def _asks_about_what_was_denied(question: Question, recall: Recall) -> bool:
    of_details = (question.kind in DETAILS and question.points_back) or (
        question.kind in ("what", "amount") and question.points_back and is_follow_up(question, recall)
    )
    if recall.current or not (of_details and recall.exchanges):
        return False
    asked, answer = recall.exchanges[-1]
    denied = _EVER.match(read(asked).text) and _DENIAL.match(answer)
    denied_again = any(recall.is_in(line, answer) for line in script().patter.never_happened)
    return bool((denied or denied_again) and _TAKES_IT_AS_DONE.match(question.text))


def to_entry(entry: Entry, recall: Recall) -> Iterator[list[Draft]]:
    told = next((each for each in entry.subjects if any(map(recall.has_said, each.says))), None)
    repeated = recall.is_asked_again()
    if told and told.follow_ups and repeated:
        yield from _again(told, script().patter.reminders, recall)
    if entry.printed:
        unsaid = recall.fresh(line for subject in entry.subjects for line in subject.says)
        yield [
            draft for subject in entry.subjects for draft in about(subject, (x for x in subject.says if x in unsaid))
        ]
    else:
        subject = recall.own_subject(entry)
        unsaid = recall.fresh(subject.says)
        # In the general talk, a second line may lean on the first.
        yield about(subject, unsaid if subject.module else unsaid[:1])
    if told and repeated:
        yield _confirmations(recall)
    elif told:
        yield from _again(told, script().patter.recaps, recall)
        yield [Draft(line, "confirmation", told) for line in recall.fresh(script().patter.recaps)]


def _again(subject: Subject, reminders: list[str], recall: Recall) -> Iterator[list[Draft]]:
    for line in recall.fresh([*subject.says, *subject.story.more])[:1]:
        leads = [f"{lead} " for lead in recall.fresh(reminders) if not line.startswith("Still")]
        yield [Draft(lead + line, f"{subject.source}, again", subject) for lead in leads or [""]]


def _confirmations(recall: Recall) -> list[Draft]:
    return [Draft(line, "confirmation", recall.current) for line in recall.fresh(script().patter.confirmations)]


def _about_the_job(question: Question, recall: Recall) -> Question | None:
    """Returns the plain form of a question about the Background, such as "How did you become a pirate?"."""
    found = _OF_THE_TRADE.search(question.text)
    if not found or content(stems(found["trade"])).isdisjoint(stems(recall.life["background"])):
        return None
    if question.kind in ("why", "how") or "become" in question.stems:
        return read("Why did you choose that job?")
    return read("Do you like your job?" if question.kind == "yes_no" else "What do you do for a living?")


def _from_script(question: Question, recall: Recall) -> Iterator[list[Draft]]:
    match, thing = best_match(question, recall.present), thing_in(question, recall)
    if match and _follows_up(question, match, recall):
        match = None
    if match and match.likeness >= _WORD_FOR_WORD and not (thing and thing.subject.says and question.points_back):
        yield from _on_match(question, match, recall)
    elif thing and not (
        match and (match.entry.always or (match.likeness >= _CLOSE and question.content - thing.named_by))
    ):
        yield from on_thing(question, thing, recall)
    elif match:
        yield from _on_match(question, match, recall)
    elif recall.current and len(news_in(question, recall)) <= question.points_back:
        yield from on_story(question, recall.current, recall)


def _follows_up(question: Question, match: Match, recall: Recall) -> bool:
    """Tells whether a question that has a topic's keys in it is really about what was just said."""
    if recall.current and is_only_a_follow_up(question):
        return True
    if not match.entry.always and is_follow_up(question, recall) and _would_jump(question, match, recall):
        return True
    if match.likeness == 1 or match.entry.always:
        return False
    if recall.last and recall.current not in match.entry.subjects and _leans_on_last(question, recall):
        return True
    if recall.last and _OF_THEM.match(question.text) and match.likeness < _WORD_FOR_WORD:
        return True
    if is_specific(question):
        own_subject = question.content - listed("following") - listed("men") - listed("women")
        return not (own_subject and match.same_kind and match.covered >= _CLOSE)
    if not recall.last or news_in(question, recall):
        return False
    if recall.current in match.entry.subjects:
        return not match.same_kind or question.points_back
    return (
        question.points_back
        or (bool(_OF_THE_STORY.search(question.text)) and match.likeness < _WORD_FOR_WORD)
        or question.text.endswith("were you")
    )


def _leans_on_last(question: Question, recall: Recall) -> bool:
    """Tells whether it is like "Has that ever worked?", or "Why biscuits?" after a word about biscuits."""
    picks_a_word = question.kind == "why" and len(question.stems) == 2 and question.stems[1] in stems(recall.last)
    return picks_a_word or bool(_OF_THAT.match(question.text))


def _would_jump(question: Question, match: Match, recall: Recall) -> bool:
    """Tells whether a topic's line would leave the story, having nothing in it that the follow-up names."""
    if recall.current in match.entry.subjects:
        return False
    asks = " ".join(match.entry.asks).lower()
    if (them := _THEM.search(question.text)) and not re.search(rf"\b{them[0]}\b", asks):
        return True
    if _OF_THE_PAST.match(question.text) and not re.search(
        r"(?i)\b(?:was|were|did|have you ever)\b", match.entry.asks[0]
    ):
        return True
    named = question.content - verb_stems() - listed("following")
    said = stems(recall.plain(match.entry.subjects[0].says[0]))
    if named.intersection(stems(recall.last), said):
        return False
    leans = question.points_back and bool(_OF_THE_STORY.search(question.text))
    return leans or match.likeness < _WORD_FOR_WORD or bool(re.match(r"what \w+ed ", question.text))


def _on_match(question: Question, match: Match, recall: Recall) -> Iterator[list[Draft]]:
    if match.same_kind and (match.likeness >= _CLOSE or match.entry.always):
        yield from to_entry(match.entry, recall)
        return
    if question.kind in DETAILS and not match.same_kind:
        for subject in match.entry.subjects[:1] if match.entry.printed else [recall.own_subject(match.entry)]:
            detail = recall.fresh([getattr(subject.story, question.kind)])
            if not any(map(recall.has_said, subject.says)):
                pairs = [f"{say} {line}" for say in subject.says[:1] for line in detail]
                detail = [pair for pair in pairs if len(worded(pair).text) <= _LONGEST_PAIR] or detail
            yield about(subject, detail, question.kind)
    will_do = match.same_kind or (question.kind in _OPEN_KINDS and match.covered >= _CLOSE)
    for drafts in to_entry(match.entry, recall):
        verdicts = [is_answered_by(question, recall.plain(draft.line)) for draft in drafts]
        yield [draft for draft, has in zip(drafts, verdicts, strict=True) if has or (has is None and will_do)]
