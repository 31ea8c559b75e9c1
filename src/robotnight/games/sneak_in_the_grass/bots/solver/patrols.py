"""The mowers at one moment, and where a player is safe from them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.bots.solver.poses import Poses, pose_bits
from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, OPEN, Board, Pose
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Player, Robot
from robotnight.games.sneak_in_the_grass.rules.mowers import SENTRY, move_robots
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.games.sneak_in_the_grass.rules.sight import HIDING_BONUS, line_of_sight
from robotnight.kernel.grid import Facing, Spot, ahead, steps_between

_OPTIONS = Options()  # None of them bears on how a mower moves.
_NOWHERE = (-9, -9)


class Cover(NamedTuple):
    """These are the poses in which no die is rolled."""

    standing: Poses
    hiding: Poses


class Patrol:
    """A patrol is the mowers between two of their goes. `alive` matters to a mower that hunts."""

    def __init__(self, board: Board, robots: tuple[Robot, ...], alive: tuple[bool, ...]) -> None:
        self.board, self.robots, self.alive = board, robots, alive
        self.cover = _cover(board, [(robot.at, robot.facing) for robot in robots if robot.active])
        self._hash = hash(robots)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Patrol) and (self.robots, self.board, self.alive) == (
            other.robots,
            other.board,
            other.alive,
        )

    @classmethod
    def on(cls, lawn: Lawn) -> "Patrol":
        return cls(lawn.board, tuple(lawn.robots), tuple(player.alive for player in lawn.players))

    def changed(self, index: int, pattern: int | None) -> "Patrol":
        """Returns the patrol after an attack on a mower, which has a new pattern, or with None is a wreck."""
        robot = replace(self.robots[index], pattern=pattern, count=0) if pattern else Robot(_NOWHERE, "north", 1, False)
        return Patrol(self.board, (*self.robots[:index], robot, *self.robots[index + 1 :]), self.alive)


@lru_cache(4096)
def after_their_go(patrol: Patrol) -> tuple[Patrol, Cover]:
    """Returns the mowers a round later, if they spot nobody, and the cover from all that they saw on the way."""
    robots, standing, hiding = [*patrol.robots], -1, -1
    for index, go in goes(patrol):
        robots[index], standing, hiding = go.robot, standing & go.cover.standing, hiding & go.cover.hiding
    return Patrol(patrol.board, tuple(robots), patrol.alive), Cover(standing, hiding)


@lru_cache(256)
def covers_in_their_go(patrol: Patrol) -> dict[int, Poses]:
    """Maps each working mower to the poses that it doesn't see, either now or during its go."""
    now = (_cover_from(patrol.board, robot.at, robot.facing).standing for robot in patrol.robots if robot.active)
    return {index: go.cover.standing & before for (index, go), before in zip(goes(patrol), now, strict=True)}


@dataclass(frozen=True, eq=False)
class Go:
    """A go is one mower's part of a round, if it spots nobody. `robot` is the mower after it."""

    robot: Robot
    cover: Cover
    entered: frozenset[Spot]
    path: tuple[Pose, ...]
    """This begins where the mower stood."""
    hunted_for: int
    """It is on a hunt in this many of the path's first poses."""


def goes(patrol: Patrol) -> Iterator[tuple[int, Go]]:
    """A mower's go is nearly always one that it has had before, since others matter only when they are in its way."""
    places = [robot.at if robot.active else _NOWHERE for robot in patrol.robots]
    for index, robot in enumerate(patrol.robots):
        if robot.active:
            go = _go(patrol.board, robot, patrol.alive, ())
            if not go.entered.isdisjoint(places):
                near = {at for at in places if 0 < steps_between(at, robot.at) <= MOVES_A_TURN}
                go = _go(patrol.board, robot, patrol.alive, tuple(sorted(near)))
            places[index] = go.robot.at
            yield index, go


@lru_cache(8192)
def _go(board: Board, robot: Robot, alive: tuple[bool, ...], others: tuple[Spot, ...]) -> Go:
    players = [Player(_NOWHERE, "north", _NOWHERE, each) for each in alive]
    robots = [robot, *(Robot(at, "north", SENTRY) for at in others)]
    lawn = Lawn(board, _OPTIONS, players, robots, (0, 0), None, 1, 0, MOVES_A_TURN, {}, [])
    move_robots(lawn, LuckyDice())
    looks = [Pose(it.at, it.facing) for it in lawn.happened if isinstance(it, events.RobotMoved) and not it.robot]
    path, entered = (Pose(robot.at, robot.facing), *looks), frozenset(at for at, _ in looks) - {robot.at}
    gave_up = (1 + moves for moves, it in enumerate(lawn.happened) if isinstance(it, events.GaveUp))
    hunted_for = 0 if robot.hunting is None else next(gave_up, len(path))
    return Go(lawn.robots[0], _cover(board, looks), entered, path, hunted_for)


@lru_cache(4096)
def victims(patrol: Patrol) -> dict[Poses, int]:
    """Maps each pose from which a mower can be attacked to that mower."""
    found: dict[Poses, int] = {}
    for index, robot in enumerate(patrol.robots):
        if robot.active and patrol.board.tiles.get(behind := ahead(robot.at, robot.facing, -1)) == OPEN:
            found.setdefault(pose_bits(patrol.board).pose(behind, robot.facing), index)
    return found


def _cover(board: Board, looks: Iterable[tuple[Spot, Facing]]) -> Cover:
    standing = hiding = pose_bits(board).all
    for at, facing in looks:
        cover = _cover_from(board, at, facing)
        standing, hiding = standing & cover.standing, hiding & cover.hiding
    return Cover(standing, hiding)


@lru_cache(4096)
def _cover_from(board: Board, at: Spot, facing: Facing) -> Cover:
    bits, sight = pose_bits(board), line_of_sight(board, at, facing).items()
    return Cover(*(~bits.on(spot for spot, needed in sight if needed - bonus > 1) for bonus in (0, HIDING_BONUS)))
