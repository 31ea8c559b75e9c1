"""An Assassin: walks by its card, taps whoever may still be alive, and leaves its card only to be able to tap again."""

from collections.abc import Sequence

from robotnight.games.undercover.actions import Action, Follow, Go, Step, Tap
from robotnight.games.undercover.arena.state import Piece
from robotnight.games.undercover.arena.view import ArenaView, Me
from robotnight.games.undercover.bots.watcher import Attention
from robotnight.games.undercover.garden import ahead, distance
from robotnight.kernel.chance import Chance

_PATIENCE = 200
"""Ticks with a tap in hand and nobody to use it on, before it goes looking."""
_STEP_NOTED = 25
"""By then it can tell whether a step has counted as leaving its card."""


class Assassin:
    def __init__(self, attention: Attention, chance: Chance) -> None:
        self._attention, self._chance = attention, chance
        self._next_thought = 0
        self._shake: tuple[int | None, int] = (None, 0)
        self._lead = self._draw_lead()
        self._hunted_at = self._strayed_at = 0

    def choose(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        if own.shaking != self._shake[0]:
            self._shake = own.shaking, view.tick
        reacted = view.tick >= self._shake[1] + self._attention.reaction
        if own.shaking is not None and reacted and Tap() in legal and own.shaking in _fresh(view, me):
            self._lead = self._draw_lead()
            return Tap()
        if view.tick < self._next_thought:
            return None
        self._next_thought = view.tick + self._attention.reaction
        if not me.steered and (move := self.break_cover(view, own, me, legal)):
            return move
        return None if me.following else Follow()

    def break_cover(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        fresh = [view.pieces[piece] for piece in _fresh(view, me)]
        if not fresh or me.held:
            return None
        prey = min(fresh, key=lambda piece: distance(piece.at, own.at))
        nothing_to_fear = view.spree
        due = nothing_to_fear or view.tick >= me.next_tap - self._lead
        if me.must_stray and due and view.tick >= self._strayed_at + _STEP_NOTED:
            steps = [action for action in legal if isinstance(action, Step)]
            planned = me.path[0] if me.path else None
            others = [step for step in steps if ahead(own.spot, step.facing) != planned] or steps
            self._strayed_at = view.tick
            return min(others, key=lambda step: distance(ahead(own.spot, step.facing), prey.at), default=None)
        idle = view.tick - max(me.next_tap, self._hunted_at, view.starts or 0)
        if distance(prey.at, own.at) > view.board.options.reach and (nothing_to_fear or idle > _PATIENCE):
            self._hunted_at = view.tick
            return Go(prey.spot)
        return None

    def _draw_lead(self) -> int:
        """How long before it may tap again it takes its step."""
        return self._chance.below(40)


def _fresh(view: ArenaView, me: Me) -> list[int]:
    known = {view.you, *me.mates, *(touch.piece for touch in (*me.tapped, *me.felt))}
    return [piece.id for piece in view.pieces if piece.doing == "playing" and not piece.role and piece.id not in known]
