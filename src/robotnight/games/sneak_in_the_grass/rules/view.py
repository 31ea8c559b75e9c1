"""What everyone sees, which is all but the dice. The lawn can be laid out again from it."""

from msgspec import Struct

from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.board import board_of
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Player, Robot
from robotnight.games.sneak_in_the_grass.rules.mowers import move_robots
from robotnight.games.sneak_in_the_grass.rules.options import Deal, Options
from robotnight.games.sneak_in_the_grass.rules.sight import line_of_sight
from robotnight.games.sneak_in_the_grass.rules.stars import Stars, stars_of
from robotnight.games.sneak_in_the_grass.rules.state import State, player_of
from robotnight.kernel.grid import Facing, Spot


class PlayerView(Struct, frozen=True):
    at: list[int]
    facing: Facing
    origin: list[int]
    alive: bool
    hiding: bool


class Watched(Struct, frozen=True):
    at: Spot
    needed: int
    """This is the lowest die that stays unseen there, without hiding."""


class RobotView(Struct, frozen=True):
    at: list[int]
    facing: Facing
    pattern: int
    active: bool
    count: int
    hunting: int | None
    last_seen: list[int] | None
    deadly_to: list[int]
    rolled: int
    """This is the highest die that the player whose turn it is has needed against it in this turn, or 0."""
    sight: list[Watched]
    coming: list[tuple[Spot, Facing]]
    """Its moves at the end of this round, unless it sights someone first."""
    sweep: list[Watched]
    """The robot will see these tiles during those moves."""


class View(Struct, frozen=True):
    seat: int | None
    """This is the viewer's player. A seat that moves two is shown the one whose turn it is."""
    options: Options
    deal: Deal
    """This gives the board, and where everything began."""
    round: int
    turn: int
    moves: int
    players: list[PlayerView]
    robots: list[RobotView]
    warhead: list[int]
    carrier: int | None
    over: bool
    log: list[events.Event]
    """These are the latest events, those since taken back too."""
    logged: int
    """This is how many events there have ever been."""
    stars: Stars | None = None
    """Only a board with a par has them."""


def view(state: State, seat: int | None) -> View:
    lawn = state.lawn
    coming = _coming_moves(lawn)
    return View(
        seat=None if seat is None else player_of(state, seat),
        options=lawn.options,
        deal=state.deal,
        round=lawn.round,
        turn=lawn.turn,
        moves=lawn.moves,
        players=[PlayerView([*p.at], p.facing, [*p.origin], p.alive, p.hiding) for p in lawn.players],
        robots=[_robot_view(lawn, index, moves) for index, moves in enumerate(coming)],
        warhead=[*(lawn.warhead if lawn.carrier is None else lawn.players[lawn.carrier].at)],
        carrier=lawn.carrier,
        over=lawn.outcome is not None,
        log=list(state.log),
        logged=state.logged,
        stars=stars_of(state.deal, lawn, state.hunts),
    )


def lawn_in(view: View) -> Lawn:
    """Lays the lawn out again from the view of a match that is not over."""
    players = [Player(_spot(p.at), p.facing, _spot(p.origin), p.alive, p.hiding) for p in view.players]
    robots = [
        Robot(
            _spot(r.at),
            r.facing,
            r.pattern,
            r.active,
            r.count,
            r.hunting,
            _spot(r.last_seen) if r.last_seen else None,
            (*r.deadly_to,),
        )
        for r in view.robots
    ]
    rolled = {(index, view.turn): robot.rolled for index, robot in enumerate(view.robots) if robot.rolled}
    board, warhead = board_of(view.deal.board), _spot(view.warhead)
    return Lawn(
        board, view.options, players, robots, warhead, view.carrier, view.round, view.turn, view.moves, rolled, []
    )


def without_players(lawn: Lawn) -> Lawn:
    """Returns a copy on which the robots go their ways and meet nobody."""
    empty = lawn.copy()
    empty.carrier = None
    empty.players = [Player((-9, -9), player.facing, player.origin, player.alive) for player in lawn.players]
    return empty


def _spot(at: list[int]) -> Spot:
    return at[0], at[1]


def _coming_moves(lawn: Lawn) -> list[list[tuple[Spot, Facing]]]:
    empty = without_players(lawn)
    move_robots(empty, LuckyDice())
    coming: list[list[tuple[Spot, Facing]]] = [[] for _ in lawn.robots]
    for event in empty.happened:
        if isinstance(event, events.RobotMoved):
            coming[event.robot].append((event.at, event.facing))
    return coming


def _robot_view(lawn: Lawn, index: int, coming: list[tuple[Spot, Facing]]) -> RobotView:
    robot = lawn.robots[index]
    sight = line_of_sight(lawn.board, robot.at, robot.facing) if robot.active else {}
    sweep: dict[Spot, int] = {}
    for at, facing in coming:
        for spot, needed in line_of_sight(lawn.board, at, facing).items():
            sweep[spot] = max(needed, sweep.get(spot, 0))
    return RobotView(
        at=[*robot.at],
        facing=robot.facing,
        pattern=robot.pattern,
        active=robot.active,
        count=robot.count,
        hunting=robot.hunting,
        last_seen=[*robot.last_seen] if robot.last_seen else None,
        deadly_to=[*robot.deadly_to],
        rolled=lawn.rolled.get((index, lawn.turn), 0),
        sight=[Watched(*each) for each in sight.items()],
        coming=coming,
        sweep=[Watched(*each) for each in sweep.items()],
    )
