"""The rules, gathered for the kernel."""

from robotnight.games.sneak_in_the_grass.rules import state
from robotnight.games.sneak_in_the_grass.rules.actions import Action
from robotnight.games.sneak_in_the_grass.rules.options import MOST_PLAYERS, Deal
from robotnight.games.sneak_in_the_grass.rules.state import State
from robotnight.games.sneak_in_the_grass.rules.view import View, view
from robotnight.kernel.rules import Rules


class SneakRules(Rules[State, Action, View]):
    set_up = staticmethod(state.set_up)
    to_act = staticmethod(state.to_act)
    legal = staticmethod(state.legal)
    apply = staticmethod(state.apply)
    redraw = staticmethod(state.redraw)
    loaded = staticmethod(state.loaded)
    outcome = staticmethod(state.outcome)
    view = staticmethod(view)

    def deal_of(self, state: State) -> Deal:
        return state.deal

    def turn(self, state: State) -> int:
        return state.lawn.round * MOST_PLAYERS + state.lawn.turn

    def rolls(self, state: State) -> int:
        return state.rolls
