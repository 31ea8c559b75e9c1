"""What each tile asks when it is played as a Helper."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from robotnight.games.runaway_robot.rules.tiles import NUMBERS, Colour, Number, Shape, colour_of, shape_of

Question = Literal["colour", "shape", "range", "facts"]


class _Fact(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    negated: bool = False


class HasColour(_Fact, frozen=True, tag="colour"):
    colours: tuple[Colour, ...]


class HasShape(_Fact, frozen=True, tag="shape"):
    shapes: tuple[Shape, ...]


class InRange(_Fact, frozen=True, tag="range"):
    low: Number
    high: Number


class Divisible(_Fact, frozen=True, tag="divisible"):
    by: Number


Fact = HasColour | HasShape | InRange | Divisible


class Face(Struct, frozen=True, forbid_unknown_fields=True):
    helper: Number
    asks: Question
    answers: Annotated[tuple[tuple[Fact, ...], ...], Meta(min_length=4, max_length=4)]
    """An answer is true of a tile when all of its facts are."""


class Content(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    faces: tuple[Face, ...] = ()


Answers = tuple[tuple[int, ...], ...]
"""This is the tiles that give each of a Helper's four answers."""


def holds(fact: Fact, number: int) -> bool:
    match fact:
        case HasColour(colours):
            true = colour_of(number) in colours
        case HasShape(shapes):
            true = shape_of(number) in shapes
        case InRange(low, high):
            true = low <= number <= high
        case Divisible(by):
            true = number % by == 0
    return true != fact.negated


@lru_cache(maxsize=32)
def answer_table(content: Content) -> dict[int, Answers]:
    """Returns each Helper's answers, or raises ValueError unless every Helper has exactly one for every tile."""
    if sorted(face.helper for face in content.faces) != list(NUMBERS):
        raise ValueError("content.faces: there must be one face for each Helper from 1 to 20.")
    table = {}
    for face in content.faces:
        answers = tuple(tuple(n for n in NUMBERS if all(holds(fact, n) for fact in facts)) for facts in face.answers)
        for number in NUMBERS:
            if (count := sum(number in answer for answer in answers)) != 1:
                raise ValueError(f"content.faces: Helper {face.helper} has {count} answers for tile {number}, not 1.")
        table[face.helper] = answers
    return table


def answer_for(answers: Answers, number: int) -> tuple[int, ...]:
    for answer in answers:
        if number in answer:
            return answer
    raise ValueError(f"No answer is true of tile {number}.")
