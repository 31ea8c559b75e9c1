"""What a pack can hold, and what would spoil an interview."""

import csv
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, ClassVar

from robotnight.games.inhuman_conditions.content import pack_rows
from robotnight.games.inhuman_conditions.content.printed_drives import with_drives_read
from robotnight.games.inhuman_conditions.rules.cards import Content, Module, Penalty, Rule
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.games.inhuman_conditions.rules.decks import BACKGROUNDS_OFFERED
from robotnight.games.inhuman_conditions.rules.play import SCENARIOS
from robotnight.packs.format import Cells, Deck, Draft, Notes, PackFormat, TableKind

_MOST_CHECKS = 10
_RULE_COLUMNS = {"example": ("counts",), "counterexample": ("does not count",), "words": (), "needs": ()}
_CARD_COLUMNS = {
    "kind": ("type", "card"),
    "module": (),
    "title": ("name",),
    "text": (),
    "question 1": (),
    "question 2": (),
    **_RULE_COLUMNS,
    "times": (),
    "story": (),
    "deeper": (),
}


class Cards(PackFormat):
    decks: ClassVar[Mapping[str, Deck]] = {
        "modules": Deck("module", "modules", most=15, named_by="title"),
        "backgrounds": Deck("Background", "Backgrounds", most=200, named_by="text"),
        "penalties": Deck("Penalty", "Penalties", most=100, named_by="text"),
    }
    tables = (
        TableKind(_CARD_COLUMNS, ("kind", "text"), pack_rows.read_cards),
        TableKind({"background": ("backgrounds",)}, ("background",), pack_rows.read_backgrounds),
        TableKind(
            {"penalty": ("penalties",), "background": ("backgrounds",), **_RULE_COLUMNS},
            ("penalty",),
            pack_rows.read_lists,
        ),
    )

    def templates(self) -> Mapping[str, Cells]:
        return {"cards": list(csv.reader(files(__package__).joinpath("template.csv").read_text("ascii").splitlines()))}

    def complete(self, draft: Draft, notes: Notes) -> Any:
        return with_drives_read(draft.fields, notes) if draft.deck == "modules" else draft.fields

    def examine(self, card: Any, notes: Notes) -> Any:
        if isinstance(card, Penalty):
            _examine_rule(card, "", notes)
        elif isinstance(card, Module):
            for at, patient in enumerate(card.patient):
                _examine_rule(patient.restriction, f"patient[{at}].restriction.", notes)
            for at, violent in enumerate(card.violent):
                for which, drive in enumerate(violent.drives):
                    _examine_rule(drive, f"violent[{at}].drives[{which}].", notes)
            if len({patient.restriction.text.casefold() for patient in card.patient}) < len(card.patient):
                notes.warn("", f"Two Patient Robots of {card.title} have the same restriction.")
        return card

    def examine_together(self, content: Content, notes: Notes) -> None:
        counts = len(content.modules), len(content.penalties), len(content.backgrounds)
        for name, scenario in SCENARIOS.items():
            modules, penalties, offers = scenario.needs(scenario.seats[0])
            needs = modules, penalties, offers * BACKGROUNDS_OFFERED
            for what, count, needed in zip(("modules", "Penalties", "Backgrounds"), counts, needs, strict=True):
                if count < needed and name == "interview":
                    notes.problem(
                        "", f"An interview needs {needed} {what}, and this leaves {count}. Add it to ours instead."
                    )
                elif count < needed:
                    notes.warn("", f"{name.replace('-', ' ').title()} needs {needed} {what}, and this leaves {count}.")
        typed, needed = sum(not card.needs for card in content.penalties), SCENARIOS["interview"].needs(2).penalties
        if typed < needed <= len(content.penalties):
            notes.warn(
                "", f"Only {typed} Penalties need no voice or body, so it can't be played by typing or with bots."
            )


def _examine_rule(rule: Rule | Penalty, path: str, notes: Notes) -> None:
    if len(rule.checks) > _MOST_CHECKS:
        notes.problem(f"{path}checks", f"A card can have {_MOST_CHECKS} checks.")
    elif rule.checks and rule.example and not spots(rule.checks, rule.example):
        notes.warn(f"{path}example", "The example has none of the card's words, so a typed game won't hint at it.")
    elif rule.counterexample and spots(rule.checks, rule.counterexample):
        notes.warn(f"{path}counterexample", "The counterexample has one of the card's words, so hints will mislead.")


FORMAT = Cards()
