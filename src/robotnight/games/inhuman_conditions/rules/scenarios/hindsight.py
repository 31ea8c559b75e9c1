"""What the cards' checks find in the typed answers of a Human who was stamped ROBOT."""

from collections.abc import Sequence

from msgspec import Struct

from robotnight.games.inhuman_conditions.rules.cards import Penalty, Rule
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import SUSPECT, Interviewing


class Clue(Struct, frozen=True):
    rule: str
    """This is the restriction of one of the module's Patient Robots."""
    quote: str | None
    """This answer broke it, and no Penalty followed. It is None if no such answer was spotted."""


def clues(table: Interviewing) -> list[Clue]:
    """No check spots the Perma-Penalty, so while that is in play no slip can be called unpaid."""
    options, penalty = table.options, table.penalty
    if not table.typed or options.sealed_files or options.perma_penalty or not (penalty and penalty.checks):
        return []
    lines = (each.line for each in table.lines)
    answers = [line.text for line in lines if line.seat == SUSPECT and line.at is not None and line.text]
    rules = (card.restriction for card in table.modules[0].patient)
    return [Clue(rule.text, _first_unpaid(rule, penalty, answers)) for rule in rules if rule.checks]


def _first_unpaid(rule: Rule, penalty: Penalty, answers: Sequence[str]) -> str | None:
    """A slip in the last answer shows nothing, since a Robot might have paid in the next."""
    owed: list[int] = []
    for place, answer in enumerate(answers):
        if spots(rule.checks, answer):
            owed.append(place)
        if owed and spots(penalty.checks, answer):
            owed.pop(0)
    return answers[owed[0]] if owed and owed[0] < len(answers) - 1 else None
