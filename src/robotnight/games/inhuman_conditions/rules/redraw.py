from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules import decks, play
from robotnight.games.inhuman_conditions.rules.table import AnyTable
from robotnight.kernel.chance import Chance


def redraw(table: AnyTable, seat: int | None, chance: Chance) -> AnyTable:
    """Redraws other seats' Inducers, taps, choices and unheard lines. The seed stays, since the mazes come from it."""
    if table.outcome:
        return table
    scenario = play.scenario_of(table)
    if not scenario.revealed(table):
        table = table.but(taps={each: taps for each, taps in table.taps.items() if each == seat})
    if table.drafters and table.drafters[0] != seat:
        table = table.but(penalty_draft=tuple(chance.shuffled(decks.penalty_deck(table))[: len(table.penalty_draft)]))
    offers = {
        each: cards if each == seat else tuple(chance.shuffled(table.content.backgrounds)[: len(cards)])
        for each, cards in table.background_offers.items()
    }
    lines = tuple(
        each if each.audience is None or seat in each.audience else replace(each, line=replace(each.line, text="?"))
        for each in table.lines
    )
    return scenario.redraw(table.but(background_offers=offers, lines=lines), seat, chance)
