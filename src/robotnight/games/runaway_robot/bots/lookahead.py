"""Looking to the end of the game from one seat's view. The `master` bot and the review share it.

A placement is judged by the doubts that are left after the last Helper, over many sampled deals: the others' Helpers
are played, then this one, and then the rest of the seat's hand where it does most for each answer that may come.
The work is set by the constants below and never by the clock, and the same view always gives the same result.
"""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from robotnight.games.runaway_robot.bots.doubts import Doubts, SampledDeals
from robotnight.games.runaway_robot.bots.sampling import Dice
from robotnight.games.runaway_robot.bots.scoring import worth
from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.rules import faces
from robotnight.games.runaway_robot.rules.actions import Place
from robotnight.games.runaway_robot.rules.state import Spot
from robotnight.games.runaway_robot.rules.view import View

DEALS = 8192
_SHORTLIST = 6
_PASSES = 2
_RISK_PER_BIT = 0.0005
"""This is enough to settle near ties as `sharp` would."""

_Plan = dict[int, Spot]
"""A plan says where each Helper is to go."""


class Lookahead:
    def __init__(self, view: View) -> None:
        self._view = view
        self._sampled = sampled = SampledDeals(view, DEALS)
        self._spots = [
            (seat, at) for seat, row in enumerate(view.rows) for at, slot in enumerate(row) if not slot.face_up
        ]
        self._answers = dict(zip(view.hand, view.hand_answers, strict=True))
        self._left_by = {
            helper: {spot: sampled.left_by(spot, answers) for spot in self._spots}
            for helper, answers in self._answers.items()
        }
        self._doubts = self._after_the_others()
        _, self._plan = self._improved(self._doubts, view.hand, {}, 1 + _PASSES)

    def best(self, placements: Sequence[Place]) -> Place:
        bonus = {
            place: _RISK_PER_BIT * bits for place, bits in zip(placements, worth(self._view, placements), strict=True)
        }
        ranked = sorted(placements, key=lambda place: self._rough_risk(place)[0] - bonus[place])
        return min(ranked[:_SHORTLIST], key=lambda place: self.risk(place) - bonus[place])

    def risk(self, place: Place) -> float:
        """Returns roughly the chance of losing after this placement."""
        risk, plan = self._rough_risk(place)
        if not plan:
            return risk
        doubts = self._after(place)
        by_answer = self._sampled.answered((place.seat, place.slot), self._answers[place.helper])
        branches = (doubts & self._sampled.in_deals(deals) for deals in by_answer if deals)
        return sum(self._improved(branch, list(plan), plan, _PASSES)[0] for branch in branches)

    def _rough_risk(self, place: Place) -> tuple[float, _Plan]:
        """Returns the risk with one plan for the rest of the hand, whatever the answer, and that plan."""
        rest = {helper: spot for helper, spot in self._plan.items() if helper != place.helper}
        return self._improved(self._after(place), list(rest), rest, 1)

    def _after(self, place: Place) -> Doubts:
        return self._doubts & self._left_by[place.helper][place.seat, place.slot]

    def _improved(self, doubts: Doubts, helpers: list[int], plan: _Plan, passes: int) -> tuple[float, _Plan]:
        """Moves each Helper in turn to where it does most, given where the others are."""
        risk = self._risk_of(doubts)
        for _ in range(min(passes, len(helpers))):
            before, plan = plan, plan.copy()
            for helper in helpers:
                left = reduce(
                    and_, (self._left_by[each][spot] for each, spot in plan.items() if each != helper), doubts
                )
                options = self._left_by[helper].items()
                risk, plan[helper] = min((self._risk_of(left & kept), spot) for spot, kept in options)
            if plan == before:
                break
        return risk, plan

    def _risk_of(self, doubts: Doubts) -> float:
        """Both figures are in 64ths, so that sums of risks are exact and the same everywhere."""
        if self._view.needed < len(self._view.rows):
            # The row's owner is right, and any one of the others may be too.
            return 16 * doubts.bit_count() / (64 * DEALS)
        # The first doubt in a deal loses half the games, and further ones much less.
        return (11 * doubts.bit_count() + 21 * self._sampled.deals_with(doubts).bit_count()) / (64 * DEALS)

    def _after_the_others(self) -> Doubts:
        """Each Helper that another seat may hold goes on a robot at random, in proportion to the doubts it settles.

        A view has only the seat's own faces, so the built-in ones stand in for the rest. With other faces this is a
        rougher guess at what the others will cover, and nothing worse.
        """
        sampled, usual_answers = self._sampled, faces.answer_table(built_in())
        doubts = sampled.open
        for helper, held in sampled.held_by_others.items():
            if held:
                left_by = [sampled.left_by(spot, usual_answers[helper]) for spot in self._spots]
                at_stake = doubts & sampled.in_deals(held)
                weights = [1 + (at_stake & ~kept).bit_count() for kept in left_by]
                for kept, deals in zip(left_by, Dice(DEALS, f"Helper {helper}").share_out(held, weights), strict=True):
                    doubts &= kept | ~sampled.in_deals(deals)
        return doubts
