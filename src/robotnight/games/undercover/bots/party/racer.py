"""A Human in the Race, who lies with care and watches the others with what time is left."""

from collections.abc import Sequence

from robotnight.games.undercover.bots.party.eyes import OWN_MOVE_MS
from robotnight.games.undercover.bots.party.role import Role
from robotnight.games.undercover.rules.party.actions import Aim, Walk
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.public import PartyPiece
from robotnight.games.undercover.rules.party.tiles import LANE, STEPS, TRUE_MOVES, moves_to_go, true_move
from robotnight.games.undercover.rules.party.view import PartyMe, PartyView
from robotnight.kernel.grid import Spot

_MANY_EYES = 11
"""From this many players up, a lie that shows for two beats seldom goes unseen."""


class Racer(Role):
    own_move_ms = OWN_MOVE_MS

    def plan(self, view: PartyView, me: PartyMe, legal: Sequence[AnyAction]) -> list[AnyAction]:
        assert view.you is not None
        own, walks = view.pieces[view.you], [each for each in legal if isinstance(each, Walk)]
        to = self.move(view, own, [each.to for each in walks[1:]])
        walk = walks[0] if to == own.at else self.press(to, walks)
        target = self.target(view, own) if view.players[me.seat].balls else None
        return [walk] if target is None else [walk, Aim(view.beat, target)]

    def move(self, view: PartyView, own: PartyPiece, moves: list[Spot]) -> Spot:
        """It lies only to save a move, and only while it isn't already ahead of the Robots."""
        lane, true = view.tiles[own.id], true_move(view.tiles, own.at)
        left = moves_to_go(lane)
        lie = min(moves, key=lambda to: (left[to[0]], to[0]))
        is_ahead = view.played + left[own.at[0]] < TRUE_MOVES
        if own.seat is not None or is_ahead or left[lie[0]] >= left[true[0]]:
            return true
        if self.eyes.happens(self.eyes.limits.misreads):
            return true
        if left[lie[0]] == 1:  # These footprints can be read for only one beat.
            return lie
        x = true[0]
        while left[x] > 3:
            x += lane[x].steps
        can_wait = left[x] == 3 and any(left[x + steps] == 1 for steps in STEPS)
        daring = 50 if can_wait else 150 if lie[0] - own.at[0] == 3 else 500
        return lie if self.eyes.happens(daring // 3 if len(view.players) >= _MANY_EYES else daring) else true

    def target(self, view: PartyView, own: PartyPiece) -> int | None:
        """The eye is drawn to the leaders, and to long strides. In a crowd, it keeps to those near the line."""
        front = max(each.at[0] for each in view.pieces)
        at_the_line = 6 if len(view.players) >= _MANY_EYES else 0
        weights = {
            each.id: 1
            + max(0, 3 - (front - each.at[0]))
            + (each.at[0] - each.was[0] == 3)
            + at_the_line * (each.at[0] + STEPS[-1] >= LANE)
            for each in view.pieces
            if each.prints and each is not own
        }
        looked_at = self.eyes.pick(weights, self.eyes.looks(view.board.beat_ms - self.own_move_ms))
        return next((piece for piece in looked_at if self.eyes.reads_a_lie(view.pieces[piece], view.tiles)), None)


class RookieRacer(Racer):
    """It lies early and on a whim, which gives a newcomer something to spot and time to spot it."""

    def move(self, view: PartyView, own: PartyPiece, moves: list[Spot]) -> Spot:
        true = true_move(view.tiles, own.at)
        return self.eyes.chance.choice(moves) if view.played < 5 and self.eyes.happens(300) else true
