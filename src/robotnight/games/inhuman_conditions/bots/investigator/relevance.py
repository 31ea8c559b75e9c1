"""Whether a question makes sense after what has just been said."""

import re
from collections.abc import Sequence

from robotnight.games.inhuman_conditions.bots.investigator.testimony import Answer
from robotnight.games.inhuman_conditions.bots.listening import stems_of
from robotnight.games.inhuman_conditions.bots.suspect.words import full_words, stems
from robotnight.games.inhuman_conditions.content.investigator_lines import investigator_lines

_ENOUGH_BESIDES = 5
"""An answer that begins with a no needs this many words of substance to have a subject all the same."""


def gives_a_subject(answer: Answer) -> bool:
    """Tells whether "that", in the next question, would point at anything."""
    lists = investigator_lines().words
    substance = stems_of(answer.text).difference(stems(lists.shrugs))
    denies = re.search(lists.denial, " ".join(full_words(answer.text)))
    return answer.fault in (None, "one_word") and len(substance) >= (_ENOUGH_BESIDES if denies else 1)


def fits(question: str, answers: Sequence[Answer]) -> bool:
    asked = "\n".join(each.printed or each.asked for each in answers[-2:])
    text = answers[-1].text.lower() if answers else ""
    return all(
        re.search(fit.after, asked)
        and re.search(fit.needs, text)
        and not (fit.not_after and re.search(fit.not_after, asked))
        and not (fit.unless and re.search(fit.unless, text))
        for fit in investigator_lines().fits
        if re.search(fit.ask, question)
    )


def is_adrift(answers: Sequence[Answer]) -> bool:
    """Tells whether hardly any answer has to do with its question, or with anything said before it."""
    heard: frozenset[str] = frozenset()
    connected = 0
    for answer in answers:
        said = stems_of(answer.text)
        connected += answer.to_the_point or (answer.fault is None and not said.isdisjoint(heard))
        heard |= said
    return len(answers) >= 5 and 5 * connected < len(answers)
