"""Proving that a given deal is a puzzle of some grade."""

from collections import Counter

from msgspec.structs import replace

from robotnight.games.runaway_robot.rules.counter import Forks
from robotnight.games.runaway_robot.rules.deal import QUESTIONS, Deal, Grade, check_tiles
from robotnight.games.runaway_robot.rules.puzzles.chain import chain_of, grade_of
from robotnight.games.runaway_robot.rules.puzzles.position import MOST_ON_A_TILE, Faces, position_of
from robotnight.games.runaway_robot.rules.puzzles.questions import Layouts

_MOST_ROWS, _LONGEST_ROW, _MOST_TILES = 3, 5, 9
_MOST_LAYOUTS = 200


def checked_puzzle(deal: Deal, grade: Grade, faces: Faces) -> Deal:
    """Returns the deal with its hand in order, or raises ValueError."""
    _check_shape(deal, QUESTIONS.get(grade, 0))
    check_tiles(deal)
    deal = replace(deal, hands=(tuple(sorted(deal.hands[0])),))
    position = position_of(deal, faces)
    if (total := Forks(position.rows()).total) > _MOST_LAYOUTS:
        raise ValueError(f"deal.clues: they leave {total} ways to fill the rows, and the most is {_MOST_LAYOUTS}.")
    layouts = Layouts(position.rows(), faces)
    if not layouts.can_settle(layouts.all, position.hand):
        suspects = ", ".join(map(str, layouts.suspects(layouts.all)))
        unasked = ", and no question is sure to tell which" if position.hand else ""
        raise ValueError(f"deal.clues: the Runaway could be any of {suspects}{unasked}.")
    if (found := grade_of(chain_of(deal, faces))) != grade:
        raise ValueError(f"deal: this puzzle's grade is {found}, not {grade}.")
    return deal


def _check_shape(deal: Deal, helpers: int) -> None:
    sizes = [len(row) for row in deal.rows]
    if not (0 < len(sizes) <= _MOST_ROWS and min(sizes) > 0 and max(sizes) <= _LONGEST_ROW) or sum(sizes) > _MOST_TILES:
        raise ValueError(
            f"deal.rows: a puzzle has 1 to {_MOST_ROWS} rows of 1 to {_LONGEST_ROW} tiles, and {_MOST_TILES} at most."
        )
    if [len(hand) for hand in deal.hands] != [helpers]:
        raise ValueError(
            f"deal.hands: a puzzle of this grade has one hand, and the number of tiles in it is {helpers}."
        )
    for (row, slot), count in Counter((row, slot) for _, row, slot in deal.clues).items():
        if not (0 <= row < len(sizes) and 0 <= slot < sizes[row]):
            raise ValueError(f"deal.clues: there is no slot {slot} in row {row}.")
        if count > MOST_ON_A_TILE:
            raise ValueError(f"deal.clues: row {row}, slot {slot} has {count}, and the most is {MOST_ON_A_TILE}.")
