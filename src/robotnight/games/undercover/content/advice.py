"""What suits a real garden, for each size of group."""

from math import ceil

from msgspec import Struct

from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.options import FEWEST_PIECES, MOST_PIECES, Options
from robotnight.games.undercover.rules.role_counts import RoleCounts, race_counts, stealth_counts

_TILES_EACH = 3.3
"""With fewer tiles each, people can't keep out of each other's way."""
_MOST_NEIGHBOURS = 2.5
"""With more within reach on average, people do nothing but shake hands."""
_TAPS_A_KILL, _TAPS_SPARED = 2.75, 2.6
"""These fit simulated fair games: the taps that an Assassin needs time for, against its share of the kills."""


class Advice(Struct, frozen=True):
    people: int
    heats: int
    reach: int
    tap_seconds: int


def most_people(garden: Garden) -> int:
    """Returns how many people the garden holds in Stealth. A race takes any number, in heats."""
    return min(MOST_PIECES, int(len(garden.numbers) / _TILES_EACH))


def advice(garden: Garden, people: int, teams: bool = False) -> Advice:
    """`teams` is for competitive Stealth, where an odd Assassin becomes an Officer."""
    usual = Options(place="ground", mode="stealth-competitive" if teams else "stealth-coop")
    heats = race_counts(people, usual, len(garden.painted_track.lanes)).heats

    def neighbours(reach: int) -> float:
        return (people - 1) * (2 * reach * (reach + 1) + 1) / len(garden.numbers)

    reach = next((reach for reach in range(usual.reach, 1, -1) if neighbours(reach) <= _MOST_NEIGHBOURS), 1)
    return Advice(people, heats, reach, _fair_tap_seconds(stealth_counts(people, usual), usual))


def all_advice(garden: Garden, teams: bool = False) -> list[Advice]:
    return [advice(garden, people, teams) for people in range(FEWEST_PIECES, MOST_PIECES + 1)]


def _fair_tap_seconds(cast: RoleCounts, options: Options) -> int:
    kills = cast.robots - ceil(cast.robots * options.alive_percent / 100) + 0.5  # Between a loss and a win.
    return round(options.minutes * 60 / (_TAPS_A_KILL * kills / cast.assassins - _TAPS_SPARED))
