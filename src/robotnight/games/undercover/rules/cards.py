"""Robot cards and gardens, in the pack format."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from robotnight.games.undercover.rules.garden import Garden, Rows
from robotnight.kernel.cards import Id, Title, check_unique

MOST_SIDE = 60
FEWEST_TILES = 4
HIGHEST_NUMBER = 9999
LONGEST_WAIT = 9

_Row = Annotated[tuple[Annotated[int, Meta(ge=0, le=HIGHEST_NUMBER)] | None, ...], Meta(max_length=MOST_SIDE)]
Grid = Annotated[tuple[_Row, ...], Meta(min_length=1, max_length=MOST_SIDE)]
"""A grid is rows of numbers. Null is off the platform."""


class RobotCard(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    title: Title
    move: str
    """The module `formula` reads this."""
    wait: Annotated[int, Meta(ge=0, le=LONGEST_WAIT)]
    """The holder waits this many seconds after each move of a race."""
    turn: str
    """The module `turn_rule` reads this."""
    level: Literal["easy", "tricky"] = "easy"


class PaintedGarden(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    title: Title
    rows: Grid
    whole: bool = False
    """This says whether cards read all of a number, rather than its last digit."""


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    cards: list[RobotCard] = []
    gardens: list[PaintedGarden] = []


def check_ids(content: Content) -> None:
    check_unique("cards", (card.id for card in content.cards))
    check_unique("gardens", (garden.id for garden in content.gardens))


def checked_garden(rows: Rows, whole: bool, field: str) -> Garden:
    garden = Garden(rows, whole)
    if len(garden.numbers) < FEWEST_TILES:
        raise ValueError(f"{field}: a garden needs at least {FEWEST_TILES} tiles.")
    if not garden.is_connected():
        raise ValueError(f"{field}: every tile must be joined to the rest, along rows and columns.")
    return garden
