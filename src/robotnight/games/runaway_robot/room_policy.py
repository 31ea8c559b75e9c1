"""An evening of The Runaway Robot: watchers name the Runaway too, and tables can compete on one deal."""

from robotnight.games.runaway_robot.rules.state import Placed
from robotnight.games.runaway_robot.rules.tiles import NUMBERS
from robotnight.games.runaway_robot.rules.view import View
from robotnight.kernel.room_policy import Predictions, Privacy, Progress, RoomPolicy, Tables, Tally


def _unseen_robots(view: View) -> list[str]:
    """There is nothing to guess once the screen itself shows a single number."""
    unseen = [number for number in NUMBERS if number not in view.seen]
    on_screen = view.hints.runaway if view.hints else unseen
    return [*map(str, unseen)] if view.reveal is None and len(on_screen) > 1 else []


def _runaway(view: View) -> list[str]:
    return [str(view.reveal.runaway)] if view.reveal else []


def _own_guess(view: View, seat: int) -> str | None:
    guess = view.reveal.guesses[seat] if view.reveal else None
    return None if guess is None else str(guess)


def _progress(view: View) -> Progress:
    """Only Helpers are counted. Flips, and the early guessing that they can bring, depend on the deal."""
    played, left = sum(isinstance(move, Placed) for move in view.log), sum(view.hand_sizes) + len(view.laid_out)
    return Progress("asking", played, played + left) if left else Progress("guessing")


def _score(view: View) -> dict[str, int]:
    """After a wrong declaration nobody guesses, which counts as a wrong guess for each."""
    right = view.reveal.guesses.count(view.reveal.runaway) if view.reveal else 0
    return {
        "wrong guesses": len(view.rows) - right,
        "robots not flipped": sum(not slot.face_up for row in view.rows for slot in row),
    }


ROOM_POLICY = RoomPolicy(
    predictions=Predictions(choices=_unseen_robots, came_true=_runaway, made_by_seat=_own_guess),
    privacy=Privacy(reactions_are_hints=True),
    tables=Tables(best_size=4, progress=_progress, score=_score),
)
PUZZLE_POLICY = RoomPolicy(tally=Tally(counts=lambda view, reason: False))
