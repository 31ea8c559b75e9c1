"""The rules, gathered for the kernel."""

from robotnight.games.runaway_robot.rules import faces, play
from robotnight.games.runaway_robot.rules.actions import Action
from robotnight.games.runaway_robot.rules.deal import Deal, Options, checked, shuffle_and_deal
from robotnight.games.runaway_robot.rules.puzzles.rulebook import PuzzleRules
from robotnight.games.runaway_robot.rules.redraw import redraw
from robotnight.games.runaway_robot.rules.state import State
from robotnight.games.runaway_robot.rules.view import View, view, views
from robotnight.kernel.chance import Chance
from robotnight.kernel.rules import AnyRules, Rules


class RunawayRules(Rules[State, Action, View]):
    to_act = staticmethod(play.to_act)
    legal = staticmethod(play.legal)
    outcome = staticmethod(play.outcome)
    view = staticmethod(view)
    views = staticmethod(views)
    redraw = staticmethod(redraw)

    def set_up(self, players: int, options: Options, content: faces.Content, deal: Deal | None, seed: bytes) -> State:
        if deal is None:
            return play.set_up(options, content, shuffle_and_deal(options.mode, players, Chance(seed, "deal")))
        return play.set_up(options, content, checked(deal, options.mode, players))

    def deal_of(self, state: State) -> Deal:
        return state.deal

    def turn(self, state: State) -> int:
        return sum(map(len, state.hands))

    def apply(self, state: State, seat: int, action: Action, now: int) -> State:
        return play.apply(state, seat, action)


_GAME, _PUZZLE = RunawayRules(), PuzzleRules()


def rules_for(options: Options) -> AnyRules:
    return _PUZZLE if options.puzzle else _GAME
