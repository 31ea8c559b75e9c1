"""The moves of a sure win. Each turn is tried under the real rules, and the search says which keep the win in reach."""

from collections.abc import Iterator
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.solver.search import MOST_ROUNDS, fewest_rounds
from robotnight.games.sneak_in_the_grass.rules import events, turns
from robotnight.games.sneak_in_the_grass.rules.actions import Attack, Hide, Move, Step, Turn
from robotnight.games.sneak_in_the_grass.rules.dice import WorstDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.outlook import whole_turns


class PlayedTurn(NamedTuple):
    """This is a turn, and the mowers' go if that comes next, played with the worst dice."""

    moves: list[Move]
    before: Lawn
    after: Lawn


def plainest_turns(lawn: Lawn) -> list[list[Move]]:
    """Returns every way to finish the turn, the plainest first, so that a line never fidgets where it could wait."""
    return sorted((moves for first in turns.open_moves(lawn) for moves in whole_turns(lawn, first)), key=_fuss)


def played(lawn: Lawn, moves: list[Move]) -> PlayedTurn:
    after = lawn.copy()
    for move in moves:
        if after.outcome is None:
            turns.play(after, move, WorstDice())
    return PlayedTurn(moves, lawn, after)


def safe_turns(lawn: Lawn) -> Iterator[PlayedTurn]:
    """Yields the turns that no die can spoil."""
    for moves in plainest_turns(lawn):
        if Attack() in moves and lawn.options.attack_roll > 1:
            continue
        turn = played(lawn, moves)
        if not any(isinstance(event, events.Looked | events.Died) for event in turn.after.happened):
            yield turn


def wins_by(turn: PlayedTurn, last_round: int, effort: int | None = None) -> bool:
    if turn.after.outcome:
        return bool(turn.after.outcome.winners)
    return fewest_rounds(turn.after, last_round - turn.after.round + 1, effort) is not None


def sure_turn(lawn: Lawn, most: int = MOST_ROUNDS, effort: int | None = None) -> PlayedTurn | None:
    """Returns the rest of this turn in the quickest sure win, if there is one within `most` rounds."""
    if lawn.options.max_rounds:
        most = min(most, lawn.options.max_rounds - lawn.round + 1)
    if (rounds := fewest_rounds(lawn, most, effort)) is None:
        return None
    return next((turn for turn in safe_turns(lawn) if wins_by(turn, lawn.round + rounds - 1, effort)), None)


def sure_line(lawn: Lawn) -> list[PlayedTurn]:
    """Returns every turn of the quickest sure win, or none."""
    line = []
    while lawn.outcome is None and (turn := sure_turn(lawn)):
        line.append(turn)
        lawn = turn.after
    return line if lawn.outcome else []


def _fuss(moves: list[Move]) -> tuple[int, int, int]:
    turning, stepping = (sum(isinstance(move, kind) for move in moves) for kind in (Turn, Step))
    return turning + stepping + (Attack() in moves), turning, Hide() in moves
