"""What a turn risks, worked out by playing it with every way that the dice could fall."""

import heapq
from collections.abc import Iterator, Sequence

from msgspec import Struct

from robotnight.games.sneak_in_the_grass import turns
from robotnight.games.sneak_in_the_grass.actions import Move, Wait
from robotnight.games.sneak_in_the_grass.board import Facing, Spot
from robotnight.games.sneak_in_the_grass.lawn import Lawn
from robotnight.games.sneak_in_the_grass.odds import Odds
from robotnight.games.sneak_in_the_grass.sight import chance_of_being_seen

MOST_FUTURES = 200
"""The likeliest are played first."""
EFFORT = 600
"""About how many robots' goes one preview may play. It runs in the server's event loop."""


class Outlook(Struct, frozen=True):
    """For one whole turn and the robots' moves after it, supposing that the players who come between wait."""

    moves: list[Move]
    path: list[tuple[Spot, Facing]]
    """After each move."""
    spotted: float
    killed: float
    wins: float
    exact: bool
    """If not, there were too many futures to follow, and the chances are estimates."""


class LuckyDice:
    """Always a six, so nobody is sighted unless that is certain."""

    def against(self, needed: int) -> int:
        return 6

    def other_than(self, face: int) -> int:
        return 1 + face % 6


class _ForkingDice:
    """Falls as it is told at first, then the likeliest way, and notes each way not taken."""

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


def whole_turns(lawn: Lawn, first: Move) -> list[list[Move]]:
    """Every way to finish the turn that begins with this move."""
    after = lawn.copy()
    turns.make(after, first, LuckyDice())
    if not after.moves or after.outcome:
        return [[first]]
    return [[first, second] for second in turns.open_moves(after)]


def futures(lawn: Lawn, moves: Sequence[Move], most: int = MOST_FUTURES) -> Iterator[tuple[float, Lawn]]:
    """Each way that the rest of the round can go, with its chance."""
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


def outlook(lawn: Lawn, moves: list[Move], effort: int = EFFORT) -> Outlook:
    seat, walked, path = lawn.turn, lawn.copy(), []
    for move in moves:
        turns.make(walked, move, LuckyDice())
        path.append((walked.players[seat].at, walked.players[seat].facing))
    odds = Odds(lawn, moves, effort)
    return Outlook(moves, path, round(odds.spotted, 6), round(odds.killed, 6), round(odds.wins, 6), odds.exact)


def outlooks(lawn: Lawn, first: Move) -> list[Outlook]:
    """For every way to finish the turn. They share one effort."""
    ways = whole_turns(lawn, first)
    return [outlook(lawn, moves, EFFORT // len(ways)) for moves in ways]
