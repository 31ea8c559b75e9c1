"""The search that found the puzzles of the day: random boards, kept if the solver grades them right for their day."""

from collections.abc import Iterator
from itertools import count
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.bots.poses import distances, pose_graph
from robotnight.games.sneak_in_the_grass.bots.rush import rushed_turn
from robotnight.games.sneak_in_the_grass.bots.solver.patrols import Patrol
from robotnight.games.sneak_in_the_grass.bots.solver.poses import pose_bits
from robotnight.games.sneak_in_the_grass.bots.solver.search import fewest_rounds
from robotnight.games.sneak_in_the_grass.research.gambles import can_force
from robotnight.games.sneak_in_the_grass.research.grading import grade
from robotnight.games.sneak_in_the_grass.rules import turns
from robotnight.games.sneak_in_the_grass.rules.board import GRASS, MOVES_A_TURN, OPEN, WALL, board_of
from robotnight.games.sneak_in_the_grass.rules.dice import RealDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.options import Deal, Options, RobotStart, Start
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.grid import FACINGS, steps_between


class Day(NamedTuple):
    width: int
    height: int
    mowers: int
    pars: range
    traps: range


WEEK = (
    Day(5, 4, 2, range(8, 10), range(1, 2)),
    Day(6, 4, 3, range(10, 12), range(1, 2)),
    Day(6, 4, 3, range(11, 13), range(2, 3)),
    Day(6, 5, 4, range(13, 15), range(2, 3)),
    Day(6, 5, 4, range(13, 16), range(3, 4)),
    Day(7, 5, 5, range(15, 18), range(4, 5)),
    Day(7, 5, 5, range(16, 20), range(5, 20)),
)
_ROUGH_TILES = (WALL, WALL, WALL, GRASS, GRASS, GRASS)
_TRIES_A_BOARD = 40
"""The mowers' moves are worked out once for a board, so it is cheap to try many starts on it."""


def find_puzzle(number: int) -> Deal:
    """Returns the puzzle for a day, counted from a Monday."""
    day = WEEK[number % len(WEEK)]
    for attempt in count():
        for deal in _deals(day, Chance(seed_bytes(number), "puzzle", attempt)):
            if par := _par_if_fit(deal, day):
                return replace(deal, par=par)
    raise AssertionError


def _deals(day: Day, chance: Chance) -> Iterator[Deal]:
    spots = chance.shuffled((x, y) for x in range(day.width) for y in range(day.height))
    rough = {spots.pop(): tile for tile in _ROUGH_TILES[chance.below(2) : 4 + chance.below(3)]}
    rows = tuple("".join(rough.get((x, y), OPEN) for x in range(day.width)) for y in range(day.height))
    robots = tuple(RobotStart(spots.pop(), chance.choice(FACINGS), 1 + chance.below(6)) for _ in range(day.mowers))
    starts = [at for at in spots if all(steps_between(at, robot.at) > 1 for robot in robots)]
    for _ in range(_TRIES_A_BOARD if starts else 0):
        start, warhead = Start(chance.choice(starts), chance.choice(FACINGS)), chance.choice([*spots, *rough])
        if steps_between(start.at, warhead) >= 4:
            yield Deal(rows, warhead, (start,), robots)


def _par_if_fit(deal: Deal, day: Day) -> int | None:
    """The cheap checks come first."""
    lawn, board, start = Lawn.dealt(deal, Options()), board_of(deal.board), deal.players[0]
    if not pose_bits(board).on([start.at]) & Patrol.on(lawn).cover.standing:
        return None
    if (par := fewest_rounds(lawn, day.pars[-1])) is None or par not in day.pars:
        return None
    moves = distances(board, (deal.warhead, start.at)).at_turn_start[pose_graph(board).numbers[start.at, start.facing]]
    if par - ceil(moves / MOVES_A_TURN) < day.traps[0] + 2:
        return None
    if not (graded := grade(lawn)) or graded.traps not in day.traps or graded.waits > par / 4:
        return None
    return None if _can_be_rushed(lawn) or can_force(lawn, par - 1) else par


def _can_be_rushed(start: Lawn) -> bool:
    """Says whether the shortest way, taken with no caution, wins two games in six."""
    wins = 0
    for game in range(6):
        lawn, dice = start.copy(), RealDice(seed_bytes(game), (), 0)
        while lawn.outcome is None:
            turns.play(lawn, rushed_turn(lawn)[0], dice)
        wins += bool(lawn.outcome.winners)
    return wins >= 2
