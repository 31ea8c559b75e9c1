"""Undercover on paper: one lesson, with no device."""

from collections.abc import Callable

from robotnight.games.undercover.kit import garden_map, pieces, rules, script, sheets
from robotnight.games.undercover.kit.lesson import Card, KitJob, Lesson, lesson_for, settled
from robotnight.games.undercover.rules.options import FEWEST_PIECES, MOST_PIECES
from robotnight.printing.book import Book
from robotnight.printing.box import Box
from robotnight.printing.kit import Kit, Part
from robotnight.printing.pen import Pen

_A_CLASS = 28


def _print_cards(book: Book, caption: str, lesson: Lesson, cards: list[Card]) -> None:
    programs = {card.program for card in cards}
    starts = {program: [] if lesson.options.is_race else lesson.starts(program) for program in programs}

    def face(pen: Pen, box: Box, card: Card) -> None:
        pieces.card_face(pen, box, card, lesson, starts[card.program])

    book.cards(caption, pieces.CARD, cards, face, pieces.back)


def _cards(book: Book, lesson: Lesson) -> None:
    _print_cards(book, "Cards", lesson, lesson.cards)


def _spares(book: Book, lesson: Lesson) -> None:
    _print_cards(book, "Spare cards", lesson, [Card(0, "robot", None, program) for program in lesson.spares])


def _parts(job: KitJob) -> list[Part]:
    lesson = lesson_for(job)

    def part(name: str, title: str, draw: Callable[[Book, Lesson], None], usual: bool = True) -> Part:
        return Part(name, title, lambda book, _: draw(book, lesson), usual)

    return [
        part("rules", "Rules", rules.rules),
        part("script", "Leader's script", script.script),
        part("register", "Register", sheets.register),
        part("scores", "Score sheet", sheets.scores),
        part("practice", "Practice page", sheets.practice),
        part("map", "Map of the garden", garden_map.garden_map),
        part("cards", "Cards", _cards),
        *([part("spares", "The rest of your cards", _spares)] if lesson.spares else []),
        part("tiles", "Number tiles, one a page", garden_map.number_tiles, usual=False),
    ]


_CREDIT = "Printed by Robot Night, with its own cards, gardens and words"
KIT = Kit(_parts, _CREDIT, pieces.HEDGE, range(FEWEST_PIECES, MOST_PIECES + 1), _A_CLASS, {"place": "ground"}, settled)
