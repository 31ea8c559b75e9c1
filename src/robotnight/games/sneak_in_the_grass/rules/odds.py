"""The chances of one round. All its futures are played side by side, and those that will end alike are merged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from robotnight.games.sneak_in_the_grass.rules import mowers, turns
from robotnight.games.sneak_in_the_grass.rules.actions import Attack, Move
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN
from robotnight.games.sneak_in_the_grass.rules.dice import RealDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Robot
from robotnight.games.sneak_in_the_grass.rules.sight import NEEDED_AT_DISTANCE, chance_of_being_seen, line_of_sight
from robotnight.kernel.grid import Spot, steps_between

_FEWEST_FUTURES = 3
_NOWHERE = (-9, -9)


@dataclass(slots=True)
class _Future:
    lawn: Lawn
    chance: float
    unseen: float
    """The part of that chance in which the player has not been sighted."""
    moves: int | None = None
    """Left to the robot whose go it is."""

    def share(self, share: float) -> "_Future":
        return _Future(self.lawn.copy(), self.chance * share, self.unseen * share, self.moves)


class Odds:
    """For the player whose turn it is, if they make these moves and those after them wait."""

    def __init__(self, lawn: Lawn, moves: Sequence[Move], effort: int) -> None:
        self._seat, self._futures = lawn.turn, [_Future(lawn.copy(), 1, 1)]
        self._most = max(_FEWEST_FUTURES, effort // len(lawn.robots))
        self.exact = True
        waiting = [seat for seat, player in enumerate(lawn.players) if player.alive and seat > lawn.turn]
        for seat in waiting:
            self._futures[0].lawn.change_player(seat, hiding=False)
        for move in moves:
            self._make(move)
        robots = _those_that_matter(lawn)
        for place, index in enumerate(robots):
            self._most = max(_FEWEST_FUTURES, effort // (len(robots) - place))
            effort -= self._go(index, waiting, [lawn.robots[later].at for later in robots[place + 1 :]])
        self.spotted = max(0.0, 1 - sum(each.unseen for each in self._futures))
        self.killed = sum((each.chance for each in self._futures if not each.lawn.players[self._seat].alive), 0.0)
        self.wins = sum((each.chance for each in self._futures if each.lawn.outcome and each.lawn.outcome.winners), 0.0)

    def _make(self, move: Move) -> None:
        before, self._futures = self._futures, []
        for future in before:
            for share, faces in _ways_to_fall(future.lawn, move):
                self._futures.append(after := future.share(share))
                if after.lawn.moves and not after.lawn.outcome:
                    turns.make_unwatched(after.lawn, move, RealDice(b"", faces, 0))
        for index in range(len(before[0].lawn.robots)):
            self._fork(index, self._seat, [(each, each.lawn.call_for_roll(index, self._seat)) for each in self._live()])

    def _go(self, index: int, waiting: list[int], later: list[Spot]) -> int:
        """One robot's part of the round. Returns the most futures that it was played in."""
        lawn = self._futures[0].lawn
        # What it saw of the waiting players changes nothing before its go, so those dice are put off until now.
        sight = line_of_sight(lawn.board, lawn.robots[index].at, lawn.robots[index].facing)
        for seat in waiting:
            if needed := sight.get(lawn.players[seat].at):
                self._fork(index, seat, [(each, needed) for each in self._live() if each.lawn.robots[index].active])
        for each in self._futures:
            each.lawn.rolled = {}
            each.moves = MOVES_A_TURN if each.lawn.robots[index].active and not each.lawn.outcome else None
        played = len(self._futures)
        while moving := [each for each in self._futures if each.moves]:
            played = max(played, len(moving))
            for each in moving:
                each.moves = mowers.make_move(each.lawn, index, each.moves or 0)
                if each.moves == 0:  # Whom it sights with its last move, it can't reach in this round.
                    each.unseen *= 1 - chance_of_being_seen(each.lawn.call_for_roll(index, self._seat) or 0)
            for seat in range(len(lawn.players)) if any(each.moves for each in moving) else ():
                rolls = [(each, each.lawn.call_for_roll(index, seat)) for each in self._futures if each.moves]
                self._fork(index, seat, rolls)
        if len(self._futures) > 1:
            for each in self._futures:
                each.lawn.robots[index], each.moves = _as_an_obstacle(each.lawn.robots[index], later), None
            self._merge()
        return played

    def _live(self) -> list[_Future]:
        return [each for each in self._futures if not each.lawn.outcome]

    def _fork(self, index: int, seat: int, rolls: list[tuple[_Future, int | None]]) -> None:
        before = len(self._futures)
        for future, needed in rolls:
            if not needed or not (fails := chance_of_being_seen(needed)):
                continue
            seen = future
            if fails < 1:
                self._futures.append(seen := future.share(fails))
                future.chance, future.unseen = future.chance * (1 - fails), future.unseen * (1 - fails)
            seen.lawn.sight(index, seat)
            seen.unseen *= seat != self._seat
        if len(self._futures) > before:
            self._merge()

    def _merge(self) -> None:
        alike: dict[object, _Future] = {}
        for each in self._futures:
            lawn = each.lawn
            key = (*lawn.players, *lawn.robots, lawn.carrier, lawn.warhead, each.moves)
            if (first := alike.setdefault(key, each)) is not each:
                first.chance, first.unseen = first.chance + each.chance, first.unseen + each.unseen
        self._futures = list(alike.values())
        if len(self._futures) > self._most:
            self._futures, self.exact = _thinned(self._futures, self._most, self._seat), False


