"""Names and chat lines: kept as typed, less what could disguise them or upset the text around them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from robotnight.server import limits
from robotnight.server.refusal import Refusal

# Control characters, and the marks that override the direction of the text after them.
_DISRUPTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(name: str) -> str:
    return _clean(name, "bad_name", "A name", limits.NAME_LENGTH)


def clean_chat(text: str) -> str:
    return _clean(text, "bad_chat", "A chat line", limits.CHAT_LENGTH)


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    taken = {_look(other) for other in others}
    numbered = (f"{name} {number}" for number in count(2))
    return name if _look(name) not in taken else next(each for each in numbered if _look(each) not in taken)


def _clean(text: str, code: str, what: str, longest: int) -> str:
    text = " ".join(_DISRUPTIVE.sub(" ", unicodedata.normalize("NFC", text)).split())
    if len(text) > longest:
        raise Refusal(code, f"{what} can have at most {longest} characters, and this has {len(text)}.")
    if not _look(text):
        raise Refusal(code, f"{what} can't be empty.")
    return text


def _look(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if c not in _BLANKS and unicodedata.category(c) not in ("Cf", "Zs", "Mn"))
