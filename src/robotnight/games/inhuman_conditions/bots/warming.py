"""Loading the script and the word lists a piece at a time, in seconds when a bot has nothing to do."""

import re
from collections.abc import Callable
from functools import partial

from robotnight.games.inhuman_conditions.bots.investigator import english
from robotnight.games.inhuman_conditions.bots.listening import known_answers
from robotnight.games.inhuman_conditions.bots.suspect.catalogue import keyed
from robotnight.games.inhuman_conditions.bots.suspect.recall import Recall, openings
from robotnight.games.inhuman_conditions.bots.suspect.spelling import corrected
from robotnight.games.inhuman_conditions.content.markup import marks
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.cards import Violent
from robotnight.games.inhuman_conditions.rules.checks import Check, Words, spots
from robotnight.games.inhuman_conditions.rules.view import View


def _prepare_shapes() -> None:
    for line in script().shape_questions:
        marks(line)
    for shape in (shape for shapes in script().shapes.values() for shape in shapes if not shape.words):
        re.compile(shape.pattern)


_PIECES: tuple[Callable[[], object], ...] = (
    keyed,
    partial(english.rank, "word"),
    partial(english.flow, "any two words"),
    known_answers,
    openings,
    partial(corrected, "mispelt"),
    _prepare_shapes,
)
"""Each fills a cache that lasts as long as the process."""
_unloaded = iter(_PIECES)
_loaded_modules: set[str] = set()


def load_a_piece(view: View) -> bool:
    """Returns False once there is nothing left to load."""
    if piece := next(_unloaded, None):
        piece()
        return True
    # Every card of the module is loaded, so that the time taken says nothing of the bot's own.
    for topic in (topic for topic in view.topics if topic.id not in _loaded_modules):
        _loaded_modules.add(topic.id)
        lines = script().modules.get(topic.id)
        checks: list[Check] = [Words(each.signs) for each in lines.restrictions.values() if each.signs] if lines else []
        for card in topic.robots:
            rules = card.drives if isinstance(card, Violent) else [card.restriction]
            checks += [check for rule in rules for check in rule.checks]
        for check in checks:
            spots([check], "any words")
        Recall(view)  # After a restart, this finds the subjects of the answers so far.
        return True
    return False
