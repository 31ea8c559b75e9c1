"""A match in the party style at one tick. Every field holds a value that never changes, so a copy is cheap."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.undercover.rules.options import Deal
from robotnight.games.undercover.rules.party.public import (
    Benched,
    Dash,
    PartyBoard,
    PartyEvent,
    PartyPiece,
    PartyPlayer,
    Phase,
    Torch,
)
from robotnight.games.undercover.rules.party.reveal import PartyReveal
from robotnight.games.undercover.rules.party.tiles import Tiles
from robotnight.kernel.copying import shallow_copy
from robotnight.kernel.grid import Spot
from robotnight.kernel.rules import Outcome

T = TypeVar("T")


class SecretTap(Struct, frozen=True):
    beat: int
    piece: int
    killed: bool


class Mind(Struct, frozen=True):
    """What only one seat knows."""

    following: bool = False
    move: Spot | None = None
    aim: int | None = None
    shine: int | None = None
    asks: bool = False
    taps_from: int = 0
    taps: tuple[SecretTap, ...] = ()
    inputs: tuple[int, int] = (0, 0)
    """This holds a tick, and how many inputs came in it."""


class Moment(NamedTuple):
    """The field just after a beat, kept for the ending."""

    beat: int
    dash: int
    pieces: tuple[PartyPiece, ...]
    torches: tuple[Torch, ...]
    players: tuple[PartyPlayer, ...]
    piece_of: tuple[int | None, ...]
    """This gives the piece with which each seat played the beat."""


@dataclass
class Party:
    """A rule changes a `copy`, never a match that it was given."""

    board: PartyBoard
    deal: Deal
    seed: bytes
    players: tuple[PartyPlayer, ...]
    minds: tuple[Mind, ...]
    piece_of: tuple[int | None, ...] = ()
    """An Officer has no piece, and neither has an Assassin on the bench."""
    fields: tuple[Tiles, ...] = ()
    """Each dash so far has its own."""
    pieces: tuple[PartyPiece, ...] = ()
    phase: Phase = "briefing"
    tick: int = 0
    began: int = 0
    falls: int = 0
    """At this tick the next beat falls, or the phase ends."""
    waits: bool = False
    """The beat is waiting for the learner."""
    beat: int = 0
    """This is the beat that is being chosen. The count goes on from one dash to the next."""
    played: int = 0
    """This counts the beats of this dash or round."""
    torches: tuple[Torch, ...] = ()
    bench: tuple[Benched, ...] = ()
    dead: frozenset[int] = frozenset()
    log: tuple[PartyEvent, ...] = ()
    dashes: tuple[Dash, ...] = ()
    history: tuple[Moment, ...] = ()
    outcome: Outcome | None = None
    reveal: PartyReveal | None = None

    @property
    def is_race(self) -> bool:
        return self.board.options.is_race

    @property
    def tiles(self) -> Tiles:
        return self.fields[-1]

    def copy(self) -> Self:
        return shallow_copy(self)

    def seat_of(self, piece: int) -> int | None:
        return self.piece_of.index(piece) if piece in self.piece_of else None

    def show(self, piece: int, **changes: Any) -> None:
        self.pieces = with_item(self.pieces, piece, replace(self.pieces[piece], **changes))

    def announce(self, seat: int, **changes: Any) -> None:
        self.players = with_item(self.players, seat, replace(self.players[seat], **changes))

    def think(self, seat: int, **changes: Any) -> None:
        self.minds = with_item(self.minds, seat, replace(self.minds[seat], **changes))

    def tell(self, event: PartyEvent) -> None:
        self.log = (*self.log, event)

    def remember(self, piece_of: tuple[int | None, ...]) -> None:
        moment = Moment(self.beat, len(self.fields) - 1, self.pieces, self.torches, self.players, piece_of)
        self.history = (*self.history, moment)

    def throws(self) -> dict[int, tuple[int, ...]]:
        """Gives the seats that are aiming at each piece."""
        return by_piece([mind.aim for mind in self.minds])


def by_piece(chosen: list[int | None]) -> dict[int, tuple[int, ...]]:
    """Turns each seat's choice of a piece into each chosen piece's seats."""
    pieces = sorted({piece for piece in chosen if piece is not None})
    return {piece: tuple(seat for seat, each in enumerate(chosen) if each == piece) for piece in pieces}


def with_item(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
