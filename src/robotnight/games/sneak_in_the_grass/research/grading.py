"""How hard a board is, by what the solver finds along its line."""

from math import log2
from typing import NamedTuple

from robotnight.games.sneak_in_the_grass.bots.poses import moves_to_go
from robotnight.games.sneak_in_the_grass.bots.solver.lines import PlayedTurn, safe_turns, wins_by
from robotnight.games.sneak_in_the_grass.bots.solver.search import fewest_rounds
from robotnight.games.sneak_in_the_grass.rules.actions import Hide, Wait
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn


class Grade(NamedTuple):
    par: int
    traps: int
    """On this many turns, every safe way of getting nearest to the goal loses par."""
    bits: float
    """Someone who picks among the safe turns at random keeps to par with about one chance in two to this power."""
    waits: int
    """The solver's line spends this many turns on waiting or hiding."""


def grade(lawn: Lawn) -> Grade | None:
    """Returns None if there is no sure win."""
    if (par := fewest_rounds(lawn)) is None:
        return None
    traps, bits, waits = 0, 0.0, 0
    while lawn.outcome is None:
        safe = list(safe_turns(lawn))
        good = [turn for turn in safe if wins_by(turn, par)]
        traps += min(map(_moves_to_go, good)) > min(map(_moves_to_go, safe))
        bits += log2(len({*map(_result, safe)}) / len({*map(_result, good)}))
        waits += good[0].moves in ([Wait()], [Hide()])
        lawn = good[0].after
    return Grade(par, traps, bits, waits)


def _result(turn: PlayedTurn) -> object:
    """Turns that end alike are one choice."""
    player = turn.after.players[turn.before.turn]
    return player.at, player.facing, turn.after.carrier, *turn.after.robots


def _moves_to_go(turn: PlayedTurn) -> int:
    return 0 if turn.after.outcome else moves_to_go(turn.after, turn.before.turn)
