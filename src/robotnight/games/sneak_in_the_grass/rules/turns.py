"""A player's turn, and the round that it belongs to."""

from typing import Literal

from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.actions import MOVES, Attack, Hide, Move, Step, Turn, Wait
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, OPEN, WALL
from robotnight.games.sneak_in_the_grass.rules.dice import Dice
from robotnight.games.sneak_in_the_grass.rules.errors import Errors
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.mowers import move_robots
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.grid import ahead, turned
from robotnight.kernel.rules import Outcome


def open_moves(lawn: Lawn) -> list[Move]:
    return [] if lawn.outcome else [move for move in MOVES if why_not(lawn, move) is None]


def cost(lawn: Lawn, move: Move) -> int:
    player = lawn.players[lawn.turn]
    match move:
        case Step():
            return lawn.board.step_cost(player.at, ahead(player.at, player.facing))
        case Turn():
            return lawn.board.turn_cost(player.at)
        case Hide():
            return MOVES_A_TURN
    return lawn.moves  # An attack or a wait ends the turn.


def why_not(lawn: Lawn, move: Move) -> IllegalAction | None:
    """Returns why the player whose turn it is can't make this move, if they can't."""
    player = lawn.players[lawn.turn]
    onto = ahead(player.at, player.facing)
    if isinstance(move, Step) and onto not in lawn.board.tiles:
        return Errors.off_the_board()
    if isinstance(move, Attack):
        if not any(robot.active and robot.at == onto for robot in lawn.robots):
            return Errors.nothing_to_attack()
        if victim(lawn) is None:
            return Errors.not_from_behind()
        if lawn.board.tiles[player.at] != OPEN:
            return Errors.not_from_open_ground()
    if cost(lawn, move) > lawn.moves:
        if isinstance(move, Hide):
            return Errors.no_time_to_hide()
        climbs = isinstance(move, Step) and WALL in (lawn.board.tiles[player.at], lawn.board.tiles[onto])
        return Errors.no_time_to_climb() if climbs else Errors.no_time_in_grass()
    return None


def make(lawn: Lawn, move: Move, dice: Dice) -> None:
    """Makes one open move, with its death, warhead, victory and sight. The turn doesn't pass."""
    make_unwatched(lawn, move, dice)
    for robot in range(len(lawn.robots)) if lawn.outcome is None else ():
        lawn.look(robot, lawn.turn, dice)


def make_unwatched(lawn: Lawn, move: Move, dice: Dice) -> None:
    """Does all of `make` that comes before sight."""
    seat = lawn.turn
    lawn.moves -= cost(lawn, move)
    match move:
        case Step():
            _step(lawn, seat)
        case Turn(side):
            lawn.change_player(seat, facing=turned(lawn.players[seat].facing, side))
            _tell(lawn, side)
        case Attack():
            _attack(lawn, seat, dice)
        case Hide():
            lawn.change_player(seat, hiding=True)
            _tell(lawn, "hide")
        case Wait():
            _tell(lawn, "wait")
    lawn.settle()
    if not lawn.players[seat].alive:
        lawn.moves = 0


def play(lawn: Lawn, move: Move, dice: Dice) -> None:
    """Makes one open move, and plays all that follows until someone must choose again."""
    make(lawn, move, dice)
    if lawn.moves or lawn.outcome:
        return
    if (seat := _next_living(lawn, lawn.turn + 1)) is None:
        move_robots(lawn, dice)
        if lawn.outcome is None and lawn.round == lawn.options.max_rounds:
            lawn.outcome = Outcome([], "robots", "out_of_rounds")
        if lawn.outcome or (seat := _next_living(lawn, 0)) is None:
            return
        lawn.round += 1
    lawn.turn, lawn.moves, lawn.rolled = seat, MOVES_A_TURN, {}
    if lawn.players[seat].hiding:
        lawn.change_player(seat, hiding=False)


def _next_living(lawn: Lawn, first: int) -> int | None:
    return next((seat for seat in range(first, len(lawn.players)) if lawn.players[seat].alive), None)


def _tell(lawn: Lawn, how: Literal["step", "climb_up", "climb_down", "left", "right", "hide", "wait"]) -> None:
    player = lawn.players[lawn.turn]
    lawn.happened.append(events.PlayerMoved(lawn.turn, how, player.at, player.facing))


def _step(lawn: Lawn, seat: int) -> None:
    start = lawn.players[seat].at
    onto = ahead(start, lawn.players[seat].facing)
    lawn.change_player(seat, at=onto)
    was_up, is_up = (lawn.board.tiles[spot] == WALL for spot in (start, onto))
    _tell(lawn, "step" if was_up == is_up else "climb_up" if is_up else "climb_down")
    for index, robot in enumerate(lawn.robots):
        if robot.at == onto and seat in robot.deadly_to and ahead(robot.at, robot.facing) == start:
            lawn.kill([seat], index)
            return


def victim(lawn: Lawn) -> int | None:
    player = lawn.players[lawn.turn]
    from_behind = ahead(player.at, player.facing), player.facing
    return next(
        (i for i, robot in enumerate(lawn.robots) if robot.active and (robot.at, robot.facing) == from_behind), None
    )


def _attack(lawn: Lawn, seat: int, dice: Dice) -> None:
    index, needed, pattern = victim(lawn), lawn.options.attack_roll, None
    assert index is not None
    if (die := dice.against(needed)) >= needed:
        lawn.change_robot(index, active=False, hunting=None, last_seen=None, deadly_to=(), count=0)
    else:
        pattern = dice.other_than(lawn.robots[index].pattern)
        lawn.change_robot(index, pattern=pattern, count=0)
    lawn.happened.append(events.Attacked(index, seat, needed, die, pattern))
