"""The rounds to come, supposing that the robots sight nobody."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.board import Pose
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Robot
from robotnight.games.sneak_in_the_grass.rules.mowers import move_robots
from robotnight.games.sneak_in_the_grass.rules.sight import chance_of_being_seen, line_of_sight
from robotnight.games.sneak_in_the_grass.rules.view import without_players
from robotnight.kernel.grid import Spot


class Round(NamedTuple):
    robots: tuple[Robot, ...]
    """These are the robots as they stand while the players move."""
    moves: list[list[Pose]]
    """This is where each robot is after each of its moves."""
    watched: dict[Spot, list[tuple[int, int]]]
    """For a tile, this has each robot that sees it while the players move, and the die that is needed."""
    unswept: dict[Spot, float]
    """For a tile, this is the chance of staying unseen there through the robots' moves."""

    def chance_unseen(self, spots: Sequence[Spot], rolled: dict[int, int]) -> float:
        """Returns the chance that a player who is on these tiles after each move of a turn is not sighted in it."""
        chance, rolled = 1.0, rolled.copy()
        for spot in spots:
            for robot, needed in self.watched.get(spot, ()):
                if needed > rolled.get(robot, 1):
                    chance, rolled[robot] = chance * (1 - chance_of_being_seen(needed)), needed
        return chance


def rounds_ahead(lawn: Lawn) -> Iterator[Round]:
    """Gives this round, and then each that follows, without end."""
    empty = without_players(lawn)
    while True:
        robots, empty.happened = tuple(empty.robots), []
        move_robots(empty, LuckyDice())
        coming = Round(robots, [[] for _ in robots], {}, {})
        for event in empty.happened:
            if isinstance(event, events.RobotMoved):
                coming.moves[event.robot].append(Pose(event.at, event.facing))
        for index, robot in enumerate(robots):
            for spot, needed in line_of_sight(lawn.board, robot.at, robot.facing).items() if robot.active else ():
                coming.watched.setdefault(spot, []).append((index, needed))
            rolled: dict[Spot, int] = {}
            for pose in coming.moves[index]:
                for spot, needed in line_of_sight(lawn.board, *pose).items():
                    if needed > rolled.get(spot, 1):
                        rolled[spot] = needed
                        coming.unswept[spot] = coming.unswept.get(spot, 1) * (1 - chance_of_being_seen(needed))
        yield coming
