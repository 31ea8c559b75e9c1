"""Picking one of the lines that would do, in the words that the bot's card allows."""

from collections.abc import Iterable
from itertools import chain

from robotnight.games.inhuman_conditions.bots.suspect.drafts import Draft
from robotnight.games.inhuman_conditions.bots.suspect.manner import Manner
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall
from robotnight.games.inhuman_conditions.bots.suspect.restrictions import Restrictions, Said
from robotnight.games.inhuman_conditions.content.markup import tags_in
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.kernel.chance import Chance


class Voice:
    def __init__(
        self, chance: Chance, manner: Manner, recall: Recall, restrictions: Restrictions, careful: bool
    ) -> None:
        self.chance, self.manner, self.recall, self.restrictions = chance, manner, recall, restrictions
        self._careful = careful
        """There is no time left to pay for a slip."""
        self.urges: list[tuple[str, str]] = []
        """These are the modules and tags of the drives that it would like to serve."""

    def happens(self, percent: int) -> bool:
        return self.chance.below(100) < percent

    def pick(self, steps: Iterable[list[Draft]]) -> Said:
        """Says something from the first step that has anything to say."""
        patter = script().patter
        deflections = ([Draft(line, "deflection") for line in self.recall.fresh(patter.deflections)] for _ in range(1))
        for drafts in chain(steps, deflections):
            if drafts and (said := self._from(self.chance.shuffled(drafts))):
                return said
        return self._last_resort()

    def _last_resort(self) -> Said:
        """Pairs of lines outlast the longest interview."""
        patter = script().patter
        pairs = [f"{one} {other}" for one in patter.deflections for other in patter.small_talk]
        unsaid = [pair for pair in pairs if pair not in self.recall.own] or pairs
        line = self.chance.choice(unsaid)
        return Said(line, Draft(line, "deflection"))

    def _from(self, drafts: list[Draft]) -> Said | None:
        plain = sorted(drafts, key=lambda draft: draft.spare)
        if not self.restrictions.held:
            return self._unrestricted(plain[::-1] if self.happens(self.manner.human_dodges) else plain)
        slip = self.restrictions.worded(plain[0])
        if not self._careful and self.happens(self.manner.patient_slips):
            return slip
        if safe := next(filter(None, map(self.restrictions.guarded, drafts)), None):
            return safe
        # An evasion fits only a question that pushes at the restriction, as one does if all its answers break it.
        says = plain[0].subject.says if plain[0].subject and plain[0].line in plain[0].subject.says else []
        answers = [*drafts, *(plain[0]._replace(line=line) for line in says if line != plain[0].line)]
        pushed = len(answers) > 1 and not any(map(self.restrictions.guarded, answers))
        if not self._careful and (not pushed or self.happens(self.manner.patient_gives_in)):
            return slip
        broken = slip.breaks | self.restrictions.broken_by(slip.text)
        evasions = self.recall.fresh(x for each in self.restrictions.held if each.pad in broken for x in each.evasions)
        options = (self.restrictions.guarded(Draft(line, "evasion")) for line in self.chance.shuffled(evasions))
        return next(filter(None, options), None if self._careful else slip)

    def _unrestricted(self, drafts: list[Draft]) -> Said:
        for module, tag in self.urges:
            for draft in drafts:
                if draft.subject and draft.subject.module == module and tag in tags_in(draft.line):
                    return self.restrictions.worded(draft, [tag])
        draft = drafts[0]
        lines = script().modules.get(draft.subject.module) if draft.subject else None
        roundabout = sorted(tags_in(draft.line) & lines.restrictions.keys()) if lines else []
        return self.restrictions.worded(draft, roundabout[:1] if self.happens(self.manner.human_talks_round) else [])
