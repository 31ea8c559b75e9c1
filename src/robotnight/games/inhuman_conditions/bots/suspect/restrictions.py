"""A Patient Robot's watch on its own tongue."""

import re
from collections.abc import Collection
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft
from robotnight.games.inhuman_conditions.content.markup import filled, worded
from robotnight.games.inhuman_conditions.content.script import Restriction, script
from robotnight.games.inhuman_conditions.rules.checks import Check, Words, spots
from robotnight.games.inhuman_conditions.rules.view import View

SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-Z“])")
_SHORTEST_CUT = 32


class Said(NamedTuple):
    text: str
    draft: Draft
    breaks: frozenset[int] = frozenset()
    """These are the pads of the restrictions that the markup says it breaks."""
    changed: frozenset[str] = frozenset()


class Forbidden(NamedTuple):
    pad: int
    checks: list[Check]
    module: str
    tag: str
    evasions: list[str]


class Restrictions:
    """The restrictions that a seat is under. For a Human there are none, and every line is safe."""

    def __init__(self, view: View, life: dict[str, str]) -> None:
        self._life = life
        self.held: list[Forbidden] = []
        for index, pad in enumerate(view.own.pads if view.own and view.own.in_force else ()):
            if pad.rule and pad.kind == "violation":
                module, tag, known = _lines_for(pad.text)
                checks = [*pad.rule.checks, *([Words(known.signs)] if known.signs else [])]
                self.held.append(Forbidden(index, checks, module, tag, known.evasions))

    def broken_by(self, text: str) -> set[int]:
        return {each.pad for each in self.held if spots(each.checks, text)}

    def is_safe(self, said: Said) -> bool:
        return not said.breaks and not self.broken_by(said.text)

    def worded(self, draft: Draft, tags: Collection[str] = ()) -> Said:
        """Returns the draft with the other words of these tags."""
        wording = worded(filled(draft.line, self._life), tags)
        breaks = frozenset(each.pad for each in self._tagged(draft) if each.tag in wording.plain)
        return Said(filled(wording.text, draft.slots), draft, breaks, wording.changed)

    def guarded(self, draft: Draft) -> Said | None:
        """Returns the draft in words that keep the restrictions, stopping short if need be, or else None."""
        said = self.worded(draft, [each.tag for each in self._tagged(draft)])
        sentences = SENTENCE_END.split(said.text)
        cuts = (" ".join(sentences[:count]) for count in range(len(sentences) - 1, 0, -1))
        versions = [said, *(said._replace(text=cut) for cut in cuts if len(cut) >= _SHORTEST_CUT)]
        return next(filter(self.is_safe, versions), None)

    def _tagged(self, draft: Draft) -> list[Forbidden]:
        return [each for each in self.held if draft.subject and each.module == draft.subject.module]


def _lines_for(text: str) -> tuple[str, str, Restriction]:
    for module, lines in script().modules.items():
        for tag, restriction in lines.restrictions.items():
            if restriction.text == text:
                return module, tag, restriction
    return "", "", Restriction(text)
