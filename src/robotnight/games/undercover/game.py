"""The manifest of Undercover."""

from robotnight.games.undercover.bots.at_random import RandomBot
from robotnight.games.undercover.bots.sharp import RookieBot, SharpBot
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.content.fitting import fit_options
from robotnight.games.undercover.content.presets import PRESETS
from robotnight.games.undercover.content.reference import Reference, reference
from robotnight.games.undercover.evening import EVENING
from robotnight.games.undercover.room_policy import room_policy
from robotnight.games.undercover.rules.actions import Action
from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.cards import Content
from robotnight.games.undercover.rules.dealing import seats_for_deal
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.games.undercover.rules.options import Deal, Options
from robotnight.games.undercover.rules.rulebook import rules_for
from robotnight.games.undercover.rules.transcript import describe
from robotnight.kernel.manifest import About, Aids, Fitting, LabSettings, Manifest, Types

GAME = Manifest(
    about=About.read(__package__),
    types=Types(
        options=Options, deal=Deal, content=Content, action=Action, view=ArenaView | GroundView, reference=Reference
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
    ),
    content=built_in,
    turn_based=False,
    bots={"sharp": SharpBot, "rookie": RookieBot, "random": RandomBot},
    presets=PRESETS,
    school_options={"school": True},
    room_policy=room_policy,
    evening=EVENING,
    aids=Aids(reference=reference, describe=describe),
    fitting=Fitting(options=fit_options, seats_for_deal=seats_for_deal),
    lab=LabSettings(
        balance_in=f"{__package__}.research",
        balance_by=("mode", "place"),
        balance_ignores=("school", "owed_a_role", "cards_first"),
    ),
    parts={
        "packs": f"{__package__}.content.pack_format:FORMAT",
        "kits": f"{__package__}.kit.kit:KIT",
        "encodings": f"{__package__}.research.encoding:ArenaEncoding",
    },
)
