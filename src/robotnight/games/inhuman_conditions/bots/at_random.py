from collections.abc import Sequence

from robotnight.games.inhuman_conditions.rules.actions import Action, Stop
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.chance import Chance

_SECONDS_BETWEEN_MOVES = 20


class RandomBot:
    """This bot picks any listed action, but lets a running clock run, and never stops the game."""

    def __init__(self, seed: bytes) -> None:
        self._chance = Chance(seed, "random bot")

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        if view.clock and view.step != "consent" and self._chance.below(_SECONDS_BETWEEN_MOVES):
            return None
        choices = [action for action in legal if not isinstance(action, Stop)]
        return self._chance.choice(choices) if choices else None
