"""A view, written out."""

from collections.abc import Iterable

from robotnight.games.runaway_robot.rules.state import Declared, Flipped, Move, Placed
from robotnight.games.runaway_robot.rules.view import Slot, View


def table_text(view: View) -> str:
    doing = f"player {view.turn} to place" if view.phase == "placing" else view.phase
    lines = [f"The Runaway Robot, {view.mode}: {doing}."]
    for seat, row in enumerate(view.rows):
        lines.append(f"Player {seat}{' (you)' * (seat == view.seat)}, Helpers in hand: {view.hand_sizes[seat]}")
        lines += [f"  slot {place}: {_slot_text(slot)}" for place, slot in enumerate(row)]
    for helper, answers in zip(view.hand, view.hand_answers, strict=True):
        lines.append(f"Your Helper {helper} answers: {' / '.join(map(listed, answers))}")
    lines.append(f"Seen, so not the Runaway: {listed(view.seen) or 'none'}")
    if view.hints:
        lines.append(f"The Runaway may be: {listed(view.hints.runaway)}")
    if view.guess:
        lines.append(f"Your guess: {view.guess}")
    if view.reveal:
        guesses = ", ".join(str(guess or "none") for guess in view.reveal.guesses)
        lines.append(f"The Runaway was {view.reveal.runaway}. The guesses: {guesses}")
    return "\n".join(lines)


def move_text(view: View, move: Move) -> str:
    robot = f"player {move.seat}'s slot {move.slot}"
    match move:
        case Placed(helper=helper):
            return f"Player {move.by} placed Helper {helper} on {robot}: it is one of {listed(answer_to(view, move))}."
        case Flipped(number=number):
            return f"Player {move.by} flipped {robot}: it is {number}."
        case Declared(number=number, right=right):
            return f"Player {move.by} declared {robot} to be {number}: {'right' if right else 'wrong'}."


def answer_to(view: View, move: Placed) -> list[int]:
    return next(clue.allows for clue in view.rows[move.seat][move.slot].clues if clue.helper == move.helper)


def listed(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _slot_text(slot: Slot) -> str:
    face = f"{slot.number or '?'}, face {'up' if slot.face_up else 'down'}"
    return "; ".join([face, *(f"Helper {clue.helper} says one of {listed(clue.allows)}" for clue in slot.clues)])
