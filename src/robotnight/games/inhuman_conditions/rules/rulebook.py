"""The rules, gathered for the kernel."""

from robotnight.games.inhuman_conditions.rules import cards, play
from robotnight.games.inhuman_conditions.rules.actions import Action
from robotnight.games.inhuman_conditions.rules.options import Deal, Options
from robotnight.games.inhuman_conditions.rules.redraw import redraw
from robotnight.games.inhuman_conditions.rules.table import AnyTable
from robotnight.games.inhuman_conditions.rules.view import View, view, views
from robotnight.kernel.rules import Outcome, Rules


class InhumanRules(Rules[AnyTable, Action, View]):
    to_act = staticmethod(play.to_act)
    legal = staticmethod(play.legal)
    apply = staticmethod(play.apply)
    deadline = staticmethod(play.deadline)
    pass_deadline = staticmethod(play.pass_deadline)
    view = staticmethod(view)
    views = staticmethod(views)
    redraw = staticmethod(redraw)

    def set_up(
        self, players: int, options: Options, content: cards.Content, deal: Deal | None, seed: bytes
    ) -> AnyTable:
        return play.set_up(players, options, content, deal or Deal(), seed)

    def deal_of(self, state: AnyTable) -> Deal:
        return state.deal

    def outcome(self, state: AnyTable) -> Outcome | None:
        return state.outcome
