"""What every game's cards have in common."""

from collections import Counter
from collections.abc import Iterable
from importlib.resources import files
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

T = TypeVar("T", bound=Struct)

Id = Annotated[str, Meta(pattern="^[a-z0-9]+(-[a-z0-9]+)*$", max_length=40)]


def cards_in(package: str, folder: str, kind: type[T]) -> T:
    """The partial packs that come with a game, joined in the order of their files' names."""
    parts = (part for part in (files(package) / folder).iterdir() if part.name.endswith(".json"))
    packs = [msgspec.json.decode(part.read_bytes(), type=kind) for part in sorted(parts, key=lambda part: part.name)]
    return kind(**{name: _joined([getattr(pack, name) for pack in packs]) for name in kind.__struct_fields__})


def _joined(given: list[Any]) -> object:
    """Decks go end to end. Of a card that stands alone, the first is kept."""
    if isinstance(given[0], list):
        return [card for deck in given for card in deck]
    return next((card for card in given if card is not None), None)


def check_unique(deck: str, ids: Iterable[str]) -> None:
    if twice := [each for each, count in Counter(ids).items() if count > 1]:
        raise ValueError(f"content.{deck}: the id {twice[0]} is used twice.")
