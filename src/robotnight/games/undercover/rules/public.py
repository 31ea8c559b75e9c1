"""The parts of a view that the arena and the ground share."""

from string import ascii_uppercase
from typing import Literal

from msgspec import Struct

from robotnight.games.undercover.rules.garden import Rows
from robotnight.games.undercover.rules.options import Options, Team
from robotnight.games.undercover.rules.program import Program
from robotnight.games.undercover.rules.role_counts import RoleCounts
from robotnight.games.undercover.rules.secret import Role, Secret
from robotnight.games.undercover.rules.turn_rule import CardTurn
from robotnight.kernel.grid import Facing, Spot

HappeningKind = Literal["throw", "hit", "miss", "yes", "no", "finish", "corrected"]


class CardLine(Struct, frozen=True):
    n: int
    steps: int
    turn: CardTurn


class CardView(Struct, frozen=True):
    letter: str
    title: str
    move: str
    wait: int
    turn: str
    table: tuple[CardLine, ...]


class TrackView(Struct, frozen=True):
    facing: Facing
    length: int
    lanes: tuple[Spot, ...]


class Board(Struct, frozen=True):
    """What never changes during a match."""

    options: Options
    garden: Rows
    track: TrackView | None
    cards: tuple[CardView, ...]
    cast: RoleCounts
    balls: int
    tick_ms: int
    alive_needed: int
    """This is the fewest living Robots with which the Officers win."""


class Happening(Struct, frozen=True):
    """Something that all could see."""

    number: int
    tick: int
    kind: HappeningKind
    piece: int
    by: int | None = None
    role: Role | None = None
    """This is the role as it was announced."""


class TapMade(Struct, frozen=True):
    tick: int
    by: int
    piece: int
    killed: bool


class Break(Struct, frozen=True):
    """A move that the piece's own card would not have made."""

    piece: int
    began: int
    ended: int


class Reveal(Struct, frozen=True):
    secrets: list[Secret]
    """These go by piece."""
    taps: list[TapMade]
    breaks: list[Break]
    finishers: list[list[int]]
    """These go by heat."""
    alive: int
    kills: dict[Team, int]
    still_owed: list[int]
    """These are the seats that were owed a special role, and didn't get one."""
    hits: list[Happening] = []
    """These are all of them, where a view's log has only the latest happenings."""
    heats_won: int = 0
    """These are the heats that a Human won."""
    heats_needed: int = 0
    out_of_time: bool = False
    """This says whether the end was set by the time limit, and not by the Officers' last ball."""


def card_view(place: int, program: Program) -> CardView:
    card = program.card
    table = tuple(CardLine(n, steps, program.turns[n]) for n, steps in program.steps.items())
    return CardView(ascii_uppercase[place], card.title, card.move, card.wait, card.turn, table)
