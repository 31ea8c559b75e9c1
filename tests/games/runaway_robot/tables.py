"""Tables to test on, and short ways to play at them."""

import random

from robotnight import Match
from robotnight.games.runaway_robot.actions import Declare, Flip, Guess, Place

GAME = "runaway-robot"

STANDARD = {
    "runaway": 7,
    "rows": [[1, 3, 9, 15, 18], [2, 6, 11, 13, 19]],
    "hands": [[4, 5, 8, 10, 20], [12, 14, 16, 17]],
}
SIMPLE = {
    "runaway": 7,
    "rows": [[1, 3, 9, 15, 18], [2, 6, 11, 13]],
    "hands": [[4, 5, 8, 10, 20], [12, 14, 16, 17, 19]],
}


def standard(*moves, hints=False):
    return played(Match(GAME, 2, 0, {"hints": hints}, STANDARD), *moves)


def casual(*moves):
    return played(Match(GAME, 2, 0, {"mode": "casual"}, SIMPLE), *moves)


def played(match, *moves):
    """Each move is made by the seat whose turn it is."""
    for move in moves:
        match.act(match.to_act()[0], move)
    return match


def offered(match, seat, kind):
    return [action for action in match.legal(seat) if isinstance(action, kind)]


def to_the_guessing(match):
    while placements := offered(match, match.to_act()[0], Place):
        played(match, placements[0])
    return match


def positions(players, seed, **options):
    """Each position of one random game that has flips, and in Casual right declarations, but no wrong one."""
    match, dice = Match(GAME, players, seed, options), random.Random(seed)
    rows = match.deal()["rows"]
    while match.outcome is None:
        yield match.copy()
        seat = match.to_act()[0]
        right = [each for each in offered(match, seat, Declare) if rows[each.seat][each.slot] == each.number]
        aside = offered(match, seat, Flip) or right
        moves = aside if aside and dice.random() < 0.3 else offered(match, seat, Place | Guess)
        match.act(seat, moves[int(dice.random() * len(moves))])
