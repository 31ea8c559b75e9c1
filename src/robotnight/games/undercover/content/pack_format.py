"""Robot cards from a table, and a garden from a plain grid of numbers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import ClassVar

from msgspec.structs import replace

from robotnight.games.undercover.content.advice import most_people
from robotnight.games.undercover.rules import formula, turn_rule
from robotnight.games.undercover.rules.cards import (
    FEWEST_TILES,
    HIGHEST_NUMBER,
    LONGEST_WAIT,
    MOST_SIDE,
    Content,
    PaintedGarden,
    RobotCard,
)
from robotnight.games.undercover.rules.dealing import StartFinder
from robotnight.games.undercover.rules.garden import LENGTH, WIDTH, Garden, laid
from robotnight.games.undercover.rules.options import FEWEST_PIECES, Options
from robotnight.games.undercover.rules.program import MOST_STEPS, Program
from robotnight.kernel.cards import LONGEST_TITLE
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.packs.format import Cells, Deck, Draft, GridKind, Notes, PackFormat, TableKind
from robotnight.packs.grids import Grid
from robotnight.packs.naming import first_title
from robotnight.packs.remarks import quoted
from robotnight.packs.tables import Row, folded, whole_number

MOST_WHOLE_NUMBERS = 100
"""A garden that is read whole may have this many different numbers. Each card is worked out for every one."""
READ_WHOLE = "whole numbers"
_OFF = ("", ".", "-")
_SECONDS = ("s", "sec", "secs", "second", "seconds")
_A_YEAR = re.compile("(19|20)[0-9]{2}")
_DIGITS = range(10)
_LONG_MOVE, _SHORT_RACE = 15, 6
_GARDENS_TRIED = 8
"""A good card circles in some gardens too, and the deal then passes it over."""


def _read_cards(rows: Sequence[Row]) -> Iterator[Draft]:
    for number, row in enumerate(rows, start=1):
        # A spreadsheet puts = or ' before what looks like a formula, and .0 after a number.
        move = re.sub(r"(?<=[0-9])[.,]0{1,2}(?![0-9])", "", row.text("move", 2 * formula.MOST_LETTERS).lstrip("='+"))
        fields = {
            "title": row.text("name", LONGEST_TITLE, f"Card {number}"),
            "move": move,
            "wait": row.number("wait", range(LONGEST_WAIT + 1), units=_SECONDS),
            "turn": row.text("turn", turn_rule.MOST_LETTERS, "never"),
            "level": row.choice("level", ("easy", "tricky"), "easy"),
        }
        if row["move"]:  # With stand-ins for its other faults, so that the move and the turn are looked at too.
            fields |= {"title": str(fields["title"])[:LONGEST_TITLE]}
            yield Draft(
                "cards", fields, row.place, {"title": row.at("name")} | {k: row.at(k) for k in ("move", "turn")}
            )


def _read_garden(grid: Grid) -> Iterator[Draft]:
    faults = len(grid.problems)
    for cell in (cell for row in grid.rows for cell in row if cell.text not in _OFF):
        if (number := whole_number(cell.text)) is None:
            negative = re.fullmatch("[-\u2212][0-9]+", cell.text)
            grid.problems.add(cell.place, f"{quoted(cell.text)} is {'below 0' if negative else 'not a whole number'}.")
        elif number > HIGHEST_NUMBER:
            grid.problems.add(cell.place, f"{number} is more than {HIGHEST_NUMBER}. Each tile needs a cell of its own.")
    top, rest = [cell for cell in grid.rows[0] if cell.text], [cell for row in grid.rows[1:] for cell in row]
    if len(top) == 1 and _A_YEAR.fullmatch(top[0].text) and not any(_A_YEAR.fullmatch(cell.text) for cell in rest):
        advice = "Add a word to make it a title, or write . beside it to make it a tile."
        grid.problems.add(top[0].place, f"{top[0].text} might be a title or a tile. {advice}")
    if len(grid.problems) == faults:
        titles = [title for title in grid.titles if folded(title) != folded(READ_WHOLE)]
        fields = {
            "title": first_title(titles),
            "rows": [[whole_number(cell.text) for cell in row] for row in grid.rows],
            "whole": len(titles) < len(grid.titles),
        }
        places = {f"rows[{y}][{x}]": cell.place for y, row in enumerate(grid.rows) for x, cell in enumerate(row)}
        yield Draft("gardens", fields, grid.place, places)


class CardsAndGardens(PackFormat):
    decks: ClassVar[Mapping[str, Deck]] = {
        "cards": Deck("Robot card", "Robot cards", most=100, named_by="title"),
        "gardens": Deck("garden", "gardens", most=20, named_by="title", titled_outside=True),
    }
    tables = (
        TableKind(
            {
                "name": ("title", "card"),
                "move": ("formula", "steps"),
                "wait": ("seconds",),
                "turn": ("turn rule",),
                "level": ("difficulty",),
            },
            ("move", "wait", "turn"),
            _read_cards,
        ),
    )
    grid = GridKind("garden", MOST_SIDE, lambda text: text in _OFF or whole_number(text) is not None, _read_garden)

    def templates(self) -> Mapping[str, Cells]:
        cards: Cells = [
            ("name", "move", "wait", "turn", "level"),
            ("Otter", "n - 3", 2, "left above 6", "easy"),
            ("Heron", "7 - n", 2, "right on 3", "easy"),
            ("Newt", "3", 2, "left on 1; right on 6", "easy"),
            ("Vole", "n - 4", 1, "right on 9", "easy"),
            ("Kingfisher", "n mod 4 + 2", 3, "left on 0, 5 or 7", "tricky"),
            ("Dragonfly", "2 * (n mod 3) + 1", 2, "right above 7; left on 4", "tricky"),
        ]
        garden = [[number or 0 for number in row] for row in laid(12, 14, Chance(seed_bytes(0), "template"))]
        return {"cards": cards, "garden": garden}

    def examine(self, card: RobotCard | PaintedGarden, notes: Notes) -> RobotCard | PaintedGarden:
        return _examined_card(card, notes) if isinstance(card, RobotCard) else _examined_garden(card, notes)

    def examine_together(self, content: Content, notes: Notes) -> None:
        for painted in (painted for painted in content.gardens if painted.whole):
            garden, usable = Garden(painted.rows, whole=True), 0
            for card in content.cards:
                try:
                    usable += max(formula.result(card.move, n) for n in garden.counts) <= MOST_STEPS
                except ValueError as error:
                    notes.problem("", f"{card.title} can't be used in {painted.title}: {error}")
            if usable < min(len(content.cards), Options().cards):
                notes.problem("", f"In {painted.title} too many cards make moves of more than {MOST_STEPS} steps.")
        if len(content.cards) == 1:
            notes.warn("", "With one card all Robots move alike, and a person has nowhere to hide.")


def _examined_card(card: RobotCard, notes: Notes) -> RobotCard:
    faults = len(notes.problems)
    try:
        card = replace(card, move=formula.spelled(card.move))
        steps = [formula.result(card.move, n) for n in _DIGITS]
        if max(steps) > MOST_STEPS:
            raise ValueError(f"{quoted(card.move)} makes a move of more than {MOST_STEPS} steps.")
    except ValueError as error:
        notes.problem("move", str(error))
    try:
        turn_rule.turn_on(card.turn, 0)
    except ValueError as error:
        notes.problem("turn", str(error))
    if len(notes.problems) > faults:
        return card
    if max(steps) <= 0:
        notes.warn("move", f"{card.title} never moves: {quoted(card.move)} is 0 or less on every tile.")
    elif max(steps) > _LONG_MOVE:
        notes.warn("move", f"{card.title} takes up to {max(steps)} steps at once, which is most of a race.")
    elif not any(_roams(card, _trial_garden(number)) for number in range(_GARDENS_TRIED)):
        notes.warn("turn", f"In Stealth, {card.title} ends up circling a few tiles from most starts. Let it turn less.")
    return card


def _roams(card: RobotCard, garden: Garden) -> bool:
    return StartFinder(Program(card, garden), garden).roams(Chance(seed_bytes(0)))


@cache
def _trial_garden(number: int) -> Garden:
    return Garden(laid(WIDTH, LENGTH, Chance(seed_bytes(number), "trial")))


def _examined_garden(painted: PaintedGarden, notes: Notes) -> PaintedGarden:
    garden = Garden(painted.rows, painted.whole)
    if len(garden.numbers) < FEWEST_TILES:
        notes.problem("", f"A garden needs at least {FEWEST_TILES} tiles.")
    elif island := garden.cut_off():
        x, y = island[0]
        notes.problem(f"rows[{y}][{x}]", "This tile is cut off. All must be joined, along rows and columns.")
    elif len(garden.counts) > MOST_WHOLE_NUMBERS:
        notes.problem("", f"A garden that is read whole can have {MOST_WHOLE_NUMBERS} different numbers.")
    else:
        if len(garden.counts) == 1:
            notes.warn("", f"Every tile reads {next(iter(garden.counts))}, so each card always makes the same move.")
        if most_people(garden) < FEWEST_PIECES:
            notes.warn("", f"{len(garden.numbers)} tiles are too few for Stealth: {FEWEST_PIECES} would be crowded.")
        if (length := garden.painted_track.length) < _SHORT_RACE:
            notes.warn("", f"A race across it is only {length} tiles long, and will be over in a move or two.")
    return painted


FORMAT = CardsAndGardens()
