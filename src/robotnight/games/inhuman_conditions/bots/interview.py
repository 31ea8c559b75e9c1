"""A bot in either chair of an interview."""

from robotnight.games.inhuman_conditions.bots.core import READING, TYPING, BotCore
from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.bots.scripted_mind import character_of
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.actions import Action, Say, Stamp
from robotnight.games.inhuman_conditions.rules.cards import performed
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.games.inhuman_conditions.rules.maze import following
from robotnight.games.inhuman_conditions.rules.scenarios.intake import answer_to
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, SUSPECT
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH

SURE_OF_VIOLENCE = 0.75
_NUDGE_AFTER = 45
_HASTY_MS = 5000
_PAUSE_AFTER_HASTE = 45
"""An instant answer doesn't earn an instant question, or five minutes would hold sixty of them."""
_RETAKES = 2


class InterviewStrategy:
    def __init__(self) -> None:
        self._alarmed_for = 0
        self._danger = (-1, 0.0)
        self._retakes = 0
        self._clock_ends: int | None = None
        self._skipped = False

    def turn(self, stage: InterviewView) -> object:
        return None

    def choose(self, bot: BotCore, stage: InterviewView) -> Action | None:
        return self._investigate(bot, stage) if bot.view.seat == INVESTIGATOR else _respond(bot, stage)

    def _investigate(self, bot: BotCore, stage: InterviewView) -> Action | None:
        view = bot.view
        if sanction := bot.any_of(actions.Recycle) or bot.any_of(actions.Strike):
            return sanction
        match view.step:
            case "calibration":
                return self._calibrate(bot)
            case "ready":
                return actions.Proceed()
            case "verdict" if view.people[SUSPECT].malfunctioned:
                return Stamp("robot")
            case "verdict" if bot.waited >= TYPING:
                return Stamp("robot" if bot.mind.suspicions(view, [SUSPECT])[0] > 0.5 else "human")
            case "interview" | "final_question" | "final_answer" if self._is_convinced(bot):
                return Stamp("robot")
            case "final_question":
                return actions.FinalQuestion(bot.words(Cue("ask")) if view.talk == "text" else "")
            case "interview" if view.channels:
                return self._question(bot)
        return None

    def _calibrate(self, bot: BotCore) -> Action | None:
        view = bot.view
        assert view.penalty is not None
        if not bot.offered(actions.Calibrate):
            if not view.channels or (bot.this_turn and not (self._retakes and bot.this_turn[-1].seat == SUSPECT)):
                return None
            request = bot.chance.choice(script().patter.calibration_requests)
            retake = f"Not quite. More like this: {performed(view.penalty)}"[:LINE_LENGTH]
            return Say(retake if self._retakes else request)
        performance = next((line.text for line in reversed(view.lines) if line.seat == SUSPECT), None)
        doubtful = performance and view.penalty.checks and not spots(view.penalty.checks, performance)
        # A check knows only so many words, so in the end the Suspect is believed.
        again = bool(doubtful) and self._retakes < _RETAKES and actions.Calibrate(False) in bot.legal
        self._retakes = self._retakes + 1 if again else 0
        return actions.Calibrate(not again)

    def _is_convinced(self, bot: BotCore) -> bool:
        """Like a person, it takes a while to reach for the stamp, and may be killed meanwhile."""
        if self._danger[0] != len(bot.view.lines):
            self._danger = len(bot.view.lines), bot.mind.danger(bot.view, SUSPECT)
        self._alarmed_for = self._alarmed_for + 1 if self._danger[1] > SURE_OF_VIOLENCE else 0
        return self._alarmed_for > 6 + 2 * bot.jitter

    def _question(self, bot: BotCore) -> Action | None:
        lines, ends = bot.this_turn, bot.view.clock.ends if bot.view.clock else None
        self._skipped |= self._clock_ends not in (None, ends)
        self._clock_ends = ends
        if lines and lines[-1].seat == INVESTIGATOR:
            if bot.quiet < _NUDGE_AFTER:
                return None
            if lines[-1].text not in script().patter.nudges:
                return Say(bot.chance.choice(script().patter.nudges))
        elif asked := bot.own(lines):
            hasty = lines[-1].kind == "said" and (lines[-1].at or 0) - (asked[-1].at or 0) < _HASTY_MS
            if bot.quiet < (_PAUSE_AFTER_HASTE if hasty and not self._skipped else READING // 2):
                return None
        question = bot.say(Cue("ask"))
        self._skipped &= question is None
        return question


def _respond(bot: BotCore, stage: InterviewView) -> Action | None:
    view = bot.view
    if kill := bot.any_of(actions.Kill):
        return kill
    match view.step:
        case "calibration" if bot.offered(Say):
            return Say(bot.words(Cue("perform_penalty")))
        case "maze" if stage.question and bot.has_solved_the_maze():
            return actions.Letters(answer_to(stage.question, bot.key()))
        case "name":
            detail = bot.words(Cue("introduce")) if view.talk == "text" else ""
            return actions.Introduce(character_of(view).name, detail)
        case "cover":
            return actions.Proceed()
        case "final_answer":
            question = next((line.text for line in reversed(view.lines) if line.kind == "question"), None)
            return bot.last_word(Cue("answer", question or ""), actions.Malfunction())
    asked = view.lines[-1] if view.step in ("interview", "final_question") and view.lines else None
    if asked and asked.seat == INVESTIGATOR and asked.step == "interview" and asked.kind == "said":
        return bot.say(Cue("answer", asked.text or ""))
    catalysed = stage.catalyzation
    if catalysed and catalysed.start and bot.offered(actions.Letters) and bot.quiet >= READING // 2:
        return actions.Letters(following(bot.key(), catalysed.start, catalysed.minute + 1)[-1])
    return None
