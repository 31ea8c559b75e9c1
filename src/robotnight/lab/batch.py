"""What every executor takes and gives: batches of games, and their tallies."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from robotnight.lab.plan import Plan, Tally

MOST_DEATHS = 5
"""A batch that has lost this many workers is taken to be what kills them."""


class LabError(Exception):
    """The work couldn't be done, through no fault of what was asked."""


class Batch(NamedTuple):
    case: int
    plan: Plan
    numbers: range


Results: TypeAlias = Iterator[tuple[Batch, Tally]]
