"""The manifest of The Runaway Robot."""

from robotnight.games.runaway_robot.bots.players import MasterBot, RandomBot, SharpBot
from robotnight.games.runaway_robot.bots.review import Review, review
from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.content.daily import daily
from robotnight.games.runaway_robot.content.presets import PRESETS
from robotnight.games.runaway_robot.content.reference import Reference, reference
from robotnight.games.runaway_robot.evening import EVENING
from robotnight.games.runaway_robot.room_policy import PUZZLE_POLICY, ROOM_POLICY
from robotnight.games.runaway_robot.rules import faces
from robotnight.games.runaway_robot.rules.actions import Action
from robotnight.games.runaway_robot.rules.deal import CHARTS, Deal, Options
from robotnight.games.runaway_robot.rules.preview import Preview, preview
from robotnight.games.runaway_robot.rules.puzzles.making import RECIPES
from robotnight.games.runaway_robot.rules.rulebook import rules_for
from robotnight.games.runaway_robot.rules.transcript import describe
from robotnight.games.runaway_robot.rules.view import View
from robotnight.kernel.manifest import About, Aids, LabSettings, Manifest, Types

GAME = Manifest(
    about=About.read(__package__),
    types=Types(
        options=Options,
        deal=Deal,
        content=faces.Content,
        action=Action,
        view=View,
        reference=Reference,
        preview=Preview,
        review=Review,
    ),
    rules=rules_for,
    rules_version=1,
    seats=lambda options: range(1, 2) if options.puzzle else range(2, 6),
    modes=tuple({"mode": mode, "hints": hints} for mode in CHARTS for hints in (False, True)),
    puzzle_modes=tuple({"puzzle": grade} for grade in RECIPES),
    content=built_in,
    bots={"sharp": SharpBot, "master": MasterBot, "random": RandomBot},
    presets=PRESETS,
    daily=daily,
    room_policy=lambda options: PUZZLE_POLICY if options.puzzle else ROOM_POLICY,
    evening=EVENING,
    aids=Aids(reference=reference, preview=preview, review=review, describe=describe),
    lab=LabSettings(balance_in=f"{__package__}.research", balance_by=("mode", "puzzle"), balance_ignores=("hints",)),
    parts={
        "packs": f"{__package__}.content.pack_format:FORMAT",
        "kits": f"{__package__}.kit.kit:KIT",
        "encodings": f"{__package__}.research.encoding:TableEncoding",
        "text_plays": f"{__package__}.research.text_play:TypedTable",
    },
)
