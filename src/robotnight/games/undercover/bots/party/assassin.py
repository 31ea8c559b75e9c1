"""An Assassin, who lies only for a tap, and in the dark if it can."""

from collections.abc import Sequence

from robotnight.games.undercover.bots.party.eyes import OWN_MOVE_MS
from robotnight.games.undercover.bots.party.role import Role
from robotnight.games.undercover.rules.party.actions import Walk
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.public import PartyPiece
from robotnight.games.undercover.rules.party.tiles import TORCH_REACH, straight_from, true_move
from robotnight.games.undercover.rules.party.view import PartyMe, PartyView
from robotnight.kernel.grid import Spot, steps_between

_WORTH_READING = 5
"""A piece that is further off than this will hardly come within reach."""


class Assassin(Role):
    def plan(self, view: PartyView, me: PartyMe, legal: Sequence[AnyAction]) -> list[AnyAction]:
        if view.you is None:
            return []
        own, walks = view.pieces[view.you], [each for each in legal if isinstance(each, Walk)]
        to = self.move(view, me, own)
        return [walks[0] if to == own.at else self.press(to, walks)]

    def move(self, view: PartyView, me: PartyMe, own: PartyPiece) -> Spot:
        true = true_move(view.tiles, own.at)
        if view.beat < me.taps_from or not (ambushes := self.ambushes(view, me, own)):
            return true
        to = max(ambushes, key=lambda spot: _from_the_light(view, spot))
        return to if self.dares(view, own, to) else true

    def dares(self, view: PartyView, own: PartyPiece, to: Spot) -> bool:
        """It keeps out of the light. Near the end it has less to lose."""
        if any(torch.piece == own.id for torch in view.torches):
            return False
        is_late = 5 * view.played >= 4 * view.board.beats
        return _from_the_light(view, to) > TORCH_REACH or (is_late and self.eyes.happens(500))

    def too_bright(self, view: PartyView) -> list[int | None]:
        return [torch.piece for torch in view.torches]

    def ambushes(self, view: PartyView, me: PartyMe, own: PartyPiece) -> list[Spot]:
        """Gives the false moves that end beside where it expects a living Robot to stop. It reads only the nearest."""
        spared = {own.id, *me.mates, *self._tapped(view, me), *self.too_bright(view)}
        near = {
            each.id: (1 + _WORTH_READING - apart) ** 2
            for each in view.pieces
            if each.did != "benched" and each.id not in spared
            if (apart := steps_between(each.at, own.at)) <= _WORTH_READING
        }
        read = self.eyes.pick(near, self.eyes.looks(view.board.beat_ms - OWN_MOVE_MS))
        stops = [self._expected_stop(view, view.pieces[piece]) for piece in read]
        true = true_move(view.tiles, own.at)
        return [to for to in straight_from(own.at) if to != true and any(steps_between(to, it) <= 1 for it in stops)]

    def _expected_stop(self, view: PartyView, piece: PartyPiece) -> Spot:
        if self.eyes.happens(self.eyes.limits.misreads):
            return self.eyes.chance.choice(list(straight_from(piece.at)))
        return true_move(view.tiles, piece.at)

    def _tapped(self, view: PartyView, me: PartyMe) -> set[int]:
        renewed = {each.piece: each.beat for each in view.log if each.kind in ("repair", "return", "yes")}
        return {tap.piece for tap in me.taps if tap.beat >= renewed.get(tap.piece, 0)}


class RookieAssassin(Assassin):
    """It pays no heed to torches, which gives a new Officer something to spot."""

    def dares(self, view: PartyView, own: PartyPiece, to: Spot) -> bool:
        return True

    def too_bright(self, view: PartyView) -> list[int | None]:
        return []


def _from_the_light(view: PartyView, spot: Spot) -> int:
    return min(steps_between(torch.at, spot) for torch in view.torches)
