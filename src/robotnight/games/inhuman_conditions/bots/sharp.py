from collections.abc import Sequence
from typing import Any

from robotnight.games.inhuman_conditions.bots.core import BotCore
from robotnight.games.inhuman_conditions.bots.interview import InterviewStrategy
from robotnight.games.inhuman_conditions.bots.mind import Mind
from robotnight.games.inhuman_conditions.bots.scenarios import DebateStrategy, NightStrategy, RoombasStrategy
from robotnight.games.inhuman_conditions.bots.scripted_mind import ScriptedMind
from robotnight.games.inhuman_conditions.bots.warming import load_a_piece
from robotnight.games.inhuman_conditions.rules.actions import Action
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import NightView
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.two_roombas import RoombasView
from robotnight.games.inhuman_conditions.rules.view import View

_STRATEGIES: dict[type, type] = {
    InterviewView: InterviewStrategy,
    NightView: NightStrategy,
    DebateView: DebateStrategy,
    RoombasView: RoombasStrategy,
}


class SharpBot:
    """This bot knows when to speak in every seat of every scenario. What it says and believes comes from its mind."""

    def __init__(self, seed: bytes, mind: Mind | None = None) -> None:
        self._core = BotCore(seed, mind or ScriptedMind(seed))
        self._strategy: Any = None

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        if view.step == "over":
            return None
        self._strategy = self._strategy or _STRATEGIES[type(view.stage)]()
        core = self._core
        core.observe(view, legal, self._strategy.turn(view.stage))
        try:
            if view.step == "consent":
                return core.routine_choice()
            action = core.tap_due() or core.routine_choice() or self._strategy.choose(core, view.stage)
            if action is None and view.talk == "text":
                load_a_piece(view)
            return action
        finally:
            core.drop_view()


class _Unwary(ScriptedMind):
    def danger(self, view: View, seat: int) -> float:
        return 0


class RookieBot(SharpBot):
    """This bot never sees a Violent Robot coming, so in a first game it stamps nobody before the Final Question."""

    def __init__(self, seed: bytes) -> None:
        super().__init__(seed, _Unwary(seed))
