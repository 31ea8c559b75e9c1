"""Designed levels, in the pack format. Each file in `levels` is a partial pack."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from robotnight.games.sneak_in_the_grass.options import Deal
from robotnight.kernel.cards import Id, Title, cards_in, find_card

LONGEST_TRICK = 200


class Level(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: Id
    title: Title
    trick: Annotated[str, Meta(max_length=LONGEST_TRICK)] = ""
    """What it teaches."""
    deal: Deal


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    levels: list[Level] = []


@cache
def built_in() -> Content:
    return cards_in(__package__, "levels", Content)


def find_level(content: Content, wanted: str) -> Level:
    return find_card(content.levels, wanted, "options.level", "level")
