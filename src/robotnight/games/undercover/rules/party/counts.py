"""How many play each role in the party style, and what it takes to win."""

from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.role_counts import RoleCounts

LOOKS = 18
"""There are this many characters for pieces to wear, and never more pieces."""
DASHES = 3
SPARE_LANES, MOST_LANES = 6, 16
STEALTH_ROBOTS = 12
OFFICERS_BALLS = 2
DOZES_ONE_BEAT_IN = 12

_ALIVE_NEEDED = {(1, 2): 5, (2, 2): 5, (2, 3): 5, (3, 3): 5, (3, 4): 5, (4, 4): 5, (4, 5): 5, (5, 5): 5, (5, 6): 5}
"""By the numbers of Officers and of Assassins."""


def cast_of(players: int, options: Options) -> RoleCounts:
    if options.is_race:
        return RoleCounts(min(SPARE_LANES, MOST_LANES - players), humans=players)
    assassins = players - players // 2
    assassins += options.has_teams and assassins % 2
    return RoleCounts(STEALTH_ROBOTS, assassins=assassins, officers=players - assassins)


def dash_points(cast: RoleCounts) -> int:
    return cast.humans + 2 if cast.humans else 0


def alive_needed(cast: RoleCounts) -> int:
    return _ALIVE_NEEDED.get((cast.officers, cast.assassins), 5) if cast.officers else 0
