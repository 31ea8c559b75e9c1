"""Answering by a question's form, when the script has nothing on its subject."""

import re
from collections.abc import Iterator
from zlib import crc32

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import GENERAL, entries
from robotnight.games.inhuman_conditions.bots.suspect.clauses import clause_slots
from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft
from robotnight.games.inhuman_conditions.bots.suspect.echo import echoed, noun_in, short_answers
from robotnight.games.inhuman_conditions.bots.suspect.forms import follow_up_shapes_of, shapes_of
from robotnight.games.inhuman_conditions.bots.suspect.people import doer, names_said
from robotnight.games.inhuman_conditions.bots.suspect.question import AUXILIARIES, Question, read
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.verbs import pasts
from robotnight.games.inhuman_conditions.bots.suspect.words import content, listed, stems
from robotnight.games.inhuman_conditions.content.markup import slots_in
from robotnight.games.inhuman_conditions.content.script import Shape, script

_OFFER = re.compile(
    rf"^.*\b(?:rather|prefer|choose|pick|better|worse|more of|more|(?:{AUXILIARIES}) (?:you|it|they|he|she|that)) "
)
_PRESSING = re.compile(
    r"\b(?:must (?:be|have) (?:some|one)|(?:name|just|pick|give me) one\W*$|an example|for example|like what\W*$|"
    r"(?:go|try) anyway|most recent one|any\w* at all|(?:come on|try harder|think harder)\W*$)"
)
_ARTICLES = ("a", "an", "the", "your")
_AGREEABLE = 65
"""It says yes to this many questions in a hundred, besides whatever it is asked whether it would do."""
_AGREEABLE_AGAIN = 80
_CUT_SHORT = re.compile(r"(?:of|that|to|in|on|at|for|with|and|you|it)\b")
_CLAUSE = re.compile(rf"\b(?:what|which|who|that you|if|when|{AUXILIARIES})\b(?! \w+$)")


def by_shape(question: Question, recall: Recall, follows_up: bool) -> Iterator[list[Draft]]:
    """Yields the replies of each shape that fits, the closest first."""
    common = (
        short_answers(question, _person_named(recall))
        | clause_slots(question, names_said(recall))
        | {"doer": doer(question, recall) or recall.life["friend"]}
        | _sides(question, recall)
        | ({"noun": n} if (n := noun_in(question)) else {})
    )
    obliging = question.text.startswith("would you") or _leaning(question.content, recall) < _AGREEABLE
    # A follow-up mostly checks what the answer implied.
    obliging = obliging or (follows_up and _leaning(question.content, recall) < _AGREEABLE_AGAIN)
    agrees = obliging and question.content.isdisjoint(listed("wicked"))
    for shape, found in _in_order(question, follows_up):
        groups = {name: echoed(words, question) for name, words in found.groupdict().items() if words}
        slots = common | {name: words for name, words in groups.items() if words}
        known = slots.keys() | recall.life.keys()
        says_yes = not re.search(shape.denied_by, _story_so_far(recall)) if shape.denied_by else agrees
        lines = shape.lines if says_yes or not shape.denials else shape.denials
        lines = recall.fresh(line for line in lines if {slot.lower() for slot in slots_in(line)} <= known)
        source = f"shape {question.kind} {shape.pattern[:30]}".strip()
        if shape.story:
            yield [Draft(f"{lead} {told.line}", source, told.subject) for lead in lines for told in _stories(recall)]
            continue
        # Lines that take up the questioner's words show best that the Suspect listened.
        yield [Draft(line, source, slots=slots) for line in lines if slots_in(line.lower()) & groups.keys()]
        yield [Draft(line, source, slots=slots) for line in lines]


def when_pressed(question: Question, recall: Recall) -> Iterator[list[Draft]]:
    """After a vague answer, "Come on, just one" gets the memory that is nearest to the question."""
    if recall.exchanges and not recall.current and _PRESSING.search(question.typed.lower()):
        asked = content(stems(recall.exchanges[-1][0]))
        for told in sorted(_stories(recall), key=lambda each: -len(asked.intersection(stems(each.line))))[:1]:
            yield [told._replace(line=f"{lead} {told.line}") for lead in recall.fresh(script().patter.givings_in)]


def _in_order(question: Question, follows_up: bool) -> list[tuple[Shape, re.Match[str]]]:
    """A follow-up gets its own words back before it gets a ready-made detail, which might belong to any story."""
    plain, taking_up = list(shapes_of(question)), follow_up_shapes_of(question)
    if not follows_up:
        return plain
    first = [each for each in (*taking_up, *plain) if each[0].specific]
    return first + [each for each in (*taking_up, *plain) if not each[0].specific]


def _story_so_far(recall: Recall) -> str:
    return " ".join([recall.last, *((*recall.current.says, *recall.current.follow_ups) if recall.current else ())])


def _person_named(recall: Recall) -> str:
    """Returns "he" or "she" if the last question was who, and the answer was one such person."""
    if not recall.exchanges or read(recall.exchanges[-1][0]).kind != "who":
        return ""
    said = set(stems(recall.last))
    sexes = [word for word, kin in (("he", listed("men")), ("she", listed("women"))) if said & kin]
    people = (said & (listed("men") | listed("women"))).difference(stems("he him his she her"))
    return sexes[0] if len(sexes) == 1 and len(people) < 2 else ""


def _stories(recall: Recall) -> list[Draft]:
    memories = [each.subjects[0] for each in entries() if each.is_memory and each.module in (*recall.present, GENERAL)]
    untold = [each for each in memories if len(recall.fresh(each.says)) == len(each.says)]
    untold = [each for each in untold if all(told.memory is not each.own for told in recall.subjects)]
    return [Draft(each.says[0], each.source, each) for each in [e for e in untold if e.module] or untold]


def _leaning(about: frozenset[str], recall: Recall) -> int:
    """Returns a number below 100 that is the same whenever this character is asked about these things."""
    return crc32(" ".join([recall.character.name, *sorted(about)]).encode()) % 100


def _sides(question: Question, recall: Recall) -> dict[str, str]:
    """Returns the slots `pick` and `other`, for a question with an "or" in it."""
    if question.kind != "choice":
        return {}
    before, _, after = question.text.rpartition(" or ")
    first, second = _OFFER.sub("", before).split(), _OFFER.sub("", after).split()
    if second[-1] in ("person", "first", "more", "better") and len(second) > 1:
        second.pop()
    if not first or not second:
        return {}
    whole = first
    are_deeds = "rather" in before or (first[0] in pasts() and second[0] in pasts() and " you " in before)
    if not are_deeds and second[0] in first:
        first = first[len(first) - 1 - first[::-1].index(second[0]) :]
    elif not are_deeds and len(first) > len(second):
        first = first[-len(second) - (first[-len(second) - 1] in _ARTICLES) :]
    sides = [" ".join(side) for side in (first, second)]
    cut_short = first != whole and _CUT_SHORT.match(sides[0]) and not _CUT_SHORT.match(sides[1])
    if cut_short or (not are_deeds and any(map(_CLAUSE.search, sides))):
        return {}
    sides.sort(key=lambda side: (not listed("wicked").isdisjoint(stems(side)), _leaning(content(stems(side)), recall)))
    return {
        slot: words for slot, side in zip(("pick", "other"), sides, strict=True) if (words := echoed(side, question))
    }
