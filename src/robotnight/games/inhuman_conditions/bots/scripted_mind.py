"""Words from the script, put together to suit the bot's own card."""

from collections.abc import Sequence

from robotnight.games.inhuman_conditions.bots import judgement
from robotnight.games.inhuman_conditions.bots.listening import known_answers, sample_question
from robotnight.games.inhuman_conditions.bots.mind import Cue, Utterance
from robotnight.games.inhuman_conditions.content.script import Character, script
from robotnight.games.inhuman_conditions.rules.cards import Patient, Violent, performed
from robotnight.games.inhuman_conditions.rules.checks import Check, spots
from robotnight.games.inhuman_conditions.rules.private_taps import DRIVES_NEEDED
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import NightView
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import SUSPECT
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.games.inhuman_conditions.rules.view import PadView, View
from robotnight.kernel.chance import Chance

# In percent. A Human does a little of everything that gives a Robot away, or one sign would be proof.
HUMAN_DODGES, HUMAN_RAMBLES, HUMAN_PENALTY = 10, 18, 6
PATIENT_SLIPS, PATIENT_PAYS = 22, 55
VIOLENT_PRESSES, VIOLENT_DOUBLES = 90, 30
MENTIONS_BACKGROUND = 35
UNCHECKED_SLIPS = 20
"""The bot can't tell when it breaks a restriction that has no check, so it owns up to this share of its lines."""

_ROOM_FOR_A_PENALTY = 90
_PERMA_ANSWERS = 3


def character_of(view: View) -> Character:
    background = None if view.seat is None else view.people[view.seat].background
    if background and background.id == "janitor":
        return script().patter.janitor
    return script().characters.get(background.id if background else "", script().characters["sealed-file"])


