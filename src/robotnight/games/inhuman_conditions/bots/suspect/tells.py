"""What a card adds to a line: drives, Penalties, and the word about the Background that covers for them."""

import re
from collections.abc import Sequence

from robotnight.games.inhuman_conditions.bots.mind import Cue, Utterance
from robotnight.games.inhuman_conditions.bots.suspect.echo import noun_in
from robotnight.games.inhuman_conditions.bots.suspect.question import read
from robotnight.games.inhuman_conditions.bots.suspect.restrictions import SENTENCE_END, Said
from robotnight.games.inhuman_conditions.bots.suspect.voice import Voice
from robotnight.games.inhuman_conditions.content.markup import filled, slots_in, worded
from robotnight.games.inhuman_conditions.content.script import Drive, script
from robotnight.games.inhuman_conditions.rules.cards import Violent, performed
from robotnight.games.inhuman_conditions.rules.checks import Check, spots
from robotnight.games.inhuman_conditions.rules.private_taps import DRIVES_NEEDED
from robotnight.games.inhuman_conditions.rules.scenarios.calibration_night import NightView
from robotnight.games.inhuman_conditions.rules.scenarios.interview import InterviewView
from robotnight.games.inhuman_conditions.rules.talk import LINE_LENGTH
from robotnight.games.inhuman_conditions.rules.view import PadView, View

UNCHECKED_SLIPS = 20
"""The bot can't tell when it breaks a pack's restriction that has no check, so it owns up to this percentage."""

_SHORT_ANSWER = 130
_PERMA_ANSWERS = 3
_BEHIND, _FAR_BEHIND = 0.3, 1.5
"""These count the servings of a drive by which a Violent Robot trails an even pace."""


