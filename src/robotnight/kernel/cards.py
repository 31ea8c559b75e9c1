"""What every game's cards have in common."""

from collections import Counter
from collections.abc import Iterable
from importlib.resources import files
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

T = TypeVar("T")

Id = Annotated[str, Meta(pattern="^[a-z0-9]+(-[a-z0-9]+)*$", max_length=40)]


def packs_in(package: str, folder: str, kind: type[T]) -> list[T]:
    """The partial packs that come with a game, in the order of their files' names."""
    parts = (part for part in (files(package) / folder).iterdir() if part.name.endswith(".json"))
    return [msgspec.json.decode(part.read_bytes(), type=kind) for part in sorted(parts, key=lambda part: part.name)]


def check_unique(deck: str, ids: Iterable[str]) -> None:
    if twice := [each for each, count in Counter(ids).items() if count > 1]:
        raise ValueError(f"content.{deck}: the id {twice[0]} is used twice.")
