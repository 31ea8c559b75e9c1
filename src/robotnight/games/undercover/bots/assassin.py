"""An Assassin: walks by its card, taps whoever may still be alive, and leaves its card only to be able to tap again."""

from collections.abc import Sequence

from robotnight.games.undercover.bots.strides import strides
from robotnight.games.undercover.bots.watcher import Attention
from robotnight.games.undercover.rules.actions import Action, Follow, Go, Step, Tap
from robotnight.games.undercover.rules.arena.state import Piece
from robotnight.games.undercover.rules.arena.view import ArenaView, Me
from robotnight.games.undercover.rules.timing import HANDSHAKE, STEP
from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import ahead, steps_between

_LEAD = 15
"""The bot leaves its card this many ticks before it may tap again. Caught any sooner, it would lose the tap."""
_STEP_NOTED = 25
"""After this many ticks the bot can tell whether a step has counted as leaving its card."""
_PATIENCE = 100
"""The bot waits this many ticks, with a tap in hand and nobody to use it on, before it goes looking."""
_FAR = 3
"""With nobody within this many reaches, the step that it owes becomes a walk to the nearest."""
_LAST_CALL = 100
"""With so little time left, a tap matters more than its cover."""


class Assassin:
    def __init__(self, view: ArenaView, attention: Attention, chance: Chance) -> None:
        self._chance = chance
        self._hunted_at, self._strayed_at = view.tick, -_STEP_NOTED
        self._strides = strides(view)

    def choose(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        if me.held and Tap() in legal and self.wants_to_tap(view, own, me):
            return Tap()
        if not me.steered and not me.held and (move := self.break_cover(view, own, me, legal)):
            return move
        return None if me.following else Follow()

    def wants_to_tap(self, view: ArenaView, own: Piece, me: Me) -> bool:
        return any(piece.id == own.shaking for piece in _maybe_alive(view, me))

    def break_cover(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        if view.tick < me.next_tap - _LEAD or me.next_tap >= view.ends:
            return None
        hurried = view.spree or view.ends - view.tick < _LAST_CALL
        if me.path and not hurried:
            return None  # A move that is cut short would be a second one to explain.
        may_stray = me.must_stray and view.tick >= self._strayed_at + _STEP_NOTED
        idle = view.tick - max(me.next_tap, self._hunted_at)
        may_hunt = idle > (HANDSHAKE + STEP if hurried else _PATIENCE)
        if not may_stray and not may_hunt:
            return None
        prey = min(_maybe_alive(view, me), key=lambda piece: steps_between(piece.at, own.at), default=None)
        if prey is None:
            return None
        if steps_between(prey.at, own.at) > view.board.options.reach * (1 if may_hunt else _FAR):
            self._hunted_at = self._strayed_at = view.tick
            return Go(prey.spot)
        if not may_stray:
            return None
        self._strayed_at = view.tick
        # The shorter its card's next move, the sooner this one drops out of the three that a watcher can read.
        steps = [action for action in legal if isinstance(action, Step)]
        return min(self._chance.shuffled(steps), key=lambda step: self._strides[ahead(own.spot, step.facing)])


def _maybe_alive(view: ArenaView, me: Me) -> list[Piece]:
    """Returns the pieces that may be living Robots, for all that the bot knows."""
    known = {view.you, *me.mates, *(touch.piece for touch in (*me.tapped, *me.felt))}
    return [piece for piece in view.pieces if piece.doing == "playing" and not piece.role and piece.id not in known]
