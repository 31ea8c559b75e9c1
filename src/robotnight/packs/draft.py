"""A card that has been read but not yet checked."""

from dataclasses import dataclass, field
from typing import Any

from robotnight.packs.remarks import Place


@dataclass
class Draft:
    """A draft is a card as it was read, in its JSON form."""

    deck: str
    fields: Any
    place: Place
    places: dict[str, Place] = field(default_factory=dict)
    """These are the cells that some of its fields came from."""
