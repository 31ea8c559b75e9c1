"""What every game's cards have in common."""

from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Annotated, Any, Protocol, TypeVar

import msgspec
from msgspec import Meta, Struct

T = TypeVar("T", bound=Struct)

LONGEST_ID = 40
LONGEST_TITLE = 40
"""A title that a pack's reader makes up is cut to this, so a game must allow as many."""

Id = Annotated[str, Meta(pattern="^[a-z0-9]+(-[a-z0-9]+)*$", max_length=LONGEST_ID)]
Title = Annotated[str, Meta(min_length=1, max_length=LONGEST_TITLE)]


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


CardT = TypeVar("CardT", bound=_HasId)


def cards_in(package: str, folder: str, kind: type[T]) -> T:
    """Returns the partial packs that come with a game, joined in the order of their files' names."""
    parts = (part for part in (files(package) / folder).iterdir() if part.name.endswith(".json"))
    packs = [msgspec.json.decode(part.read_bytes(), type=kind) for part in sorted(parts, key=lambda part: part.name)]
    return kind(**{name: _joined([getattr(pack, name) for pack in packs]) for name in kind.__struct_fields__})


def _joined(given: list[Any]) -> object:
    """Decks go end to end. Of a card that stands alone, the first is kept."""
    if isinstance(given[0], list):
        return [card for deck in given for card in deck]
    return next((card for card in given if card is not None), None)


def find_card(deck: Sequence[CardT], wanted: str, field: str, noun: str) -> CardT:
    """Returns the card with that id, or raises a ValueError that lists those there are."""
    for card in deck:
        if card.id == wanted:
            return card
    known = ", ".join(card.id for card in deck)
    raise ValueError(f"{field}: there is no {noun} {wanted}. The {noun}s are: {known}.")


def from_packs(deck: Sequence[CardT], built_in: Sequence[CardT]) -> tuple[str, ...]:
    """Returns the ids of the cards that packs have added to a deck, or changed in it."""
    return tuple(card.id for card in deck if card not in built_in)


def check_unique(deck: str, ids: Iterable[str]) -> None:
    if twice := [each for each, count in Counter(ids).items() if count > 1]:
        raise ValueError(f"content.{deck}: the id {twice[0]} is used twice.")
