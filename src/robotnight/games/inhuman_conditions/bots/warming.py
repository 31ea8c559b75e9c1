"""Loading the script and the word lists a piece at a time, in seconds when a bot has nothing to do."""

import re
from collections.abc import Callable
from functools import partial

from robotnight.games.inhuman_conditions.bots.investigator import english
from robotnight.games.inhuman_conditions.bots.listening import known_answers
from robotnight.games.inhuman_conditions.bots.suspect.catalogue import keyed
from robotnight.games.inhuman_conditions.bots.suspect.spelling import corrected
from robotnight.games.inhuman_conditions.content.script import script


def _compile_shapes() -> None:
    for shape in (shape for shapes in script().shapes.values() for shape in shapes if not shape.words):
        re.compile(shape.pattern)


_PIECES: tuple[Callable[[], object], ...] = (
    keyed,
    partial(english.rank, "word"),
    partial(english.flow, "any two words"),
    known_answers,
    partial(corrected, "mispelt"),
    _compile_shapes,
)
"""Each fills a cache that lasts as long as the process."""
_unloaded = iter(_PIECES)


def load_a_piece() -> bool:
    """Returns False once there is nothing left to load."""
    if piece := next(_unloaded, None):
        piece()
    return piece is not None