class Tells:
    def __init__(self, view: View, cue: Cue, voice: Voice) -> None:
        self._view, self._cue, self._voice, self._manner = view, cue, voice, voice.manner
        self._pads = view.own.pads if view.own and view.own.in_force else []
        self._answering = cue.occasion in ("answer", "retort")
        self._pursued = [] if cue.occasion == "ask" else self._due()
        self._drives = {index: _lines_for(self._pads[index].text) for index in self._pursued}
        voice.urges = [(module, tag) for module, tag, _ in self._drives.values()]

    def added_to(self, said: Said) -> Utterance:
        view, pads, happens = self._view, self._pads, self._voice.happens
        if not (pads and view.own):
            return Utterance(said.text[:LINE_LENGTH])
        text, served = said.text, set()
        for index, (_, tag, drive) in self._drives.items():
            if rule := pads[index].rule:
                ways = drive.ways or [f"{{}} {performed(rule)}"]
                if worked_in := text if tag in said.changed else self._wrapped(text, ways, rule.checks, needed=True):
                    text = worked_in
                    served.add(index)
        penalty = next(index for index, pad in enumerate(pads) if pad.kind == "penalty")
        owed = penalty in self._pursued or (
            view.own.debt > 0 and (self._cue.last_chance or happens(self._manner.patient_pays))
        )
        if self._answering and isinstance(view.stage, NightView):
            text = self._with_aside(text)
        elif not (served or owed):
            text = self._with_cover(text)
        paid = self.with_penalty(text) if owed else None
        text = (paid or text)[:LINE_LENGTH]
        counted = served | said.breaks | self._voice.restrictions.broken_by(text)
        taps = [index for index, pad in enumerate(pads) if self._counts(pad, text, index in counted)]
        return Utterance(text, (*([penalty] if paid else []), *taps))

    def with_penalty(self, text: str) -> str | None:
        penalty = self._view.penalty
        assert penalty is not None
        ways = script().penalties.get(penalty.id) or [f"{{}} {performed(penalty)}"]
        return self._wrapped(text, ways, penalty.checks, needed=True)

    def _counts(self, pad: PadView, text: str, known: bool) -> bool:
        if pad.rule is None or pad.count == pad.goal:
            return False
        if any(
            each.pad == self._pads.index(pad) and not (each.checks or each.tag)
            for each in self._voice.restrictions.held
        ):
            return self._voice.happens(UNCHECKED_SLIPS)
        return known or spots(pad.rule.checks, text)

    def _due(self) -> list[int]:
        """Returns the drives to work into this line, from the two that are nearest to done."""
        chance = self._voice.chance
        left = {index: pad.goal - pad.count for index, pad in enumerate(self._pads) if pad.goal}
        nearest = sorted(chance.shuffled(left), key=left.__getitem__)[:DRIVES_NEEDED]
        unfinished = chance.shuffled(index for index in nearest if left[index])
        if self._cue.last_chance or not unfinished or not isinstance(self._view.stage, InterviewView):
            return unfinished
        needed = sum(self._pads[index].goal or 0 for index in nearest)
        now = max((line.at or 0 for line in self._view.lines[-1:]), default=0)
        if skips := self._view.stage.skips:  # Each answer lets the Investigator skip ahead, perhaps all at once.
            now = max(now, skips.length * sum(bool(asked) for asked, _ in self._voice.recall.exchanges))
        behind = needed * now / self._manner.obsession_ms - (needed - sum(left[index] for index in nearest))
        presses = behind > _FAR_BEHIND or (behind > _BEHIND and self._voice.happens(self._manner.violent_presses))
        return unfinished[:1] if presses else []

    def _wrapped(
        self, text: str, ways: Sequence[str], checks: Sequence[Check] = (), needed: bool = False
    ) -> str | None:
        """Returns the text inside one of the ways. One that has been used before is taken only if it is needed."""
        voice = self._voice
        slots = voice.recall.life | {"": text, "short": SENTENCE_END.split(text)[0]}
        slots |= {"noun": noun} if (noun := noun_in(read(self._cue.to))) else {}
        usable = [way for way in ways if slots_in(way.lower()) <= slots.keys()]
        fresh, broken = voice.recall.fresh(usable), voice.restrictions.broken_by(text)
        if needed and not fresh:
            leads = voice.recall.fresh(script().patter.insistings)[:1]
            fresh = [f"{{}} {lead}{way[2:]}" for lead in leads for way in usable if re.match(r"\{\} [A-Z(]", way)]
            usable += fresh
        lines = [(way, filled(worded(way).text, slots)) for way in voice.chance.shuffled(usable if needed else fresh)]
        ranked = [
            (
                bool(voice.restrictions.broken_by(line) - broken),
                bool(checks) and not spots(checks, line),
                way not in fresh,
                at,
            )
            for at, (way, line) in enumerate(lines)
            if len(line) <= LINE_LENGTH or (needed and len(text) < _SHORT_ANSWER)
        ]
        return lines[min(ranked)[-1]][1] if ranked and (needed or not min(ranked)[0]) else None

    def _with_cover(self, text: str) -> str:
        """Adds one thing at most that no card calls for. More than one in a line sounds like nobody."""
        recall, happens, manner = self._voice.recall, self._voice.happens, self._manner
        lately = [answer for asked, answer in recall.exchanges if asked][1 - _PERMA_ANSWERS :]
        asides = [*recall.character.asides, *script().patter.trade_asides]
        mentioned = any(recall.is_in(aside, answer) for aside in asides for answer in lately)
        aside_is_due = self._answering and len(lately) == _PERMA_ANSWERS - 1 and not mentioned
        if aside_is_due and self._view.perma_penalty:
            return self._with_aside(text)
        innocent = not any(pad.rule for pad in self._pads)
        if innocent and self._cue.occasion != "ask" and happens(manner.human_penalty):
            return self.with_penalty(text) or text
        if self._answering and happens(manner.rambles):
            return self._wrapped(text, _ways_in_play(self._view)) or text
        has_room = len(text) <= _SHORT_ANSWER and recall.fresh(recall.character.asides)
        return self._with_aside(text) if aside_is_due and has_room and happens(manner.mentions_background) else text

    def _with_aside(self, text: str) -> str:
        own = [f"{{}} {aside}" for aside in self._voice.recall.character.asides]
        spare = [f"{{}} {aside}" for aside in script().patter.trade_asides]
        return self._wrapped(text, own) or self._wrapped(text, spare) or self._wrapped(text, own, needed=True) or text


def _lines_for(text: str) -> tuple[str, str, Drive]:
    for module, lines in script().modules.items():
        for tag, drive in lines.drives.items():
            if drive.text == text:
                return module, tag, drive
    return "", "", Drive(text, [])


def _ways_in_play(view: View) -> list[str]:
    """Returns what a Violent Robot might say at this table."""
    cards = [card for topic in view.topics[:1] for card in topic.robots if isinstance(card, Violent)]
    return [way for card in cards for drive in card.drives for way in _lines_for(drive.text)[2].ways]
