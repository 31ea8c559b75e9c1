"""What everyone is shown once a match in the party style is over."""

from typing import Literal

from msgspec import Struct

from robotnight.games.undercover.rules.options import Team
from robotnight.games.undercover.rules.party.public import PartyPiece, Torch
from robotnight.games.undercover.rules.party.tiles import Tiles
from robotnight.kernel.grid import Spot

LieKind = Literal["winning_lie", "lit_tap", "lit_lie", "tap", "lie", "caught_lie"]
EscapeKind = Literal["faded", "near_miss", "asked", "in_the_light", "beside_the_light", "unnoticed"]
AwardKind = Literal[
    "dashes", "kills", "catches", "unseen_lies", "found", "never_lied", "misses", "caught", "stood", "took_part"
]


class PartyScene(Struct, frozen=True):
    """One beat, to be played again: every piece goes from `was` to `at`."""

    kind: LieKind | EscapeKind | Literal["catch"]
    dash: int
    beat: int
    piece: int
    """The scene is about this piece, whose footprints are shown even if it was in the dark."""
    pieces: tuple[PartyPiece, ...]
    """These are that piece and those near it."""
    torches: tuple[Torch, ...]
    true_to: Spot | None
    """If its move was false, this is where the true one led."""
    ball: Spot | None
    """A ball landed here."""
    by: tuple[int, ...]
    """These seats threw, asked or held the torches."""


class Deeds(Struct, frozen=True):
    lies: int
    unseen_lies: int
    caught: int
    catches: int
    misses: int
    kills: int
    found: int
    """This counts the dead Robots that its questions found."""
    dashes: int
    stood: int


class PartyAward(Struct, frozen=True):
    kind: AwardKind
    count: int


class Story(Struct, frozen=True):
    """One person's match."""

    deeds: Deeds
    boldest_lie: PartyScene | None
    closest_escape: PartyScene | None
    best_catch: PartyScene | None
    award: PartyAward


class PartyReveal(Struct, frozen=True):
    stories: tuple[Story, ...]
    """These go by seat."""
    fields: tuple[Tiles, ...]
    """These go by dash."""
    worn: tuple[tuple[int, ...], ...]
    """For each dash, or for the round, these are the pieces that ever hid a person."""
    dead: tuple[int, ...]
    alive: int
    teams: dict[Team, int]
    """This gives each team's score."""
