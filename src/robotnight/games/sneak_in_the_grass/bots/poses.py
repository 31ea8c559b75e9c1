"""The board as a player walks it, with no robots on it. Poses are numbered, so that a table of them is a list."""

import heapq
from functools import lru_cache
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.rules.actions import Move, Step, Turn, Wait
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, Board
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.kernel.grid import FACINGS, Facing, Spot, ahead, turned

WALKS: tuple[Move, ...] = (Step(), Turn("left"), Turn("right"))
OFF_THE_BOARD = 99
"""A step over the edge costs this, which is more than anyone can pay."""


class PoseGraph:
    """Poses are numbered tile by tile, all those facing north first. `pose_graph` keeps one for each board."""

    def __init__(self, board: Board) -> None:
        self.tiles = {spot: number for number, spot in enumerate(board.tiles)}
        self.poses = [(spot, facing) for facing in FACINGS for spot in board.tiles]
        self.numbers = {pose: number for number, pose in enumerate(self.poses)}
        self.walks = [self._walks(board, *pose) for pose in self.poses]
        """For each pose, this has where each of WALKS leads and what it costs."""

    def on(self, spot: Spot) -> range:
        return range(self.tiles[spot], len(self.poses), len(self.tiles))

    def _walks(self, board: Board, at: Spot, facing: Facing) -> list[tuple[int, int]]:
        onto = ahead(at, facing)
        step = (self.numbers[onto, facing], board.step_cost(at, onto)) if onto in self.tiles else (0, OFF_THE_BOARD)
        left, right = self.numbers[at, turned(facing, "left")], self.numbers[at, turned(facing, "right")]
        return [step, (left, board.turn_cost(at)), (right, board.turn_cost(at))]


@lru_cache(32)
def pose_graph(board: Board) -> PoseGraph:
    return PoseGraph(board)


def waypoints_of(lawn: Lawn, seat: int) -> tuple[Spot, ...]:
    """Returns the tiles that a player has still to visit, in order: none while a partner has the warhead."""
    home = lawn.players[seat].origin
    return (lawn.warhead, home) if lawn.carrier is None else (home,) if lawn.carrier == seat else ()


class Distances(NamedTuple):
    """These are the moves from each pose to the last waypoint, counting those that a turn has to forfeit."""

    in_mid_turn: list[int]
    at_turn_start: list[int]

    def of(self, pose: int, moves: int) -> int:
        return self.in_mid_turn[pose] if moves == 1 else self.at_turn_start[pose]


@lru_cache(64)
def distances(board: Board, waypoints: tuple[Spot, ...]) -> Distances:
    graph = pose_graph(board)
    if not waypoints:
        return Distances([0] * len(graph.poses), [0] * len(graph.poses))
    sources: list[list[tuple[int, int]]] = [[] for _ in graph.poses]
    for pose, walks in enumerate(graph.walks):
        for to, cost in walks:
            sources[to].append((pose, cost))
    rest, found = distances(board, waypoints[1:]), Distances([-1] * len(graph.poses), [-1] * len(graph.poses))
    arrivals = graph.on(waypoints[0])
    waiting = sorted((rest.of(pose, moves), pose, moves) for pose in arrivals for moves in (1, MOVES_A_TURN))
    while waiting:
        distance, pose, moves = heapq.heappop(waiting)
        if found[moves - 1][pose] >= 0:
            continue
        found[moves - 1][pose] = distance
        for source, cost in (*sources[pose], (pose, 1)):  # The last is a wait.
            if (had := moves % MOVES_A_TURN + cost) <= MOVES_A_TURN and found[had - 1][source] < 0:
                heapq.heappush(waiting, (distance + cost, source, had))
    return found


def moves_to_go(lawn: Lawn, seat: int) -> int:
    """Counts the moves to a player's last waypoint from the start of a turn, as if there were no mowers."""
    pose = pose_graph(lawn.board).numbers[lawn.players[seat].at, lawn.players[seat].facing]
    return distances(lawn.board, waypoints_of(lawn, seat)).at_turn_start[pose]


def shortest_move(board: Board, waypoints: tuple[Spot, ...], pose: int, moves: int) -> tuple[Move, int, int]:
    """Returns the next move of the shortest way, with the pose and the moves in hand after it."""
    to_go = distances(board, waypoints)
    for move, (to, cost) in zip(WALKS, pose_graph(board).walks[pose], strict=True):
        left = moves - cost or MOVES_A_TURN
        if cost <= moves and cost + to_go.of(to, left) == to_go.of(pose, moves):
            return move, to, left
    return Wait(), pose, MOVES_A_TURN


def shortest_way(lawn: Lawn, seat: int) -> set[Spot]:
    """Returns the tiles that a player crosses to visit their waypoints, if they take no care."""
    graph, player = pose_graph(lawn.board), lawn.players[seat]
    pose, moves, crossed = graph.numbers[player.at, player.facing], MOVES_A_TURN, set()
    waypoints = waypoints_of(lawn, seat)
    while waypoints:
        if graph.poses[pose][0] == waypoints[0]:
            waypoints = waypoints[1:]
        else:
            _, pose, moves = shortest_move(lawn.board, waypoints, pose, moves)
        crossed.add(graph.poses[pose][0])
    return crossed
