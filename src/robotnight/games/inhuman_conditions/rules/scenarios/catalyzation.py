"""Continuous Catalyzation: a letter of the maze in each minute, strikes, and recycling."""

from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules.actions import Action, Letters, Recycle, Strike
from robotnight.games.inhuman_conditions.rules.maze import LETTERS, following
from robotnight.games.inhuman_conditions.rules.scenarios.intake import key_of
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import (
    INVESTIGATOR,
    MINUTES,
    SUSPECT,
    Interviewing,
    Minute,
)

MINUTE_MS = 60_000
STRIKES_TO_RECYCLE = 2


def expected(table: Interviewing) -> str:
    """Returns each minute's letter, counted from the Suspect's answer to the Interference Task."""
    return following(key_of(table), table.stage.attempts[-1], MINUTES)


def minute_ends(table: Interviewing) -> int | None:
    if not table.options.continuous_catalyzation or table.began is None or table.stage.minute >= MINUTES:
        return None
    return table.began + (table.stage.minute + 1) * MINUTE_MS


def close_minute(table: Interviewing) -> Interviewing:
    missed = (Minute(None),) if letter_due(table) else ()
    return table.staged(minutes=table.stage.minutes + missed, minute=table.stage.minute + 1)


def letter_due(table: Interviewing) -> bool:
    return minute_ends(table) is not None and len(table.stage.minutes) == table.stage.minute


def strikes(table: Interviewing) -> int:
    return sum(minute.struck for minute in table.stage.minutes)


def moves(table: Interviewing, seat: int) -> list[Action]:
    if not table.options.continuous_catalyzation or table.malfunctioned:
        return []
    if seat == SUSPECT:
        return [Letters(letter) for letter in LETTERS if letter_due(table)]
    strike: list[Action] = [] if _unpunished_lapse(table) is None else [Strike()]
    return [*strike, Recycle()] if strikes(table) >= STRIKES_TO_RECYCLE else strike


def apply(table: Interviewing, action: Letters | Strike | Recycle) -> Interviewing:
    minutes = table.stage.minutes
    match action:
        case Letters(letter):
            return table.staged(minutes=(*minutes, Minute(letter)))
        case Strike():
            lapse = _unpunished_lapse(table)
            return table.staged(minutes=tuple(replace(m, struck=m.struck or i == lapse) for i, m in enumerate(minutes)))
        case Recycle():
            return table.ended([INVESTIGATOR], "investigator", "recycled")


def _unpunished_lapse(table: Interviewing) -> int | None:
    """Returns the latest wrong or missed letter since the last strike. One strike answers for all of them."""
    for index, minute in reversed(list(enumerate(table.stage.minutes))):
        if minute.struck:
            return None
        if minute.letter != expected(table)[index]:
            return index
    return None
