from collections.abc import Sequence
from typing import Any

from robotnight.games.inhuman_conditions.bots.habits import Habits
from robotnight.games.inhuman_conditions.bots.in_interview import InInterview
from robotnight.games.inhuman_conditions.bots.in_scenarios import AmongTheRoombas, AtCalibrationNight, InTheDebate
from robotnight.games.inhuman_conditions.bots.mind import Mind
from robotnight.games.inhuman_conditions.bots.scripted_mind import ScriptedMind
from robotnight.games.inhuman_conditions.rules.actions import Action
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import NightView
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.two_roombas import RoombasView
from robotnight.games.inhuman_conditions.rules.view import View

_PARTS: dict[type, type] = {
    InterviewView: InInterview,
    NightView: AtCalibrationNight,
    DebateView: InTheDebate,
    RoombasView: AmongTheRoombas,
}


class SharpBot:
    """This bot knows when to speak in every seat of every scenario. What it says and believes comes from its mind."""

    def __init__(self, seed: bytes, mind: Mind | None = None) -> None:
        self._habits = Habits(seed, mind or ScriptedMind(seed))
        self._part: Any = None

    def choose(self, view: View, legal: Sequence[Action]) -> Action | None:
        if view.step == "over":
            return None
        self._part = self._part or _PARTS[type(view.stage)]()
        habits = self._habits
        habits.look(view, legal, self._part.turn(view.stage))
        try:
            if view.step == "consent":
                return habits.routine_choice()
            return habits.tap_due() or habits.routine_choice() or self._part.choose(habits, view.stage)
        finally:
            habits.rest()


class _Unwary(ScriptedMind):
    def danger(self, view: View, seat: int) -> float:
        return 0


class RookieBot(SharpBot):
    """This bot never sees a Violent Robot coming, so in a first game it stamps nobody before the Final Question."""

    def __init__(self, seed: bytes) -> None:
        super().__init__(seed, _Unwary(seed))
