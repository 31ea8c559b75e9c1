"""The lawn as arrays: all of it from above, and the part around the viewer as they face it."""

from collections.abc import Sequence

import numpy as np

from robotnight.games.sneak_in_the_grass.rules.actions import MOVES, Undo
from robotnight.games.sneak_in_the_grass.rules.board import GRASS, MOVES_A_TURN, WALL
from robotnight.games.sneak_in_the_grass.rules.options import MOST_SIDE
from robotnight.games.sneak_in_the_grass.rules.view import PlayerView, RobotView, View
from robotnight.kernel.grid import ARROWS, FACINGS, ahead, turned
from robotnight.research.encoding import Array, Encoding, one_hot

PLANES = ("tile", "grass", "wall", "warhead", "players", "mowers", "sight", "sweep")
REACH = 3
"""This is how many tiles `nearby` shows on each side of the viewer."""
_PATTERNS = range(1, 7)
_CERTAIN = 7
"""This is the die needed where none will do."""


class LawnEncoding(Encoding[View]):
    cooperative = True
    played_in_the_open = True
    endless_options = ("take_back",)

    def __init__(self, opening: View) -> None:
        players, mowers, board = len(opening.players), len(opening.robots), opening.deal.board
        self.longest_match = (opening.options.max_rounds or 0) * players * MOVES_A_TURN
        # Each mower looks after a player's move and at each player after its own. Rerolls have no limit, hence the 20.
        self.most_dice = self.longest_match * (2 * mowers + 20)
        self.lay_out(
            [*MOVES, *([Undo()] if opening.options.take_back else [])],
            {
                "lawn": (len(PLANES), len(board), len(board[0])),
                "players": (players, 13),
                "mowers": (mowers, 19 + 2 * players),
                "clock": (2,),
                "nearby": (len(PLANES), 2 * REACH + 1, 2 * REACH + 1),
                "compass": (2, 4),
                "status": (4,),
            },
        )

    def observe(self, view: View) -> Array:
        flat = self.layout.blank()
        parts = self.layout.parts(flat)
        _draw(view, parts["lawn"])
        parts["players"][:] = [_player(view, seat, player) for seat, player in enumerate(view.players)]
        parts["mowers"][:] = [_mower(view, robot) for robot in view.robots]
        parts["clock"][:] = view.moves / MOVES_A_TURN, view.round / (view.options.max_rounds or float("inf"))
        if view.seat is not None:
            me = view.players[view.seat]
            parts["nearby"][:] = _around(parts["lawn"], me)
            parts["compass"][:] = _bearing(me, view.warhead), _bearing(me, me.origin)
            hunted = any(view.seat in robot.deadly_to for robot in view.robots)
            parts["status"][:] = me.alive, view.carrier == view.seat, hunted, view.moves == MOVES_A_TURN
        return flat

    def text(self, view: View) -> str:
        tiles = [["g" if tile == GRASS else tile for tile in row] for row in view.deal.board]
        pieces = [
            (view.warhead, "W"),
            *((player.at, f"P{ARROWS[player.facing]}") for player in view.players if player.alive),
            *((robot.at, f"R{ARROWS[robot.facing]}{robot.pattern}") for robot in view.robots if robot.active),
        ]
        for (x, y), piece in pieces:
            tiles[y][x] = tiles[y][x].removeprefix(".") + piece
        doing = "over" if view.over else f"player {view.turn} to move, {view.moves} left"
        lines = [f"Round {view.round}: {doing}.", *(" ".join(f"{t:4}" for t in row).rstrip() for row in tiles)]
        for seat, player in enumerate(view.players):
            notes = {"dead": not player.alive, "hiding": player.hiding, "carrying": view.carrier == seat}
            told = "".join(f", {note}" for note, true in notes.items() if true)
            lines.append(f"Player {seat} at {player.at}, from {player.origin}{told}")
        for index, robot in enumerate(view.robots):
            hunt = "" if robot.hunting is None else f", hunting {robot.hunting} at {robot.last_seen}"
            memory = f"count {robot.count}, rolled {robot.rolled}, deadly to {robot.deadly_to}{hunt}"
            lines.append(f"Mower {index} at {robot.at}, {memory if robot.active else 'wrecked'}")
        return "\n".join(lines)


def _draw(view: View, lawn: Array) -> None:
    tile, grass, wall, warhead, players, mowers, sight, sweep = lawn
    ground = np.frombuffer("".join(view.deal.board).encode(), np.uint8).reshape(tile.shape)
    tile[:], grass[:], wall[:] = 1, ground == ord(GRASS), ground == ord(WALL)
    warhead[view.warhead[1], view.warhead[0]] = 1
    for player in view.players:
        if player.alive:
            players[player.at[1], player.at[0]] = 1
    for robot in view.robots:
        if robot.active:
            mowers[robot.at[1], robot.at[0]] = 1
        for plane, watched in (sight, robot.sight), (sweep, robot.sweep):
            for each in watched:
                x, y = each.at
                plane[y, x] = max(plane[y, x], _risk(each.needed))


def _player(view: View, seat: int, player: PlayerView) -> list[float]:
    flags = player.alive, player.hiding, view.carrier == seat, view.turn == seat, view.seat == seat
    return [*_place(player.at), *_place(player.origin), *one_hot(player.facing, FACINGS), *flags]


def _mower(view: View, robot: RobotView) -> list[float]:
    seats = range(len(view.players))
    return [
        *_place(robot.at),
        *one_hot(robot.facing, FACINGS),
        *one_hot(robot.pattern, _PATTERNS),
        *one_hot(robot.count, range(3)),
        robot.active,
        _risk(robot.rolled),
        *_place(robot.last_seen or (0, 0)),
        *one_hot(robot.hunting, seats),
        *(seat in robot.deadly_to for seat in seats),
    ]


def _around(lawn: Array, me: PlayerView) -> Array:
    planes, height, width = lawn.shape
    padded = np.zeros((planes, height + 2 * REACH, width + 2 * REACH), np.float32)
    padded[:, REACH:-REACH, REACH:-REACH] = lawn
    x, y = me.at
    return np.rot90(padded[:, y : y + 2 * REACH + 1, x : x + 2 * REACH + 1], FACINGS.index(me.facing), (1, 2))


def _bearing(me: PlayerView, goal: Sequence[int]) -> list[float]:
    """Returns how far it lies ahead, to the right, behind and to the left."""
    across, down = goal[0] - me.at[0], goal[1] - me.at[1]
    axes = ahead((0, 0), me.facing), ahead((0, 0), turned(me.facing, "right"))
    forwards, rightwards = (across * x + down * y for x, y in axes)
    return [max(steps, 0) / MOST_SIDE for steps in (forwards, rightwards, -forwards, -rightwards)]


def _place(at: Sequence[int]) -> tuple[float, float]:
    return at[0] / MOST_SIDE, at[1] / MOST_SIDE


def _risk(needed: int) -> float:
    return min(max(needed, 0), _CERTAIN) / _CERTAIN
