"""What one seat, or a spectator, may know."""

from typing import Literal

from msgspec import Struct

from robotnight.games.runaway_robot import counter
from robotnight.games.runaway_robot.deal import Mode, right_guesses_needed
from robotnight.games.runaway_robot.knowledge import RUNAWAY, Knowledge, knowledge, known_to
from robotnight.games.runaway_robot.state import Blundered, Guessing, Move, Placing, Revealed, State
from robotnight.games.runaway_robot.tiles import numbers_in


class Clue(Struct, frozen=True):
    helper: int
    allows: list[int]


class Slot(Struct, frozen=True):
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


class View(Struct, frozen=True):
    seat: int | None
    mode: Mode
    needed: int
    """How many right guesses win."""
    phase: Literal["placing", "guessing", "over"]
    turn: int | None
    hand: list[int]
    hand_answers: list[list[list[int]]]
    """For each Helper in `hand`, the tiles that give each of its four answers."""
    hand_sizes: list[int]
    rows: list[list[Slot]]
    laid_out: list[int]
    seen: list[int]
    """The tiles that this viewer has seen in play, and so knows not to be the Runaway."""
    log: list[Move]
    guess: int | None
    hints: Hints | None
    reveal: Reveal | None


def view(state: State, seat: int | None) -> View:
    phase = state.phase
    over = isinstance(phase, Revealed | Blundered)
    guesses = phase.guesses if isinstance(phase, Guessing | Revealed) else (None,) * len(state.rows)
    hand = () if seat is None else state.hands[seat]
    known = known_to(state, seat)
    return View(
        seat=seat,
        mode=state.options.mode,
        needed=right_guesses_needed(state.options.mode, len(state.rows)),
        phase="over" if over else "placing" if isinstance(phase, Placing) else "guessing",
        turn=phase.turn if isinstance(phase, Placing) else None,
        hand=list(hand),
        hand_answers=[[list(answer) for answer in state.answers[helper]] for helper in hand],
        hand_sizes=[len(held) for held in state.hands],
        rows=[
            [
                Slot(
                    number=robot.number if robot.face_up or owner == seat or over else None,
                    face_up=robot.face_up,
                    clues=[Clue(asked.helper, list(asked.allows)) for asked in robot.asked],
                )
                for robot in row
            ]
            for owner, row in enumerate(state.rows)
        ],
        laid_out=list(state.laid_out),
        seen=numbers_in(known.seen),
        log=list(state.log),
        guess=None if seat is None else guesses[seat],
        hints=_hints(known) if state.options.hints else None,
        reveal=Reveal(state.deal.runaway, list(guesses), [list(held) for held in state.hands]) if over else None,
    )


def known_from(seen: View) -> Knowledge:
    return knowledge([[(slot.number, slot.clues) for slot in row] for row in seen.rows], seen.hand + seen.laid_out)


def known_to_others(seen: View) -> Knowledge:
    """What everyone can see, and the viewer's hand, which everyone will have seen before they guess."""
    rows = [[(slot.number if slot.face_up else None, slot.clues) for slot in row] for row in seen.rows]
    return knowledge(rows, seen.hand + seen.laid_out)


def _hints(known: Knowledge) -> Hints:
    rows = [[numbers_in(tiles) for tiles in row] for row in counter.possible(known.rows)]
    return Hints(runaway=rows[RUNAWAY][0], rows=rows[:RUNAWAY])
