"""The rules of the classic arena, the ground and the party style, gathered for the kernel."""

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
from robotnight.games.undercover.rules.ground.state import Ground
from robotnight.games.undercover.rules.options import Deal, Options
from robotnight.games.undercover.rules.party import dealing as party_dealing
from robotnight.games.undercover.rules.party import play as party_rules
from robotnight.games.undercover.rules.party import ticking as party_ticking
from robotnight.games.undercover.rules.party import timing as party_timing
from robotnight.games.undercover.rules.party import view as party_view
from robotnight.games.undercover.rules.party.actions import Choice
from robotnight.games.undercover.rules.party.errors import PartyErrors
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.state import Party
from robotnight.games.undercover.rules.table import Table
from robotnight.games.undercover.rules.timing import TICK_MS
from robotnight.kernel.rules import AnyRules, Outcome, Rules, ViewT

TableT = TypeVar("TableT", bound=Table | Party)


class _SharedRules(Rules[TableT, AnyAction, ViewT]):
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
        return ticking.set_up(*deal_out(players, options, content, _classic_deal(deal), seed), seed)

    def apply(self, arena: Arena, seat: int, action: AnyAction, now: int) -> Arena:
        return arena_rules.apply(arena, seat, _classic_action(action))

    def tick_ms(self, options: Options) -> int:
        return TICK_MS


class GroundRules(_SharedRules[Ground, ground_view.GroundView]):
    to_act = staticmethod(ground_rules.to_act)
    legal = staticmethod(ground_rules.legal)
    deadline = staticmethod(ground_rules.deadline)
    pass_deadline = staticmethod(ground_rules.pass_deadline)
    view = staticmethod(ground_view.view)
    views = staticmethod(ground_view.views)
    redraw = staticmethod(ground_view.redraw)

    def set_up(self, players: int, options: Options, content: Content, deal: Deal | None, seed: bytes) -> Ground:
        return ground_rules.set_up(*deal_out(players, options, content, _classic_deal(deal), seed))

    def apply(self, ground: Ground, seat: int, action: AnyAction, now: int) -> Ground:
        return ground_rules.apply(ground, seat, _classic_action(action), now)


class PartyRules(_SharedRules[Party, party_view.PartyView]):
    to_act = staticmethod(party_rules.to_act)
    legal = staticmethod(party_rules.legal)
    deadline = staticmethod(party_ticking.deadline)
    pass_deadline = staticmethod(party_ticking.next_tick)
    view = staticmethod(party_view.view)
    redraw = staticmethod(party_view.redraw)

    def set_up(self, players: int, options: Options, content: Content, deal: Deal | None, seed: bytes) -> Party:
        return party_dealing.set_up(players, options, deal or Deal(), seed)

    def apply(self, party: Party, seat: int, action: AnyAction, now: int) -> Party:
        return party_rules.apply(party, seat, action)

    def tick_ms(self, options: Options) -> int:
        return party_timing.TICK_MS


def _classic_deal(deal: Deal | None) -> Deal:
    if deal and (deal.guided or deal.layout is not None):
        raise ValueError(f"deal.{'guided' if deal.guided else 'layout'}: that is for the party style.")
    return deal or Deal()


def _classic_action(action: AnyAction) -> Action:
    if isinstance(action, Choice):
        raise PartyErrors.party_only()
    return action


def rules_for(options: Options) -> AnyRules:
    if options.style == "party":
        return PartyRules()
    return ArenaRules() if options.place == "arena" else GroundRules()
