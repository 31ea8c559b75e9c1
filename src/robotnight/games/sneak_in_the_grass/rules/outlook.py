"""What a turn risks, worked out by playing it with every way that the dice could fall."""

from msgspec import Struct

from robotnight.games.sneak_in_the_grass.rules import turns
from robotnight.games.sneak_in_the_grass.rules.actions import Attack, Move, Wait
from robotnight.games.sneak_in_the_grass.rules.dice import LuckyDice
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.odds import odds
from robotnight.games.sneak_in_the_grass.rules.sight import chance_of_being_seen
from robotnight.kernel.grid import Facing, Spot

EFFORT = 600
"""This is about how many robots' goes one preview may play. It runs in the server's event loop."""


class Outlook(Struct, frozen=True):
    """For one whole turn and the robots' moves after it, supposing that the players who come between wait."""

    moves: list[Move]
    path: list[tuple[Spot, Facing]]
    """This is where the player is after each move."""
    spotted: float
    killed: float
    wins: float
    exact: bool
    """When this is false, there were too many futures to follow, and the chances are estimates."""
    victim: int | None = None
    """This is the robot that the turn attacks."""
    wrecks: float = 0
    """This is the chance that the attack wrecks it."""


def whole_turns(lawn: Lawn, first: Move) -> list[list[Move]]:
    """Every way to finish the turn that begins with this move."""
    after = lawn.copy()
    turns.make(after, first, LuckyDice())
    if not after.moves or after.outcome:
        return [[first]]
    return [[first, second] for second in turns.open_moves(after)]


def as_whole_turn(lawn: Lawn, moves: list[Move]) -> list[Move] | None:
    """Returns these moves, with a wait if one is left over, or None if they can't be played."""
    open_turns = whole_turns(lawn, moves[0]) if moves[0] in turns.open_moves(lawn) else []
    return next((each for each in open_turns if each in (moves, [*moves, Wait()])), None)


def outlook(lawn: Lawn, moves: list[Move], effort: int = EFFORT) -> Outlook:
    seat, walked, path = lawn.turn, lawn.copy(), []
    victim, wrecks = None, 0.0
    for move in moves:
        if isinstance(move, Attack):
            victim, wrecks = turns.victim(walked), round(1 - chance_of_being_seen(lawn.options.attack_roll), 6)
        turns.make(walked, move, LuckyDice())
        path.append((walked.players[seat].at, walked.players[seat].facing))
    spotted, killed, wins, exact = odds(lawn, moves, effort)
    return Outlook(moves, path, round(spotted, 6), round(killed, 6), round(wins, 6), exact, victim, wrecks)


def outlooks(lawn: Lawn, first: Move) -> list[Outlook]:
    """Returns an outlook for every way to finish the turn. They share one effort."""
    ways = whole_turns(lawn, first)
    return [outlook(lawn, moves, EFFORT // len(ways)) for moves in ways]
