"""What one seat, or a spectator, may know."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.deal import Grade, Mode, right_guesses_needed
from robotnight.games.runaway_robot.rules.knowledge import RUNAWAY, Knowledge, knowledge, known_to, seen_by
from robotnight.games.runaway_robot.rules.reasons import Case, Reason
from robotnight.games.runaway_robot.rules.state import Guessing, Move, Placing, Revealed, Robot, State
from robotnight.games.runaway_robot.rules.tiles import TileSet, numbers_in


class Clue(Struct, frozen=True, gc=False):
    helper: int
    allows: list[int]


class Slot(Struct, frozen=True, gc=False):
    number: int | None
    face_up: bool
    clues: list[Clue]


class Hints(Struct, frozen=True):
    """The numbers that the clues still allow, for this viewer."""

    runaway: list[int]
    rows: list[list[list[int]]]


class Reveal(Struct, frozen=True):
    runaway: int
    guesses: list[int | None]
    hands: list[list[int]]
    doubts: list[int]
    """When a team loses, this is how many robots the clues left for each seat that guessed wrong, and else 0."""


class Puzzle(Struct, frozen=True):
    grade: Grade
    missing: list[int]
    """One of these ran away, and the others are in the rows."""
    hints: list[Reason]
    chain: list[Reason]
    """This is empty until the end."""
    miss: Case | None
    """After a wrong question, this is an answer to it that would have left too much in doubt."""


class View(Struct, frozen=True):
    seat: int | None
    mode: Mode
    needed: int
    """This many right guesses win."""
    phase: Literal["placing", "guessing", "over"]
    turn: int | None
    hand: list[int]
    hand_answers: list[list[list[int]]]
    """This gives, for each Helper in `hand`, the tiles that give each of its four answers."""
    hand_sizes: list[int]
    rows: list[list[Slot]]
    laid_out: list[int]
    seen: list[int]
    """These are the tiles that this viewer has seen in play, and so knows not to be the Runaway."""
    log: list[Move]
    guess: int | None
    hints: Hints | None
    reveal: Reveal | None
    puzzle: Puzzle | UnsetType = UNSET


def views(state: State, seats: Sequence[int | None]) -> list[View]:
    """The rows are made once as everyone sees them, which saves a twentieth of a move in `benchmarks.servers`."""
    rows = _public_rows(state)
    return [view(state, seat, rows) for seat in seats]


def view(state: State, seat: int | None, public_rows: list[list[Slot]] | None = None) -> View:
    phase, mode = state.phase, state.options.mode
    turn = phase.turn if type(phase) is Placing else None
    over = turn is None and type(phase) is not Guessing
    guesses = phase.guesses if type(phase) is Guessing or type(phase) is Revealed else (None,) * len(state.rows)
    hand = () if seat is None else state.hands[seat]
    hand_answers, rows = [], [*public_rows] if public_rows else _public_rows(state)
    for helper in hand:
        first, second, third, fourth = state.answers[helper]
        hand_answers.append([[*first], [*second], [*third], [*fourth]])
    if seat is not None:
        rows[seat] = [Slot(own.number, it.face_up, it.clues) for own, it in zip(state.rows[seat], rows[seat])]  # noqa: B905
    return View(
        seat=seat,
        mode=mode,
        needed=right_guesses_needed(mode, len(state.rows)),
        phase="over" if over else "guessing" if turn is None else "placing",
        turn=turn,
        hand=[*hand],
        hand_answers=hand_answers,
        hand_sizes=[*map(len, state.hands)],
        rows=rows,
        laid_out=[*state.laid_out],
        seen=numbers_in(seen_by(state, seat)),
        log=[*state.log],
        guess=None if seat is None else guesses[seat],
        hints=_hints(known_to(state, seat)) if state.options.hints else None,
        reveal=_reveal(state, guesses) if over else None,
    )


def _reveal(state: State, guesses: Sequence[int | None]) -> Reveal:
    runaway = state.deal.runaway
    lost = guesses.count(runaway) < right_guesses_needed(state.options.mode, len(state.rows))
    doubts = [
        _doubt(tuple(map(tuple, known_to(state, seat).rows))) if lost and guess not in (None, runaway) else 0
        for seat, guess in enumerate(guesses)
    ]
    return Reveal(runaway, list(guesses), [list(held) for held in state.hands], doubts)


@lru_cache(maxsize=64)
def _doubt(rows: tuple[tuple[TileSet, ...], ...]) -> int:
    """Every view of a lost game asks this again, which would cost a fifth of a move in `benchmarks.servers`."""
    return counter.possible(rows)[RUNAWAY][0].bit_count()


def _public_rows(state: State) -> list[list[Slot]]:
    over = type(state.phase) not in (Placing, Guessing)
    return [_row(robots, over) for robots in state.rows]


def _row(robots: tuple[Robot, ...], in_sight: bool) -> list[Slot]:
    slots = []
    for robot in robots:
        clues = []
        for asked in robot.asked:
            clues.append(Clue(asked.helper, [*asked.allows]))
        slots.append(Slot(robot.number if in_sight or robot.face_up else None, robot.face_up, clues))
    return slots


def known_from(seen: View) -> Knowledge:
    return knowledge([[(slot.number, slot.clues) for slot in row] for row in seen.rows], seen.hand + seen.laid_out)


def known_to_others(seen: View) -> Knowledge:
    """Returns what everyone can see, and the viewer's hand, which everyone will have seen before they guess."""
    rows = [[(slot.number if slot.face_up else None, slot.clues) for slot in row] for row in seen.rows]
    return knowledge(rows, seen.hand + seen.laid_out)


def _hints(known: Knowledge) -> Hints:
    rows = [[numbers_in(tiles) for tiles in row] for row in counter.possible(known.rows)]
    return Hints(runaway=rows[RUNAWAY][0], rows=rows[:RUNAWAY])
