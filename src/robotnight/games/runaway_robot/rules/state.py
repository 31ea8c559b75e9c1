"""Everything on the table, face down or not."""

from msgspec import Struct

from robotnight.games.runaway_robot.rules.deal import Deal, Options
from robotnight.games.runaway_robot.rules.faces import Answers
from robotnight.games.runaway_robot.rules.tiles import EVERY_TILE, TileSet

Spot = tuple[int, int]
"""This is a seat and a slot."""


class Asked(Struct, frozen=True):
    helper: int
    allows: tuple[int, ...]


class Robot(Struct, frozen=True):
    """A Personal Robot in its row."""

    number: int
    face_up: bool = False
    asked: tuple[Asked, ...] = ()
    fits: TileSet = EVERY_TILE
    """These tiles would have given the same answers."""


class _Move(Struct, frozen=True, tag=str.lower):
    """Something that everyone saw."""

    by: int
    seat: int
    slot: int


class Placed(_Move, frozen=True):
    helper: int


class Flipped(_Move, frozen=True):
    number: int


class Declared(_Move, frozen=True):
    number: int
    right: bool


Move = Placed | Flipped | Declared


class Placing(Struct, frozen=True):
    turn: int
    face_down: tuple[Spot, ...]
    flippable: tuple[Spot, ...]


class Guessing(Struct, frozen=True):
    guesses: tuple[int | None, ...]


class Revealed(Struct, frozen=True):
    guesses: tuple[int | None, ...]


class Blundered(Struct, frozen=True):
    """Lost to a wrong declaration."""


class State(Struct, frozen=True):
    options: Options
    answers: dict[int, Answers]
    deal: Deal
    rows: tuple[tuple[Robot, ...], ...]
    hands: tuple[tuple[int, ...], ...]
    phase: Placing | Guessing | Revealed | Blundered
    shown: TileSet = 0
    """Everyone has seen these tiles."""
    laid_out: tuple[int, ...] = ()
    """These are helpers shown because no face-down robot was left to ask."""
    log: tuple[Move, ...] = ()
