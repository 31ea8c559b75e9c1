"""Sums, which a person can do if they are small, and won't if they are not."""

import operator
import re
from collections.abc import Callable

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_NUMBERS = {word: index for index, word in enumerate(_UNITS.split())} | {
    word: 20 + 10 * index for index, word in enumerate(_TENS.split())
}
_SIGNS: dict[str, Callable[[int, int], float]] = {
    **dict.fromkeys(("+", "plus", "add"), operator.add),
    **dict.fromkeys(("-", "minus", "take away"), operator.sub),
    **dict.fromkeys(("*", "x", "\N{MULTIPLICATION SIGN}", "times", "multiplied by"), operator.mul),
    **dict.fromkeys(("/", "\N{DIVISION SIGN}", "divided by"), operator.truediv),
}
_TOKEN = re.compile(r"[0-9][0-9.,]*[0-9]|[0-9]|take away|\w+ed by|[a-z]+|[^\s?=.!,'\N{RIGHT SINGLE QUOTATION MARK}]")
_RANGES = ("-", "/")
"""These also write a range or a date, so they make a sum only in a line with little else in it."""
_TIMES_TABLE, _MOST = 12, 1000


def sum_in(line: str) -> str | None:
    """Returns the result, an empty string for a sum that is too hard, or None if the line has no sum."""
    tokens = _TOKEN.findall(line.lower())
    numeric = [token in _NUMBERS or token[0] in "0123456789" for token in tokens]
    signs = [at for at in range(1, len(tokens) - 1) if tokens[at] in _SIGNS and numeric[at - 1] and numeric[at + 1]]
    if not signs or (tokens[signs[0]] in _RANGES and (len(tokens) > 6 or not numeric[-1] or "you" in tokens)):
        return None
    left, sign, right = tokens[signs[0] - 1 : signs[0] + 2]
    if sum(numeric) > 2 or not (left + right).isalnum():
        return ""
    a, b = (_NUMBERS[word] if word in _NUMBERS else int(word) for word in (left, right))
    work = _SIGNS[sign]
    if max(a, b) > _MOST or (work is operator.truediv and not b) or (work is operator.mul and min(a, b) > _TIMES_TABLE):
        return ""
    result = work(a, b)
    return str(int(result)) if result == int(result) else ""
