"""The bots. They use no signalling convention, so they suit any partner."""

from collections.abc import Sequence

from robotnight.games.runaway_robot.bots.guessing import winning_guess
from robotnight.games.runaway_robot.bots.lookahead import Lookahead
from robotnight.games.runaway_robot.bots.scoring import likeliest_runaway, worth
from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.actions import Action, Declare, Flip, Guess, Place
from robotnight.games.runaway_robot.rules.puzzles.questions import Layouts
from robotnight.games.runaway_robot.rules.puzzles.views import position_in
from robotnight.games.runaway_robot.rules.view import View, known_from
from robotnight.kernel.chance import Chance


class RandomBot:
    """This bot places at random, and guesses the likeliest number."""

    def __init__(self, seed: bytes) -> None:
        self._chance = Chance(seed, "random bot")

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        if placements := _placements(legal):
            return self._chance.choice(placements)
        return Guess(likeliest_runaway(view)) if _may_guess(legal) else None


class SharpBot:
    """This bot makes the placement that tells most, and guesses the likeliest number. It needs no chance."""

    def __init__(self, seed: bytes) -> None:
        self._left_to_people: list[Flip] = []

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        if view.puzzle and view.phase == "placing":
            return _right_question(view) if legal else None
        flips = [action for action in legal if isinstance(action, Flip)]
        solved = {(flip.seat, flip.slot) for flip in flips}
        useful = [each for each in legal if isinstance(each, Place | Declare) and (each.seat, each.slot) not in solved]
        placements = _placements(useful)
        # Flipping is a pleasure, so people get a whole round to do it.
        overdue = [flip for flip in flips if flip in self._left_to_people or not placements]
        if overdue and view.turn == view.seat:
            return overdue[0]
        if sure := _sure_declaration(view, useful):
            return sure
        if placements:
            self._left_to_people = flips
            return self._place(view, placements)
        return Guess(self._name_runaway(view)) if _may_guess(legal) else None

    def _place(self, view: View, placements: list[Place]) -> Place:
        scores = worth(view, placements)
        return placements[scores.index(max(scores))]

    def _name_runaway(self, view: View) -> int:
        return likeliest_runaway(view)


class MasterBot(SharpBot):
    """This bot flips and declares as `sharp` does, but looks ahead to place, and guesses for the table."""

    def __init__(self, seed: bytes) -> None:
        super().__init__(seed)
        self._chance = Chance(seed, "master bot")

    def _place(self, view: View, placements: list[Place]) -> Place:
        return Lookahead(view).best(placements)

    def _name_runaway(self, view: View) -> int:
        return winning_guess(view, self._chance)


def _right_question(view: View) -> Place:
    position, faces = position_in(view)
    helper, tile = Layouts(position.rows(), faces).right_questions(position.hand)[0]
    return Place(helper, *position.spots()[tile])


def _placements(legal: Sequence[Action]) -> list[Place]:
    return [action for action in legal if isinstance(action, Place)]


def _may_guess(legal: Sequence[Action]) -> bool:
    return any(isinstance(action, Guess) for action in legal)


def _sure_declaration(view: View, legal: Sequence[Action]) -> Declare | None:
    declarations = [action for action in legal if isinstance(action, Declare)]
    if not declarations:
        return None
    numbers = counter.possible(known_from(view).rows)
    return next((each for each in declarations if numbers[each.seat][each.slot] == 1 << each.number), None)
