"""The naive ways to play Undercover's party style. Each has the limits of `sharp`, and differs from it in one habit."""

from collections.abc import Sequence

from robotnight.games.undercover.bots.party.assassin import Assassin
from robotnight.games.undercover.bots.party.officer import Officer
from robotnight.games.undercover.bots.party.racer import Racer
from robotnight.games.undercover.bots.party.role import Role
from robotnight.games.undercover.rules.actions import Follow
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.public import PartyPiece
from robotnight.games.undercover.rules.party.tiles import moves_to_go, straight_from, true_move
from robotnight.games.undercover.rules.party.view import PartyMe, PartyView
from robotnight.kernel.grid import Spot, steps_between


class HonestRacer(Racer):
    def move(self, view: PartyView, own: PartyPiece, moves: list[Spot]) -> Spot:
        return true_move(view.tiles, own.at)


class LyingRacer(Racer):
    """It picks the false move that leaves it the fewest to go. Only over the line is it true, since it must be."""

    def move(self, view: PartyView, own: PartyPiece, moves: list[Spot]) -> Spot:
        true, left = true_move(view.tiles, own.at), moves_to_go(view.tiles[own.id])
        lies = [to for to in moves if to != true and left[true[0]]]
        return min(lies, key=lambda to: (left[to[0]], -to[0]), default=true)


class SprintingRacer(Racer):
    own_move_ms = 0

    def move(self, view: PartyView, own: PartyPiece, moves: list[Spot]) -> Spot:
        return max(moves)


class StandingRacer(Racer):
    """With no tile of its own to read, it has the whole beat to watch."""

    own_move_ms = 0

    def move(self, view: PartyView, own: PartyPiece, moves: list[Spot]) -> Spot:
        return own.at


class BlindRacer(Racer):
    """From the middle of the dash on, it throws at whoever leads."""

    def target(self, view: PartyView, own: PartyPiece) -> int | None:
        others = [each for each in view.pieces if each.prints and each is not own]
        if view.played < 4 or own.seat is not None or not others or not self.eyes.happens(500):
            return None
        return max(others, key=lambda each: each.at[0]).id


class Following(Role):
    def plan(self, view: PartyView, me: PartyMe, legal: Sequence[AnyAction]) -> list[AnyAction]:
        return [] if me.following else [Follow()]


class Idle(Role):
    def plan(self, view: PartyView, me: PartyMe, legal: Sequence[AnyAction]) -> list[AnyAction]:
        return []


class HonestAssassin(Assassin):
    def move(self, view: PartyView, me: PartyMe, own: PartyPiece) -> Spot:
        return true_move(view.tiles, own.at)


class LyingAssassin(Assassin):
    """It lies on every beat, and for a tap if it sees one."""

    def move(self, view: PartyView, me: PartyMe, own: PartyPiece) -> Spot:
        lies = [to for to in straight_from(own.at) if to != true_move(view.tiles, own.at)]
        return self.eyes.chance.choice(self.ambushes(view, me, own) or lies)


class SprintingAssassin(Assassin):
    """It goes three tiles on every beat, and for a tap if it sees one."""

    def move(self, view: PartyView, me: PartyMe, own: PartyPiece) -> Spot:
        far = [to for to in straight_from(own.at) if steps_between(to, own.at) == 3]
        return self.eyes.chance.choice([to for to in self.ambushes(view, me, own) if to in far] or far)


class BlindOfficer(Officer):
    """About one beat in six, it throws at a piece that is shaking hands."""

    def target(self, view: PartyView, me: PartyMe, field: list[PartyPiece]) -> int | None:
        shaking = [each.id for each in field if each.shaking is not None]
        return self.eyes.chance.choice(shaking) if shaking and self.eyes.happens(170) else None


NAIVE: dict[str, dict[str, type[Role]]] = {
    "never lying": {"human": HonestRacer, "assassin": HonestAssassin},
    "always lying": {"human": LyingRacer, "assassin": LyingAssassin},
    "sprinting": {"human": SprintingRacer, "assassin": SprintingAssassin},
    "standing": {"human": StandingRacer, "assassin": Idle, "officer": Idle},
    "Follow throughout": {"human": Following, "assassin": Following},
    "blind throws": {"human": BlindRacer, "officer": BlindOfficer},
}
