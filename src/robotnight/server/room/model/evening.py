"""What a room keeps of its evening. Games that are played with no plan make one too, so that it can have a finale."""

from typing import Literal

from msgspec import Struct

from robotnight.server.feed import Award
from robotnight.server.room.model.events import Plan, PlannedRound


class Score(Struct, frozen=True, omit_defaults=True):
    banked: int = 0
    """The points from before the latest round."""
    for_playing: int = 0
    for_guessing: int = 0
    """These two are the latest round's. A round has one of each, however many tables someone guesses at."""
    earned_by: tuple[Literal["win", "top_half"], ...] = ()
    """What `for_playing` was given for."""
    feats: dict[str, dict[str, int]] = {}
    """By game, and then by feat. Those that any game allows are under the empty id."""

    @property
    def points(self) -> int:
        return self.banked + self.for_playing + self.for_guessing


class Evening(Struct, frozen=True, omit_defaults=True):
    plan: Plan | None = None
    begun: tuple[PlannedRound, ...] = ()
    match: int | None = None
    """The `match_number` of the latest round's matches. No others score."""
    unfinished: bool = False
    """None of those matches has ended yet. If they are stopped, the round goes back into the plan."""
    scores: dict[str, Score] = {}
    awards: dict[str, Award] | None = None
    """By player, once the evening has been ended."""
    podium: bool = False
    """The screens are showing the finale."""
    known_games: frozenset[str] = frozenset()
    """Those that the room has played to an end, on this evening or an earlier one."""

    @property
    def ahead(self) -> tuple[PlannedRound, ...]:
        return self.plan.rounds if self.plan else ()

    @property
    def ended(self) -> bool:
        return self.awards is not None
