"""The steps of reasoning that solve a puzzle. A `tile` is a face-down robot, counted along the rows from 0."""

from msgspec import Struct

from robotnight.games.runaway_robot.rules.state import Asked


class Note(Struct, frozen=True):
    """The numbers that a tile can still be."""

    tile: int
    numbers: list[int]


class Bound(Struct, frozen=True):
    """A tile's neighbour, with the least that it can be if it is on the left, and the most if on the right."""

    tile: int
    number: int
    known: bool


class Case(Struct, frozen=True):
    """One answer to a question: what the tile could then be, and who could then be the Runaway."""

    numbers: list[int]
    suspects: list[int]


class _Reason(Struct, frozen=True, kw_only=True, tag=str.lower):
    uses: list[int]
    """These are the other tiles that the step rests on."""
    notes: list[Note]
    """These are what a player would pencil in after it."""


class Narrowed(_Reason, frozen=True):
    """A tile's clues, the numbers that are taken, and its neighbours leave it fewer numbers."""

    tile: int
    clues: list[Asked]
    """These are the clues that no earlier step has read."""
    fits: list[int]
    taken: list[int]
    above: Bound | None
    below: Bound | None


class Grouped(_Reason, frozen=True):
    """The tiles in `notes` have just as many numbers to share, so those are all taken."""

    numbers: list[int]


class Supposed(_Reason, frozen=True):
    """A number at a tile would force others, and leave nothing for the tile `stuck`."""

    tile: int
    number: int
    forced: list[Note]
    stuck: int | None
    """This is None if only trying every way shows it. No puzzle that the game makes needs that."""


class Doubt(_Reason, frozen=True):
    """The clues go no further."""

    suspects: list[int]


class Question(_Reason, frozen=True):
    """This question settles the puzzle whatever its answer, with the help of any Helper that is left."""

    helper: int
    tile: int
    cases: list[Case]


class LeftOver(_Reason, frozen=True):
    """One robot is not taken and fits none of the tiles in `uses`. It isn't named, since this may be a hint."""


class Mistake(_Reason, frozen=True):
    """A hint that the player's notes rule out too much: at a tile, or for None about the Runaway."""

    tile: int | None


Reason = Narrowed | Grouped | Supposed | Doubt | Question | LeftOver | Mistake
