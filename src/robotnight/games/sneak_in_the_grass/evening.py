"""Sneak in the Grass's rounds for an evening, and what its players can be given awards for."""

from robotnight.games.sneak_in_the_grass.rules.events import Attacked, Died, Looked, PlayerMoved, TookBack, TookWarhead
from robotnight.games.sneak_in_the_grass.rules.view import View
from robotnight.kernel.evening import EveningPart, Offer, if_most
from robotnight.kernel.rules import Outcome

_EVEN_CHANCE = 4
"""This is the die that is needed half of the time."""
_HABITS = {
    "hid": ("hide",),
    "spun": ("left", "right"),
    "waited": ("wait",),
    "climbed": ("climb_up", "climb_down"),
    "walked": ("step",),
}


def _feats(view: View, outcome: Outcome, seat: int) -> dict[str, int]:
    """A view has only the latest events. They can show that a thing happened, but seldom that it never did."""
    looks = [each for each in view.log if isinstance(each, Looked) and each.seat == seat]
    alive, seen = view.players[seat].alive, any(each.seen for each in looks)
    fallen = [each.seat for each in view.log if isinstance(each, Died)]
    in_order = len(view.players) > 1 and len(fallen) == sum(not each.alive for each in view.players)
    strayed = [abs(it.at[0] - it.origin[0]) + abs(it.at[1] - it.origin[1]) for it in view.players]
    return _habits(view, seat) | {
        "first_mown": in_order and fallen[:1] == [seat],
        "last_mown": in_order and len(fallen) == len(view.players) and fallen[-1] == seat,
        "farthest": if_most(strayed, seat),
        "homebody": alive and not strayed[seat] and view.carrier != seat,
        "grabbed": any(isinstance(it, TookWarhead) and it.seat == seat for it in view.log),
        "took_back": any(isinstance(it, TookBack) and it.seat == seat for it in view.log),
        "dented": any(isinstance(it, Attacked) and it.seat == seat and it.pattern is not None for it in view.log),
        "carried": outcome.reason == "warhead" and view.carrier == seat,
        "never_seen": view.logged == len(view.log) and alive and not seen,
        "shut_down": any(isinstance(it, Attacked) and it.seat == seat and it.pattern is None for it in view.log),
        "close_call": any(not each.seen and each.needed >= _EVEN_CHANCE for each in looks),
        "got_away": alive and seen,
        "survived": alive,
        "fell": not alive,
    }


def _habits(view: View, seat: int) -> dict[str, int]:
    """Says what a seat did more than anyone else, as far back as the view goes."""
    moves, seats = [each for each in view.log if isinstance(each, PlayerMoved)], range(len(view.players))
    counts = {
        habit: [sum(move.seat == each and move.how in hows for move in moves) for each in seats]
        for habit, hows in _HABITS.items()
    }
    counts["most_seen"] = [
        sum(isinstance(it, Looked) and it.seen and it.seat == each for it in view.log) for each in seats
    ]
    return {habit: if_most(theirs, seat) > 1 for habit, theirs in counts.items()}


EVENING = EveningPart(
    offers=(
        Offer("few-mowers", {"robots": 2, "level": None}, minutes=10, difficulty=3),
        Offer("many-mowers", {"robots": 6, "level": None}, minutes=14, difficulty=8),
    ),
    feats=_feats,
    small_feats=("survived", "fell"),
    superlatives=("first_mown", "last_mown", "most_seen", *_HABITS),
    records=("farthest",),
)
