"""The rules of the arena and of the ground, gathered for the kernel."""

from typing import TypeVar

from robotnight.games.undercover.rules.actions import Action
from robotnight.games.undercover.rules.arena import play as arena_rules
from robotnight.games.undercover.rules.arena import ticking
from robotnight.games.undercover.rules.arena import view as arena_view
from robotnight.games.undercover.rules.arena.state import Arena
from robotnight.games.undercover.rules.cards import Content
from robotnight.games.undercover.rules.dealing import deal_out
from robotnight.games.undercover.rules.ground import play as ground_rules
from robotnight.games.undercover.rules.ground import view as ground_view
from robotnight.games.undercover.rules.ground.play import Ground
from robotnight.games.undercover.rules.options import Deal, Options
from robotnight.games.undercover.rules.table import Table
from robotnight.games.undercover.rules.timing import TICK_MS
from robotnight.kernel.rules import AnyRules, Outcome, Rules, ViewT

TableT = TypeVar("TableT", bound=Table)


class _SharedRules(Rules[TableT, Action, ViewT]):
    def deal_of(self, table: TableT) -> Deal:
        return table.deal

    def outcome(self, table: TableT) -> Outcome | None:
        return table.outcome


class ArenaRules(_SharedRules[Arena, arena_view.ArenaView]):
    to_act = staticmethod(arena_rules.to_act)
    legal = staticmethod(arena_rules.legal)
    deadline = staticmethod(ticking.deadline)
    pass_deadline = staticmethod(ticking.next_tick)
    view = staticmethod(arena_view.view)
    redraw = staticmethod(arena_view.redraw)

    def set_up(self, players: int, options: Options, content: Content, deal: Deal | None, seed: bytes) -> Arena:
        return ticking.set_up(*deal_out(players, options, content, deal or Deal(), seed), seed)

    def apply(self, arena: Arena, seat: int, action: Action, now: int) -> Arena:
        return arena_rules.apply(arena, seat, action)

    def tick_ms(self, options: Options) -> int:
        return TICK_MS


class GroundRules(_SharedRules[Ground, ground_view.GroundView]):
    to_act = staticmethod(ground_rules.to_act)
    legal = staticmethod(ground_rules.legal)
    apply = staticmethod(ground_rules.apply)
    deadline = staticmethod(ground_rules.deadline)
    pass_deadline = staticmethod(ground_rules.pass_deadline)
    view = staticmethod(ground_view.view)
    views = staticmethod(ground_view.views)
    redraw = staticmethod(ground_view.redraw)

    def set_up(self, players: int, options: Options, content: Content, deal: Deal | None, seed: bytes) -> Ground:
        return ground_rules.set_up(*deal_out(players, options, content, deal or Deal(), seed))


def rules_for(options: Options) -> AnyRules:
    return ArenaRules() if options.place == "arena" else GroundRules()
