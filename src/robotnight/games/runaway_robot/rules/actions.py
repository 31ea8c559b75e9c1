"""What a seat can do. `seat` and `slot` name a Personal Robot; slots count from 0, smallest first."""

from msgspec import Struct

from robotnight.games.runaway_robot.rules.tiles import Number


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


Action = Place | Flip | Declare | Guess
