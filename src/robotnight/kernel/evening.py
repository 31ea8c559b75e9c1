"""What a game brings to an evening of several games: rounds for the plan, and facts for the awards."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct

from robotnight.kernel.rules import Outcome

USUAL_DIFFICULTY = 5


class Offer(Struct, frozen=True):
    """One way to play a game as a round."""

    id: str
    options: Mapping[str, Any]
    """These go over whatever the room last chose for the game, so all of a game's offers should set the same ones."""
    minutes: int
    """This includes finding seats and watching the ending."""
    difficulty: int = USUAL_DIFFICULTY
    """From 1 to 10, this says how much a newcomer must take in. Easier rounds come first."""
    fewest_people: int = 1
    in_a_row: int = 1
    """A plan has this many running, if that leaves time for the games that it has not yet reached."""
    proposed: bool = True
    """Otherwise it is in a plan only if the host puts it there."""
    own_lesson: bool = False
    """It is so unlike the game's usual way that those who know that still need a lesson."""


class EveningPart(Struct, frozen=True):
    """Each function takes a spectator's view of a finished match, so that it can tell only what everyone saw."""

    offers: Sequence[Offer] = ()
    """Without any, the game is offered with its usual options."""
    points: Callable[[Any, int], int] = lambda view, seat: 0
    """In a game that keeps a score, this gives a seat's, by which those who didn't win are placed. More is better."""
    guessed_right: Callable[[Any, int], bool] = lambda view, seat: False
    """This says whether a seat made a right guess of its own, which scores as a watcher's does."""
    feats: Callable[[Any, Outcome, int], Mapping[str, int]] = lambda view, outcome, seat: {}
    """This counts what a seat did that is worth an award. The client has a title and a sentence for each key."""
    small_feats: Collection[str] = ()
    """Nearly everyone does these, so they make an award only for want of a better one."""
    records: Collection[str] = ()
    """These feats are measurements, so an evening keeps the greatest. Others are added up."""
    superlatives: Collection[str] = ()
    """These say "the first", "the most" or "the only". Like `records`, each makes an award for one person at most."""


def if_most(counts: Sequence[int], seat: int) -> int:
    """Gives a seat's count if it is greater than every other seat's, and otherwise 0."""
    others = [count for each, count in enumerate(counts) if each != seat]
    return counts[seat] if others and counts[seat] > max(others) else 0
