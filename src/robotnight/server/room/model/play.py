"""The match on one table, with all that the room keeps about it."""

from datetime import date

from msgspec import Struct

from robotnight.kernel.match import Match
from robotnight.server.feed import ChatLine
from robotnight.server.room.model.events import Seat


class Occupants(Struct, frozen=True):
    """Who plays which seat now. Every move needs it, so it is worked out afresh only after other events."""

    seats_of: dict[str, list[int]] = {}
    """By device."""
    bots: dict[int, str] = {}

    def absent_seats(self, here: frozenset[str]) -> set[int]:
        """Gives the seats whose people have all dropped out."""
        if here.issuperset(self.seats_of):
            return set()
        attended = {seat for device, seats in self.seats_of.items() if device in here for seat in seats}
        return {seat for seats in self.seats_of.values() for seat in seats} - attended


class Play(Struct, frozen=True):
    """It is never changed in place: a move is made on a copy."""

    match: Match
    table: int
    number: int
    """Its `match_number`. The matches that begin a round share one."""
    replay_id: str
    seats: tuple[Seat, ...]
    preset: str | None
    fixed_deal: bool
    turn_seconds: int
    insiders: frozenset[str]
    """Everyone who has held a seat at this table in this round, or lent it their device, and so may not predict."""
    day: date | None = None
    """The day whose puzzle this is."""
    notes: dict[int, dict[str, str]] = {}
    predictions: dict[str, str] = {}
    chat: tuple[ChatLine, ...] = ()
    paused: bool = False
    over: bool = False
    turn_started: int = 0
    skipped: frozenset[int] = frozenset()
    """Seats for which a bot plays the rest of this turn."""
    occupants: Occupants = Occupants()

    @property
    def ticks(self) -> bool:
        return not self.over and self.match.tick_ms is not None

    def timed_seats(self) -> list[int]:
        """Gives the seats that the turn timer is running for."""
        if self.over or not self.turn_seconds or not self.match.game.turn_based:
            return []
        return [seat for seat in self.match.to_act() if seat not in self.skipped and seat not in self.occupants.bots]

    def turn_ends(self) -> int | None:
        return self.turn_started + self.turn_seconds * 1000 if self.turn_seconds and self.timed_seats() else None

    def next_deadline(self) -> int | None:
        ends, due = self.turn_ends(), self.match.deadline()
        return due if ends is None else ends if due is None else min(ends, due)
