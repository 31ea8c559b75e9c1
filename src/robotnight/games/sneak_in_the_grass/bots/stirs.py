"""The places that a lone player can reach unseen, and there stir a mower up: by standing in its sight, or attacking."""

from collections.abc import Iterator
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.solver.lines import plainest_turns, safe_turns
from robotnight.games.sneak_in_the_grass.bots.solver.patrols import Patrol, covers_in_their_go, victims
from robotnight.games.sneak_in_the_grass.bots.solver.poses import Poses, pose_bits
from robotnight.games.sneak_in_the_grass.bots.solver.search import Search, Won
from robotnight.games.sneak_in_the_grass.rules import turns
from robotnight.games.sneak_in_the_grass.rules.actions import Attack, Hide, Move
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, Board
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.events import Looked
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Player
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.kernel.grid import FACINGS, Facing, Spot, ahead


class Stir(NamedTuple):
    round: int
    patrol: Patrol
    carrier: int | None
    at: Spot
    poses: Poses
    attacks: bool
    mowers: tuple[int, ...]
    """These are the mowers that may spot the player, or the one that is attacked."""


class Reach(NamedTuple):
    """This is where a player can be in one round, with no die rolled before."""

    round: int
    patrol: Patrol
    carrier: int | None
    to_attack: Poses
    to_stand: Poses


def poses_in(board: Board, at: Spot, poses: Poses) -> Iterator[Facing]:
    return (facing for facing in FACINGS if pose_bits(board).pose(at, facing) & poses)


def stirs_from(lawn: Lawn, last_round: int) -> Iterator[Stir]:
    bits = pose_bits(lawn.board)
    tiles = {at: bits.on([at]) for at in lawn.board.tiles}
    for when, patrol, carrier, to_attack, to_stand in _reaches(lawn, last_round):
        for pose, index in victims(patrol).items():
            if pose & to_attack:
                robot = patrol.robots[index]
                yield Stir(when, patrol, carrier, ahead(robot.at, robot.facing, -1), pose, True, (index,))
        covers = covers_in_their_go(patrol)
        exposed = 0
        for cover in covers.values():
            exposed |= to_stand & ~cover
        for at, tile in tiles.items():
            if poses := exposed & tile:
                mowers = tuple(index for index, cover in covers.items() if poses & ~cover)
                yield Stir(when, patrol, carrier, at, poses, False, mowers)


def distinct(stirs: Iterator[Stir]) -> Iterator[Stir]:
    """Patrols repeat, so only the first chance of each stir is kept."""
    known = set()
    for stir in stirs:
        key = stir.at, stir.carrier, stir.attacks, *(stir.patrol.robots[index] for index in stir.mowers)
        if key not in known:
            known.add(key)
            yield stir


def lawn_of(stir: Stir, options: Options, warhead: Spot, home: Spot) -> Lawn:
    """Returns the lawn on which the player, in the first of the stir's poses, has one move left to make it."""
    board = stir.patrol.board
    player = Player(stir.at, next(poses_in(board, stir.at, stir.poses)), home)
    return Lawn(board, options, [player], [*stir.patrol.robots], warhead, stir.carrier, 1, 0, 1, {}, [])


def turn_towards(lawn: Lawn, stir: Stir) -> list[Move] | None:
    if stir.round == lawn.round:
        return next((moves for moves in plainest_turns(lawn) if _makes(lawn, moves, stir)), None)
    for turn in safe_turns(lawn):
        for reach in _reaches(turn.after, stir.round):
            poses = reach.to_attack if stir.attacks else reach.to_stand
            if (reach.round, reach.carrier) == (stir.round, stir.carrier) and poses & stir.poses:
                return turn.moves
    return None


def _makes(lawn: Lawn, moves: list[Move], stir: Stir) -> bool:
    if Hide() in moves or (Attack() in moves) != stir.attacks:
        return False
    walked = lawn.copy()
    for move in moves[:-1]:
        turns.make(walked, move, LuckyDice())
    if any(isinstance(event, Looked) for event in walked.happened) and walked.players[0].at != stir.at:
        return False
    turns.make(walked, moves[-1], LuckyDice())
    pose = pose_bits(lawn.board).pose(walked.players[0].at, walked.players[0].facing)
    return walked.carrier == stir.carrier and bool(pose & stir.poses)


def _reaches(lawn: Lawn, last_round: int) -> Iterator[Reach]:
    search, bits, moves = Search(lawn), pose_bits(lawn.board), lawn.moves
    positions, warhead = [search.position_of(lawn)], bits.on([lawn.warhead])
    for when in range(lawn.round, last_round + 1):
        for patrol, carrier, (poses,) in positions:
            untaken = ~warhead if carrier is None else -1
            first = bits.moved(poses, 1)
            halfway = first & patrol.cover.standing & untaken if moves == MOVES_A_TURN else 0
            ends = poses | first | bits.moved(halfway, 1) | (bits.moved(poses, 2) if moves == MOVES_A_TURN else 0)
            yield Reach(when, patrol, carrier, poses | halfway, ends & untaken)
            if taken := ends & ~untaken:
                yield Reach(when, patrol, 0, 0, taken)
        try:
            positions, moves = search.after_round(positions, moves=moves), MOVES_A_TURN
        except Won:
            return
