"""Drawing and drafting, as the scenarios share it."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

import msgspec

from robotnight.games.inhuman_conditions.rules.actions import Action, ChooseBackground, Discard
from robotnight.games.inhuman_conditions.rules.cards import Background, Content, Kind, Module, Penalty, modules_chosen
from robotnight.games.inhuman_conditions.rules.table import AnyTable, Held, TableT
from robotnight.kernel.cards import CardT
from robotnight.kernel.chance import Chance

BACKGROUNDS_OFFERED = 3


def addressed_to(table: TableT, someone: str) -> TableT:
    """Rewords the cards for a scenario that has no Investigator."""
    return table.but(content=_reworded(msgspec.json.encode(table.content), someone))


@lru_cache(maxsize=8)
def _reworded(cards: bytes, someone: str) -> Content:
    """One copy serves every match with those cards."""
    text = cards.decode().replace("the Investigator", someone)
    return msgspec.json.decode(text.replace("The Investigator", someone[0].upper() + someone[1:]), type=Content)


def penalty_deck(table: AnyTable) -> list[Penalty]:
    usable = [card for card in table.content.penalties if not (table.typed and card.needs)]
    deck = _stacked(Chance(table.seed, "penalties").shuffled(usable), table.options.cards_first)
    return sorted(deck, key=lambda card: card.id != table.deal.penalty)


def background_deck(table: AnyTable) -> list[Background]:
    return _stacked(Chance(table.seed, "backgrounds").shuffled(table.content.backgrounds), table.options.cards_first)


def _stacked(deck: Sequence[CardT], first: Collection[str]) -> list[CardT]:
    """The named cards alternate with the others from the top, or three of them would be every offer of an evening."""
    named, others = [card for card in deck if card.id in first], [card for card in deck if card.id not in first]
    return [card for pair in zip_longest(named, others) for card in pair if card is not None]


def modules_in_play(table: AnyTable) -> list[Module]:
    return modules_chosen(table.content, table.options.modules)


def module_named(table: AnyTable, module_id: str) -> Module:
    return next(module for module in table.content.modules if module.id == module_id)


def deal_modules(table: AnyTable, count: int) -> tuple[Module, ...]:
    shuffled = _stacked(Chance(table.seed, "modules").shuffled(table.content.modules), table.options.cards_first)
    named = table.options.modules
    shuffled.sort(key=lambda module: module.deeper and module.id not in named)
    shuffled.sort(key=lambda module: (module.id != table.deal.module, module.id not in named))
    return tuple(shuffled[:count])


def draw_inducer(module: Module, kind: Kind, chance: Chance, fixed: int | None = None) -> Held:
    cards = module.inducers(kind)
    return Held(module.id, chance.choice(cards) if fixed is None else cards[fixed])


def start_penalty_draft(table: TableT, drafters: Sequence[int]) -> TableT:
    """Each discards one in turn, and the last card is the Penalty."""
    cards = tuple(penalty_deck(table)[: len(drafters) + 1])
    return table.at("penalty").but(penalty_draft=cards, drafters=tuple(drafters))


def discards(table: AnyTable, seat: int) -> list[Action]:
    return [Discard(card.id) for card in table.penalty_draft if table.drafters[:1] == (seat,)]


def discard(table: TableT, penalty: str) -> TableT:
    left = tuple(card for card in table.penalty_draft if card.id != penalty)
    if len(left) > 1:
        return table.but(penalty_draft=left, drafters=table.drafters[1:])
    return table.but(penalty_draft=(), drafters=(), penalty=left[0])


def offer_backgrounds(table: TableT, seats: Iterable[int]) -> TableT:
    """Three each to choose from. Under Sealed Files there is nothing to choose, and no offer is left open."""
    if table.options.sealed_files:
        return table.but(backgrounds=dict.fromkeys(seats, table.content.sealed_file))
    deck = iter(background_deck(table))
    offers = {seat: tuple(next(deck) for _ in range(BACKGROUNDS_OFFERED)) for seat in seats}
    return table.at("background").but(background_offers=offers)


def background_choices(table: AnyTable, seat: int) -> list[Action]:
    return [ChooseBackground(card.id) for card in table.background_offers.get(seat, ())]


def take_background(table: TableT, seat: int, background: str) -> TableT:
    card = next(card for card in table.content.backgrounds if card.id == background)
    offers = {other: cards for other, cards in table.background_offers.items() if other != seat}
    return table.but(background_offers=offers, backgrounds=table.backgrounds | {seat: card})
