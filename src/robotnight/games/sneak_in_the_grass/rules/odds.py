"""The chances of one round. All its futures are played side by side, and those that will end alike are merged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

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
class Future:
    lawn: Lawn
    chance: float
    unseen: float
    """This is the part of that chance in which the player has not been sighted."""
    moves: int | None = None
    """The robot whose go it is has this many left."""

    def share(self, share: float) -> "Future":
        return Future(self.lawn.copy(), self.chance * share, self.unseen * share, self.moves)


class Odds(NamedTuple):
    spotted: float
    killed: float
    wins: float
    exact: bool


def futures(lawn: Lawn, moves: Sequence[Move], most: int) -> list[Future]:
    """Returns about `most` ways in which the round can end, likeliest first, for a search that plays on from each."""
    played = _Round(lawn, moves, most)
    for index in range(len(lawn.robots)):
        played.go(index)
    return sorted(played.futures, key=lambda each: -each.chance)


def odds(lawn: Lawn, moves: Sequence[Move], effort: int) -> Odds:
    """Sums the futures of the round. Nobody plays on from them, so what can't change the sums is left out."""
    played = _Round(lawn, moves, max(_FEWEST_FUTURES, effort // len(lawn.robots)))
    robots = _those_that_matter(lawn)
    for place, index in enumerate(robots):
        played.most = max(_FEWEST_FUTURES, effort // (len(robots) - place))
        effort -= played.go(index, later=[lawn.robots[each].at for each in robots[place + 1 :]])
    return Odds(
        spotted=max(0.0, 1 - sum(each.unseen for each in played.futures)),
        killed=sum((each.chance for each in played.futures if not each.lawn.players[lawn.turn].alive), 0.0),
        wins=sum((each.chance for each in played.futures if each.lawn.outcome and each.lawn.outcome.winners), 0.0),
        exact=played.exact,
    )


class _Round:
    """The player whose turn it is makes these moves, and those after them wait. Then each robot is given its `go`."""

    def __init__(self, lawn: Lawn, moves: Sequence[Move], most: int) -> None:
        self.futures, self.most, self.exact = [Future(lawn.copy(), 1, 1)], most, True
        self._seat = lawn.turn
        self._waiting = [seat for seat, player in enumerate(lawn.players) if player.alive and seat > lawn.turn]
        for seat in self._waiting:
            self.futures[0].lawn.change_player(seat, hiding=False)
        for move in moves:
            self._make(move)

    def _make(self, move: Move) -> None:
        before, self.futures = self.futures, []
        for future in before:
            for share, faces in _ways_to_fall(future.lawn, move):
                self.futures.append(after := future.share(share))
                if after.lawn.moves and not after.lawn.outcome:
                    turns.make_unwatched(after.lawn, move, RealDice(b"", faces, 0))
        for index in range(len(before[0].lawn.robots)):
            self._fork(index, self._seat, [(each, each.lawn.call_for_roll(index, self._seat)) for each in self._live()])

    def go(self, index: int, later: list[Spot] | None = None) -> int:
        """Plays one robot's part of the round, and returns the most futures that it was played in.

        `later` is where the robots yet to go are. If it is given, only what matters in this round is kept of the robot.
        """
        lawn = self.futures[0].lawn
        # What it saw of the waiting players changes nothing before its go, so those dice are put off until now.
        sight = line_of_sight(lawn.board, lawn.robots[index].at, lawn.robots[index].facing)
        for seat in self._waiting:
            if needed := sight.get(lawn.players[seat].at):
                self._fork(index, seat, [(each, needed) for each in self._live() if each.lawn.robots[index].active])
        for each in self.futures:
            each.lawn.rolled = {}
            each.moves = MOVES_A_TURN if each.lawn.robots[index].active and not each.lawn.outcome else None
        played = len(self.futures)
        while moving := [each for each in self.futures if each.moves]:
            played = max(played, len(moving))
            for each in moving:
                each.moves = mowers.make_move(each.lawn, index, each.moves or 0)
                if (
                    each.moves == 0 and later is not None
                ):  # Whom it sights with its last move, it can't reach in this round.
                    each.unseen *= 1 - chance_of_being_seen(each.lawn.call_for_roll(index, self._seat) or 0)
                    each.moves = None
            for seat in range(len(lawn.players)) if any(each.moves is not None for each in moving) else ():
                looking = [each for each in self.futures if each.moves is not None]
                self._fork(index, seat, [(each, each.lawn.call_for_roll(index, seat)) for each in looking])
        if later is not None and len(self.futures) > 1:
            for each in self.futures:
                each.lawn.robots[index], each.moves = _as_an_obstacle(each.lawn.robots[index], later), None
            self._merge()
        return played

    def _live(self) -> list[Future]:
        return [each for each in self.futures if not each.lawn.outcome]

    def _fork(self, index: int, seat: int, rolls: list[tuple[Future, int | None]]) -> None:
        before = len(self.futures)
        for future, needed in rolls:
            if not needed or not (fails := chance_of_being_seen(needed)):
                continue
            seen = future
            if fails < 1:
                self.futures.append(seen := future.share(fails))
                future.chance, future.unseen = future.chance * (1 - fails), future.unseen * (1 - fails)
            seen.lawn.sight(index, seat)
            seen.unseen *= seat != self._seat
        if len(self.futures) > before:
            self._merge()

    def _merge(self) -> None:
        alike: dict[object, Future] = {}
        for each in self.futures:
            lawn = each.lawn
            key = (*lawn.players, *lawn.robots, lawn.carrier, lawn.warhead, each.moves)
            if (first := alike.setdefault(key, each)) is not each:
                first.chance, first.unseen = first.chance + each.chance, first.unseen + each.unseen
        self.futures = list(alike.values())
        if len(self.futures) > self.most:
            self.futures, self.exact = _thinned(self.futures, self.most, self._seat), False


def _ways_to_fall(lawn: Lawn, move: Move) -> Iterator[tuple[float, tuple[int, ...]]]:
    if not isinstance(move, Attack):
        yield 1, ()
        return
    fails = chance_of_being_seen(lawn.options.attack_roll)
    yield 1 - fails, (6,)
    if fails and (victim := turns.victim(lawn)) is not None:
        yield from ((fails / 5, (1, face)) for face in range(1, 7) if face != lawn.robots[victim].pattern)


def _those_that_matter(lawn: Lawn) -> list[int]:
    """Returns the robots that could see a player in this round, or get in the way of one that could."""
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
    """Returns all that still matters of a robot after its go."""
    in_the_way = robot.active and any(steps_between(robot.at, at) <= MOVES_A_TURN for at in later)
    return Robot(robot.at if in_the_way else _NOWHERE, "north", 1, robot.active)


def _thinned(futures: list[Future], most: int, seat: int) -> list[Future]:
    """Pools the unlikely futures. One from the middle of each pool stands for it, so no share drifts one way."""
    kept, pool = [], list[Future]()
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


def _pooled(pool: list[Future], chance: float) -> Future:
    passed = 0.0
    middle = next(each for each in pool if (passed := passed + each.chance) >= chance / 2)
    return Future(middle.lawn, chance, sum(each.unseen for each in pool), middle.moves)
