"""A few of the first levels can't be won without a roll. Their par is the quickest win when every roll fails."""

from collections import deque

from robotnight.games.sneak_in_the_grass.bots.poses import moves_to_go
from robotnight.games.sneak_in_the_grass.bots.solver.lines import PlayedTurn, plainest_turns, played
from robotnight.games.sneak_in_the_grass.rules.actions import Attack
from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.stars import hunts_begun


def chased_line(lawn: Lawn, most: int) -> list[PlayedTurn]:
    """Returns the quickest win with no attack and at most one hunt, if a lone player has one in `most` rounds."""
    waiting: deque[tuple[Lawn, int, list[PlayedTurn]]] = deque([(lawn, 0, [])])
    known = set()
    while waiting:
        before, hunts, line = waiting.popleft()
        for turn in (played(before, moves) for moves in plainest_turns(before) if Attack() not in moves):
            after, begun = turn.after, hunts + hunts_begun(before.robots, turn.after.happened)
            key = *after.players, *after.robots, after.carrier, after.turn, begun
            if begun <= 1 and after.outcome and after.outcome.winners:
                return [*line, turn]
            if begun <= 1 and not after.outcome and key not in known and _has_time(after, most):
                known.add(key)
                waiting.append((after, begun, [*line, turn]))
    return []


def _has_time(lawn: Lawn, most: int) -> bool:
    return moves_to_go(lawn, 0) <= MOVES_A_TURN * (most - lawn.round + 1)
