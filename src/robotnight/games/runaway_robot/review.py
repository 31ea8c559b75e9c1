"""Looking back: each seat's odds move by move, and where a better placement was."""

from collections.abc import Sequence

from msgspec import Struct

from robotnight.games.runaway_robot import counter, rules
from robotnight.games.runaway_robot.actions import Action, Guess, Place
from robotnight.games.runaway_robot.judgement import worth
from robotnight.games.runaway_robot.knowledge import RUNAWAY, known_to
from robotnight.games.runaway_robot.state import Move, State
from robotnight.games.runaway_robot.view import view
from robotnight.kernel.game import Step

# A placement is called better only if the mover could have known it, and it would really have helped.
CLEARLY_MORE_BITS = 0.3
CLEARLY_BETTER_ODDS = 0.01
_CANDIDATES = 5


class Better(Struct, frozen=True):
    place: Place
    odds: list[float]


class Reviewed(Struct, frozen=True):
    step: int
    """Its place in the replay, where 0 is the deal."""
    move: Move
    odds: list[float]
    better: Better | None


class Review(Struct, frozen=True):
    """A seat's odds are the share of the deals that fit its view in which the true Runaway is the Runaway."""

    start: list[float]
    moves: list[Reviewed]


def review(steps: Sequence[Step[State, Action]]) -> Review:
    moves = []
    for index, step in enumerate(steps, start=1):
        if not isinstance(step.action, Guess):
            odds = _odds(step.after)
            better = _better(step.before, step.seat, step.action, odds) if isinstance(step.action, Place) else None
            moves.append(Reviewed(index, step.after.log[-1], odds, better))
    return Review(_odds(steps[0].before), moves)


def _odds(state: State) -> list[float]:
    counted = (counter.count(known_to(state, seat).rows) for seat in range(len(state.rows)))
    return [round(counts[RUNAWAY][0][state.deal.runaway] / total, 4) for total, counts in counted]


def _better(state: State, seat: int, played: Place, odds: list[float]) -> Better | None:
    placements = [action for action in rules.legal(state, seat) if isinstance(action, Place)]
    told = dict(zip(placements, worth(view(state, seat), placements), strict=True))
    for place in sorted(placements, key=told.__getitem__, reverse=True)[:_CANDIDATES]:
        if told[place] < told[played] + CLEARLY_MORE_BITS:
            break
        instead = _odds(rules.apply(state, seat, place))
        if (sum(instead) - sum(odds)) / len(odds) >= CLEARLY_BETTER_ODDS:
            return Better(place, instead)
    return None
