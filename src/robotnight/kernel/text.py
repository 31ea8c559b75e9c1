"""What people type: kept as typed, less what could disguise it or upset the text around it."""

import re
import unicodedata

# Control characters, and the marks that override the direction of the text after them.
_DISRUPTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def tidied(text: str) -> str:
    return " ".join(_DISRUPTIVE.sub(" ", unicodedata.normalize("NFC", text)).split())


def one_line(text: str, what: str, longest: int) -> str:
    """The text on one line. If it is empty or too long, a ValueError says so of `what`."""
    text = tidied(text)
    if len(text) > longest:
        raise ValueError(f"{what} can have at most {longest} characters, and this has {len(text)}.")
    if not look(text):
        raise ValueError(f"{what} can't be empty.")
    return text


def look(text: str) -> str:
    """The same for two texts that a reader couldn't tell apart."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if c not in _BLANKS and unicodedata.category(c) not in ("Cf", "Zs", "Mn"))
