"""The levels that come with the game. Each file in `levels` is a partial pack."""

from functools import cache

from robotnight.games.sneak_in_the_grass.rules.levels import Content
from robotnight.kernel.cards import cards_in


@cache
def built_in() -> Content:
    return cards_in(__package__, "levels", Content)