def _ways_to_fall(lawn: Lawn, move: Move) -> Iterator[tuple[float, tuple[int, ...]]]:
    if not isinstance(move, Attack):
        yield 1, ()
        return
    fails = chance_of_being_seen(lawn.options.attack_roll)
    yield 1 - fails, (6,)
    if fails and (victim := turns.victim(lawn)) is not None:
        yield from ((fails / 5, (1, face)) for face in range(1, 7) if face != lawn.robots[victim].pattern)


def _those_that_matter(lawn: Lawn) -> list[int]:
    """The robots that could see a player in this round, or get in the way of one that could."""
    reach = 2 * MOVES_A_TURN + len(NEEDED_AT_DISTANCE) - 1
    players = [player.at for player in lawn.players if player.alive]
    found: dict[int, Spot] = {}
    for index, robot in reversed(list(enumerate(lawn.robots))):
        if robot.active and (
            any(steps_between(robot.at, at) <= reach for at in players)
            or any(steps_between(robot.at, at) <= 2 * MOVES_A_TURN for at in found.values())
        ):
            found[index] = robot.at
    return sorted(found)


def _as_an_obstacle(robot: Robot, later: list[Spot]) -> Robot:
    """All that still matters of a robot after its go."""
    in_the_way = robot.active and any(steps_between(robot.at, at) <= MOVES_A_TURN for at in later)
    return Robot(robot.at if in_the_way else _NOWHERE, "north", 1, robot.active)


def _thinned(futures: list[_Future], most: int, seat: int) -> list[_Future]:
    """Pools the unlikely futures. One from the middle of each pool stands for it, so no share drifts one way."""
    kept, pool = [], list[_Future]()
    futures = sorted(futures, key=lambda each: each.lawn.players[seat].alive)
    chance = 0.0
    for each, following in zip(futures, [*futures[1:], None], strict=True):
        if each.chance >= 1 / most:
            kept.append(each)
        else:
            pool.append(each)
            chance += each.chance
        fate_changes = not following or following.lawn.players[seat].alive != each.lawn.players[seat].alive
        if pool and (chance >= 1 / most or fate_changes):
            kept.append(_pooled(pool, chance))
            pool, chance = [], 0.0
    return kept


def _pooled(pool: list[_Future], chance: float) -> _Future:
    passed = 0.0
    middle = next(each for each in pool if (passed := passed + each.chance) >= chance / 2)
    return _Future(middle.lawn, chance, sum(each.unseen for each in pool), middle.moves)
