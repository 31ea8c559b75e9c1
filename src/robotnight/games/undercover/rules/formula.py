"""The move on a Robot card: a little arithmetic on the tile's number, `n`.

    sum     = product, {("+" | "-"), product}
    product = factor, {("*" | "/" | "mod"), factor}
    factor  = "-", factor | number, ["n"] | "n" | "(", sum, ")"

Division rounds down.
"""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

MOST_LETTERS = 60
MOST_DEPTH = 8

_TYPOGRAPHIC = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d", "-")
    | dict.fromkeys("\u00d7\u2715\u2716\u2217\u2219\u22c5\u2a2f\uff0a", "*")
    | dict.fromkeys("\u00f7\u2044\u2215\uff0f", "/")
    | {"\uff0b": "+"}
)
_SPELLINGS = {"x": "*", "\u00b7": "*", "%": "mod"}
_TOKEN = re.compile(r"[0-9]+|mod|\S")
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "mod": operator.mod,
}


class _Operation(NamedTuple):
    sign: str
    left: "_Term"
    right: "_Term"


_Term: TypeAlias = int | str | _Operation


def result(formula: str, n: int) -> int:
    """Raises ValueError if the formula can't be read, or divides by zero on this tile."""
    try:
        return _value(_parsed(formula), n)
    except ZeroDivisionError:
        raise ValueError(f'"{formula}" divides by zero on a tile numbered {n}.') from None


def spelled(formula: str) -> str:
    """Returns the formula with plain signs and even spacing, or raises ValueError if it can't be read."""
    _parsed(formula)
    tokens = _tokens(formula)
    spaced = ""
    for at, token in enumerate(tokens):
        before = tokens[at - 1] if at else "("
        negates = before == "-" and (at == 1 or tokens[at - 2] in (*_OPERATIONS, "("))
        joined = before == "(" or token == ")" or negates or (token == "n" and before.isdigit())
        spaced += token if joined else f" {token}"
    return spaced if len(spaced) <= MOST_LETTERS else "".join(tokens).replace("mod", "%")


def _tokens(formula: str) -> list[str]:
    return [_SPELLINGS.get(token, token) for token in _TOKEN.findall(formula.translate(_TYPOGRAPHIC).lower())]


def _value(term: _Term, n: int) -> int:
    if isinstance(term, _Operation):
        return _OPERATIONS[term.sign](_value(term.left, n), _value(term.right, n))
    return n if isinstance(term, str) else term


@lru_cache(1024)
def _parsed(formula: str) -> _Term:
    if len(formula) > MOST_LETTERS:
        raise ValueError(f"A move can have {MOST_LETTERS} characters, and this has {len(formula)}.")
    return _Reader(formula).whole()


class _Reader:
    def __init__(self, formula: str) -> None:
        self._formula = formula
        self._tokens = _tokens(formula)[::-1]

    def whole(self) -> _Term:
        term = self._sum(0)
        if self._tokens:
            raise self._expected("+, -, *, / or mod")
        return term

    def _sum(self, depth: int) -> _Term:
        term = self._product(depth)
        while sign := self._take("+", "-"):
            term = _Operation(sign, term, self._product(depth))
        return term

    def _product(self, depth: int) -> _Term:
        term = self._factor(depth)
        while sign := self._take("*", "/", "mod"):
            term = _Operation(sign, term, self._factor(depth))
        return term

    def _factor(self, depth: int) -> _Term:
        if depth > MOST_DEPTH:
            raise ValueError(f'"{self._formula}" is nested more than {MOST_DEPTH} deep.')
        if self._take("-"):
            return _Operation("-", 0, self._factor(depth + 1))
        if self._take("("):
            term = self._sum(depth + 1)
            if not self._take(")"):
                raise self._expected("a closing bracket")
            return term
        if self._take("n"):
            return "n"
        if not (self._tokens and self._tokens[-1].isascii() and self._tokens[-1].isdigit()):
            raise self._expected("a whole number or n")
        number = int(self._tokens.pop())
        return _Operation("*", number, "n") if self._take("n") else number

    def _take(self, *wanted: str) -> str | None:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in wanted else None

    def _expected(self, what: str) -> ValueError:
        where = f'where it has "{self._tokens[-1]}"' if self._tokens else "at its end"
        return ValueError(f'"{self._formula}" needs {what} {where}.')
