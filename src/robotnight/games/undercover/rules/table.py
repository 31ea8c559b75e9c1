"""What a match keeps wherever it is played, and how it is won."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil
from typing import Literal, Self

from msgspec.structs import replace

from robotnight.games.undercover.rules.dealing import Setup
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.fair import robots_needed
from robotnight.games.undercover.rules.options import TEAMS, Deal, Options, Team
from robotnight.games.undercover.rules.public import Board, Break, Happening, HappeningKind, Reveal, TapMade, TrackView
from robotnight.games.undercover.rules.secret import Role, Secret, mates
from robotnight.games.undercover.rules.timing import TICK_MS
from robotnight.kernel.chance import Chance
from robotnight.kernel.copying import shallow_copy
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.rules import Outcome

LOG_KEPT = 12


@dataclass
class Table:
    """A rule changes a `copy`, never a table that it was given."""

    setup: Setup
    board: Board
    deal: Deal
    secrets: list[Secret]
    tick: int = 0
    heat: int = 0
    starts: int | None = None
    """This is when this heat begins. None while it waits for people to be ready."""
    ends: int = 0
    time_up: int = 0
    """This is when the time limit falls. The last ball or the first finish may bring `ends` forward."""
    spree: bool = False
    log: tuple[Happening, ...] = ()
    landed: tuple[Happening, ...] = ()
    """These are all the hits and misses."""
    taps: tuple[TapMade, ...] = ()
    breaks: tuple[Break, ...] = ()
    finishers: tuple[tuple[int, ...], ...] = ()
    outcome: Outcome | None = None

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def under_way(self) -> bool:
        return self.starts is not None and self.starts <= self.tick

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.secrets = self.secrets.copy()
        return twin

    def start_in(self, ticks: int) -> None:
        self.starts = self.tick + ticks
        self.ends = self.time_up = self.starts + self.options.time_limit

    def tell(self, kind: HappeningKind, piece: int, by: int | None = None, role: Role | None = None) -> None:
        number = self.log[-1].number + 1 if self.log else 1
        self.log = (*self.log, Happening(number, self.tick, kind, piece, by, role))[-LOG_KEPT:]
        if kind in ("hit", "miss"):
            self.landed = (*self.landed, self.log[-1])

    def has_thrown(self, balls_left: int) -> bool:
        """Tells whether a piece has thrown in a race, which shows that it is a Human."""
        return self.setup.track is not None and balls_left < self.board.balls

    def why_unarmed(self, piece: int) -> IllegalAction | None:
        if self.secrets[piece].role in ("human", "officer"):
            return None
        return Errors.role_cannot_point() if self.options.school else Errors.role_cannot_throw()

    def why_out_of_balls(self, balls_left: int) -> IllegalAction | None:
        if balls_left:
            return None
        return Errors.no_go_left() if self.options.school else Errors.no_ball_left()

    def tap(self, by: int, piece: int) -> None:
        """Only a Robot dies of it, and only once."""
        victim = self.secrets[piece]
        killed = victim.role == "robot" and victim.alive
        if killed:
            killer = by if self.secrets[by].role == "assassin" else None  # On the ground, it may be misremembered.
            self.secrets[piece] = replace(victim, alive=False, killer=killer)
        self.taps = (*self.taps, TapMade(self.tick, by, piece, killed))

    def strike_out(self, piece: int, by: int) -> Role:
        self.secrets[piece] = replace(self.secrets[piece], alive=False)
        self.tell("hit", piece, by, self.secrets[piece].role)
        return self.secrets[piece].role

    def last_ball_landed(self) -> None:
        self.spree, self.ends = True, min(self.ends, self.tick + self.options.spree)

    def alive(self, role: Role) -> int:
        return sum(secret.alive for secret in self.secrets if secret.role == role)

    def none_alive(self, role: Role) -> bool:
        return not any(secret.alive and secret.role == role for secret in self.secrets)

    def why_stealth_is_over(self, tick: int) -> str | None:
        if self.none_alive("assassin"):
            return "no-assassin-left"
        if self.none_alive("robot"):
            return "no-robot-alive"
        return None if tick < self.ends else "last-ball" if self.spree else "time"

    def settle_stealth(self, tick: int) -> None:
        if reason := self.why_stealth_is_over(tick):
            self.outcome = self._stealth_outcome(reason)

    def end_heat(self, finishers: list[int]) -> None:
        """The Humans' side wins if a Human was first in at least half of the heats that anyone finished."""
        self.finishers = (*self.finishers, tuple(finishers))
        if self.heat + 1 < self.setup.cast.heats:
            self.heat += 1
            return
        run = [[self.secrets[piece] for piece in heat] for heat in self.finishers if heat]
        winners = sorted(secret.seat for heat in run for secret in heat if secret.seat is not None)
        side = "human" if self._heats_won() >= self._heats_needed() else "robot"
        self.outcome = Outcome(winners, side, "finish") if run else Outcome([], None, "time")

    def reveal(self) -> Reveal | None:
        if self.outcome is None:
            return None
        finishers = [list(heat) for heat in self.finishers]
        alive, kills = self.alive("robot"), self._kills()
        owed = [each.seat for each in self.secrets if each.role == "robot" and each.seat in self.options.owed_a_role]
        hits = [each for each in self.landed if each.kind == "hit"]
        ending = hits, self._heats_won(), self._heats_needed(), self.ends == self.time_up
        return Reveal(list(self.secrets), list(self.taps), list(self.breaks), finishers, alive, kills, owed, *ending)

    def redraw_secrets(self, own: int | None, announced: set[int], chance: Chance, named: Collection[int] = ()) -> None:
        """Deals again all that the player of the piece `own` can't know.

        All know the roles of the pieces that are `announced`, and who plays those that are `named`.
        """
        friends = [] if own is None else mates(self.secrets, own, self.options.know_team)
        hidden = [piece for piece in range(len(self.secrets)) if piece not in {own, *announced, *friends}]
        others = [piece for piece in range(len(self.secrets)) if piece != own]
        before = self.secrets.copy()
        for heat in range(self.setup.cast.heats):
            runners = [piece for piece in hidden if self.setup.heat_of(piece) == heat]
            for piece, other in zip(runners, chance.shuffled(runners), strict=True):
                seat = before[piece if self.options.place == "ground" else other].seat
                self.secrets[piece] = replace(before[other], seat=seat)
        # A role that all know still hides its team, and in the arena who plays it.
        undercover = [piece for piece in others if self.secrets[piece].role in ("human", "assassin")]
        self._shuffle("team", [piece for piece in undercover if piece not in friends], chance)
        if self.options.place == "arena":
            self._shuffle("seat", [piece for piece in undercover if piece not in named], chance)
        for piece in others:
            secret = self.secrets[piece]
            may_be_dead = piece in hidden and secret.role == "robot" and not self.options.is_race
            alive = chance.below(4) > 0 if may_be_dead else secret.alive
            card = chance.below(len(self.setup.programs))
            self.secrets[piece] = replace(secret, card=card, alive=alive, killer=None, bets=())
        self.taps = tuple(replace(tap, killed=False) for tap in self.taps if own in (tap.by, tap.piece))
        self.breaks = tuple(each for each in self.breaks if each.piece == own)
        self.deal = Deal(learner=self.deal.learner)

    def _shuffle(self, field: Literal["team", "seat"], pieces: list[int], chance: Chance) -> None:
        values = chance.shuffled(getattr(self.secrets[piece], field) for piece in pieces)
        for piece, value in zip(pieces, values, strict=True):
            self.secrets[piece] = replace(self.secrets[piece], **{field: value})

    def _heats_won(self) -> int:
        return sum(any(self.secrets[piece].role == "human" for piece in heat) for heat in self.finishers)

    def _heats_needed(self) -> int:
        """With more heats than Humans, some have only Robots."""
        return ceil(min(sum(map(bool, self.finishers)), self.setup.cast.humans) / 2)

    def _kills(self) -> dict[Team, int]:
        teams = [self.secrets[secret.killer].team for secret in self.secrets if secret.killer is not None]
        return {team: teams.count(team) for team in TEAMS} if self.options.has_teams else {}

    def _stealth_outcome(self, reason: str) -> Outcome:
        def seats(role: Role, team: Team | None = None) -> list[int]:
            chosen = (each for each in self.secrets if each.role == role and team in (None, each.team))
            return sorted(each.seat for each in chosen if each.seat is not None)

        if self.alive("robot") >= self.board.alive_needed:
            return Outcome(seats("officer"), "officers", reason)
        kills = self._kills()
        if len(set(kills.values())) > 1:
            best = max(kills, key=kills.__getitem__)
            return Outcome(seats("assassin", best), best, reason)
        return Outcome(seats("assassin"), "assassins", reason)


def board_of(setup: Setup) -> Board:
    track = setup.track and TrackView(setup.track.facing, setup.track.length, tuple(setup.track.lanes))
    needed = robots_needed(setup.cast, setup.options.alive_percent)
    # In the last round of a class, those who are owed a role are those who have one.
    options = replace(setup.options, owed_a_role=(), cards_first=())
    return Board(options, setup.garden.rows, track, setup.cards, setup.cast, setup.cast.balls, TICK_MS, needed)
