"""What suits a real garden, for each size of group."""

from msgspec import Struct

from robotnight.games.undercover.cast import race_cast
from robotnight.games.undercover.garden import Garden
from robotnight.games.undercover.options import FEWEST_PIECES, MOST_PIECES, Options

_TILES_EACH = 3.3
"""With fewer, people can't keep out of each other's way."""
_MOST_NEIGHBOURS = 2.5
"""With more within reach on average, people do nothing but shake hands."""
_CROWDED_TAP_SECONDS = 30


class Advice(Struct, frozen=True):
    people: int
    heats: int
    reach: int
    tap_seconds: int


def most_people(garden: Garden) -> int:
    """For Stealth. A race takes any number, in heats."""
    return min(MOST_PIECES, int(len(garden.numbers) / _TILES_EACH))


def advice(garden: Garden, people: int) -> Advice:
    usual = Options(place="ground")
    heats = race_cast(people, usual, len(garden.painted_track.lanes)).heats

    def neighbours(reach: int) -> float:
        return (people - 1) * (2 * reach * (reach + 1) + 1) / len(garden.numbers)

    reach = next((reach for reach in range(usual.reach, 1, -1) if neighbours(reach) <= _MOST_NEIGHBOURS), 1)
    return Advice(people, heats, reach, usual.tap_seconds)


def all_advice(garden: Garden) -> list[Advice]:
    return [advice(garden, people) for people in range(FEWEST_PIECES, MOST_PIECES + 1)]
