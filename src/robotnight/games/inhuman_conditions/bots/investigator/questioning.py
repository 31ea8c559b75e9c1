"""What the asker says next. It is all read from the transcript, so a bot can take over a seat and carry on."""

import re
from collections.abc import Callable, Sequence

from robotnight.games.inhuman_conditions.bots.investigator import conduct, judgement
from robotnight.games.inhuman_conditions.bots.investigator.faults import control_in, is_closed
from robotnight.games.inhuman_conditions.bots.investigator.picking import picks
from robotnight.games.inhuman_conditions.bots.investigator.relevance import fits, gives_a_subject, is_adrift
from robotnight.games.inhuman_conditions.bots.investigator.testimony import Answer, has_one_of, is_press, testimony
from robotnight.games.inhuman_conditions.bots.suspect.words import full_words
from robotnight.games.inhuman_conditions.content.investigator_lines import Fault, Occasion, investigator_lines
from robotnight.games.inhuman_conditions.content.markup import filled
from robotnight.games.inhuman_conditions.rules.cards import Patient, Violent
from robotnight.games.inhuman_conditions.rules.checks import spots
from robotnight.games.inhuman_conditions.rules.scenarios.great_debate import DebateView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import SUSPECT
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.chance import Chance

_FOLLOWS_PRIMARY, _FOLLOWS_SECONDARY, _FOLLOWS_OTHER = 25, 75, 45
"""After each kind of question, it follows up a word this often, in percent."""
_LONG_ANSWER = 45
_BAFFLING: tuple[Fault, ...] = ("nonsense", "jumble", "repetition", "echo", "off_topic")
_MOST_CONTROLS = 3


