"""The tiles as anyone may look them up, so that a client can draw them without knowing a rule."""

from msgspec import Struct

from robotnight.games.runaway_robot.content.presets import LESSON_MOVES
from robotnight.games.runaway_robot.rules.actions import Action
from robotnight.games.runaway_robot.rules.faces import Content, Fact, Question, answer_table
from robotnight.games.runaway_robot.rules.tiles import Colour, Shape, colour_of, shape_of


class Answer(Struct, frozen=True):
    facts: list[Fact]
    allows: list[int]


class Tile(Struct, frozen=True):
    number: int
    colour: Colour
    shape: Shape
    asks: Question
    answers: list[Answer]


class Reference(Struct, frozen=True):
    tiles: list[Tile]
    """The tiles are in order, from 1."""
    lesson: list[Action]


def reference(content: Content) -> Reference:
    table = answer_table(content)
    tiles = []
    for face in sorted(content.faces, key=lambda face: face.helper):
        number = face.helper
        answers = [Answer(list(facts), list(n)) for facts, n in zip(face.answers, table[number], strict=True)]
        tiles.append(Tile(number, colour_of(number), shape_of(number), face.asks, answers))
    return Reference(tiles, list(LESSON_MOVES))
