"""What the Investigator's form has on it so far."""

from typing import Literal, TypeAlias

from msgspec import Struct

from robotnight.games.inhuman_conditions.rules.actions import AskMaze, Reason
from robotnight.games.inhuman_conditions.rules.cards import Penalty
from robotnight.games.inhuman_conditions.rules.table import Table

INVESTIGATOR, SUSPECT = 0, 1
MINUTES = 5


class Minute(Struct, frozen=True):
    """A finished or answered minute of Continuous Catalyzation."""

    letter: str | None
    struck: bool = False


class Sheet(Struct, frozen=True):
    discarded: tuple[Penalty, ...] = ()
    calibrations: int = 0
    retakes: int = 0
    swaps: int = 0
    question: AskMaze | None = None
    attempts: tuple[str, ...] = ()
    name: str | None = ""
    minutes: tuple[Minute, ...] = ()
    stamp: Literal["human", "robot"] | None = None
    heard_up_to: int = 0
    """This is how many lines there were when the Investigator last asked for something that must be typed."""
    minute: int = 0
    """This is which minute of Continuous Catalyzation is running."""
    reasons: tuple[Reason, ...] = ()
    """Here a reason's `line` is an index into the table's lines."""


Interviewing: TypeAlias = Table[Sheet]
