"""A card that has been read but not yet checked."""

from dataclasses import dataclass, field
from typing import Any

from robotnight.packs.remarks import Place


@dataclass
class Draft:
    """A card as it was read, in its JSON form."""

    deck: str
    fields: Any
    place: Place
    places: dict[str, Place] = field(default_factory=dict)
    """Where some of its fields came from."""
