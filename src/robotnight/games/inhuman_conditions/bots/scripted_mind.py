"""Words from the script, put together to suit the bot's own card."""

from collections.abc import Sequence

from robotnight.games.inhuman_conditions.bots import judgement
from robotnight.games.inhuman_conditions.bots.listening import known_answers
from robotnight.games.inhuman_conditions.bots.mind import Cue, Utterance
from robotnight.games.inhuman_conditions.bots.suspect.life import character_of as character_of
from robotnight.games.inhuman_conditions.bots.suspect.manner import SHARP, Manner
from robotnight.games.inhuman_conditions.bots.suspect.restrictions import Restrictions
from robotnight.games.inhuman_conditions.bots.suspect.speech import speak
from robotnight.games.inhuman_conditions.rules.cards import Patient, Violent
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import SUSPECT
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.chance import Chance


class ScriptedMind:
    def __init__(self, seed: bytes, manner: Manner = SHARP) -> None:
        self._chance, self._manner = Chance(seed, "scripted mind"), manner

    def words(self, view: View, cue: Cue) -> Utterance:
        question = self._question(view) if cue.occasion == "ask" else ""
        return speak(view, cue, self._chance, self._manner, question).utterance

    def suspicions(self, view: View, seats: list[int]) -> list[float]:
        if isinstance(view.stage, InterviewView):
            return [sum(judgement.chances(view, seat, view.topics[0], view.step == "verdict")) for seat in seats]
        return [judgement.suspicion(view, seat) for seat in seats]

    def danger(self, view: View, seat: int) -> float:
        (topic,) = view.topics
        chances = judgement.chances(view, seat, topic)
        return sum(chance for card, chance in zip(topic.robots, chances, strict=True) if isinstance(card, Violent))

    def _least_heard(self, view: View, lines: Sequence[str]) -> str:
        heard = " ".join(line.text or "" for line in view.lines)
        return min(self._chance.shuffled(lines), key=lambda line: heard.count(line.replace("{}", "").strip()))

    def _safe(self, view: View, lines: Sequence[str]) -> list[str]:
        restrictions = Restrictions(view, {})
        return [line for line in lines if not restrictions.broken_by(line)]

    def _question(self, view: View) -> str:
        """A follow-up needs a fresh answer to follow. In an interview it presses where the evidence is thinnest."""
        asked = [line.text for line in view.lines if line.seat == view.seat and line.at is not None]
        primary = {q for card in view.prompts if card.primary for q in card.prompt.questions}
        sealed = bool(view.lines) and view.lines[-1].kind == "sealed"
        may_follow = bool(asked) and asked[-1] in primary and view.step != "final_question" and not sealed
        if isinstance(view.stage, DebateView):
            may_follow = may_follow and [line.seat for line in view.lines[-2:]] == [view.seat, view.stage.speaker]
        cards = [card for card in view.prompts if card.primary or may_follow]
        questions = [question for card in cards for question in card.prompt.questions]
        questions = [question for question in questions if question in known_answers()] or questions
        if not isinstance(view.stage, InterviewView):
            return self._least_heard(view, self._safe(view, questions) or questions)
        (topic,) = view.topics
        doubts = list(zip(topic.robots, judgement.chances(view, SUSPECT, topic), strict=True))

        def worth(question: str) -> tuple[int, float]:
            tests = sum(c * judgement.pressure(question, r.restriction) for r, c in doubts if isinstance(r, Patient))
            return -asked.count(question), tests * (70 + self._chance.below(60))

        return max(questions, key=worth)
