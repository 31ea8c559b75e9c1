from collections.abc import Sequence

from robotnight.games.sneak_in_the_grass.rules.actions import Action, Undo
from robotnight.games.sneak_in_the_grass.rules.view import View
from robotnight.kernel.chance import Chance


class RandomBot:
    def __init__(self, seed: bytes) -> None:
        self._chance = Chance(seed, "random")

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        moves = [action for action in legal if not isinstance(action, Undo)]
        return self._chance.choice(moves) if moves else None
