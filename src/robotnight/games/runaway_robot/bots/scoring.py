"""Weighing moves from one seat's view, without looking ahead."""

from collections.abc import Sequence
from math import log2
from statistics import fmean

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.actions import Place
from robotnight.games.runaway_robot.rules.knowledge import RUNAWAY
from robotnight.games.runaway_robot.rules.tiles import NUMBERS
from robotnight.games.runaway_robot.rules.view import View, known_from, known_to_others

_SHARE_OF_USUAL = 0.7


def likeliest_runaway(view: View) -> int:
    layouts = counter.count(known_from(view).rows).counts[RUNAWAY][0]
    return max(NUMBERS, key=layouts.__getitem__)


def worth(view: View, placements: Sequence[Place]) -> list[float]:
    """Returns the bits that each placement tells, less most of what its Helper would tell on an average robot.

    Every Helper has to be played, so what counts is giving each the robot that suits it. Taking the most bits outright
    wins about five games in a hundred fewer with two players.
    """
    told = _bits_told(view, placements)
    usual = {
        helper: fmean(bits for place, bits in zip(placements, told, strict=True) if place.helper == helper)
        for helper in view.hand
    }
    # Rounded so that a tie is a tie with every platform's logarithm.
    return [
        round(bits - _SHARE_OF_USUAL * usual[place.helper], 9) for place, bits in zip(placements, told, strict=True)
    ]


def _bits_told(view: View, placements: Sequence[Place]) -> list[float]:
    """Returns the answer's entropy for another seat's robot, and for its own how much it surprises the others."""
    mine = counter.count(known_from(view).rows).counts
    theirs = counter.count(known_to_others(view).rows).counts
    answers_of = dict(zip(view.hand, view.hand_answers, strict=True))
    told = []
    for place in placements:
        answers, number = answers_of[place.helper], view.rows[place.seat][place.slot].number
        layouts = (mine if number is None else theirs)[place.seat][place.slot]
        weights = [sum(layouts[n] for n in answer) for answer in answers]
        total = sum(weights)
        if number is None:
            told.append(sum(weight / total * log2(total / weight) for weight in weights if weight))
        else:
            told.append(next(log2(total / w) for w, answer in zip(weights, answers, strict=True) if number in answer))
    return told
