"""An action in one line, for a transcript of the match."""

from robotnight.games.runaway_robot.rules.actions import Action, Declare, Flip, Guess, Place
from robotnight.games.runaway_robot.rules.state import State
from robotnight.kernel.rules import Step


def describe(step: Step[State, Action]) -> str:
    rows = step.after.rows
    match step.action:
        case Place(helper, seat, slot):
            allows = ", ".join(map(str, rows[seat][slot].asked[-1].allows))
            return f"places Helper {helper} on seat {seat}, slot {slot}: it is one of {allows}"
        case Flip(seat, slot):
            return f"flips seat {seat}, slot {slot}: it is {rows[seat][slot].number}"
        case Declare(seat, slot, number):
            return f"declares seat {seat}, slot {slot} to be {number}: it is {rows[seat][slot].number}"
        case Guess(number):
            return f"guesses {number}: {'right' if number == step.after.deal.runaway else 'wrong'}"
