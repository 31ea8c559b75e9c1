"""Designed levels, in the pack format."""

from typing import Annotated

from msgspec import Meta, Struct

from robotnight.games.sneak_in_the_grass.rules.options import Deal
from robotnight.kernel.cards import Id, Title, find_card

LONGEST_TRICK = 200


class Level(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: Id
    title: Title
    trick: Annotated[str, Meta(max_length=LONGEST_TRICK)] = ""
    """This is what it teaches."""
    deal: Deal


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    levels: list[Level] = []


def find_level(content: Content, wanted: str) -> Level:
    return find_card(content.levels, wanted, "options.level", "level")
