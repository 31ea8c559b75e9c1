"""Weighing moves from one seat's view. The bots and the review share it."""

from collections.abc import Sequence
from math import log2

from robotnight.games.runaway_robot import counter
from robotnight.games.runaway_robot.actions import Place
from robotnight.games.runaway_robot.knowledge import RUNAWAY
from robotnight.games.runaway_robot.tiles import NUMBERS
from robotnight.games.runaway_robot.view import View, known_from, public_part


def likeliest_runaway(view: View) -> int:
    layouts = counter.count(known_from(view).rows).counts[RUNAWAY][0]
    return max(NUMBERS, key=layouts.__getitem__)


def bits_told(view: View, placements: Sequence[Place]) -> list[float]:
    """How much each placement tells.

    On another's robot that is the entropy of the answer. On the seat's own, where it knows the answer, it is how much
    that answer will surprise someone who sees only the table.
    """
    mine = counter.count(known_from(view).rows).counts
    public = counter.count(public_part(view).rows).counts
    answers_of = dict(zip(view.hand, view.hand_answers, strict=True))
    told = []
    for place in placements:
        answers, number = answers_of[place.helper], view.rows[place.seat][place.slot].number
        layouts = (mine if number is None else public)[place.seat][place.slot]
        weights = [sum(layouts[n] for n in answer if n != place.helper) for answer in answers]
        total = sum(weights)
        if number is None:
            bits = sum(weight / total * log2(total / weight) for weight in weights if weight)
        else:
            bits = next(log2(total / w) for w, answer in zip(weights, answers, strict=True) if number in answer)
        told.append(round(bits, 9))  # So that a tie is a tie with every platform's logarithm.
    return told
