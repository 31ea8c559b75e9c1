"""The three stars of a board that has a par."""

from collections.abc import Iterable

from msgspec import Struct

from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Robot
from robotnight.games.sneak_in_the_grass.rules.options import Deal


class Stars(Struct, frozen=True):
    """While a match goes on, these are the stars that have not been lost. At its end they are the stars won."""

    home: bool
    unseen: bool
    in_par: bool


def stars_of(deal: Deal, lawn: Lawn, hunts: int) -> Stars | None:
    if deal.par is None:
        return None
    home = lawn.outcome is None or bool(lawn.outcome.winners)
    return Stars(home, home and hunts <= deal.lures, home and lawn.round <= deal.par)


def hunts_begun(before: Iterable[Robot], happened: Iterable[events.Event]) -> int:
    """Counts the times that a mower spotted someone while it was not hunting already."""
    hunters, begun = {index for index, robot in enumerate(before) if robot.hunting is not None}, 0
    for event in happened:
        if isinstance(event, events.GaveUp):
            hunters.discard(event.robot)
        elif isinstance(event, events.Looked) and event.seen and event.robot not in hunters:
            hunters.add(event.robot)
            begun += 1
    return begun
