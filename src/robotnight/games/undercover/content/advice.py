"""What suits a real garden, for each size of group."""

from msgspec import Struct

from robotnight.games.undercover.rules.fair import USUAL_MINUTES, wait_on_the_ground
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.options import FEWEST_PIECES, MOST_PIECES, Options
from robotnight.games.undercover.rules.role_counts import race_counts, stealth_counts

_TILES_EACH = 3.3
"""With fewer tiles each, people can't keep out of each other's way."""
_MOST_NEIGHBOURS = 2.5
"""With more within reach on average, people do nothing but shake hands."""


class Advice(Struct, frozen=True):
    people: int
    heats: int
    reach: int
    tap_seconds: int
    minutes: int = USUAL_MINUTES
    """The wait suits this time limit, and grows in step with it."""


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
    return Advice(people, heats, reach, wait_on_the_ground(stealth_counts(people, usual)))


def all_advice(garden: Garden, teams: bool = False) -> list[Advice]:
    return [advice(garden, people, teams) for people in range(FEWEST_PIECES, MOST_PIECES + 1)]
