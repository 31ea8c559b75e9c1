"""A puzzle in play."""

from msgspec import Struct

from robotnight.games.runaway_robot.rules.deal import Deal, Options
from robotnight.games.runaway_robot.rules.puzzles.position import Faces, Position
from robotnight.games.runaway_robot.rules.reasons import Case, Reason


class Ending(Struct, frozen=True):
    chain: list[Reason]
    guess: int | None = None
    miss: Case | None = None
    """After a wrong question, this is an answer to it that would have left too much in doubt."""


class PuzzleState(Struct, frozen=True):
    options: Options
    faces: Faces
    deal: Deal
    position: Position
    settled: bool
    """This is whether the clues leave one Runaway, so that it is time to name it."""
    played: tuple[tuple[int, int], ...] = ()
    """These are the player's questions, each a Helper and a tile."""
    hints: tuple[Reason, ...] = ()
    ending: Ending | None = None
