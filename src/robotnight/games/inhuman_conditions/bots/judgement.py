"""How `sharp` weighs a Suspect: Bayes' rule over a module's Robot cards, with the cards' checks as evidence.

It doesn't know whether a person or a bot is typing, so its rates are set between the two.
"""

from math import prod

from robotnight.games.inhuman_conditions.bots.listening import Exchange, exchanges, known_answers
from robotnight.games.inhuman_conditions.rules.cards import Patient, Penalty, Rule, Violent
from robotnight.games.inhuman_conditions.rules.checks import spots, words_of
from robotnight.games.inhuman_conditions.rules.view import Topic, View

_UNPROMPTED = 0.15
"""A Human happens to say what a restriction forbids this often."""
_PROMPTED = 0.75
_SLIPS = 0.3
"""A Patient Robot says it this much less often."""
_FULL_ANSWER = 12
"""A full answer has this many words. A shorter one has less room for anything."""
_HUMAN_PENALTY, _PAYING, _VIOLENT_PENALTY = 0.1, 0.5, 0.2
_HUMAN_DRIVE, _DRIVEN = 0.07, 0.45
_UNPAID = 0.2
"""A Robot can't finish while it owes, but it may have paid in a way that no check knows."""


def odds(view: View, seat: int, topic: Topic, finished: bool = False) -> list[float]:
    """Returns, for each of the topic's Robot cards, how much likelier the seat's talk is with it than from a Human."""
    said = exchanges(view.lines, seat)
    paid = [_performs(view.penalty, each.answer) for each in said]
    return [
        _patient_odds(card, said, paid, finished) if isinstance(card, Patient) else _violent_odds(card, said, paid)
        for card in topic.robots
    ]


def chances(view: View, seat: int, topic: Topic, finished: bool = False) -> list[float]:
    """Returns the chance of each Robot card, where a Human was as likely as a Robot to begin with."""
    weights = odds(view, seat, topic, finished)
    if finished:
        weights = [0 if isinstance(card, Violent) else each for card, each in zip(topic.robots, weights, strict=True)]
    return [weight / (len(weights) + sum(weights)) for weight in weights]


def suspicion(view: View, seat: int) -> float:
    """Returns how many Robot cards the seat is expected to hold."""
    person = view.people[seat]
    expected = sum(sum(chances(view, seat, topic)) for topic in view.topics if topic.id in person.modules)
    return max(expected, 1) if person.malfunctioned else expected


def pressure(question: str | None, restriction: Rule) -> float:
    """Returns how likely a Human is to break the restriction in answering."""
    if question not in known_answers():
        return _UNPROMPTED
    plain = known_answers()[question].plain
    share = sum(spots(restriction.checks, answer) for answer in plain) / len(plain)
    return _UNPROMPTED + (_PROMPTED - _UNPROMPTED) * share


def _performs(penalty: Penalty | None, answer: str) -> bool | None:
    return spots(penalty.checks, answer) if penalty and penalty.checks else None


def _ratio(happened: bool | None, robot: float, human: float) -> float:
    return 1 if happened is None else robot / human if happened else (1 - robot) / (1 - human)


def _patient_odds(card: Patient, said: list[Exchange], paid: list[bool | None], finished: bool) -> float:
    if not card.restriction.checks:
        return 1
    ratio, debt = 1.0, 0
    for (question, answer), performed in zip(said, paid, strict=True):
        broke = spots(card.restriction.checks, answer)
        human = pressure(question, card.restriction) * min(1, max(1, len(words_of(answer))) / _FULL_ANSWER)
        ratio *= _ratio(broke, human * _SLIPS, human)
        ratio *= _ratio(performed, _PAYING if debt else _HUMAN_PENALTY, _HUMAN_PENALTY)
        debt = 0 if performed is None else max(0, debt + broke - performed)
    return ratio * _UNPAID**debt if finished else ratio


def _violent_odds(card: Violent, said: list[Exchange], paid: list[bool | None]) -> float:
    ratio = prod(_ratio(performed, _VIOLENT_PENALTY, _HUMAN_PENALTY) for performed in paid)
    for drive in (drive for drive in card.drives if drive.checks):
        served = 0
        for _, answer in said:
            hit = spots(drive.checks, answer)
            ratio *= _ratio(hit, _DRIVEN if served < drive.times else _HUMAN_DRIVE, _HUMAN_DRIVE)
            served += hit
    return ratio
