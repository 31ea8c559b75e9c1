"""How `sharp` weighs a Suspect: Bayes' rule over a module's Robot cards, with the cards' checks as evidence.

It doesn't know whether a person or a bot is typing, so its rates are set between the two. People have habits, so a
Human who trips one check again and again is likelier than chance alone would make it.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import exp, prod

import msgspec

from robotnight.games.inhuman_conditions.bots.investigator import conduct
from robotnight.games.inhuman_conditions.bots.investigator.testimony import Answer, testimony
from robotnight.games.inhuman_conditions.bots.listening import known_answers
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.cards import Patient, Rule, Violent
from robotnight.games.inhuman_conditions.rules.checks import Check, Words, spots
from robotnight.games.inhuman_conditions.rules.private_taps import DRIVES_NEEDED, PENALTY_DRIVE
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.view import Topic, View

Habits = tuple[tuple[float, float], ...]
"""Each pair is a share of people, and a rate that they have."""

_UNPROMPTED, _PROMPTED = 0.08, 0.75
"""A Human says what a restriction forbids this often."""
_THINGS: Habits = ((0.9, 1), (0.1, 0.4))
_IDEAS: Habits = ((0.65, 1), (0.35, 0.25))
"""Some people's words are ones that the checks don't know. A list of words covers things far better than ideas."""
_FULL_ANSWER = 13
"""A full answer has this many words. A shorter one has less room for anything."""
_SLIPS, _FALSE_ALARMS, _UNSEEN_SLIPS = 0.25, 0.1, 0.05
"""The first two are shares of the Human's rate."""
_PAYS, _PAYS_AT_ONCE = 0.55, 0.2
_UNPAID = 0.06
"""A Robot can't finish while it owes, but it may have paid in a way that no check knows."""
_ACCIDENTS: Habits = ((0.85, 0.035), (0.15, 0.2))
"""A Human performs the Penalty this often."""
_TANGENTS: Habits = ((0.95, 0.02), (0.05, 0.2))
"""A Human seems to serve a drive this often."""
_ANSWERS_TO_KILL = 6.5
_WARINESS = 1.25
"""It leans this much towards a Patient Robot, since checks miss more slips than they imagine."""


def suspicion(view: View, seat: int) -> float:
    """Returns how many Robot cards the seat is expected to hold. Stalling counts as one."""
    person, answers = view.people[seat], testimony(view, seat)
    expected = sum(sum(chances(view, answers, topic)) for topic in view.topics if topic.id in person.modules)
    expected += stalling(answers) * max(len(person.modules) - expected, 0)
    return max(expected, 1) if person.malfunctioned else expected


def danger(view: View, seat: int) -> float:
    """Returns the chance that the seat is a Violent Robot, or 1 if there is no point in going on with it."""
    (topic,), answers = view.topics, testimony(view, seat)
    found = zip(topic.robots, chances(view, answers, topic), strict=True)
    return max(sum(chance for card, chance in found if isinstance(card, Violent)), conduct.is_past_helping(answers))


def stalling(answers: Sequence[Answer]) -> float:
    """Returns the chance that these answers come from someone who isn't trying."""
    return 1 / (1 + exp(min(50, -conduct.unwillingness(answers))))


def chances(view: View, answers: Sequence[Answer], topic: Topic) -> list[float]:
    """Returns the chance of each Robot card, where a Human was as likely as a Robot to begin with."""
    finished = isinstance(view.stage, InterviewView) and view.step == "verdict"
    said = [answer for answer in answers if answer.lines]
    checks = view.penalty.checks if view.penalty else []
    paid = [len(answer.spotted(checks)) for answer in said] if checks else None
    weights = [
        _WARINESS * _patient_odds(topic, card.restriction, said, paid, finished)
        if isinstance(card, Patient)
        else (not finished) * _violent_odds(topic, card, said, paid)
        for card in topic.robots
    ]
    return [weight / (len(weights) + sum(weights)) for weight in weights]


def signs_of(restriction: Rule) -> list[Check]:
    """Returns the card's checks, and the script's further words for it."""
    return [*restriction.checks, *_signs().get(restriction.text, ())]


@cache
def _signs() -> dict[str, list[Check]]:
    known = (each for module in script().modules.values() for each in module.restrictions.values())
    return {each.text: [Words(each.signs)] for each in known if each.signs}


def pressure(topic: Topic, restriction: Rule, question: str | None) -> float:
    """Returns how likely a Human is to be seen breaking the restriction in a full answer."""
    usual, shares = _shares(topic.id, msgspec.json.encode(signs_of(restriction)))
    unprompted = max(_UNPROMPTED, 0.6 * usual)
    return unprompted + (_PROMPTED - unprompted) * shares.get(question or "", 0) ** 2


