from collections.abc import Sequence

from robotnight.games.undercover.rules.actions import Action, Ready
from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.kernel.chance import Chance

_TICKS_APART = 10


class RandomBot:
    """This bot does something about once a second, drawing the kind of action first."""

    def __init__(self, seed: bytes) -> None:
        self._chance = Chance(seed, "random")
        self._next = 0

    def choose(self, view: ArenaView | GroundView, legal: Sequence[Action]) -> Action | None:
        if isinstance(view, ArenaView):
            if view.tick < self._next:
                return None
            self._next = view.tick + 1 + self._chance.below(2 * _TICKS_APART)
        elif Ready() not in legal and self._chance.below(2 * len(view.pieces)):
            return None  # Every action changes some view, so without this the clock would never get a turn.
        if not legal:
            return None
        kind = self._chance.choice(list(dict.fromkeys(map(type, legal))))
        return self._chance.choice([action for action in legal if type(action) is kind])
