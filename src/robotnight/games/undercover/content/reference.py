"""What anyone may look up: every card, and each garden with its advice."""

from functools import lru_cache

from msgspec import Struct

from robotnight.games.undercover.content.advice import Advice, all_advice, most_people
from robotnight.games.undercover.rules.cards import Content, PaintedGarden, RobotCard
from robotnight.games.undercover.rules.dealing import ground_garden
from robotnight.games.undercover.rules.garden import Garden, Rows


class GardenInfo(Struct, frozen=True):
    id: str
    title: str
    rows: Rows
    lanes: int
    most_people: int
    advice: list[Advice]
    advice_for_teams: list[Advice]


class Reference(Struct, frozen=True):
    cards: list[RobotCard]
    gardens: list[GardenInfo]
    ground_garden: str
    """A game on the ground uses this garden, unless another is chosen."""


def reference(content: Content) -> Reference:
    return Reference(content.cards, [_info(painted) for painted in content.gardens], ground_garden(content))


@lru_cache(32)
def _info(painted: PaintedGarden) -> GardenInfo:
    garden = Garden(painted.rows, painted.whole)
    lanes = len(garden.painted_track.lanes)
    advice = all_advice(garden), all_advice(garden, teams=True)
    return GardenInfo(painted.id, painted.title, painted.rows, lanes, most_people(garden), *advice)
