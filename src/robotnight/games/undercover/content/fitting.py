"""How the options follow the cards that packs bring."""

import msgspec

from robotnight.games.undercover.rules import dealing
from robotnight.games.undercover.rules.cards import Content
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.options import Deal, Options
from robotnight.games.undercover.rules.program import MOST_STEPS, Program


def fit_options(options: Options, content: Content, added: Content) -> Options:
    """The party style has no use for cards or gardens, so loading any switches to the classic one."""
    if options.style == "party" and not (added.cards or added.gardens):
        return options
    wanted = added.gardens[0].id if added.gardens else options.garden
    painted = next((each for each in content.gardens if each.id == wanted), None)
    cards = content.cards
    if painted and painted.whole:
        garden = Garden(painted.rows, whole=True)
        cards = [card for card in cards if Program(card, garden).longest <= MOST_STEPS] or cards
    at_level = sum(card.level == options.card_level for card in cards)
    all_in_play = at_level >= options.cards and all(card.level == options.card_level for card in added.cards)
    level = options.card_level if all_in_play else "mixed"
    return msgspec.structs.replace(
        options,
        style="classic",
        garden=painted.id if painted else None,
        card_level=level,
        cards=min(options.cards, len(cards)),
    )


def cards_in_play(options: Options, content: Content) -> Content:
    return Content() if options.style == "party" else content


def seats_for_deal(options: Options, content: Content, deal: Deal) -> list[int] | None:
    """The party style is quick to set up, so the room can try it at each size."""
    return None if options.style == "party" else dealing.seats_for_deal(options, content, deal)
