"""What people type: kept as typed, less what could disguise it or upset the text around it."""

import re
import unicodedata

# Control characters, and the marks that override the direction of the text after them.
_DISRUPTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# The end of a sentence in several scripts, with any quotation marks or brackets after it.
_ENDED = re.compile("[.!?…\u3002\uff01\uff1f\u061f\u06d4\u0964][\"'\u2019\u201c\u201d»\u300d)]*$")


def tidied(text: str) -> str:
    return " ".join(_DISRUPTIVE.sub(" ", unicodedata.normalize("NFC", text)).split())


def one_line(text: str, what: str, longest: int) -> str:
    """Returns the text on one line. If it is empty or too long, a ValueError says so of `what`."""
    text = tidied(text)
    if len(text) > longest:
        raise ValueError(f"{what} can have at most {longest} characters, and this has {len(text)}.")
    if is_blank(text):
        raise ValueError(f"{what} can't be empty.")
    return text


def is_blank(text: str) -> bool:
    return all(unicodedata.category(letter) == "Mn" for letter in visible(unicodedata.normalize("NFKC", text)))


def as_sentence(text: str) -> str:
    """Returns the text with a full stop, unless it has an ending, so that the next one doesn't run on from it."""
    return text if _ENDED.search(text) else f"{text}."


def visible(text: str) -> str:
    return "".join(each for each in text if each not in _BLANKS and unicodedata.category(each) not in ("Cf", "Zs"))
