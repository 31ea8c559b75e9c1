"""Rivals for a first game, who give a newcomer something to spot and the time to spot it."""

from collections.abc import Sequence

from robotnight.games.undercover.bots.assassin import Assassin
from robotnight.games.undercover.bots.racer import Racer
from robotnight.games.undercover.bots.watcher import Attention
from robotnight.games.undercover.rules.actions import Action, Follow, Step, Throw
from robotnight.games.undercover.rules.arena.state import Piece
from robotnight.games.undercover.rules.arena.view import ArenaView, Me
from robotnight.kernel.chance import Chance

_FIRST_SLIP = 40
_SLIPS_APART = range(70, 110)
_SPURT = 3
_DAWDLE = 50
_TAP_DELAY = 150
"""An Assassin lets a tap go unused for this many ticks."""
_THROWS_ONE_RACE_IN = 4


class RookieRacer(Racer):
    """Every few seconds this racer spurts ahead, and then dawdles. It never runs for the line."""

    def __init__(self, view: ArenaView, attention: Attention, chance: Chance) -> None:
        super().__init__(view, attention, chance)
        self._throws = chance.below(_THROWS_ONE_RACE_IN) == 0
        self._next_slip, self._dawdles_until = view.tick + _FIRST_SLIP, 0

    def choose(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        action = super().choose(view, own, me, legal)
        return None if action == Follow() and view.tick < self._dawdles_until else action

    def run(self, view: ArenaView, own: Piece, me: Me, left: int, front: int) -> int:
        if view.tick < self._next_slip or me.path or left <= 2 * _SPURT:
            return 0
        self._next_slip, self._dawdles_until = view.tick + self._chance.choice(_SLIPS_APART), view.tick + _DAWDLE
        return _SPURT + (self._strides[own.spot] == _SPURT)

    def throw(self, view: ArenaView, field: dict[int, int], left: int, legal: Sequence[Action]) -> Throw | None:
        return super().throw(view, field, left, legal) if self._throws else None


class RookieAssassin(Assassin):
    """This Assassin is slow to tap, and wanders off its card so often that its last three moves rarely fit one."""

    def wants_to_tap(self, view: ArenaView, own: Piece, me: Me) -> bool:
        return view.tick >= max(me.next_tap, view.starts or 0) + _TAP_DELAY and super().wants_to_tap(view, own, me)

    def break_cover(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        if view.tick < self._strayed_at + _SLIPS_APART.start or own.follows_no_card:
            return None
        self._strayed_at = view.tick
        return self._chance.choice([action for action in legal if isinstance(action, Step)])
