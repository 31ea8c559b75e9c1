"""The only thing in the game that nobody knows."""

from typing import Protocol

from robotnight.kernel.chance import Chance


class Dice(Protocol):
    def against(self, needed: int) -> int:
        """Rolls a die of which only one thing matters: whether it reaches `needed`."""

    def other_than(self, face: int) -> int: ...


class RealDice:
    """A deal's own dice come first, and then the seed's."""

    def __init__(self, seed: bytes, loaded: tuple[int, ...], rolled: int) -> None:
        self._seed, self._loaded = seed, loaded
        self.rolled = rolled

    def against(self, needed: int) -> int:
        return self._roll()

    def other_than(self, face: int) -> int:
        while (die := self._roll()) == face:
            pass
        return die

    def _roll(self) -> int:
        place, self.rolled = self.rolled, self.rolled + 1
        return self._loaded[place] if place < len(self._loaded) else 1 + Chance(self._seed, "die", place).below(6)


class LuckyDice:
    """Always a six, so nobody is sighted unless that is certain."""

    def against(self, needed: int) -> int:
        return 6

    def other_than(self, face: int) -> int:
        return 1 + face % 6


class WorstDice:
    """Always a one, so every roll that can fail does."""

    def against(self, needed: int) -> int:
        return 1

    def other_than(self, face: int) -> int:
        return 1 + face % 6
