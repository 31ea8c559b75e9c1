"""The cards that come with the game. Each file in `cards` is a partial pack."""

from functools import cache

from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules.cards import Content
from robotnight.kernel.cards import cards_in


@cache
def built_in() -> Content:
    content = cards_in(__package__, "cards", Content)
    return replace(content, modules=sorted(content.modules, key=lambda module: (not module.easy, module.deeper)))
