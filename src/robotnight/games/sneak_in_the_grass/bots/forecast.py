"""One round of the robots' moves, if they sight nobody, and how safe that leaves each tile."""

from functools import lru_cache
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.poses import pose_graph
from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.board import GRASS, MOVES_A_TURN, OPEN, WALL, Board, Pose
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Player, Robot
from robotnight.games.sneak_in_the_grass.rules.mowers import SENTRY, move_robots
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.games.sneak_in_the_grass.rules.routes import move_cost
from robotnight.games.sneak_in_the_grass.rules.sight import HIDING_BONUS, chance_of_being_seen, line_of_sight
from robotnight.games.sneak_in_the_grass.rules.view import without_players
from robotnight.kernel.grid import Spot

ESCAPES = {OPEN: 0.85, GRASS: 0.7, WALL: 0.95}
"""These guess the chance of living through a hunt that begins with the player on such a tile, and a turn in hand."""


class Scene(NamedTuple):
    """A scene is all that a forecast for one seat depends on, in a form that can be a cache's key."""

    board: Board
    robots: tuple[Robot, ...]
    players: tuple[Player, ...]
    seat: int

    @classmethod
    def of(cls, lawn: Lawn, seat: int) -> "Scene":
        players = (Player(each.at, "north", each.origin, each.alive) for each in without_players(lawn).players)
        return cls(lawn.board, tuple(lawn.robots), tuple(players), seat)


class Forecast(NamedTuple):
    """A forecast gives each tile the chance of living through this round and any hunt that it starts."""

    crossing: list[float]
    """These chances are for a player who is on the tile between the two moves of a turn."""
    standing: list[float]
    hiding: list[float]
    after: Scene


@lru_cache(512)
def forecast(scene: Scene) -> Forecast:
    board, size = scene.board, len(scene.board.tiles)
    lawn = Lawn(board, _OPTIONS, [*scene.players], [*scene.robots], (0, 0), None, 1, 0, MOVES_A_TURN, {}, [])
    move_robots(lawn, LuckyDice())
    paths = [[Pose(robot.at, robot.facing)] for robot in scene.robots]
    hunted_for: dict[int, int] = {}
    for event in lawn.happened:
        if isinstance(event, events.RobotMoved):
            paths[event.robot].append(Pose(event.at, event.facing))
        elif isinstance(event, events.GaveUp):
            hunted_for[event.robot] = len(paths[event.robot])
    crossing, standing, hiding = [1.0] * size, [1.0] * size, [1.0] * size
    for index, (robot, path) in enumerate(zip(scene.robots, paths, strict=True)):
        if robot.active:
            deadly_for = hunted_for.get(index, len(path)) if scene.seat in robot.deadly_to else 0
            on_guard = robot.pattern == SENTRY and lawn.robots[index].hunting is None
            for tile, crosses, stands, hides in threats(board, tuple(path), deadly_for, on_guard):
                crossing[tile] *= crosses
                standing[tile] *= stands
                hiding[tile] *= hides
    return Forecast(crossing, standing, hiding, Scene(board, tuple(lawn.robots), scene.players, scene.seat))


_OPTIONS = Options()  # None of them bears on how a robot moves.


@lru_cache(4096)
def threats(
    board: Board, path: tuple[Pose, ...], deadly_for: int, on_guard: bool
) -> list[tuple[int, float, float, float]]:
    """Returns one robot's share of a forecast. It kills on the first `deadly_for` tiles of its path."""
    crossing = {
        spot: 1 - chance_of_being_seen(needed) * (1 - ESCAPES[OPEN])
        for spot, needed in line_of_sight(board, *path[0]).items()
    }
    standing, hiding = (_staying(board, path, on_guard, bonus) for bonus in (0, HIDING_BONUS))
    for pose in path[:deadly_for]:
        standing[pose.at] = hiding[pose.at] = 0.0
    if deadly_for:
        crossing[path[0].at] = 0.0
    tiles = pose_graph(board).tiles
    return [(tiles[spot], crossing.get(spot, 1.0), standing[spot], hiding[spot]) for spot in standing]


def _staying(board: Board, path: tuple[Pose, ...], on_guard: bool, bonus: int) -> dict[Spot, float]:
    lives: dict[Spot, float] = {}
    rolled: dict[Spot, int] = {}
    moves = MOVES_A_TURN
    for place, pose in enumerate(path):
        if place:
            moves = 0 if on_guard else moves - move_cost(board, path[place - 1], pose)
        last, reach = pose.at, 0
        for spot, needed in line_of_sight(board, *pose).items():
            reach += board.step_cost(last, spot) if spot != last else 0
            last, tile = spot, board.tiles[spot]
            if needed > rolled.get(spot, 0):
                rolled[spot] = needed if place else 0  # The first look belongs to the player's turn, not to this go.
                escapes = 0.0 if moves and reach <= moves and tile != WALL else ESCAPES[tile]
                lives[spot] = lives.get(spot, 1.0) * (1 - chance_of_being_seen(needed - bonus) * (1 - escapes))
    return lives
