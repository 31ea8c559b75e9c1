"""A card holder's private count. Whether a sentence broke a rule is their own call: here the taps are added up."""

from typing import Literal

from msgspec import Struct

from robotnight.games.inhuman_conditions.rules.actions import Action, Tap, Undo
from robotnight.games.inhuman_conditions.rules.cards import Human, Inducer, Patient, Rule, Violent
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.table import AnyTable, TableT, Tapped
from robotnight.kernel.errors import IllegalAction

DRIVES_NEEDED = 2
PENALTY_DRIVE = 2
WAIT_MS = 10_000
TAPS_A_SEAT = 500

PadKind = Literal["violation", "drive", "penalty", "tally", "dodge", "breath"]
"""The last three count for nothing. They give every kind of card the same number of things to tap."""


class Pad(Struct, frozen=True):
    kind: PadKind
    text: str = ""
    rule: Rule | None = None
    goal: int | None = None
    """How many taps complete it, if it is a drive."""


def cards_of(table: AnyTable, seat: int | None) -> list[Inducer]:
    return [] if seat is None else [held.card for held in table.hands.get(seat, ())]


def pads_of(table: AnyTable, seat: int | None) -> list[Pad]:
    match cards_of(table, seat):
        case []:
            return []
        case [Violent(drives=drives)]:
            own = [Pad("drive", rule.text, rule, rule.times) for rule in drives]
            return [*own, Pad("penalty", goal=PENALTY_DRIVE), Pad("breath")]
        case [Human(tallies=(_, second)) as card]:
            return [_pad_for(card), Pad("tally", second), Pad("penalty"), Pad("breath")]
        case [card]:
            return [_pad_for(card), Pad("dodge"), Pad("penalty"), Pad("breath")]
        case cards:
            return [*map(_pad_for, cards), Pad("penalty"), Pad("breath")]


def _pad_for(card: Inducer) -> Pad:
    assert not isinstance(card, Violent), "Only a hand of one card holds a Violent Robot."
    if isinstance(card, Patient):
        return Pad("violation", card.restriction.text, card.restriction)
    return Pad("tally", card.tallies[0])


def counts(table: AnyTable, seat: int) -> list[int]:
    tapped = [0] * len(pads_of(table, seat))
    for each in table.taps.get(seat, ()):
        tapped[each.pad] += 1
    return tapped


def is_robot(table: AnyTable, seat: int) -> bool:
    return not all(isinstance(card, Human) for card in cards_of(table, seat))


def is_violent(table: AnyTable, seat: int) -> bool:
    return any(isinstance(card, Violent) for card in cards_of(table, seat))


def patient_cards(table: AnyTable, seat: int) -> int:
    return sum(isinstance(card, Patient) for card in cards_of(table, seat))


def debt(table: AnyTable, seat: int) -> int:
    """Violations that no Penalty has relieved."""
    if not patient_cards(table, seat):
        return 0
    weights = {"violation": 1, "penalty": -1}
    return sum(weights.get(pad.kind, 0) * n for pad, n in zip(pads_of(table, seat), counts(table, seat), strict=True))


def obsession_ends(table: AnyTable, seat: int) -> int | None:
    """Returns when the ten seconds after a Violent Robot's second drive are up."""
    if not is_violent(table, seat):
        return None
    left = [pad.goal for pad in pads_of(table, seat)]
    for each in table.taps.get(seat, ()):
        if goal := left[each.pad]:
            left[each.pad] = goal - 1
        if left.count(0) == DRIVES_NEEDED:
            return each.at + WAIT_MS
    return None


def obsession_complete(table: AnyTable, seat: int) -> bool:
    ends = obsession_ends(table, seat)
    return ends is not None and ends <= table.now


def owes(table: AnyTable, seat: int) -> bool:
    return debt(table, seat) > 0 or (is_violent(table, seat) and not obsession_complete(table, seat))


def last_chance_gone(table: TableT, seats: list[int]) -> TableT:
    """Whoever still owes anything malfunctions, in plain sight."""
    return table.but(malfunctioned=table.malfunctioned | {seat for seat in seats if owes(table, seat)})


def moves(table: AnyTable, seat: int) -> list[Action]:
    """With no clock running, only the taps that settle something are listed, so that listed play always ends."""
    pads = pads_of(table, seat)
    allowed = [index for index in range(len(pads)) if _refusal(table, seat, index) is None]
    if table.clock:
        return [*map(Tap, allowed), *([Undo()] if table.taps.get(seat) else [])]
    settling = ("penalty", "drive") if owes(table, seat) else ()
    return [Tap(index) for index in allowed if pads[index].kind in settling]


def tap(table: TableT, seat: int, pad: int) -> TableT:
    if refusal := _refusal(table, seat, pad):
        raise refusal
    tapped = Tapped(pad, table.now, len(table.lines))
    return table.but(taps=table.taps | {seat: (*table.taps.get(seat, ()), tapped)})


def undo(table: TableT, seat: int) -> TableT:
    if not table.taps.get(seat):
        raise Errors.nothing_to_undo()
    return table.but(taps=table.taps | {seat: table.taps[seat][:-1]})


def _refusal(table: AnyTable, seat: int, index: int) -> IllegalAction | None:
    pads = pads_of(table, seat)
    if not 0 <= index < len(pads):
        return Errors.no_such_pad(last=len(pads) - 1)
    pad = pads[index]
    if pad.goal is not None:
        return Errors.drive_complete() if counts(table, seat)[index] >= pad.goal else None
    if pad.kind == "penalty" and patient_cards(table, seat):
        return None if debt(table, seat) else Errors.penalty_not_owed()
    if len(table.taps.get(seat, ())) >= TAPS_A_SEAT:
        return Errors.no_tap_left(most=TAPS_A_SEAT)
    return None
