"""What a seat can do. `seat` and `slot` name a Personal Robot; slots count from 0, smallest first."""

from typing import Annotated

from msgspec import Meta, Struct

from robotnight.games.runaway_robot.rules.tiles import Number

_Numbers = Annotated[tuple[Number, ...], Meta(max_length=20)]


class _Action(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Place(_Action, frozen=True):
    helper: Number
    seat: int
    slot: int


class Flip(_Action, frozen=True):
    seat: int
    slot: int


class Declare(_Action, frozen=True):
    seat: int
    slot: int
    number: Number


class Guess(_Action, frozen=True):
    number: Number


class Hint(_Action, frozen=True):
    """Asks for a puzzle's next step, given what the player has worked out."""

    notes: Annotated[tuple[_Numbers, ...], Meta(max_length=20)] = ()
    """These are the numbers pencilled on each face-down robot, along the rows. An empty list is no note."""
    crossed_out: _Numbers = ()


Action = Place | Flip | Declare | Guess | Hint
