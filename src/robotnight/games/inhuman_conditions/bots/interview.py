"""A bot in either chair of an interview."""

from robotnight.games.inhuman_conditions.bots.core import READING, TYPING, BotCore
from robotnight.games.inhuman_conditions.bots.investigator.testimony import has_one_of
from robotnight.games.inhuman_conditions.bots.mind import Cue
from robotnight.games.inhuman_conditions.bots.scripted_mind import character_of
from robotnight.games.inhuman_conditions.content.investigator_lines import investigator_lines
from robotnight.games.inhuman_conditions.content.markup import filled
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.actions import Action, Say, Stamp
from robotnight.games.inhuman_conditions.rules.cards import performed
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.games.inhuman_conditions.rules.maze import following
from robotnight.games.inhuman_conditions.rules.scenarios.intake import answer_to
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import INVESTIGATOR, MINUTES, SUSPECT
from robotnight.games.inhuman_conditions.rules.table import Line
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH

SURE_OF_VIOLENCE = 0.55
_NUDGE_AFTER, _MOVE_ON_AFTER = 45, 55
_FASTEST_TYPING, _USUAL_TYPING = 20, 4
"""These are in characters a second. Only a bot or a paste beats the first, and it is then given a typist's time."""
_LONGEST_PAUSE = 30
_QUICK_QUESTIONS, _MS_A_QUESTION = 8, 10_000
"""After the first few it asks no faster than this, or five minutes could hold a hundred."""
_GRACE = 15
"""It asks nothing in this many last seconds, and waits as long for an answer when the time is up."""
_RETAKES = 2
_FINAL_PAUSE = 3
"""These seconds follow each line of a final answer. They are enough for the three private taps that a line can need."""
_AFTERTHOUGHT_ODDS, _LONGEST_ANSWER = 4, 7
"""One time in so many, a Suspect who owes nothing adds a line, unless the answer already has this many."""


class InterviewStrategy:
    def __init__(self) -> None:
        self._alarmed_for = 0
        self._danger = (-1, 0.0)
        self._retakes = 0
        self._clock_ends: int | None = None
        self._skipped = self._has_skipped = False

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
                return Stamp("robot", (actions.Reason("malfunction"),))
            case "verdict" if bot.waited >= TYPING:
                return _stamp(bot, robot=bot.mind.suspicions(view, [SUSPECT])[0] > 0.5)
            case "interview" | "final_question" | "final_answer" if self._is_convinced(bot):
                return _stamp(bot, robot=True)
            case "final_question" if not self._may_be_typing(bot):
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
            lines = investigator_lines().retakes if self._retakes else script().patter.calibration_requests
            return Say(filled(_unsaid(bot, lines), {"example": performed(view.penalty)})[:LINE_LENGTH])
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
        return self._alarmed_for > 4 + 1.5 * bot.jitter

    def _may_be_typing(self, bot: BotCore) -> bool:
        """The time often runs out in the middle of an answer. Someone who skips the clock is not waiting for that."""
        last = bot.view.lines[-1:]
        open_question = bool(last) and last[0].seat == INVESTIGATOR and last[0].step == "interview"
        return open_question and not self._has_skipped and bot.waited < _GRACE

    def _question(self, bot: BotCore) -> Action | None:
        lines, ends = bot.this_turn, bot.view.clock.ends if bot.view.clock else None
        self._skipped |= self._clock_ends not in (None, ends)
        self._clock_ends, self._has_skipped = ends, self._has_skipped or self._skipped
        if lines and lines[-1].seat == INVESTIGATOR:
            nudged = lines[-1].text in script().patter.nudges
            if bot.quiet < (_MOVE_ON_AFTER if nudged else _NUDGE_AFTER):
                return None
            if not nudged:
                return Say(_unsaid(bot, script().patter.nudges))
        elif (asked := bot.own(lines)) and bot.quiet < (READING // 2 if self._skipped else _pause(asked, lines[-1])):
            return None
        question = bot.say(Cue("ask"))
        self._skipped &= question is None
        return question


def _pause(asked: list[Line], answer: Line) -> float:
    """Returns how many seconds to leave between an answer and the next question."""
    length, now = len(answer.text or ""), answer.at or 0
    pasted = answer.kind == "said" and (now - (asked[-1].at or 0)) / 1000 < READING / 2 + length / _FASTEST_TYPING
    ahead = ((len(asked) - _QUICK_QUESTIONS) * _MS_A_QUESTION - now) / 1000
    if now > (MINUTES * 60 - _GRACE) * 1000:
        return _GRACE
    return max(READING // 2, ahead, min(_LONGEST_PAUSE, 2 * READING + length / _USUAL_TYPING) if pasted else 0)


def _unsaid(bot: BotCore, lines: list[str]) -> str:
    said = "\n".join(line.text or "" for line in bot.own(bot.view.lines))
    return bot.chance.choice([line for line in lines if not has_one_of(said, [line])] or lines)


def _stamp(bot: BotCore, robot: bool) -> Stamp:
    return Stamp("robot" if robot else "human", bot.mind.reasons(bot.view, robot))


def _final_answer(bot: BotCore) -> Action | None:
    """A Violent Robot talks through its count of ten, and anyone may run on, so that no wait gives the card away."""
    view, spoken = bot.view, len(bot.own(bot.this_turn))
    assert view.own is not None
    if view.channels and 0 < spoken < _LONGEST_ANSWER and bot.quiet >= _FINAL_PAUSE:
        counting = view.own.obsession_ends is not None
        if counting or (not view.own.owes and bot.chance.below(_AFTERTHOUGHT_ODDS) == 0):
            return bot.say(Cue("make_amends", last_chance=True))
    question = next((line.text for line in reversed(view.lines) if line.kind == "question"), None)
    return bot.last_word(Cue("answer", question or ""), actions.Malfunction(), _FINAL_PAUSE)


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
            return _final_answer(bot)
    asked = view.lines[-1] if view.step in ("interview", "final_question") and view.lines else None
    if asked and asked.seat == INVESTIGATOR and asked.step == "interview" and asked.kind == "said":
        return bot.say(Cue("answer", asked.text or ""))
    catalysed = stage.catalyzation
    if catalysed and catalysed.start and bot.offered(actions.Letters) and bot.quiet >= READING // 2:
        return actions.Letters(following(bot.key(), catalysed.start, catalysed.minute + 1)[-1])
    return None
