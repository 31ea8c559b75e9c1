"""The three steps that a match takes in a room. None changes the match that it is given.

Deciding takes a step to check it, and folding then takes the same one. So each step remembers its last result, which
saves a twelfth of a move's CPU in `benchmarks.servers`, and the whole of a second set-up.
"""

from collections import deque
from collections.abc import Callable
from operator import is_
from typing import Any, TypeVarTuple

from msgspec import Struct

from robotnight.kernel.match import Match
from robotnight.kernel.record import Record

Arguments = TypeVarTuple("Arguments")


def _remembering_the_last(step: Callable[[*Arguments], Match]) -> Callable[[*Arguments], Match]:
    """The result is used again only for the very same objects."""
    last: tuple[tuple[Any, ...], Match] | None = None

    def remembering(*arguments: *Arguments) -> Match:
        nonlocal last
        if (known := last) is None or not all(map(is_, known[0], arguments)):
            last = known = arguments, step(*arguments)
        return known[1]

    return remembering


_lately_set_up: deque[tuple[Record, Match]] = deque(maxlen=4)
"""A round's tables are all decided before any is folded. The slow set-ups are those of a few large tables."""


def set_up(record: Record) -> Match:
    """Folding a round makes each table's record anew, around the very same options."""
    for known, match in tuple(_lately_set_up):
        if known.options is record.options and known == record:
            return match
    _lately_set_up.append((record, match := Match.from_record(record)))
    return match


@_remembering_the_last
def advanced(match: Match, to: int) -> Match:
    if to > match.now:
        (match := match.copy()).advance(to - match.now)
    return match


@_remembering_the_last
def after_action(match: Match, seat: int, action: object) -> Match:
    """Raises IllegalAction if the game refuses. An action is typed if it has just been decided, and JSON in a log."""
    match = match.copy()
    (match.act_parsed if isinstance(action, Struct) else match.act)(seat, action)
    return match
