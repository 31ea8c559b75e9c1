"""What everyone can see of a match in the party style."""

from typing import Literal

from msgspec import Struct

from robotnight.games.undercover.rules.options import Options, Team
from robotnight.games.undercover.rules.party.tiles import Tiles, true_move
from robotnight.games.undercover.rules.role_counts import RoleCounts
from robotnight.kernel.grid import Spot

Phase = Literal["briefing", "playing", "scores", "over"]
PartyRole = Literal["human", "assassin", "officer"]
EventKind = Literal["catch", "miss", "yes", "no", "repair", "return", "finish"]


class PartyBoard(Struct, frozen=True):
    """What never changes during a match."""

    options: Options
    cast: RoleCounts
    beat_ms: int
    dashes: int
    dash_points: int
    beats: int
    """A round of Stealth has this many at most."""
    alive_needed: int
    """This is the fewest living Robots with which the Officers win."""
    catches_to_end: int
    guided: bool


class Footprints(Struct, frozen=True):
    """One move."""

    start: Spot
    end: Spot

    def is_false(self, tiles: Tiles) -> bool:
        return self.end != true_move(tiles, self.start)


class PartyPiece(Struct, frozen=True):
    id: int
    look: int
    """This says which character it is."""
    at: Spot
    was: Spot
    """This is where it stood before the last beat."""
    did: Literal["stood", "walked", "sent_back", "benched", "returned"] = "stood"
    """This is what it did on the last beat. It stays `benched` for as long as it is off the field."""
    delay: int = 0
    """It set off this many milliseconds after the beat."""
    prints: tuple[Footprints, ...] = ()
    """The latest come last."""
    shaking: int | None = None
    seat: int | None = None
    """This is shown once its mask is off."""


class Torch(Struct, frozen=True):
    seat: int
    piece: int | None
    at: Spot
    lit: tuple[Spot, ...]


class Benched(Struct, frozen=True):
    piece: int
    why: Literal["tapped", "struck", "caught"]


class PartyPlayer(Struct, frozen=True):
    role: PartyRole
    team: Team | None = None
    ready: bool = False
    points: int = 0
    balls: int = 0
    asks_from: int = 0
    """This is the first beat on which this Officer may ask again."""
    back_on: int | None = None
    """On this beat a caught Assassin comes back, or an Officer who has no ball gets one."""


class PartyEvent(Struct, frozen=True):
    beat: int
    kind: EventKind
    piece: int
    at: Spot
    """This is where the piece stood."""
    by: tuple[int, ...] = ()
    """These seats threw, or asked."""
    seat: int | None = None
    """This is the person who was caught, came back, or won the dash."""
    prints: tuple[Footprints, ...] = ()
    """In a race, these are the false footprints of a catch, or the true ones of a miss."""


class Dash(Struct, frozen=True):
    """A dash that is over."""

    piece: int
    seat: int | None
    """This is the winner, or null for a Robot."""
    people: tuple[int, ...]
    """This gives each seat's piece."""
    gained: tuple[int, ...]
    """This gives each seat's points from this dash."""
