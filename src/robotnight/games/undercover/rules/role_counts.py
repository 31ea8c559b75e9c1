"""How many play each role."""

from math import ceil

from msgspec import Struct

from robotnight.games.undercover.rules.options import FEWEST_PIECES, MOST_PIECES, Options

ROBOTS_A_HUMAN = 3
ROBOTS_AN_ASSASSIN = 5
MANY_ASSASSINS, MORE_ROBOTS = 5, 2
"""Each Assassin beyond this many gets more: in a denser crowd they find their victims sooner."""
ASSASSINS_IN_A_FULL_ARENA = 10
TWO_BALLS_FROM = 16
SCHOOL_ROUNDS = 4
"""At school, everyone has a special role within this many."""


class RoleCounts(Struct, frozen=True):
    robots: int
    humans: int = 0
    assassins: int = 0
    officers: int = 0
    heats: int = 1

    @property
    def people(self) -> int:
        return self.humans + self.assassins + self.officers

    @property
    def pieces(self) -> int:
        return self.people + self.robots

    @property
    def balls(self) -> int:
        """Returns how many balls each player who carries any has."""
        if self.officers:
            return _between(2, ceil(self.assassins / self.officers) + 1, 4)
        return 2 if self.pieces >= TWO_BALLS_FROM else 1


def race_counts(players: int, options: Options, lanes: int | None) -> RoleCounts:
    """`lanes` is None for a garden that can widen."""
    if options.place == "ground":
        humans = ceil(players / SCHOOL_ROUNDS) if options.school else players // 4
        robots = players - humans
    else:
        humans, robots = players, _robots(ROBOTS_A_HUMAN * players, players, options)
        if lanes and options.robots is None:
            # A Human alone in a heat has nobody to hide from, so a smaller crowd is the lesser evil.
            robots = max(min(robots, humans // 2 * lanes - humans), FEWEST_PIECES - humans, humans)
    return RoleCounts(robots, humans=humans, heats=ceil((humans + robots) / lanes) if lanes else 1)


def stealth_counts(players: int, options: Options) -> RoleCounts:
    if options.place == "ground":
        officers, assassins = players // 10, players // 5
        if options.school:
            assassins = max(assassins, ceil(players / SCHOOL_ROUNDS) - officers)
    else:
        officers = options.officers or (players - _balanced_assassins(players) if options.balanced else players // 3)
        assassins = players - officers
    if options.has_teams and assassins % 2:
        officers, assassins = officers + 1, assassins - 1
    if options.place == "ground":
        robots = players - officers - assassins
    else:
        wanted = ROBOTS_AN_ASSASSIN * assassins + MORE_ROBOTS * max(0, assassins - MANY_ASSASSINS)
        robots = _robots(wanted, players, options)
    return RoleCounts(robots, assassins=assassins, officers=officers)


def _balanced_assassins(players: int) -> int:
    """The number is even, so that one balance serves with teams and without.

    A large table has no room for more Robots, so there it is the Officers who grow in number.
    """
    return min(players - players // 3, max(ASSASSINS_IN_A_FULL_ARENA, players // 2)) // 2 * 2


def _robots(wanted: int, players: int, options: Options) -> int:
    if options.robots is not None:
        return options.robots
    return _between(FEWEST_PIECES - players, wanted, MOST_PIECES - players)


def _between(least: int, value: int, most: int) -> int:
    return max(least, min(value, most))
