"""The manifest of Inhuman Conditions."""

from robotnight.games.inhuman_conditions.bots.at_random import RandomBot
from robotnight.games.inhuman_conditions.bots.llm import LanguageModelBot
from robotnight.games.inhuman_conditions.bots.sharp import RookieBot, SharpBot
from robotnight.games.inhuman_conditions.career import CASES, SUSPECTS
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.fitting import fit_options
from robotnight.games.inhuman_conditions.content.presets import PRESETS
from robotnight.games.inhuman_conditions.content.reference import Reference, reference
from robotnight.games.inhuman_conditions.evening import EVENING
from robotnight.games.inhuman_conditions.room_policy import room_policy
from robotnight.games.inhuman_conditions.rules import cards, play
from robotnight.games.inhuman_conditions.rules.actions import Action
from robotnight.games.inhuman_conditions.rules.options import Deal, Options
from robotnight.games.inhuman_conditions.rules.rulebook import InhumanRules
from robotnight.games.inhuman_conditions.rules.transcript import describe
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.manifest import About, Aids, Fitting, LabSettings, Manifest, Types

_ADVANCED = {"continuous_catalyzation": True, "perma_penalty": True, "mark_of_shame": True, "skip_ahead": True}

GAME = Manifest(
    about=About.read(__package__),
    types=Types(options=Options, deal=Deal, content=cards.Content, action=Action, view=View, reference=Reference),
    rules=InhumanRules(),
    rules_version=1,
    seats=lambda options: play.SCENARIOS[options.scenario].seats,
    modes=(
        *({"scenario": scenario, "talk": talk} for scenario in play.SCENARIOS for talk in ("voice", "text")),
        {"talk": "text", **_ADVANCED},
        {"talk": "text", "sealed_files": True, "quick_start": True},
    ),
    content=built_in,
    turn_based=False,
    bots={"sharp": SharpBot, "rookie": RookieBot, "random": RandomBot, **SUSPECTS},
    unlisted_bots=frozenset(SUSPECTS),
    model_bots={"llm": LanguageModelBot},
    bot_pace_ms=1000,
    presets=PRESETS | CASES,
    for_children=False,
    room_policy=room_policy,
    evening=EVENING,
    aids=Aids(reference=reference, describe=describe),
    fitting=Fitting(options=fit_options),
    lab=LabSettings(
        options={"talk": "text"},
        balance_in=f"{__package__}.research",
        balance_by=("scenario",),
        balance_ignores=(
            "talk",
            "modules",
            "quick_start",
            "sealed_files",
            "mark_of_shame",
            "skip_ahead",
            "cards_first",
        ),
    ),
    parts={
        "packs": f"{__package__}.content.pack_format:FORMAT",
        "kits": f"{__package__}.kit.kit:KIT",
        "text_plays": f"{__package__}.research.text_play:TypedInterview",
    },
)
