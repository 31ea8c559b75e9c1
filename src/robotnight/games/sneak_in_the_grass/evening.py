"""Sneak in the Grass's rounds for an evening, and what its players can be given awards for."""

from robotnight.games.sneak_in_the_grass.rules.events import Attacked, Looked
from robotnight.games.sneak_in_the_grass.rules.view import View
from robotnight.kernel.evening import EveningPart, Offer
from robotnight.kernel.rules import Outcome

_EVEN_CHANCE = 4
"""This is the die that is needed half of the time."""


def _feats(view: View, outcome: Outcome, seat: int) -> dict[str, int]:
    """A view has only the latest events. They can show that a thing happened, but seldom that it never did."""
    looks = [each for each in view.log if isinstance(each, Looked) and each.seat == seat]
    alive, seen = view.players[seat].alive, any(each.seen for each in looks)
    return {
        "carried": outcome.reason == "warhead" and view.carrier == seat,
        "never_seen": view.logged == len(view.log) and alive and not seen,
        "shut_down": any(isinstance(it, Attacked) and it.seat == seat and it.pattern is None for it in view.log),
        "close_call": any(not each.seen and each.needed >= _EVEN_CHANCE for each in looks),
        "got_away": alive and seen,
        "survived": alive,
        "fell": not alive,
    }


EVENING = EveningPart(
    offers=(
        Offer("few-mowers", {"robots": 2, "level": None}, minutes=10, difficulty=3),
        Offer("many-mowers", {"robots": 6, "level": None}, minutes=14, difficulty=8),
    ),
    feats=_feats,
    small_feats=("survived", "fell"),
)
