"""Sneak in the Grass, as the kernel sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.bots.at_random import RandomBot
from robotnight.games.sneak_in_the_grass.bots.rush import RushBot
from robotnight.games.sneak_in_the_grass.bots.sharp import SharpBot, hinted_turn
from robotnight.games.sneak_in_the_grass.content.built_in import built_in
from robotnight.games.sneak_in_the_grass.content.presets import PRESETS
from robotnight.games.sneak_in_the_grass.rules import levels, state
from robotnight.games.sneak_in_the_grass.rules.actions import Action, Move, Undo
from robotnight.games.sneak_in_the_grass.rules.events import Attacked, Died, Looked
from robotnight.games.sneak_in_the_grass.rules.options import MOST_PLAYERS, Deal, Options
from robotnight.games.sneak_in_the_grass.rules.outlook import Outlook, outlooks
from robotnight.games.sneak_in_the_grass.rules.state import State
from robotnight.games.sneak_in_the_grass.rules.view import View, lawn_in, view
from robotnight.kernel.game import Bot, Game, Outcome, Step, types_for_client
from robotnight.kernel.house import HouseRules, Sitter


class LawnRules(HouseRules):
    def options_for(self, options: Options, content: object, sitters: Sequence[Sitter]) -> Options:
        return replace(options, take_back=True)


class SneakInTheGrass(Game[State, Action, View]):
    id = "sneak-in-the-grass"
    title = "Sneak in the Grass"
    pitch = "Creep past the robot mowers, grab the warhead, and get home unseen."
    minutes = 10
    rules_version = 1
    bot_pace_ms = 900
    house = LawnRules()

    options_type = Options
    deal_type = Deal
    content_type = levels.Content
    action_type = Action
    client_types = types_for_client(Action, Options, View, reference=levels.Content, preview=list[Outlook])
    bots: ClassVar[Mapping[str, Callable[[bytes], Bot]]] = {"sharp": SharpBot, "rush": RushBot, "random": RandomBot}
    presets = PRESETS
    parts: ClassVar[Mapping[str, str]] = {
        "packs": "robotnight.games.sneak_in_the_grass.content.pack_format:FORMAT",
        "kits": "robotnight.games.sneak_in_the_grass.kit.kit:KIT",
        "encodings": "robotnight.games.sneak_in_the_grass.research.encoding:LawnEncoding",
    }
    balance_by = ("level",)
    balance_ignores = ("take_back",)
    lab_options: ClassVar[Mapping[str, Any]] = {"max_rounds": 200}
    modes = ({"robots": 4, "max_rounds": 12}, {"robots": 12, "max_rounds": 6, "take_back": True})

    content = staticmethod(built_in)
    to_act = staticmethod(state.to_act)
    legal = staticmethod(state.legal)
    apply = staticmethod(state.apply)
    redraw = staticmethod(state.redraw)
    loaded = staticmethod(state.loaded)
    view = staticmethod(view)

    def seats(self, options: Options) -> range:
        return range(1, MOST_PLAYERS + 1)

    def set_up(self, players: int, options: Options, content: levels.Content, deal: Deal | None, seed: bytes) -> State:
        return state.set_up(players, options, content, deal, seed)

    def fit_options(self, options: Options, content: levels.Content, added: levels.Content) -> Options:
        wanted = added.levels[0].id if added.levels else options.level
        return replace(options, level=wanted if any(level.id == wanted for level in content.levels) else None)

    def cards_in_play(self, options: Options, content: levels.Content) -> levels.Content:
        return levels.Content([level for level in content.levels if level.id == options.level])

    def deal_of(self, state: State) -> Deal:
        return state.deal

    def outcome(self, state: State) -> Outcome | None:
        return state.lawn.outcome

    def turn(self, state: State) -> int:
        return state.lawn.round * MOST_PLAYERS + state.lawn.turn

    def rolls(self, state: State) -> int:
        return state.rolls

    def reference(self, content: levels.Content) -> levels.Content:
        return content

    def preview(self, view: View, action: Action) -> list[Outlook]:
        return [] if isinstance(action, Undo) else outlooks(lawn_in(view), action)

    def hint(self, view: View) -> list[Move]:
        return hinted_turn(view)

    def describe(self, step: Step[State, Action]) -> str:
        told = [" ".join(msgspec.to_builtins(step.action).values())]
        for event in () if isinstance(step.action, Undo) else step.after.lawn.happened:
            match event:
                case Looked(robot, seat, seen=True):
                    told.append(f"robot {robot} sights seat {seat}")
                case Attacked(robot, pattern=pattern):
                    told.append(f"robot {robot} takes pattern {pattern}" if pattern else f"robot {robot} is disabled")
                case Died(seat):
                    told.append(f"seat {seat} dies")
        return "; ".join(told)


GAME = SneakInTheGrass()
