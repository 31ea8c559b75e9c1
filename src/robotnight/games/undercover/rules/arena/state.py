"""The arena at one tick. All that others can see of a piece is in `Piece`, and nothing else is."""

from dataclasses import dataclass, field
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.undercover.rules.program import Stance
from robotnight.games.undercover.rules.secret import Role
from robotnight.games.undercover.rules.table import Table
from robotnight.games.undercover.rules.timing import STEP
from robotnight.kernel.grid import Facing, Spot, Turn

LONG_AGO = -1000
NEVER = 10**9


class Move(Struct, frozen=True, array_like=True):
    """A finished move, as a careful watcher would note it down. It is an array, to keep ticks small."""

    n: int
    """This is what a card reads on the tile where it began."""
    turn: Turn
    steps: int
    waited: int
    """In a race, this is the whole seconds since the move before."""
    fits: str
    """These are the letters of the cards that would have made it."""


class Piece(Struct, frozen=True):
    id: int
    at: list[int]
    """This is the tile that it stands on, or is stepping onto."""
    facing: Facing
    doing: Literal["waiting", "playing", "returning", "leaving", "gone"]
    balls: int
    role: Role | None = None
    """This is shown for an Officer, or once it is announced on leaving."""
    seat: int | None = None
    """This is shown for an Officer, and for a person who has been caught."""
    since: int = LONG_AGO
    """This is when its latest step began."""
    step_ticks: int = STEP
    backwards: bool = False
    shaking: int | None = None
    swung: int = LONG_AGO
    """This is when it last threw, or pretended to."""
    moves: tuple[Move, ...] = ()

    @property
    def spot(self) -> Spot:
        return self.at[0], self.at[1]

    @property
    def follows_no_card(self) -> bool:
        return bool(self.moves) and not set.intersection(*(set(move.fits) for move in self.moves))


class Stride(Struct, frozen=True):
    """A move that is being made."""

    stance: Stance
    began: int
    waited: int
    facing: Facing
    tiles: tuple[Spot, ...] = ()


class Mind(Struct, frozen=True):
    """What moves a piece. A Robot's is a person's that always follows its card."""

    following: Literal["no", "once", "always"] = "always"
    route: tuple[Spot, ...] = ()
    """These are steps that its player has asked for."""
    plan: tuple[Spot, ...] = ()
    """This is the rest of its card's move."""
    stride: Stride | None = None
    last_steps: int | None = None
    free_at: int = 0
    """Until then it is in mid-step, or held."""
    rested_from: int = 0
    next_move: int = 0
    next_feint: int = NEVER
    shake_ends: int = LONG_AGO
    has_tapped: bool = False
    """This is about the present handshake only."""
    next_tap: int = 0
    must_stray: bool = False
    next_question: int = 0
    inputs: tuple[int, int] = (0, 0)
    """This holds a second of the game, and how many inputs came in it."""


class Ball(Struct, frozen=True):
    by: int
    piece: int
    thrown: int
    lands: int


@dataclass
class Arena(Table):
    seed: bytes = b""
    pieces: list[Piece] = field(default_factory=list)
    minds: list[Mind] = field(default_factory=list)
    piece_of: tuple[int, ...] = ()
    """This gives each seat's piece."""
    balls: tuple[Ball, ...] = ()
    shaken: dict[tuple[int, int], int] = field(default_factory=dict)
    """This says when each pair that has lately shaken hands may do so again."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.pieces, twin.minds = self.pieces.copy(), self.minds.copy()
        return twin

    def show(self, piece: int, **changes: Any) -> None:
        self.pieces[piece] = replace(self.pieces[piece], **changes)

    def think(self, piece: int, **changes: Any) -> None:
        self.minds[piece] = replace(self.minds[piece], **changes)
