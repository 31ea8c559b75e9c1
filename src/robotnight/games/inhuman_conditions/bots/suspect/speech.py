"""A card holder's line for any occasion."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.mind import Cue, Utterance
from robotnight.games.inhuman_conditions.bots.suspect.answers import to_entry, to_question
from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft
from robotnight.games.inhuman_conditions.bots.suspect.manner import SHARP, Manner
from robotnight.games.inhuman_conditions.bots.suspect.matching import best_match, printed_entry
from robotnight.games.inhuman_conditions.bots.suspect.question import questions_in, read
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.restrictions import Restrictions, Said
from robotnight.games.inhuman_conditions.bots.suspect.tells import Tells
from robotnight.games.inhuman_conditions.bots.suspect.voice import Voice
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import DebateView
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.chance import Chance

_LONGEST_DOUBLE = 300
"""Two answers in a line must leave room for a Penalty."""


class Speech(NamedTuple):
    utterance: Utterance
    source: str
    """This says where in the script the line is from."""


def speak(view: View, cue: Cue, chance: Chance, manner: Manner = SHARP, own_words: str = "") -> Speech:
    """Returns the line for a cue. If words are given, such as a question to ask, the card is applied to those."""
    recall = Recall(view)
    voice = Voice(chance, manner, recall, Restrictions(view, recall.life), cue.last_chance)
    tells = Tells(view, cue, voice)
    if own_words:
        said = Said(own_words, Draft(own_words, "given"))
    elif cue.occasion == "answer" or (cue.occasion == "retort" and not _is_politics(view, cue.to, recall)):
        said = _answer(cue.to, voice)
    else:
        said = voice.pick(_patter(view, cue, recall))
    if cue.occasion == "perform_penalty":
        return Speech(Utterance((tells.with_penalty(said.text) or said.text)[:LINE_LENGTH]), said.draft.source)
    if cue.occasion == "stump_speech":
        background = None if view.seat is None or view.sealed_files else view.people[view.seat].background
        said = said._replace(text=f"{recall.character.name}{f': {background.text}' if background else ''}. {said.text}")
    return Speech(Utterance(said.text) if cue.occasion == "introduce" else tells.added_to(said), said.draft.source)


def _answer(line: str, voice: Voice) -> Said:
    recall = voice.recall
    if entry := printed_entry(line, recall.present):
        return voice.pick(to_entry(entry, recall))
    first, *others = questions_in(line)
    if (whole := best_match(read(line), recall.present)) and whole.entry.always and not others:
        return voice.pick(chain(to_entry(whole.entry, recall), to_question(first, recall)))
    said = voice.pick(to_question(first, recall))
    for question in others:
        recall.note(said.text, said.draft.subject)
        recall.own += f"\n{said.text}"
        more = voice.pick(to_question(question, recall))
        # The second question often only puts the first another way, and then it has been answered.
        repeats = more.draft.source.endswith(("again", "confirmation", "deflection"))
        vague = more.draft.subject is None and question.kind != "why"
        if said.draft.subject is None and more.draft.subject is not None and not first.content:
            said = more
        elif (
            not (repeats or (vague and (question.points_back or question.kind in ("yes_no", "ending"))))
            and len(said.text) + len(more.text) < _LONGEST_DOUBLE
        ):
            draft = said.draft._replace(source=f"{said.draft.source} + {more.draft.source}")
            said = Said(f"{said.text} {more.text}", draft, said.breaks | more.breaks, said.changed | more.changed)
    return said


def _platform(view: View) -> dict[str, str]:
    stage = view.stage if isinstance(view.stage, DebateView) else None
    return {"office": (stage and stage.office) or "this office", "value": (stage and stage.value) or "our values"}


def _is_politics(view: View, line: str, recall: Recall) -> bool:
    """Tells whether a line in a debate is an attack, which gets a politician's retort and no answer."""
    if printed_entry(line, recall.present):
        return False
    named = any(words.lower() in line.lower() for words in _platform(view).values())
    scripted = any(recall.is_in(challenge, line) for challenge in script().patter.challenges)
    return named or scripted or questions_in(line)[0].kind == "statement"


def _patter(view: View, cue: Cue, recall: Recall) -> Iterator[list[Draft]]:
    patter = script().patter
    lines = {
        "introduce": recall.character.introductions,
        "perform_penalty": patter.small_talk,
        "make_amends": patter.small_talk,
        "parting_joke": patter.parting_jokes,
        "stump_speech": patter.stump_speeches,
        "challenge": patter.challenges,
        "retort": patter.retorts,
        "closing_remarks": patter.closing_remarks,
    }[cue.occasion]
    for choice in (recall.fresh(lines), lines):
        yield [Draft(line, cue.occasion, slots=_platform(view)) for line in choice]
