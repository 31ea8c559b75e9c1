"""Text for a CSV file, which a spreadsheet must not take for anything else. An apostrophe before it sees to that."""

import re
import unicodedata

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_VALUE = re.compile(r"true|false|#[a-z/0]+[!?]?")
_WORD_IN_A_NUMBER = re.compile(
    "[etz]|[ap]m?|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    "|(nov|dec)(ember)?"
)


def escape_formula(text: str) -> str:
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def as_text(text: str) -> str:
    """Keeps text from being read as a formula, a number, a date, a time or a truth value."""
    # Where lists are written with semicolons, a spreadsheet starts a new cell after each, even inside quotation marks.
    text = re.sub(r';(?=[\s"]*[=+@-])', ";'", text)
    plain = unicodedata.normalize("NFKC", text).casefold()
    words = re.findall(r"[^\W\d]+", plain)
    is_number = re.search(r"\d", plain) and all(map(_WORD_IN_A_NUMBER.fullmatch, words))
    return f"'{text}" if is_number or _VALUE.fullmatch(plain) or escape_formula(plain) != plain else text
