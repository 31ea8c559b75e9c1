"""Undercover, as the kernel sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

import msgspec

from robotnight.games.undercover.bots.at_random import RandomBot
from robotnight.games.undercover.bots.sharp import RookieBot, SharpBot
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.content.presets import PRESETS
from robotnight.games.undercover.content.reference import Reference, reference
from robotnight.games.undercover.room_policy import GardenRules
from robotnight.games.undercover.rules.actions import Action
from robotnight.games.undercover.rules.arena import clockwork
from robotnight.games.undercover.rules.arena import play as arena_rules
from robotnight.games.undercover.rules.arena import view as arena_view
from robotnight.games.undercover.rules.arena.state import Arena
from robotnight.games.undercover.rules.cards import Content
from robotnight.games.undercover.rules.dealing import deal_out, seats_for_deal
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.ground import play as ground_rules
from robotnight.games.undercover.rules.ground import view as ground_view
from robotnight.games.undercover.rules.ground.play import Ground
from robotnight.games.undercover.rules.options import Deal, Options
from robotnight.games.undercover.rules.program import MOST_STEPS, Program
from robotnight.games.undercover.rules.timing import TICK_MS, TICKS_A_SECOND
from robotnight.kernel.chance import Chance
from robotnight.kernel.game import Bot, Game, Outcome, Step, types_for_client

State = Arena | Ground
View = arena_view.ArenaView | ground_view.GroundView


class Undercover(Game[State, Action, View]):
    id = "undercover"
    title = "Undercover"
    pitch = "Walk like a robot, hide in the crowd, and spot who else is faking."
    minutes = 2
    rules_version = 1
    turn_based = False
    house = GardenRules()

    options_type = Options
    deal_type = Deal
    content_type = Content
    action_type = Action
    client_types = types_for_client(Action, Options, View, reference=Reference)
    bots: ClassVar[Mapping[str, Callable[[bytes], Bot]]] = {"sharp": SharpBot, "rookie": RookieBot, "random": RandomBot}
    presets = PRESETS
    parts: ClassVar[Mapping[str, str]] = {
        "packs": "robotnight.games.undercover.content.pack_format:FORMAT",
        "kits": "robotnight.games.undercover.kit.kit:KIT",
        "encodings": "robotnight.games.undercover.research.encoding:ArenaEncoding",
    }
    balance_by = ("mode", "place")
    balance_ignores = ("school", "owed_a_role", "cards_first")
    modes = (
        {"mode": "race"},
        {"mode": "stealth-coop"},
        {"mode": "stealth-competitive", "know_team": True},
        {"mode": "race", "place": "ground"},
        {"mode": "stealth-competitive", "place": "ground", "school": True},
    )

    content = staticmethod(built_in)
    reference = staticmethod(reference)
    seats_for_deal = staticmethod(seats_for_deal)

    def seats(self, options: Options) -> range:
        return options.seats

    def tick_ms(self, options: Options) -> int | None:
        return TICK_MS if options.place == "arena" else None

    def set_up(self, players: int, options: Options, content: Content, deal: Deal | None, seed: bytes) -> State:
        dealt = deal_out(players, options, content, deal or Deal(), seed)
        return clockwork.set_up(*dealt, seed) if options.place == "arena" else ground_rules.set_up(*dealt)

    def fit_options(self, options: Options, content: Content, added: Content) -> Options:
        wanted = added.gardens[0].id if added.gardens else options.garden
        painted = next((each for each in content.gardens if each.id == wanted), None)
        cards = content.cards
        if painted and painted.whole:
            garden = Garden(painted.rows, whole=True)
            cards = [card for card in cards if Program(card, garden).longest <= MOST_STEPS] or cards
        at_level = sum(card.level == options.card_level for card in cards)
        all_in_play = at_level >= options.cards and all(card.level == options.card_level for card in added.cards)
        level = options.card_level if all_in_play else "mixed"
        return msgspec.structs.replace(
            options, garden=painted.id if painted else None, card_level=level, cards=min(options.cards, len(cards))
        )

    def deal_of(self, state: State) -> Deal:
        return state.deal

    def to_act(self, state: State) -> list[int]:
        return arena_rules.to_act(state) if isinstance(state, Arena) else ground_rules.to_act(state)

    def legal(self, state: State, seat: int) -> list[Action]:
        return arena_rules.legal(state, seat) if isinstance(state, Arena) else ground_rules.legal(state, seat)

    def apply(self, state: State, seat: int, action: Action, now: int) -> State:
        if isinstance(state, Arena):
            return arena_rules.apply(state, seat, action)
        return ground_rules.apply(state, seat, action, now)

    def deadline(self, state: State) -> int:
        return clockwork.deadline(state) if isinstance(state, Arena) else ground_rules.deadline(state)

    def pass_deadline(self, state: State) -> State:
        return clockwork.next_tick(state) if isinstance(state, Arena) else ground_rules.pass_deadline(state)

    def view(self, state: State, seat: int | None) -> View:
        return arena_view.view(state, seat) if isinstance(state, Arena) else ground_view.view(state, seat)

    def views(self, state: State, seats: Sequence[int | None]) -> list[View]:
        return super().views(state, seats) if isinstance(state, Arena) else [*ground_view.views(state, seats)]

    def redraw(self, state: State, seat: int | None, chance: Chance) -> State:
        if isinstance(state, Arena):
            return arena_view.redraw(state, seat, chance)
        return ground_view.redraw(state, seat, chance)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def describe(self, step: Step[State, Action]) -> str:
        fields = msgspec.to_builtins(step.action)
        told = [
            fields.pop("type"),
            *(f"{name} {msgspec.json.encode(value).decode()}" for name, value in fields.items()),
        ]
        return f"at {step.after.tick / TICKS_A_SECOND:.1f} s: {' '.join(told)}"


GAME = Undercover()
