"""The Robot cards and gardens that come with the game. Each file in `cards` is a partial pack."""

from functools import cache

from robotnight.games.undercover.rules.cards import Content
from robotnight.kernel.cards import cards_in


@cache
def built_in() -> Content:
    return cards_in(__package__, "cards", Content)
