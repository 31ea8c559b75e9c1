"""`llm`: the timing and choices of `sharp`, with words and judgement from a language model.

The model is only ever a player. It rules on its own sentences, as any Robot does, and never on a person's.
"""

import copy
import re
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from robotnight.games.inhuman_conditions.bots import briefing
from robotnight.games.inhuman_conditions.bots.investigator.conduct import unwillingness
from robotnight.games.inhuman_conditions.bots.investigator.testimony import testimony
from robotnight.games.inhuman_conditions.bots.mind import Cue, Utterance
from robotnight.games.inhuman_conditions.bots.scripted_mind import ScriptedMind
from robotnight.games.inhuman_conditions.bots.sharp import SharpBot
from robotnight.games.inhuman_conditions.bots.taps import taps_for
from robotnight.games.inhuman_conditions.rules.actions import MOST_REASONS, Action, Reason
from robotnight.games.inhuman_conditions.rules.checks import words_of
from robotnight.games.inhuman_conditions.rules.scenarios.interview_sheet import SUSPECT
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.games.inhuman_conditions.rules.view import Own, View
from robotnight.kernel.bots import Consultation
from robotnight.kernel.text import one_line

Percent = Annotated[int, Meta(ge=0, le=100)]
_LONGEST_REPLY = 4000
_WHOLE_SENTENCES = re.compile(r".*[.?!](?= |$)")


class Speech(Struct, frozen=True):
    say: str
    counts: list[str] = []
    """These are the labels of the speaker's own rules that the line touches."""
    violent_percent: Percent = 0


class Ratings(Struct, frozen=True):
    robot_percent: dict[str, Percent]
    deciding_answers: list[int] = []
    """In an interview, these number the Suspect's lines that it went by."""


class _NoReply(Struct, frozen=True):
    """The model failed, so the script stands in for it."""


class _Undecided(Exception):
    def __init__(self, consultation: Consultation, purpose: object, labels: Sequence[str] | None = None) -> None:
        self.consultation, self.purpose, self.labels = consultation, purpose, labels


class ModelMind:
    def __init__(self, seed: bytes) -> None:
        self._script = ScriptedMind(seed)
        self._danger: float | None = 0.0
        """The model gives the danger with each line. It is None after a line that the script covered."""
        self.replies: list[tuple[object, Speech | Ratings | _NoReply]] = []
        """Each reply is kept with its purpose until the choice is made, which may need a judgement and words."""

    def _reply_to(self, purpose: object) -> Speech | Ratings | _NoReply | None:
        return next((reply for asked_for, reply in self.replies if asked_for == purpose), None)

    def words(self, view: View, cue: Cue) -> Utterance:
        if cue.occasion == "make_amends" and view.own and not _has_more_to_do(view.own):
            return self._script.words(view, cue)  # Small talk is not worth a request, nor the wait for one.
        speech = self._reply_to(cue)
        if isinstance(speech, _NoReply):
            self._danger = None
            return self._script.words(view, cue)
        if not isinstance(speech, Speech):
            raise _Undecided(briefing.for_speech(view, cue), cue)
        self._danger = speech.violent_percent / 100
        if view.own and _reads_out_its_card(view.own, speech.say):
            return self._script.words(view, cue)
        return Utterance(speech.say, taps_for(view, speech.say, speech.counts))

    def suspicions(self, view: View, seats: list[int]) -> list[float]:
        ratings, labels = self._reply_to(seats), [briefing.label(seat) for seat in seats]
        if isinstance(ratings, _NoReply):
            return self._script.suspicions(view, seats)
        if not isinstance(ratings, Ratings):
            raise _Undecided(briefing.for_ratings(view, seats), seats, labels)
        return [
            max(ratings.robot_percent[label] / 100, _is_stalling(view, seat))
            for label, seat in zip(labels, seats, strict=True)
        ]

    def danger(self, view: View, seat: int) -> float:
        return self._script.danger(view, seat) if self._danger is None else self._danger

    def reasons(self, view: View, robot: bool) -> tuple[Reason, ...]:
        """The model names the lines that it went by. It stamps early only on what it has just heard."""
        ratings, places = self._reply_to([SUSPECT]), briefing.answers_of(view)
        by_script = isinstance(ratings, _NoReply) or (ratings is None and self._danger is None)
        if by_script or _is_stalling(view, SUSPECT):
            return self._script.reasons(view, robot)
        numbers = ratings.deciding_answers if isinstance(ratings, Ratings) else [len(places)]
        named = sorted({places[number - 1] for number in numbers[:MOST_REASONS] if 0 < number <= len(places)})
        return tuple(Reason("hunch", place) for place in named)


class LanguageModelBot:
    def __init__(self, seed: bytes) -> None:
        self._mind = ModelMind(seed)
        self._player = SharpBot(seed, self._mind)
        self._awaited: tuple[object, Sequence[str] | None] = (None, None)

    def choose(self, view: View, legal: Sequence[Action]) -> Action | Consultation | None:
        # A choice that needs the model is taken again from the start, once the reply is in.
        before = copy.deepcopy((self._mind, self._player))
        try:
            action = self._player.choose(view, legal)
        except _Undecided as undecided:
            self._mind, self._player = before
            self._awaited = undecided.purpose, undecided.labels
            return undecided.consultation
        self._mind.replies.clear()
        return action

    def heed(self, reply: object) -> None:
        purpose, labels = self._awaited
        kind: Any = Speech if labels is None else Ratings
        try:
            understood: Speech | Ratings = msgspec.convert(reply, kind, strict=False)
        except msgspec.ValidationError:
            raise ValueError("The reply doesn't fit the schema.") from None
        if isinstance(understood, Speech):
            understood = msgspec.structs.replace(understood, say=_shortened(understood.say))
        elif not set(labels or ()) <= set(understood.robot_percent):
            raise ValueError("The reply leaves a player out.")
        self._mind.replies.append((purpose, understood))

    def do_without(self) -> None:
        self._mind.replies.append((self._awaited[0], _NoReply()))


def _has_more_to_do(own: Own) -> bool:
    return own.owes and own.obsession_ends is None


def _is_stalling(view: View, seat: int) -> bool:
    """A small model will certify anything, so the script has its say on whether there were answers at all."""
    return unwillingness(testimony(view, seat)) > 0


def _shortened(text: str) -> str:
    """An endpoint that enforces the schema stops the model at the limit, in the middle of a word."""
    cut_off = len(text) == briefing.LONGEST_LINE
    text = one_line(text, "A reply", _LONGEST_REPLY)
    if cut_off and (sentences := _WHOLE_SENTENCES.match(text)):
        return sentences[0]
    return one_line(text if len(text) <= LINE_LENGTH else text[: LINE_LENGTH - 1] + "…", "A reply", LINE_LENGTH)


def _reads_out_its_card(own: Own, text: str) -> bool:
    said = " ".join(words_of(text))
    return any(" ".join(words_of(pad.text)) in said for pad in own.pads if pad.text)
