"""The manifest of Undercover."""

from functools import partial

from robotnight.games.undercover.bots.at_random import RandomBot
from robotnight.games.undercover.bots.either_style import EitherStyle
from robotnight.games.undercover.bots.party import bot as party_bots
from robotnight.games.undercover.bots.sharp import RookieBot, SharpBot
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.content.fitting import cards_in_play, fit_options, seats_for_deal
from robotnight.games.undercover.content.party_presets import LOBBY_OPTIONS, PARTY_PRESETS
from robotnight.games.undercover.content.presets import PRESETS
from robotnight.games.undercover.content.reference import Reference, reference
from robotnight.games.undercover.evening import EVENING
from robotnight.games.undercover.room_policy import room_policy
from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.cards import Content
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.games.undercover.rules.options import Deal, Options
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.room_policy import party_policy
from robotnight.games.undercover.rules.party.view import PartyView
from robotnight.games.undercover.rules.rulebook import rules_for
from robotnight.games.undercover.rules.transcript import describe
from robotnight.kernel.manifest import About, Aids, Fitting, LabSettings, Manifest, Types

GAME = Manifest(
    about=About.read(__package__),
    types=Types(
        options=Options,
        deal=Deal,
        content=Content,
        action=AnyAction,
        view=ArenaView | GroundView | PartyView,
        reference=Reference,
    ),
    rules=rules_for,
    rules_version=1,
    seats=lambda options: options.seats,
    modes=(
        {"mode": "race"},
        {"mode": "stealth-coop"},
        {"mode": "stealth-competitive", "know_team": True},
        {"mode": "race", "place": "ground"},
        {"mode": "stealth-competitive", "place": "ground", "school": True},
        {"mode": "race", "style": "party"},
        {"mode": "stealth-coop", "style": "party"},
        {"mode": "stealth-competitive", "style": "party", "know_team": True},
        {"mode": "stealth-coop", "place": "ground", "corrections": True},
    ),
    content=built_in,
    turn_based=False,
    bots={
        "sharp": partial(EitherStyle, SharpBot, party_bots.PartyBot),
        "rookie": partial(EitherStyle, RookieBot, party_bots.rookie),
        "random": partial(EitherStyle, RandomBot, party_bots.at_random),
    },
    presets=PRESETS | PARTY_PRESETS,
    lobby_options=LOBBY_OPTIONS,
    school_options={"school": True},
    room_policy=lambda options: (party_policy if options.style == "party" else room_policy)(options),
    evening=EVENING,
    aids=Aids(reference=reference, describe=describe),
    fitting=Fitting(options=fit_options, cards_in_play=cards_in_play, seats_for_deal=seats_for_deal),
    lab=LabSettings(
        balance_in=f"{__package__}.research",
        balance_by=("mode", "place", "style"),
        balance_ignores=("school", "owed_a_role", "cards_first", "corrections"),
    ),
    parts={
        "packs": f"{__package__}.content.pack_format:FORMAT",
        "kits": f"{__package__}.kit.kit:KIT",
        "encodings": f"{__package__}.research.encoding:ArenaEncoding",
    },
)
