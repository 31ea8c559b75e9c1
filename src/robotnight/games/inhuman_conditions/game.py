"""Inhuman Conditions, as the kernel sees it."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import msgspec

from robotnight.games.inhuman_conditions.bots.at_random import RandomBot
from robotnight.games.inhuman_conditions.bots.llm import LanguageModelBot
from robotnight.games.inhuman_conditions.bots.sharp import RookieBot, SharpBot
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.presets import PRESETS
from robotnight.games.inhuman_conditions.content.reference import Reference, reference
from robotnight.games.inhuman_conditions.room_policy import Ministry
from robotnight.games.inhuman_conditions.rules import cards, conscience, play
from robotnight.games.inhuman_conditions.rules.actions import Action, Tap
from robotnight.games.inhuman_conditions.rules.options import Deal, Options
from robotnight.games.inhuman_conditions.rules.redraw import redraw
from robotnight.games.inhuman_conditions.rules.table import AnyTable
from robotnight.games.inhuman_conditions.rules.view import View, view, views
from robotnight.kernel.consultation import ModelBot
from robotnight.kernel.game import Bot, Game, Outcome, Step, types_for_client
from robotnight.kernel.parsing import shorten

_ADVANCED = {"continuous_catalyzation": True, "perma_penalty": True, "mark_of_shame": True, "skip_ahead": True}


class InhumanConditions(Game[AnyTable, Action, View]):
    id = "inhuman-conditions"
    title = "Inhuman Conditions"
    pitch = "Five minutes of questions, and one stamp: human, or robot?"
    minutes = 10
    rules_version = 1
    turn_based = False
    bot_pace_ms = 1000
    house = Ministry()

    options_type = Options
    deal_type = Deal
    content_type = cards.Content
    action_type = Action
    client_types = types_for_client(Action, Options, View, reference=Reference)
    bots: ClassVar[Mapping[str, Callable[[bytes], Bot]]] = {"sharp": SharpBot, "rookie": RookieBot, "random": RandomBot}
    model_bots: ClassVar[Mapping[str, Callable[[bytes], ModelBot]]] = {"llm": LanguageModelBot}
    presets = PRESETS
    parts: ClassVar[Mapping[str, str]] = {
        "packs": "robotnight.games.inhuman_conditions.content.pack_format:FORMAT",
        "kits": "robotnight.games.inhuman_conditions.kit.kit:KIT",
        "text_plays": "robotnight.games.inhuman_conditions.research.text_play:TypedInterview",
    }
    lab_options: ClassVar[Mapping[str, Any]] = {"talk": "text", "modules": ["kitchen", "lost-property", "journeys"]}
    balance_by = ("scenario",)
    balance_ignores = ("talk", "modules", "quick_start", "sealed_files", "mark_of_shame", "skip_ahead", "cards_first")
    modes = (
        *({"scenario": scenario, "talk": talk} for scenario in play.SCENARIOS for talk in ("voice", "text")),
        {"talk": "text", **_ADVANCED},
        {"talk": "text", "sealed_files": True, "quick_start": True},
    )

    content = staticmethod(built_in)
    to_act = staticmethod(play.to_act)
    legal = staticmethod(play.legal)
    apply = staticmethod(play.apply)
    deadline = staticmethod(play.deadline)
    pass_deadline = staticmethod(play.pass_deadline)
    view = staticmethod(view)
    views = staticmethod(views)
    redraw = staticmethod(redraw)
    reference = staticmethod(reference)

    def seats(self, options: Options) -> range:
        return play.SCENARIOS[options.scenario].seats

    def set_up(
        self, players: int, options: Options, content: cards.Content, deal: Deal | None, seed: bytes
    ) -> AnyTable:
        return play.set_up(players, options, content, deal or Deal(), seed)

    def fit_options(self, options: Options, content: cards.Content, added: cards.Content) -> Options:
        known = [module.id for module in content.modules]
        chosen = (*options.modules, *(module.id for module in added.modules if options.modules))
        return msgspec.structs.replace(options, modules=tuple(dict.fromkeys(each for each in chosen if each in known)))

    def deal_of(self, state: AnyTable) -> Deal:
        return state.deal

    def outcome(self, state: AnyTable) -> Outcome | None:
        return state.outcome

    def describe(self, step: Step[AnyTable, Action]) -> str:
        if isinstance(step.action, Tap):
            pad = conscience.pads_of(step.before, step.seat)[step.action.pad]
            return shorten(f"taps in private: {pad.kind} {pad.text}".strip())
        fields = msgspec.to_builtins(step.action)
        kind = fields.pop("type").replace("_", " ")
        given = {name: value for name, value in fields.items() if value not in ("", None)}
        told = [f"{name} {shorten(msgspec.json.encode(value).decode())}" for name, value in given.items()]
        return f"{kind}: {', '.join(told)}" if told else kind


GAME = InhumanConditions()