class ScriptedMind:
    def __init__(self, seed: bytes) -> None:
        self._chance = Chance(seed, "scripted mind")
        self._without_background = 0

    def words(self, view: View, cue: Cue) -> Utterance:
        if cue.occasion == "perform_penalty":
            small_talk = self._least_heard(view, script().patter.small_talk)
            return Utterance(self._with_penalty(view, small_talk)[:LINE_LENGTH])
        if cue.occasion == "introduce":
            return Utterance(self._least_heard(view, character_of(view).introductions))
        text = self._question(view) if cue.occasion == "ask" else self._opening(view, cue)
        if view.own is None or not view.own.in_force:
            return Utterance(text)
        return self._in_character(view, view.own.pads, view.own.debt, cue, text)

    def suspicions(self, view: View, seats: list[int]) -> list[float]:
        if isinstance(view.stage, InterviewView):
            return [sum(judgement.chances(view, seat, view.topics[0], view.step == "verdict")) for seat in seats]
        return [judgement.suspicion(view, seat) for seat in seats]

    def danger(self, view: View, seat: int) -> float:
        (topic,) = view.topics
        chances = judgement.chances(view, seat, topic)
        return sum(chance for card, chance in zip(topic.robots, chances, strict=True) if isinstance(card, Violent))

    def _happens(self, percent: int) -> bool:
        return self._chance.below(100) < percent

    def _least_heard(self, view: View, lines: Sequence[str]) -> str:
        heard = " ".join(line.text or "" for line in view.lines)
        return min(self._chance.shuffled(lines), key=lambda line: heard.count(line.replace("{}", "").strip()))

    def _all_heard(self, view: View, lines: Sequence[str]) -> bool:
        return all(any(line in (heard.text or "") for heard in view.lines) for line in lines)

    def _safe(self, view: View, lines: Sequence[str]) -> list[str]:
        checks = [check for pad in (view.own.pads if view.own else ()) for check in _forbidden(pad)]
        return [line for line in lines if not spots(checks, line)]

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

    def _opening(self, view: View, cue: Cue) -> str:
        patter, question = script().patter, sample_question(cue.to)
        if cue.occasion in ("answer", "retort") and question:
            return self._answer(view, question, cue.last_chance)
        lines = {
            "answer": patter.deflections,
            "make_amends": patter.small_talk,
            "parting_joke": patter.parting_jokes,
            "stump_speech": patter.stump_speeches,
            "challenge": patter.challenges,
            "retort": patter.retorts,
            "closing_remarks": patter.closing_remarks,
        }[cue.occasion]
        if isinstance(view.stage, DebateView):
            office, value = view.stage.office or "this office", view.stage.value or "our values"
            lines = [line.replace("{office}", office).replace("{value}", value) for line in lines]
        line = self._least_heard(view, self._safe(view, lines) or lines)
        if cue.occasion != "stump_speech":
            return line
        background = None if view.seat is None or view.sealed_files else view.people[view.seat].background
        return f"{character_of(view).name}{f': {background.text}' if background else ''}. {line}"

    def _answer(self, view: View, question: str, last_chance: bool) -> str:
        answers = known_answers()[question]
        if not (view.own and any(pad.kind == "violation" for pad in view.own.pads)):
            dodging = self._happens(HUMAN_DODGES) or self._all_heard(view, answers.plain)
            spent = self._all_heard(view, answers.dodges)
            return self._least_heard(view, answers.dodges if dodging and not spent else answers.plain)
        if not last_chance and self._happens(PATIENT_SLIPS) and not self._all_heard(view, answers.plain):
            return self._least_heard(view, answers.plain)
        safe = self._safe(view, answers.plain)
        if len(safe) <= 2 or self._all_heard(view, safe):
            safe += self._safe(view, answers.dodges)
        return self._least_heard(view, safe or answers.dodges)

    def _in_character(self, view: View, pads: list[PadView], debt: int, cue: Cue, text: str) -> Utterance:
        penalty = next(index for index, pad in enumerate(pads) if pad.kind == "penalty")
        pursued = [] if cue.occasion == "ask" else self._pursued(pads, cue.last_chance)
        asides = [self._aside(view, pads[index]) for index in pursued if index != penalty]
        if cue.occasion in ("answer", "retort"):
            asides += self._flavour(view, rambling=not pursued)
        served = set()
        for index, aside in zip([*(each for each in pursued if each != penalty), None, None], asides, strict=False):
            if len(text) + len(aside) < LINE_LENGTH - _ROOM_FOR_A_PENALTY:
                text = f"{text} {aside}"
                served.add(index)
        taps = [index for index, pad in enumerate(pads) if self._counts(pad, text, index in served)]
        if (debt and (cue.last_chance or self._happens(PATIENT_PAYS))) or penalty in pursued:
            return Utterance(self._with_penalty(view, text)[:LINE_LENGTH], (penalty, *taps))
        by_accident = cue.occasion != "ask" and not any(pad.rule for pad in pads) and self._happens(HUMAN_PENALTY)
        return Utterance((self._with_penalty(view, text) if by_accident else text)[:LINE_LENGTH], tuple(taps))

    def _counts(self, pad: PadView, text: str, served: bool) -> bool:
        if pad.rule is None or pad.count == pad.goal:
            return False
        if pad.kind == "violation" and not pad.rule.checks:
            return self._happens(UNCHECKED_SLIPS)
        return served or spots(pad.rule.checks, text)

    def _pursued(self, pads: list[PadView], last_chance: bool) -> list[int]:
        """Returns the drives to work into this line, from the two that are nearest to done."""
        left = {index: pad.goal - pad.count for index, pad in enumerate(pads) if pad.goal}
        nearest = sorted(self._chance.shuffled(left), key=left.__getitem__)[:DRIVES_NEEDED]
        unfinished = self._chance.shuffled(index for index in nearest if left[index])
        if last_chance or not unfinished:
            return unfinished
        return unfinished[: 1 + self._happens(VIOLENT_DOUBLES)] if self._happens(VIOLENT_PRESSES) else []

    def _aside(self, view: View, pad: PadView) -> str:
        assert pad.rule is not None
        return self._least_heard(view, _asides(view).get(pad.text, [performed(pad.rule)]))

    def _flavour(self, view: View, rambling: bool) -> list[str]:
        """Returns a word about the Background, and now and then a remark that a Violent Robot might have made."""
        found = []
        overdue = view.perma_penalty is not None and self._without_background >= _PERMA_ANSWERS - 1
        if isinstance(view.stage, NightView) or overdue or self._happens(MENTIONS_BACKGROUND):
            asides = character_of(view).asides
            found.append(self._least_heard(view, self._safe(view, asides) or asides))
        self._without_background = 0 if found else self._without_background + 1
        remarks = self._safe(view, [line for lines in _asides(view).values() for line in lines])
        if rambling and remarks and self._happens(HUMAN_RAMBLES):
            found.insert(0, self._least_heard(view, remarks))
        return found

    def _with_penalty(self, view: View, text: str) -> str:
        assert view.penalty is not None
        ways = script().penalties.get(view.penalty.id, [f"{{}} {performed(view.penalty)}"])
        return self._least_heard(view, self._safe(view, ways) or ways).replace("{}", text)


def _forbidden(pad: PadView) -> list[Check]:
    return pad.rule.checks if pad.rule and pad.kind == "violation" else []


def _asides(view: View) -> dict[str, list[str]]:
    """Returns the asides for the module's drives, where Violent Robots are in play."""
    (topic, *others) = view.topics
    known = script().modules.get(topic.id)
    return known.asides if known and not others else {}
