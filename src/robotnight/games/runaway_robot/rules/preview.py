"""What a seat can already know of a placement's answer."""

from msgspec import Struct

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.actions import Action, Place
from robotnight.games.runaway_robot.rules.view import View, known_from


class Prospect(Struct, frozen=True):
    """One of the Helper's four answers."""

    numbers: list[int]
    """The robot could be any of these after that answer. There are none if the answer can't come."""
    chance: float | None
    """This is given only with hints."""


class Preview(Struct, frozen=True):
    answers: list[Prospect]


def preview(view: View, place: Action) -> Preview | None:
    """Without hints it uses only the tiles in sight and that robot's own clues: the deducing is the player's."""
    if not isinstance(place, Place):
        return None
    answers = view.hand_answers[view.hand.index(place.helper)]
    rows = known_from(view).rows
    if view.hints is None:
        allowed = rows[place.seat][place.slot]
        return Preview([Prospect([n for n in answer if allowed >> n & 1], None) for answer in answers])
    total, counts = counter.count(rows)
    layouts = counts[place.seat][place.slot]
    return Preview(
        [Prospect([n for n in answer if layouts[n]], sum(layouts[n] for n in answer) / total) for answer in answers]
    )
