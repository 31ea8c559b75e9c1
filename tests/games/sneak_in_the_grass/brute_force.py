"""Every way that a round can go, each played by the rules alone, to check `odds` against."""

import heapq
from collections.abc import Iterator, Sequence

from robotnight.games.sneak_in_the_grass.rules import turns
from robotnight.games.sneak_in_the_grass.rules.actions import Move, Wait
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.sight import chance_of_being_seen


class _ForkingDice:
    """These dice fall as they are told at first, then the likeliest way, and note each way not taken."""

    def __init__(self, faces: tuple[int, ...], chance: float) -> None:
        self._told, self._fallen = faces, 0
        self.chance = chance
        self.forks: list[tuple[float, tuple[int, ...]]] = []

    def against(self, needed: int) -> int:
        fails = chance_of_being_seen(needed)
        return self._fall([(1 - fails, 6), (fails, 1)])

    def other_than(self, face: int) -> int:
        return self._fall([(1 / 5, other) for other in range(1, 7) if other != face])

    def _fall(self, ways: list[tuple[float, int]]) -> int:
        if self._fallen == len(self._told):
            (share, face), *others = sorted(ways, reverse=True)
            self.forks += [(-self.chance * each, (*self._told, other)) for each, other in others if each]
            self._told, self.chance = (*self._told, face), self.chance * share
        self._fallen += 1
        return self._told[self._fallen - 1]


def futures(lawn: Lawn, moves: Sequence[Move], most: int) -> Iterator[tuple[float, Lawn]]:
    """Yields each way that the rest of the round can go, with its chance. The likeliest are played first."""
    waiting: list[tuple[float, tuple[int, ...]]] = [(-1.0, ())]
    for _ in range(most):
        if not waiting:
            return
        chance, faces = heapq.heappop(waiting)
        future, dice, left = lawn.copy(), _ForkingDice(faces, -chance), list(moves)
        while future.outcome is None and future.round == lawn.round:
            turns.play(future, left.pop(0) if left and future.turn == lawn.turn else Wait(), dice)
        for fork in dice.forks:
            heapq.heappush(waiting, fork)
        yield dice.chance, future
