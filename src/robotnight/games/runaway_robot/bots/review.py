"""Looking back: each seat's odds move by move, and what `master` would have played."""

from collections.abc import Sequence

from msgspec import Struct

from robotnight.games.runaway_robot.bots.lookahead import Lookahead
from robotnight.games.runaway_robot.rules import counter, play
from robotnight.games.runaway_robot.rules.actions import Action, Flip, Guess, Place
from robotnight.games.runaway_robot.rules.knowledge import RUNAWAY, known_to
from robotnight.games.runaway_robot.rules.state import Move, State
from robotnight.games.runaway_robot.rules.view import view
from robotnight.kernel.rules import Step

# A placement is called better only if the mover could have known it, and it would really have helped.
CLEARLY_LESS_RISK = 0.02
CLEARLY_BETTER_ODDS = 0.01


class Better(Struct, frozen=True):
    place: Place
    odds: list[float]


class Reviewed(Struct, frozen=True):
    step: int
    """The step is the move's place in the replay, where 0 is the deal."""
    move: Move
    odds: list[float]
    master: Place | None
    """For a placement, this is the one that `master` would have made from the same view."""
    better: Better | None
    """This is `master`'s placement again, if it was clearly better."""


class Review(Struct, frozen=True):
    """A seat's odds are the share of the deals that fit its view in which the true Runaway is the Runaway."""

    start: list[float]
    moves: list[Reviewed]


def review(steps: Sequence[Step[State, Action]]) -> Review:
    if steps[0].before.options.puzzle:
        return Review([], [])  # Its last view holds the chain of reasoning.
    moves = []
    for index, step in enumerate(steps, start=1):
        if not isinstance(step.action, Guess):
            odds = _odds(step.after)
            master, better = None, None
            if isinstance(step.action, Place):
                master, better = _second_opinion(step.before, step.seat, step.action, odds)
            moves.append(Reviewed(index, step.after.log[-1], odds, master, better))
    return Review(_odds(steps[0].before), moves)


def _odds(state: State) -> list[float]:
    counted = (counter.count(known_to(state, seat).rows) for seat in range(len(state.rows)))
    return [round(counts[RUNAWAY][0][state.deal.runaway] / total, 4) for total, counts in counted]


def _second_opinion(state: State, seat: int, played: Place, odds: list[float]) -> tuple[Place, Better | None]:
    legal = play.legal(state, seat)
    placements = [action for action in legal if isinstance(action, Place)]
    unsolved = [place for place in placements if Flip(place.seat, place.slot) not in legal]
    outlook = Lookahead(view(state, seat))
    best = outlook.best(unsolved or placements)
    if best != played and outlook.risk(played) - outlook.risk(best) >= CLEARLY_LESS_RISK:
        instead = _odds(play.apply(state, seat, best))
        if (sum(instead) - sum(odds)) / len(odds) >= CLEARLY_BETTER_ODDS:
            return best, Better(best, instead)
    return best, None
