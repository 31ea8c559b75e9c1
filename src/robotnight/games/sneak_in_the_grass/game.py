"""The manifest of Sneak in the Grass."""

from robotnight.games.sneak_in_the_grass.bots.at_random import RandomBot
from robotnight.games.sneak_in_the_grass.bots.rush import RushBot
from robotnight.games.sneak_in_the_grass.bots.sharp import SharpBot, hinted_turn
from robotnight.games.sneak_in_the_grass.content.built_in import built_in
from robotnight.games.sneak_in_the_grass.content.daily import daily
from robotnight.games.sneak_in_the_grass.content.fitting import cards_in_play, cards_on_record, fit_options
from robotnight.games.sneak_in_the_grass.content.presets import PRESETS
from robotnight.games.sneak_in_the_grass.evening import EVENING
from robotnight.games.sneak_in_the_grass.room_policy import ROOM_POLICY
from robotnight.games.sneak_in_the_grass.rules import levels, queries
from robotnight.games.sneak_in_the_grass.rules.actions import Action, Undo
from robotnight.games.sneak_in_the_grass.rules.options import MOST_PLAYERS, Deal, Options
from robotnight.games.sneak_in_the_grass.rules.outlook import Outlook, outlooks
from robotnight.games.sneak_in_the_grass.rules.rulebook import SneakRules
from robotnight.games.sneak_in_the_grass.rules.transcript import describe
from robotnight.games.sneak_in_the_grass.rules.view import View, lawn_in
from robotnight.kernel.manifest import About, Aids, Fitting, LabSettings, Manifest, Types

GAME = Manifest(
    about=About.read(__package__),
    types=Types(
        options=Options,
        deal=Deal,
        content=levels.Content,
        action=Action,
        view=View,
        reference=levels.Content,
        preview=list[Outlook],
        query=queries.Query,
        answer=queries.Answer,
    ),
    rules=SneakRules(),
    rules_version=1,
    seats=lambda options: range(1, MOST_PLAYERS + 1),
    modes=(
        {"robots": 4, "max_rounds": 12},
        {"robots": 12, "max_rounds": 6, "take_back": True},
        {"level": "hold-the-door", "max_rounds": 6, "take_back": True},
    ),
    content=built_in,
    bots={"sharp": SharpBot, "rush": RushBot, "random": RandomBot},
    bot_pace_ms=900,
    presets=PRESETS,
    daily=daily,
    room_policy=lambda options: ROOM_POLICY,
    evening=EVENING,
    aids=Aids(
        reference=lambda content: content,
        preview=lambda view, action: [] if isinstance(action, Undo) else outlooks(lawn_in(view), action),
        hint=hinted_turn,
        describe=describe,
        answer=queries.answer,
    ),
    fitting=Fitting(options=fit_options, cards_in_play=cards_in_play, cards_on_record=cards_on_record),
    lab=LabSettings(
        options={"max_rounds": 200},
        balance_in=f"{__package__}.research",
        balance_by=("level",),
        balance_ignores=("take_back", "week"),
    ),
    parts={
        "packs": f"{__package__}.content.pack_format:FORMAT",
        "kits": f"{__package__}.kit.kit:KIT",
        "encodings": f"{__package__}.research.encoding:LawnEncoding",
    },
)
