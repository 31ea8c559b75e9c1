"""Lines that would do as a reply, before the card has had its say."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from robotnight.games.inhuman_conditions.bots.suspect.catalogue import Subject


class Draft(NamedTuple):
    line: str
    source: str
    """This says where in the script it is from."""
    subject: Subject | None = None
    slots: Mapping[str, str] = {}
    """These hold words that were taken up from the question."""
    spare: bool = False
    """Another line answers more directly, so this is mostly for a Suspect who can't say that one."""


def about(subject: Subject, lines: Iterable[str], part: str = "") -> list[Draft]:
    source = f"{subject.source}, {part}" if part else subject.source
    return [Draft(line, source, subject, spare=subject.dodge or index > 0) for index, line in enumerate(lines)]