class Questioning:
    def __init__(self, view: View, chance: Chance, is_safe: Callable[[str], bool]) -> None:
        self._view, self._chance, self._is_safe, self._lines = view, chance, is_safe, investigator_lines()
        self._alone, self._final = isinstance(view.stage, InterviewView), view.step == "final_question"
        self._asked = [line.text for line in view.lines if line.seat == view.seat and line.at is not None and line.text]
        self._said = "\n".join(self._asked)
        self._primary = [q for card in view.prompts if card.primary for q in card.prompt.questions]
        self._answers, self._last = self._heard()

    def line(self) -> str:
        last = self._last
        if last and last.fault and (press := self._press(last, last.fault)):
            return press
        lead = self._remark("final") if self._final else ""
        if last is None:
            sealed = bool(self._view.lines) and self._view.lines[-1].kind == "sealed"
            opening = self._remark("opening") if self._alone and not self._asked else ""
            return _joined(self._remark("sealed") if sealed and not self._view.own else opening, lead, self._question())
        if re.search(self._lines.words.tender, " ".join(full_words(last.text))):
            return _joined(self._remark("tender"), self._question())
        pointed = self._challenge(last.fault) if last.fault else self._on_a_tell(last)
        if control := self._control(last):
            return _joined(pointed, self._remark("control"), control)
        if not (pointed or self._final) and (follow_up := self._follow_up(last)):
            return follow_up
        follows = last.printed is not None and gives_a_subject(last)
        return _joined(pointed or self._on_the_words(last), lead, self._question(follows))

    def _heard(self) -> tuple[list[Answer], Answer | None]:
        """Returns the testimony of whoever is being questioned, and its last answer if that is still in the air."""
        view = self._view
        if view.own or not view.lines:
            return [], None
        seat = (
            SUSPECT
            if self._alone
            else view.stage.speaker
            if isinstance(view.stage, DebateView)
            else view.lines[-1].seat
        )
        if seat is None or not view.people[seat].modules:
            return [], None
        answers = testimony(view, seat)
        last = answers[-1] if answers else None
        fresh = (
            last
            and last.asked
            and (len(view.lines) - 1 in last.lines or (not last.lines and last.asked in self._asked[-2:]))
        )
        return answers, last if fresh and view.lines[-1].kind != "sealed" else None

    def _fresh(self, lines: Sequence[str], **slots: str) -> str:
        unsaid = [line for line in lines if not has_one_of(self._said, [line])]
        return filled(self._chance.choice(unsaid), slots) if unsaid else ""

    def _remark(self, occasion: Occasion) -> str:
        return self._fresh(self._lines.remarks[occasion])

    @property
    def _may_stay(self) -> bool:
        """Tells whether the next line can be for the same person, and about the same thing."""
        return not self._final and (self._alone or isinstance(self._view.stage, DebateView))

    def _press(self, last: Answer, fault: Fault) -> str:
        """Under Sealed Files the questions are about real life, so nobody is pressed."""
        if not self._may_stay or self._view.sealed_files or is_press(last.asked) or self._is_excused(fault):
            return ""
        return "" if self._warning() else self._fresh(self._lines.presses.get(fault, ()))

    def _is_excused(self, fault: Fault) -> bool:
        """One word may be all that a question needs, so only a run of them is remarked on."""
        *earlier, last = self._answers
        return fault == "one_word" and (is_closed(last.asked) or not (earlier and earlier[-1].fault))

    def _warning(self) -> str:
        due = self._alone and conduct.unwillingness(self._answers) >= conduct.WARNED_AT
        return self._remark("warning") if due and not has_one_of(self._said, self._lines.remarks["warning"]) else ""

    def _challenge(self, fault: Fault) -> str:
        return "" if self._is_excused(fault) else _joined(self._fresh(self._lines.challenges[fault]), self._warning())

    def _control(self, last: Answer) -> str:
        """Returns a control question, if there is reason to think that the Suspect isn't reading."""
        passed = conduct.controls(self._answers)
        if not self._alone or any(passed) or len(passed) >= _MOST_CONTROLS or last.fault == "silence":
            return ""
        baffling = sum(answer.fault in _BAFFLING for answer in self._answers)
        due = passed or baffling > 1 or (not self._final and is_adrift(self._answers))
        return self._fresh([control.ask for control in self._lines.controls]) if due else ""

    def _on_a_tell(self, last: Answer) -> str:
        view = self._view
        if control_in(last.asked):
            return self._remark("passed")
        if view.penalty and last.spotted(view.penalty.checks):
            return self._remark("penalty")
        cards = view.topics[0].robots if self._alone else []
        drives = [drive for card in cards if isinstance(card, Violent) for drive in card.drives]
        for drive in drives:
            if last.spotted(drive.checks) and sum(bool(each.spotted(drive.checks)) for each in self._answers) == 2:
                # Reading out a card that names the thing would invite it, and spoil the next answer as evidence.
                invites = any(spots(each.checks, drive.text) for each in drives)
                named = "" if invites else self._fresh(self._lines.remarks["named_drive"], word=drive.text)
                return named or self._remark("drive")
        for card in (card for card in cards if isinstance(card, Patient)):
            pushes = judgement.avoidances(view.topics[0], card.restriction, self._answers)
            if len(pushes) == 2 and pushes[-1] is last:
                return self._remark("avoided")
        return ""

    def _follow_up(self, last: Answer) -> str:
        if not self._may_stay or any(has_one_of(last.asked, lines) for lines in self._lines.follow_ups.values()):
            return ""
        often = (
            _FOLLOWS_PRIMARY
            if last.printed in self._primary
            else _FOLLOWS_SECONDARY
            if last.printed
            else _FOLLOWS_OTHER
        )
        if self._chance.below(100) >= often:
            return ""
        lines = (
            self._fresh([line for line in self._lines.follow_ups[kind] if fits(line, self._answers)], word=word)
            for kind, word in picks(last.text, self._said)
        )
        return next(filter(None, lines), "")

    def _on_the_words(self, last: Answer) -> str:
        words = full_words(last.text)
        manners: dict[Occasion, object] = {
            "laugh": re.search(self._lines.words.laugh, " ".join(words)),
            "asks_back": last.text.endswith("?") and "you" in words[-6:],
            "long": len(words) > _LONG_ANSWER,
        }
        lines = [self._remark(occasion) for occasion, shown in manners.items() if shown]
        mentions = self._lines.mentions
        for kind, word in picks(last.text, self._said):
            general = mentions["thing"] if kind in ("animal", "food", "vehicle", "place") else []
            lines.append(self._fresh(mentions[kind] + general, word=word))
        return next(filter(None, lines), "") or self._remark("plain")

    def _question(self, follows: bool = False) -> str:
        """A secondary question needs an answer to follow. An interview presses where the evidence is thinnest."""
        view = self._view
        lately = "\n".join(self._asked[-1 - self._alone :] if follows else ())
        modules = {
            card.module for card in view.prompts if card.primary and any(q in lately for q in card.prompt.questions)
        }
        heard = self._said if self._alone else "\n".join(line.text or "" for line in view.lines)
        printed = [q for card in view.prompts if card.primary or card.module in modules for q in card.prompt.questions]
        unasked = [q for q in printed if q not in heard and (q in self._primary or fits(q, self._answers))]
        # The two questions on a card are near twins.
        previous = "\n".join([*self._asked[-1:], *(each.printed or "" for each in self._answers[-1:])])
        cards = (card.prompt.questions for card in view.prompts)
        twins = {q for questions in cards if any(each in previous for each in questions) for q in questions}
        general = [q for q in self._lines.questions if q.partition("?")[0] not in heard]
        choices = [q for q in unasked if q not in twins] or general or unasked
        choices = self._chance.shuffled(list(filter(self._is_safe, choices)) or choices or printed)
        if not self._alone:
            return choices[0]
        (topic,) = view.topics
        doubts = list(zip(topic.robots, judgement.chances(view, self._answers, topic), strict=True))

        def worth(question: str) -> float:
            tests = (
                c * judgement.pressure(topic, r.restriction, question) ** 2 for r, c in doubts if isinstance(r, Patient)
            )
            return sum(tests) * (70 + self._chance.below(60))

        return max(choices, key=worth)


def _joined(*parts: str) -> str:
    """A pack's question may leave no room for what comes before it."""
    line = " ".join(filter(None, parts))
    return line if len(line) <= LINE_LENGTH else _joined(*parts[1:])
