"""Tables to test on, and short ways to play at them."""

import random

from robotnight import Match
from robotnight.games.runaway_robot.rules.actions import Declare, Flip, Guess, Place
from tests.support.deals import FOR_TWO
from tests.support.matches import offered, played

GAME = "runaway-robot"

STANDARD = FOR_TWO
SIMPLE = {
    "runaway": 7,
    "rows": [[1, 3, 9, 15, 18], [2, 6, 11, 13]],
    "hands": [[4, 5, 8, 10, 20], [12, 14, 16, 17, 19]],
}


def standard(*moves, hints=False):
    return played(Match(GAME, 2, 0, {"hints": hints}, STANDARD), *moves)


def casual(*moves):
    return played(Match(GAME, 2, 0, {"mode": "casual"}, SIMPLE), *moves)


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
