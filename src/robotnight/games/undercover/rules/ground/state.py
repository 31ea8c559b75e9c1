"""A game on real tiles at one moment. A piece's id is its seat."""

from dataclasses import dataclass
from typing import Self, TypeVar

from msgspec import Struct

from robotnight.games.undercover.rules.actions import Report
from robotnight.games.undercover.rules.public import Happening
from robotnight.games.undercover.rules.secret import Role
from robotnight.games.undercover.rules.table import Table
from robotnight.games.undercover.rules.timing import TICK_MS

T = TypeVar("T")


class Pending(Struct, frozen=True):
    """A report that can still be undone. Until it is due, only its own seat knows of it."""

    seat: int
    report: Report
    due: int


class Check(Struct, frozen=True):
    """Play has stopped, and the result waits for the host."""

    since: int
    until: int


@dataclass
class Ground(Table):
    ready: frozenset[int] = frozenset()
    balls: tuple[int, ...] = ()
    announced: tuple[Role | None, ...] = ()
    finishing: tuple[int, ...] = ()
    blows: tuple[Happening | None, ...] = ()
    """This holds, for each player, the last hit or answer that sent them back or off."""
    pending: tuple[Pending, ...] = ()
    check: Check | None = None
    resumed: bool = False
    """Play has gone on after a check, from where people stood."""

    def at(self, now: int) -> Self:
        twin = self.copy()
        twin.tick = now // TICK_MS
        return twin

    def in_play(self, piece: int) -> bool:
        return self.setup.heat_of(piece) == self.heat and self.announced[piece] in (None, "officer")

    def pending_of(self, seat: int) -> list[Pending]:
        return [each for each in self.pending if each.seat == seat]

    @property
    def under_way(self) -> bool:
        return super().under_way and self.check is None

    @property
    def players(self) -> list[int]:
        return [piece for piece in range(len(self.secrets)) if self.in_play(piece)]

    @property
    def suspects(self) -> list[int]:
        return [piece for piece in self.players if self.announced[piece] is None]


def with_item(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
