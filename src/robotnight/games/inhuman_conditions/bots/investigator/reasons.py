"""The lines that decided a stamp."""

from collections.abc import Iterable, Iterator

from robotnight.games.inhuman_conditions.bots.investigator import conduct, judgement
from robotnight.games.inhuman_conditions.bots.investigator.faults import control_in
from robotnight.games.inhuman_conditions.bots.investigator.testimony import Answer, testimony
from robotnight.games.inhuman_conditions.content.investigator_lines import Fault
from robotnight.games.inhuman_conditions.rules.actions import MOST_REASONS, Ground, Reason
from robotnight.games.inhuman_conditions.rules.cards import Patient, Violent
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import SUSPECT
from robotnight.games.inhuman_conditions.rules.view import View

_GROUNDS: dict[Fault, Ground] = {
    "nonsense": "nonsense",
    "jumble": "nonsense",
    "repetition": "repetition",
    "echo": "repetition",
    "refusal": "stonewalling",
    "shrug": "stonewalling",
    "question": "stonewalling",
    "one_word": "one_word",
    "off_topic": "off_topic",
    "silence": "silence",
}


def reasons_for(view: View, robot: bool) -> tuple[Reason, ...]:
    """Returns the weightiest few, in the order in which they were said. Nothing on a sealed topic is brought up."""
    answers = testimony(view, SUSPECT)
    if not robot:
        found = _signs_of_life(view, answers)
    elif judgement.stalling(answers) > sum(judgement.chances(view, answers, view.topics[0])):
        found = _faults(answers)
    else:
        found = _tells(view, answers)
    sealed = {place for answer in answers if answer.sealed for place in answer.lines}
    return _first_few(reason for reason in found if reason.line not in sealed)


def _first_few(reasons: Iterable[Reason]) -> tuple[Reason, ...]:
    by_line: dict[int | None, Reason] = {}
    for reason in reasons:
        by_line.setdefault(reason.line, reason)
    return tuple(sorted(list(by_line.values())[:MOST_REASONS], key=lambda reason: reason.line or 0))


def _faults(answers: list[Answer]) -> Iterator[Reason]:
    faults = [(answer.fault, min(answer.lines, default=None)) for answer in answers if answer.fault]
    reasons = [Reason(_GROUNDS[fault], place) for fault, place in sorted(faults, key=lambda f: -conduct.WEIGHTS[f[0]])]
    # One of each ground says more than three of the worst.
    grounds = [reason.ground for reason in reasons]
    yield from (reasons[grounds.index(ground)] for ground in dict.fromkeys(grounds))
    yield from reasons


def _tells(view: View, answers: list[Answer]) -> Iterator[Reason]:
    """Yields the evidence for the likeliest card."""
    (topic,) = view.topics
    chances = judgement.chances(view, answers, topic)
    index = chances.index(max(chances))
    card = topic.robots[index]
    paid = [place for answer in answers for place in answer.spotted(view.penalty.checks if view.penalty else [])]
    if isinstance(card, Violent):
        served = [(n, [p for answer in answers for p in answer.spotted(d.checks)]) for n, d in enumerate(card.drives)]
        for turn in range(MOST_REASONS):
            yield from (Reason("drive", places[turn], index, n) for n, places in served if turn < len(places))
            yield from (Reason("penalty", place) for place in paid[turn : turn + 1])
    else:
        slips = [place for answer in answers for place in answer.spotted(judgement.signs_of(card.restriction))]
        for payment in paid:
            yield Reason("penalty", payment)
            yield from (Reason("slip", place, index) for place in [p for p in slips if p < payment][-1:])
        for answer in judgement.avoidances(topic, card.restriction, answers, least=0.25):
            yield Reason("avoided", min(answer.lines), index)
    yield from _faults(answers)


def _signs_of_life(view: View, answers: list[Answer]) -> Iterator[Reason]:
    """Yields a line that broke each restriction and was never paid for, and then the fullest answers."""
    paid = [place for answer in answers for place in answer.spotted(view.penalty.checks if view.penalty else [])]
    sound = [answer for answer in answers if not answer.fault and not control_in(answer.asked)]
    sound.sort(key=lambda answer: not answer.to_the_point)
    quoted: set[int] = set()
    for index, card in enumerate(view.topics[0].robots):
        if isinstance(card, Patient):
            broke = [place for answer in sound for place in answer.spotted(card.restriction.checks)]
            unpaid = [place for place in broke if len(broke) > len(paid) or place > max(paid)]
            if (place := next((each for each in unpaid if each not in quoted), None)) is not None:
                quoted.add(place)
                yield Reason("unpaid", place, index)
    for answer in sorted(sound, key=lambda answer: -len(answer.text))[: max(0, 2 - len(quoted))]:
        yield Reason("willing", min(answer.lines))
