"""A booklet of puzzles: a page for each grade, and then their answers."""

from collections.abc import Sequence
from string import ascii_uppercase as LETTERS

from robotnight.games.runaway_robot.content.built_in import built_in
from robotnight.games.runaway_robot.content.reference import Tile, reference
from robotnight.games.runaway_robot.content.wording import answer_in_words
from robotnight.games.runaway_robot.kit import pieces
from robotnight.games.runaway_robot.kit.puzzle_words import clue_in_words, step_in_words
from robotnight.games.runaway_robot.rules.deal import Deal, Grade
from robotnight.games.runaway_robot.rules.faces import answer_table
from robotnight.games.runaway_robot.rules.puzzles.chain import chain_of
from robotnight.games.runaway_robot.rules.puzzles.making import RECIPES, make_puzzle
from robotnight.games.runaway_robot.rules.puzzles.position import Position, position_of, spans
from robotnight.games.runaway_robot.rules.tiles import numbers_in
from robotnight.kernel.chance import seed_bytes
from robotnight.printing.book import Book
from robotnight.printing.box import Box
from robotnight.printing.pen import Pen
from robotnight.printing.prose import INK, LINE, SOFT_INK, Block, Text

_ON_A_PAGE = 4
_TILE_WIDTH, _SIGN_WIDTH = 20, 3.5
_HOW = (
    "One of a puzzle's robots ran away. The others hide in its boxes, one in each, and a < between two boxes says "
    "that the left one has the smaller number. The words under a box are true of its robot. "
)
_WHO = "Who ran away?"
_GRADES: dict[Grade, tuple[str, str]] = {
    "easy": ("Easy", _WHO),
    "medium": ("Medium", _WHO),
    "hard": ("Hard", _WHO),
    "one-question": (
        "One question",
        "These clues fall short. Which box must the Helper ask, so that any answer tells?",
    ),
    "two-questions": ("Two questions", "Which Helper must ask which box first, so that the other is sure to finish?"),
}


def booklet() -> dict[Grade, dict[int, Deal]]:
    """Returns each grade's puzzles by their numbers. They show their own clues, so they go by our faces."""
    numbers = {grade: range(at * _ON_A_PAGE + 1, (at + 1) * _ON_A_PAGE + 1) for at, grade in enumerate(RECIPES)}
    return {
        grade: {number: make_puzzle(recipe, built_in(), seed_bytes(number)) for number in numbers[grade]}
        for grade, recipe in RECIPES.items()
    }


def draw_puzzles(book: Book, job: object) -> None:
    tiles, faces, puzzles = reference(built_in()).tiles, answer_table(built_in()), booklet()
    for grade, deals in puzzles.items():
        title, task = _GRADES[grade]
        # No answer may be on the back of a puzzle.
        with book.page("Puzzles", f"Puzzles: {title.lower()}", alone=grade == [*puzzles][-1]) as body:
            top, body = body.split_top(15, gap=1)
            book.pen.write(top, [Text(_HOW + task, 11)])
            for box, (number, deal) in zip(body.rows(_ON_A_PAGE, gap=3), deals.items(), strict=True):
                _puzzle(book.pen, box, number, position_of(deal, faces), tiles)
    for grade, deals in puzzles.items():
        with book.page("Answers", f"Answers: {_GRADES[grade][0].lower()}") as body:
            columns = []
            for box, (number, deal) in zip(body.grid(2, 2, gap=6), deals.items(), strict=True):
                steps = (step_in_words(reason, tiles, deal.runaway) for reason in chain_of(deal, faces))
                blocks: list[Block] = [Text(step, 10, lead=f"{place}.") for place, step in enumerate(steps, start=1)]
                columns.append((box, [book.heading(f"Puzzle {number}: robot {deal.runaway} ran away"), *blocks]))
            book.pen.write_columns(columns)


def _puzzle(pen: Pen, box: Box, number: int, position: Position, tiles: Sequence[Tile]) -> None:
    pen.rect(box, line=LINE, radius=3)
    top, rows = box.inset(3, 2).split_top(17.5, gap=2)
    title, top = top.split_left(10)
    pen.label(title, str(number), 20, colour=pieces.VIOLET, align="left")
    crowd, hand = top.split_left(11 * position.missing.bit_count(), gap=2)
    for cell, missing in zip(crowd.columns(position.missing.bit_count()), numbers_in(position.missing), strict=True):
        pieces.named_robot(pen, cell, tiles[missing - 1])
    answers = {it: " / ".join(answer_in_words(each.facts) for each in tiles[it - 1].answers) for it in position.hand}
    if answers:
        pen.write(hand, [Text(said, 8, lead=f"Helper {helper} answers:") for helper, said in answers.items()], "middle")
    else:
        pen.label(hand, "The Runaway is ____", 11, "regular", SOFT_INK, "right")
    for start, size in spans(position.sizes):
        row, rows = rows.split_left(size * _TILE_WIDTH, gap=7)
        for tile, place in enumerate(row.columns(size, gap=_SIGN_WIDTH), start=start):
            square, below = place.split_top(13, gap=0.5)
            pen.rect(square, line=INK, weight=0.5, radius=2)
            pen.label(Box(square.x + 1.2, square.y + 0.8, 5, 4), LETTERS[tile], 10, colour=pieces.VIOLET, align="left")
            if tile > start:
                pen.label(Box(square.x - _SIGN_WIDTH, square.y, _SIGN_WIDTH, square.height), "<", 12)
            said = [clue_in_words(clue, tiles) for clue in position.clues[tile]]
            pen.write(below, [Text(it, 10 if len(it) < 11 else 8, align="centre", gap=0.25) for it in said])
