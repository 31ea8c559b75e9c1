"""An action in one line, for a transcript of the match."""

from robotnight.games.runaway_robot.rules.actions import Action, Declare, Flip, Guess, Hint, Place
from robotnight.games.runaway_robot.rules.puzzles.state import PuzzleState
from robotnight.games.runaway_robot.rules.state import State
from robotnight.kernel.rules import Step


def describe(step: Step[State | PuzzleState, Action]) -> str:
    after = step.after
    match step.action:
        case Place(helper, seat, slot):
            if isinstance(after, PuzzleState):
                row, clues = "row", after.position.clues[after.played[-1][1]]
            else:
                row, clues = "seat", after.rows[seat][slot].asked
            allows = ", ".join(map(str, clues[-1].allows))
            return f"places Helper {helper} on {row} {seat}, slot {slot}: it is one of {allows}"
        case Flip(seat, slot):
            return f"flips seat {seat}, slot {slot}: it is {after.deal.rows[seat][slot]}"
        case Declare(seat, slot, number):
            return f"declares seat {seat}, slot {slot} to be {number}: it is {after.deal.rows[seat][slot]}"
        case Guess(number):
            return f"guesses {number}: {'right' if number == after.deal.runaway else 'wrong'}"
        case Hint():
            return "asks for a hint"
