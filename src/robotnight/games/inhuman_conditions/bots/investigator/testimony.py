"""A transcript, as one seat's answers to the questions that it was asked."""

from collections.abc import Iterable
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.investigator.faults import fault_in, takes_up
from robotnight.games.inhuman_conditions.bots.listening import sample_question
from robotnight.games.inhuman_conditions.content.investigator_lines import Fault, investigator_lines
from robotnight.games.inhuman_conditions.content.markup import marks
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.checks import Check, spots
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.view import View


class Answer(NamedTuple):
    asked: str
    printed: str | None
    """This is the printed question that was asked, or that the Suspect was being pressed on."""
    lines: dict[int, str]
    """The keys are places in the view's lines. Lines that nobody came between are one answer, and silence has none."""
    sealed: bool = False
    fault: Fault | None = None

    @property
    def text(self) -> str:
        return " ".join(self.lines.values())

    @property
    def to_the_point(self) -> bool:
        return takes_up(self.text, self.asked, self.printed)

    def spotted(self, checks: list[Check]) -> list[int]:
        """Returns the places of the lines in which the checks find their thing."""
        return [place for place, line in self.lines.items() if spots(checks, line)]


def has_one_of(text: str, lines: Iterable[str]) -> bool:
    return any(mark in text for line in lines for mark in marks(line))


def is_press(text: str) -> bool:
    return any(has_one_of(text, lines) for lines in investigator_lines().presses.values())


def testimony(view: View, seat: int) -> list[Answer]:
    """Returns what a seat has said with its Inducer in force. A question that it let a nudge go by on is a silence."""
    alone = isinstance(view.stage, InterviewView)
    found: list[Answer] = []
    asked, printed, speaking, nudged = "", None, False, False
    for place, line in enumerate(view.lines):
        if line.at is None:
            continue
        if line.kind == "sealed" or line.text is None:
            if speaking:
                found[-1] = found[-1]._replace(sealed=True)
            asked, printed, speaking, nudged = "", None, False, False
        elif line.seat == seat and speaking:
            found[-1].lines[place] = line.text
        elif line.seat == seat and line.kind == "said":
            found.append(Answer(asked, printed, {place: line.text}))
            speaking, nudged = True, False
        elif alone and line.text in script().patter.nudges:
            nudged = not speaking
        elif line.seat != seat and view.people[line.seat].modules and line.kind == "said" and "?" not in line.text:
            speaking = False  # This is somebody else's answer.
        elif line.seat != seat:
            if nudged:
                found.append(Answer(asked, printed, {}))
            still_open = is_press(line.text) if alone else not speaking
            printed = sample_question(line.text) or (printed if still_open else None)
            asked, speaking, nudged = line.text, False, False
    if nudged:
        found.append(Answer(asked, printed, {}))
    texts = [answer.text for answer in found]
    return [answer._replace(fault=_fault(answer, texts[:index])) for index, answer in enumerate(found)]


def _fault(answer: Answer, earlier: list[str]) -> Fault | None:
    if answer.sealed or not answer.asked:
        return None
    if not answer.lines:
        return "silence"
    return fault_in(" ".join(dict.fromkeys(answer.lines.values())), answer.asked, earlier)
