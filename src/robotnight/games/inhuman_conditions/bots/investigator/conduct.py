"""How much it counts against a Suspect that it won't answer. The weights are logarithms of odds."""

from collections.abc import Sequence

from robotnight.games.inhuman_conditions.bots.investigator.faults import control_in
from robotnight.games.inhuman_conditions.bots.investigator.testimony import Answer
from robotnight.games.inhuman_conditions.content.investigator_lines import Fault

WEIGHTS: dict[Fault, float] = {
    "silence": 2.2,
    "nonsense": 2.0,
    "repetition": 1.8,
    "off_topic": 1.5,
    "refusal": 1.3,
    "echo": 1.2,
    "jumble": 1.0,
    "question": 0.6,
    "shrug": 0.6,
    "one_word": 0.5,
}
WARNED_AT, STAMPED_AT = 2.5, 6.0
_GOODWILL = 2.5
_RUNNING = 0.4
"""A fault weighs this much more straight after another."""
_TO_THE_POINT, _ANY_ANSWER = 1.0, 0.4
_NOT_LISTENING = 4.0
"""This is added for failing two control questions and passing none."""


def controls(answers: Sequence[Answer]) -> list[bool]:
    """Returns whether each control question was passed."""
    return [answer.fault is None for answer in answers if answer.lines and control_in(answer.asked)]


def unwillingness(answers: Sequence[Answer]) -> float:
    """Above 0, the Suspect is more likely stalling than trying. Good answers make up for bad ones."""
    total, running = -_GOODWILL, False
    for answer in answers:
        if answer.fault:
            total += WEIGHTS[answer.fault] + running * _RUNNING
        elif answer.asked:
            total -= _TO_THE_POINT if answer.to_the_point else _ANY_ANSWER
        running = answer.fault is not None
    passed = controls(answers)
    return total + _NOT_LISTENING * (len(passed) > 1 and not any(passed))


def is_past_helping(answers: Sequence[Answer]) -> bool:
    """Tells whether the Suspect has carried on as before, though things were already bad enough for a warning."""
    return unwillingness(answers) >= STAMPED_AT and unwillingness(answers[:-1]) >= WARNED_AT and bool(answers[-1].fault)
