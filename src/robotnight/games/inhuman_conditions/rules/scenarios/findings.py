"""The Investigator's reasons for a stamp, and who is shown the lines that they quote."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules.actions import Ground, Reason
from robotnight.games.inhuman_conditions.rules.cards import Patient, Violent
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT, Interviewing
from robotnight.games.inhuman_conditions.rules.talk import heard_by


class Finding(Struct, frozen=True):
    ground: Ground
    quote: str | None
    """This is None if the reason names no line, or if the viewer can't see it."""
    rule: str | None
    """This is the text of the restriction or the drive that the reason names."""


def filed(table: Interviewing, reasons: Sequence[Reason]) -> tuple[Reason, ...]:
    """Someone who took over under Sealed Files has heard fewer lines than there are, and so counts them differently."""
    heard = set(map(id, heard_by(table, INVESTIGATOR)))
    places = [place for place, each in enumerate(table.lines) if id(each.line) in heard]
    allowed = [index for index, place in enumerate(places) if table.lines[place].line.seat == SUSPECT]
    if any(reason.line not in (None, *allowed) for reason in reasons):
        raise Errors.not_the_suspects_line()
    return tuple(each if each.line is None else replace(each, line=places[each.line]) for each in reasons)


def shown_to(table: Interviewing, seat: int | None) -> list[Finding]:
    """Under Sealed Files even the grounds say something of what was typed, so a spectator gets none."""
    if not table.stage.reasons or (seat is None and table.options.sealed_files):
        return []
    heard = set(map(id, heard_by(table, seat)))
    quotes: dict[int | None, str | None] = {
        place: each.line.text for place, each in enumerate(table.lines) if id(each.line) in heard
    }
    return [Finding(each.ground, quotes.get(each.line) or None, _rule(table, each)) for each in table.stage.reasons]


def _rule(table: Interviewing, reason: Reason) -> str | None:
    if reason.card is None:
        return None
    module = table.modules[0]
    cards: list[Patient | Violent] = [*module.patient, *module.violent]
    card = cards[reason.card]
    return card.restriction.text if isinstance(card, Patient) else card.drives[reason.drive].text
