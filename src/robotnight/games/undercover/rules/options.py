"""What a host can choose, and what a deal can fix."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from robotnight.games.undercover.rules.cards import Grid
from robotnight.games.undercover.rules.timing import LONGEST_GAME, TICKS_A_SECOND
from robotnight.kernel.cards import Id
from robotnight.kernel.grid import Facing, Spot

Mode = Literal["race", "stealth-coop", "stealth-competitive"]
Team = Literal["foxglove", "hemlock"]
TEAMS: tuple[Team, Team] = ("foxglove", "hemlock")

FEWEST_PIECES, MOST_PIECES = 10, 60
MOST_ARENA_SEATS = 30
PARTY_SEATS = range(3, 13)
MOST_CARDS = 6
LONGEST_TAP_SECONDS = 120

_Index = Annotated[int, Meta(ge=0, lt=MOST_PIECES)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = "race"
    place: Literal["arena", "ground"] = "arena"
    garden: Id | None = None
    """Null is a freshly laid garden in the arena, and the hundred square on the ground."""
    robots: Annotated[int, Meta(ge=0, le=MOST_PIECES - 2)] | None = None
    officers: Annotated[int, Meta(ge=1, le=MOST_ARENA_SEATS - 2)] | None = None
    cards: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = 4
    card_level: Literal["easy", "tricky", "mixed"] = "easy"
    keep_following: bool = True
    """This says whether Follow lasts until the person steers, rather than for one move."""
    reach: Annotated[int, Meta(ge=1, le=5)] = 3
    alive_percent: Annotated[int, Meta(ge=1, le=100)] | None = 50
    """Null is the share that is fair for the number of players."""
    know_team: bool = False
    school: bool = False
    by_the_book: bool = False
    """This turns off the three house rules below."""
    tap_seconds: Annotated[int, Meta(ge=0, le=LONGEST_TAP_SECONDS)] | None = 22
    """Null is the wait that is fair for the number of players and the time limit."""
    spree_seconds: Annotated[int, Meta(ge=0, le=300)] = 90
    minutes: Annotated[int, Meta(ge=0, le=20)] = 2
    owed_a_role: Annotated[tuple[_Index, ...], Meta(max_length=MOST_PIECES)] = ()
    """On the ground, these seats are first in line for a special role. A room fills it in for a school."""
    cards_first: tuple[Id, ...] = ()
    """These cards are dealt before any other of their level. A room fills it in with those from its packs."""
    style: Literal["classic", "party"] = "classic"
    """Of the other options, the party style reads only `mode`, `know_team` and `school`."""
    balanced: bool = False
    """In the arena's Stealth, this shares out the roles as the fair wait and share need, unless `officers` is given."""
    strict_cover: bool = False
    """In the arena, this lights no letter for a move that the piece's own card wouldn't make."""
    quick_return: bool = False
    """In the arena's Race, this hurries a piece that is hit back to the start."""
    corrections: bool = False
    """On the ground, this lets each report be undone for a moment, and holds each result for the host to check."""

    def __post_init__(self) -> None:
        if self.style == "party" and (self.place == "ground" or self.garden is not None):
            raise ValueError("real tiles, print kits and painted gardens need the style classic.")
        if self.place == "arena" and not self.seats:
            raise ValueError(f"robots and officers leave no room for the rest: {MOST_PIECES} pieces is the most.")
        if self.place == "arena" and self.robots == 0 and not self.is_race:
            raise ValueError("robots must be at least 1 in Stealth.")

    @property
    def is_race(self) -> bool:
        return self.mode == "race"

    @property
    def has_teams(self) -> bool:
        return self.mode == "stealth-competitive"

    @property
    def seats(self) -> range:
        if self.style == "party":
            return PARTY_SEATS
        if self.place == "ground":
            return range(FEWEST_PIECES, MOST_PIECES + 1)
        fewest = 2 if self.is_race else max(3, (self.officers or 1) + 1 + self.has_teams)
        if self.robots is None:
            return range(fewest, MOST_ARENA_SEATS + 1)
        return range(max(fewest, FEWEST_PIECES - self.robots), min(MOST_ARENA_SEATS, MOST_PIECES - self.robots) + 1)

    @property
    def tap_wait(self) -> int:
        return 0 if self.by_the_book else (self.tap_seconds or 0) * TICKS_A_SECOND

    @property
    def spree(self) -> int:
        return 0 if self.by_the_book else self.spree_seconds * TICKS_A_SECOND

    @property
    def time_limit(self) -> int:
        limited = self.minutes and not self.by_the_book and not self.is_race
        return self.minutes * 60 * TICKS_A_SECOND if limited else LONGEST_GAME


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    at: Spot
    facing: Facing


class Deal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Whatever it leaves out is drawn from the seed. On the ground, a piece's id is its seat."""

    garden: Grid | None = None
    cards: Annotated[list[Id], Meta(min_length=1, max_length=MOST_CARDS)] | None = None
    holds: list[Annotated[int, Meta(ge=0)]] | None = None
    """This gives, for each piece, its card's place in `cards`."""
    starts: list[Start] | None = None
    """In Stealth, each piece has one."""
    people: list[_Index] | None = None
    """These are the pieces that aren't Robots, Officers first. In the arena they are in the order of the seats."""
    teams: list[Team] | None = None
    """Each Assassin has one."""
    learner: _Index | None = None
    """In the arena, the start waits for this seat."""
    guided: bool = False
    """In the party style, the first beats wait for the learner too."""
    layout: Annotated[int, Meta(ge=0, lt=2**31)] | None = None
    """In the party style, the tiles, the starts and the characters follow from this number."""
