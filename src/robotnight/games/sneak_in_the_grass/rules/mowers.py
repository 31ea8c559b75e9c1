"""The robots' part of a round."""

from robotnight.games.sneak_in_the_grass.rules import events, routes
from robotnight.games.sneak_in_the_grass.rules.board import GRASS, MOVES_A_TURN, OPEN, Pose, Side
from robotnight.games.sneak_in_the_grass.rules.dice import Dice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Robot
from robotnight.kernel.grid import ahead, turned

ABOUT_TURN, SENTRY = 3, 6
_TURNS_TO: dict[int, Side] = {1: "right", 2: "left", 3: "right", 4: "right", 5: "left", 6: "right"}
_STEPS_BEFORE_TURNING = {4: 2, 5: 2}


def move_robots(lawn: Lawn, dice: Dice) -> None:
    for index, robot in enumerate(lawn.robots):
        if robot.active and lawn.outcome is None:
            lawn.rolled = {}
            _go(lawn, index, dice)
    lawn.rolled = {}


def make_move(lawn: Lawn, index: int, moves: int) -> int | None:
    """Makes a robot's move, before it looks. Returns the moves left, or None if it forfeits or the game ends."""
    _mow(lawn, index)
    if lawn.outcome:
        return None
    to = _hunt(lawn, index)
    robot = lawn.robots[index]
    pose, count, ends_go = Pose(robot.at, robot.facing), 0, False
    if to is None and lawn.board.tiles[robot.at] == GRASS:
        to = routes.out_of_grass(lawn.board, pose)
    elif to is None:
        (to, count), ends_go = _patrol(lawn, robot), robot.pattern == SENTRY
    if to is None or (cost := routes.move_cost(lawn.board, pose, to)) > moves:
        return None
    lawn.change_robot(index, at=to.at, facing=to.facing, count=count)
    lawn.happened.append(events.RobotMoved(index, *to))
    if to.at != pose.at:
        _mow(lawn, index)
    return None if lawn.outcome else 0 if ends_go else moves - cost


def _go(lawn: Lawn, index: int, dice: Dice) -> None:
    moves: int | None = MOVES_A_TURN
    while moves and (moves := make_move(lawn, index, moves)) is not None:
        for seat in range(len(lawn.players)):
            lawn.look(index, seat, dice)


def _mow(lawn: Lawn, index: int) -> None:
    robot = lawn.robots[index]
    caught = [seat for seat in robot.deadly_to if lawn.players[seat].alive and lawn.players[seat].at == robot.at]
    if caught:
        lawn.kill(caught, index)
        lawn.settle()


def _hunt(lawn: Lawn, index: int) -> Pose | None:
    """Its next move if it is on a hunt. Ends the hunt if that is over."""
    robot = lawn.robots[index]
    if robot.hunting is None or robot.last_seen is None:
        return None
    alive = lawn.players[robot.hunting].alive
    if alive and (to := routes.towards(lawn.board, Pose(robot.at, robot.facing), robot.last_seen)):
        return to
    lawn.change_robot(index, hunting=None, last_seen=None, deadly_to=())
    lawn.happened.append(events.GaveUp(index))
    return None


def _patrol(lawn: Lawn, robot: Robot) -> tuple[Pose, int]:
    """Its pattern's next move, and its count after it."""
    turn = Pose(robot.at, turned(robot.facing, _TURNS_TO[robot.pattern]))
    counted = robot.pattern in _STEPS_BEFORE_TURNING
    mid_turn = robot.pattern == ABOUT_TURN and robot.count
    if robot.pattern == SENTRY or mid_turn or (counted and robot.count == _STEPS_BEFORE_TURNING[robot.pattern]):
        return turn, 0
    onto = ahead(robot.at, robot.facing)
    if lawn.board.tiles.get(onto) != OPEN or any(other.at == onto and other.active for other in lawn.robots):
        return turn, int(robot.pattern == ABOUT_TURN)
    return Pose(onto, robot.facing), robot.count + counted
