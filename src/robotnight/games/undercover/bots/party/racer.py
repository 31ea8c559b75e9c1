"""A Human in the Race, who lies with care and watches the others with what time is left."""

from collections.abc import Sequence

from robotnight.games.undercover.bots.party.eyes import OWN_MOVE_MS
from robotnight.games.undercover.bots.party.role import Role
from robotnight.games.undercover.rules.party.actions import Aim, Walk
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.public import PartyPiece
from robotnight.games.undercover.rules.party.tiles import TRUE_MOVES, moves_to_go, true_move
from robotnight.games.undercover.rules.party.view import PartyMe, PartyView
from robotnight.kernel.grid import Spot


class Racer(Role):
    def plan(self, view: PartyView, me: PartyMe, legal: Sequence[AnyAction]) -> list[AnyAction]:
        assert view.you is not None
        own, walks = view.pieces[view.you], [each for each in legal if isinstance(each, Walk)]
        to = self.move(view, own, [each.to for each in walks[1:]])
        walk = walks[0] if to == own.at else self.press(to, walks)
        target = self.target(view, own) if view.players[me.seat].balls else None
        return [walk] if target is None else [walk, Aim(view.beat, target)]

    def move(self, view: PartyView, own: PartyPiece, moves: list[Spot]) -> Spot:
        """It lies only to save a move, and only while it isn't already ahead of the Robots."""
        true, left = true_move(view.tiles, own.at), moves_to_go(view.tiles[own.id])
        lie = min(moves, key=lambda to: (left[to[0]], to[0]))
        saved, late = left[true[0]] - left[lie[0]], view.played + left[own.at[0]] - TRUE_MOVES
        if own.seat is not None or late < 0 or saved <= 0 or self.eyes.happens(self.eyes.limits.misreads):
            return true
        return lie if self.eyes.happens(self.daring(view, own, lie, left[lie[0]])) else true

    def daring(self, view: PartyView, own: PartyPiece, lie: Spot, moves_left: int) -> int:
        return 900 if moves_left == 1 else 250

    def target(self, view: PartyView, own: PartyPiece) -> int | None:
        """The eye is drawn to the leaders, and to long strides."""
        front = max(each.at[0] for each in view.pieces)
        weights = {
            each.id: 1 + max(0, 3 - (front - each.at[0])) + (each.at[0] - each.was[0] == 3)
            for each in view.pieces
            if each.prints and each is not own
        }
        looked_at = self.eyes.pick(weights, self.eyes.looks(view.board.beat_ms - OWN_MOVE_MS))
        return next((piece for piece in looked_at if self.eyes.reads_a_lie(view.pieces[piece], view.tiles)), None)


class RookieRacer(Racer):
    """It lies early and on a whim, which gives a newcomer something to spot and time to spot it."""

    def move(self, view: PartyView, own: PartyPiece, moves: list[Spot]) -> Spot:
        true = true_move(view.tiles, own.at)
        return self.eyes.chance.choice(moves) if view.played < 5 and self.eyes.happens(300) else true
