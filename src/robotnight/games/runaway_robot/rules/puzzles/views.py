"""What can be seen of a puzzle. A watcher sees all that the player does."""

from robotnight.games.runaway_robot.rules.puzzles.position import Faces, Position, numbers_of, spans
from robotnight.games.runaway_robot.rules.puzzles.state import PuzzleState
from robotnight.games.runaway_robot.rules.state import Asked, Placed
from robotnight.games.runaway_robot.rules.tiles import EVERY_TILE, numbers_in, tile_set
from robotnight.games.runaway_robot.rules.view import Clue, Puzzle, Reveal, Slot, View


def view(state: PuzzleState, seat: int | None) -> View:
    position, ending, grade = state.position, state.ending, state.options.puzzle
    assert grade
    numbers = numbers_of(state.deal) if ending else [None] * len(position.clues)
    slots = [
        Slot(number, False, [Clue(clue.helper, [*clue.allows]) for clue in clues])
        for number, clues in zip(numbers, position.clues, strict=True)
    ]
    seen, placed = EVERY_TILE & ~position.missing, (clue.helper for clues in position.clues for clue in clues)
    return View(
        seat=seat,
        mode=state.options.mode,
        needed=1,
        phase="over" if ending else "guessing" if state.settled else "placing",
        turn=None if ending or state.settled else 0,
        hand=[*position.hand],
        hand_answers=[[[*answer] for answer in state.faces[helper]] for helper in position.hand],
        hand_sizes=[len(position.hand)],
        rows=[slots[start : start + size] for start, size in spans(position.sizes)],
        laid_out=numbers_in(seen & ~tile_set([*position.hand, *placed])),
        seen=numbers_in(seen),
        log=[Placed(0, *position.spots()[tile], helper) for helper, tile in state.played],
        guess=ending.guess if ending else None,
        hints=None,
        reveal=Reveal(state.deal.runaway, [ending.guess], [[*position.hand]], [0]) if ending else None,
        puzzle=Puzzle(
            grade,
            numbers_in(position.missing),
            [*state.hints],
            chain=ending.chain if ending else [],
            miss=ending.miss if ending else None,
        ),
    )


def position_in(seen: View) -> tuple[Position, Faces]:
    """Returns a view's position, with the answers of the Helpers in hand."""
    clues = tuple(tuple(Asked(it.helper, (*it.allows,)) for it in slot.clues) for row in seen.rows for slot in row)
    faces = {helper: tuple(map(tuple, it)) for helper, it in zip(seen.hand, seen.hand_answers, strict=True)}
    return Position(tuple(map(len, seen.rows)), EVERY_TILE & ~tile_set(seen.seen), clues, (*seen.hand,)), faces