def avoidances(topic: Topic, restriction: Rule, answers: Sequence[Answer], least: float = 0.55) -> list[Answer]:
    """Returns the answers that kept to a restriction though they were pushed at it."""
    checks = signs_of(restriction)
    pushed = [each for each in answers if each.lines and _expected(topic, restriction, each) >= least]
    return [each for each in pushed if not each.spotted(checks)]


@lru_cache(maxsize=512)
def _shares(module: str, encoded: bytes) -> tuple[float, dict[str, float]]:
    """Returns the share of the script's plain answers that some checks spot: in the module, and for each question."""
    checks, lines = msgspec.json.decode(encoded, type=list[Check]), script().modules.get(module)
    samples = {question: known_answers()[question].plain for question in (lines.answers if lines else ())}
    shares = {question: sum(spots(checks, each) for each in plain) / len(plain) for question, plain in samples.items()}
    return sum(shares.values()) / max(1, len(shares)), shares


def _expected(topic: Topic, restriction: Rule, answer: Answer) -> float:
    room = min(1, (1 + len(answer.text.split())) / _FULL_ANSWER)
    return pressure(topic, restriction, answer.printed) * room * (0.3 if answer.fault else 1)


def _likelihood(happened: Sequence[int], rates: Sequence[float]) -> float:
    return prod(rate if each else 1 - rate for each, rate in zip(happened, rates, strict=True))


def _over(habits: Habits, likelihood: Callable[[float], float]) -> float:
    """The floor keeps a very long interview from dividing by nothing."""
    return max(1e-300, sum(share * likelihood(rate) for share, rate in habits))


def _by_accident(happened: Sequence[int], habits: Habits = _ACCIDENTS, at_least: float = 0) -> float:
    return _over(habits, lambda rate: _likelihood(happened, [max(rate, at_least)] * len(happened)))


def _patient_odds(topic: Topic, restriction: Rule, said: list[Answer], paid: list[int] | None, finished: bool) -> float:
    checks = signs_of(restriction)
    broke = [bool(answer.spotted(checks)) for answer in said]
    expected = [_expected(topic, restriction, answer) if checks else 0 for answer in said]
    habits = _THINGS if "mention" in restriction.text else _IDEAS
    human = _over(habits, lambda plain: _likelihood(broke, [plain * each for each in expected]))
    if paid is None:
        return _likelihood(broke, [(_SLIPS + _FALSE_ALARMS) * each for each in expected]) / human

    def robot(accidents: float) -> float:
        """A check may miss a slip or imagine one, so it follows every debt that the Robot might have."""
        debts = {0: 1.0}
        for seen, rate, payments in zip(broke, expected, paid, strict=True):
            unseen = _UNSEEN_SLIPS * (1 if checks else 3)
            kept = 1 - (_SLIPS + _FALSE_ALARMS) * rate
            slips = {1: _SLIPS * rate, 0: _FALSE_ALARMS * rate} if seen else {1: kept * unseen, 0: kept * (1 - unseen)}
            before, debts = debts, {}
            for debt, weight in before.items():
                for slip, chance in slips.items():
                    pays = max(accidents, _PAYS if debt else _PAYS_AT_ONCE * slip)
                    left = min(3, max(0, debt + slip - payments))
                    debts[left] = debts.get(left, 0) + weight * chance * (pays if payments else 1 - pays)
        return sum(weight * (_UNPAID if finished else 1) ** debt for debt, weight in debts.items())

    return _over(_ACCIDENTS, robot) / human / _by_accident(paid)


def _violent_odds(topic: Topic, card: Violent, said: list[Answer], paid: list[int] | None) -> float:
    """It needs any two of its three drives, and does no more of one than it must."""

    def driven(served: Sequence[int], times: int, habits: Habits, usual: float) -> float:
        rate = min(0.6, times / _ANSWERS_TO_KILL + usual)
        rates = [rate if sum(map(bool, served[:at])) < times else max(usual, 0.08) for at in range(len(served))]
        return _likelihood(served, rates) / _by_accident(served, habits, usual)

    odds = [1 if paid is None else driven(paid, PENALTY_DRIVE, _ACCIDENTS, 0)]
    for drive in card.drives:
        usual, shares = _shares(topic.id, msgspec.json.encode(drive.checks))
        # What a question asked for is no sign of anything.
        free = [
            each for each in said if shares.get(each.printed or "", 0) < 0.5 and not spots(drive.checks, each.asked)
        ]
        odds.append(
            driven([bool(each.spotted(drive.checks)) for each in free], drive.times, _TANGENTS, usual)
            if drive.checks
            else 1
        )
    pairs = list(combinations(odds, DRIVES_NEEDED))
    return sum(map(prod, pairs)) / len(pairs)
