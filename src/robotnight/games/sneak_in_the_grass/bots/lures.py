"""When no way is safe, waiting seldom opens one. A lure or an attack does, since it changes where a mower goes."""

from functools import lru_cache
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.poses import distances, pose_graph
from robotnight.games.sneak_in_the_grass.bots.solver.patrols import Patrol
from robotnight.games.sneak_in_the_grass.bots.solver.poses import Poses, pose_bits
from robotnight.games.sneak_in_the_grass.bots.solver.search import Position, Search, Won
from robotnight.games.sneak_in_the_grass.bots.stirs import Stir, distinct, lawn_of, poses_in, stirs_from, turn_towards
from robotnight.games.sneak_in_the_grass.rules.actions import Attack, Move, Wait
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, WALL
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.odds import futures
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.kernel.grid import Spot, ahead

ROUNDS_AHEAD = 14
EFFORT = 240
"""One move may try this many stirs, divided by the number of mowers."""
MOST_FUTURES = 12
ROUNDS_TO_ESCAPE, ROUNDS_TO_WIN = 5, 36
ROUNDS_LOST_ON_A_FAILURE = 14
GUARD_BONUS, ATTACK_BONUS, MOST_WHIM = 8, 12, 5
"""These are in rounds. The whim differs from round to round, so that a stir that leads nowhere isn't made for ever."""


class Lure(NamedTuple):
    moves: list[Move]
    """These are the rest of this turn, on the way to it."""
    opens_a_way: bool


class Result(NamedTuple):
    poses: Poses
    """From these, the player lives however the dice fall."""
    wins: tuple[tuple[float, int], ...]
    """For each fall that leaves a sure win, this has its chance and the rounds that the win then takes."""


def best_lure(lawn: Lawn, guard: int, last_round: int) -> Lure | None:
    """Looks for a stir that a lone player lives through, and best of all for one that opens a sure way in time."""
    best: tuple[tuple[bool, float], Stir] | None = None
    stirs = sorted(distinct(stirs_from(lawn, lawn.round + ROUNDS_AHEAD)), key=lambda stir: _promise(lawn, stir, guard))
    for stir in stirs[: EFFORT // len(lawn.robots)]:
        result = _result(stir._replace(round=0), lawn.options, lawn.warhead, lawn.players[0].origin)
        wins = [(chance, rounds) for chance, rounds in result.wins if stir.round + rounds <= last_round]
        if chance := sum(chance for chance, _ in wins):
            rounds = sum(share * rounds for share, rounds in wins) / chance
            rank = False, stir.round + rounds + ROUNDS_LOST_ON_A_FAILURE * (1 - chance)
        else:
            rank = True, _promise(lawn, stir, guard)
        if result.poses and (best is None or rank < best[0]):
            best = rank, stir._replace(poses=result.poses)
    moves = best and turn_towards(lawn, best[1])
    return Lure(moves, not best[0][0]) if best and moves else None


def _moves_to_go(lawn: Lawn, stir: Stir) -> int:
    home = lawn.players[0].origin
    to_go = distances(lawn.board, (lawn.warhead, home) if stir.carrier is None else (home,)).at_turn_start
    return min(to_go[pose] for pose in pose_graph(lawn.board).on(stir.at))


def _promise(lawn: Lawn, stir: Stir, guard: int) -> float:
    """Guesses in which round the match will be won after a stir."""
    whim = (7 * stir.round**2 + 3 * stir.at[0] + 11 * stir.at[1] * stir.round) % 17 / 17 * MOST_WHIM
    bonus = GUARD_BONUS * (guard in stir.mowers) + ATTACK_BONUS * stir.attacks
    return stir.round + _moves_to_go(lawn, stir) / MOVES_A_TURN + whim - bonus


@lru_cache(1024)
def _result(stir: Stir, options: Options, warhead: Spot, home: Spot) -> Result:
    board, bits = stir.patrol.board, pose_bits(stir.patrol.board)
    facings = list(poses_in(board, stir.at, stir.poses))
    lawn = lawn_of(stir, options, warhead, home)
    ways = futures(lawn, [Attack() if stir.attacks else Wait()], MOST_FUTURES)
    if not all(way.lawn.players[0].alive for way in ways):
        return Result(0, ())
    search = Search(lawn)
    patrols = [(way, Patrol.on(way.lawn)) for way in ways if not way.lawn.outcome]
    safe = sum(
        bits.pose(stir.at, facing)
        for facing in facings
        if WALL in (board.tiles[stir.at], board.tiles.get(ahead(stir.at, facing)))  # No mower climbs.
        or all(_escapes(search, it, stir.carrier, bits.pose(stir.at, facing)) for _, it in patrols)
    )
    wins = [(way.chance, 0) for way in ways if way.lawn.outcome]
    if not safe:
        return Result(0, ())
    pose = safe & -safe
    for way, patrol in patrols:
        if (stir.attacks or not way.unseen) and (
            rounds := search.rounds_from(Position(patrol, stir.carrier, (pose,)), ROUNDS_TO_WIN)
        ):
            wins.append((way.chance, rounds))
    return Result(pose if wins else safe, tuple(wins))


def _escapes(search: Search, patrol: Patrol, carrier: int | None, pose: Poses) -> bool:
    """Says whether the player can then keep out of all sight, for as long as a hunt takes."""
    positions = [Position(patrol, carrier, (pose,))]
    try:
        for _ in range(ROUNDS_TO_ESCAPE):
            positions = search.after_round(positions)
    except Won:
        return True
    return bool(positions)
