"""How many play each role in the party style, and what it takes to win."""

from typing import NamedTuple

from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.role_counts import RoleCounts

LOOKS = 18
"""There are this many characters for pieces to wear, and never more pieces."""
DASHES = 3
SPARE_LANES, MOST_LANES = 6, 16
STEALTH_ROBOTS = 12
OFFICERS_BALLS = 2
DOZES_ONE_BEAT_IN = 12


class Goal(NamedTuple):
    alive_needed: int
    catches_to_end: int


_GOALS = {
    (1, 2): Goal(5, 3),
    (1, 4): Goal(4, 3),
    (2, 2): Goal(7, 3),
    (2, 3): Goal(6, 4),
    (2, 4): Goal(6, 4),
    (3, 3): Goal(7, 5),
    (3, 4): Goal(7, 6),
    (3, 6): Goal(6, 8),
    (4, 4): Goal(7, 9),
    (4, 5): Goal(7, 9),
    (4, 6): Goal(7, 10),
    (5, 5): Goal(8, 10),
    (5, 6): Goal(8, 10),
    (6, 6): Goal(9, 9),
}
"""By the numbers of Officers and of Assassins. Each is the pair with which bots came nearest to winning half."""


def cast_of(players: int, options: Options) -> RoleCounts:
    if options.is_race:
        return RoleCounts(min(SPARE_LANES, MOST_LANES - players), humans=players)
    assassins = players - players // 2
    assassins += options.has_teams and assassins % 2
    return RoleCounts(STEALTH_ROBOTS, assassins=assassins, officers=players - assassins)


def dash_points(cast: RoleCounts) -> int:
    return cast.humans + 2 if cast.humans else 0


def goal(cast: RoleCounts) -> Goal:
    return _GOALS[cast.officers, cast.assassins] if cast.officers else Goal(0, 0)
