"""Names and chat lines."""

import re
from collections.abc import Iterable
from itertools import chain, count

from robotnight.kernel.text import one_line
from robotnight.server import limits
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.room.decide.look_alike import look_alike


def clean_name(name: str) -> str:
    with refusing(Errors.bad_name):
        return one_line(name, "A name", limits.NAME_LENGTH)


def clean_chat(text: str) -> str:
    with refusing(Errors.bad_chat):
        return one_line(text, "A chat line", limits.CHAT_LENGTH)


def is_named(name: str, typed: str) -> bool:
    """Says whether a player's name is the one that was typed, with or without a number that tells it apart."""
    return look_alike(typed, name) or look_alike(typed, re.sub(r" \d+$", "", name))


def told_apart(name: str, others: Iterable[str]) -> str:
    """Gives the name, with a number after it if it looks like one of the others."""
    taken = list(others)
    choices = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in choices if not any(look_alike(each, other) for other in taken))
