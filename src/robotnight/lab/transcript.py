"""A record in words."""

import msgspec

from robotnight.kernel.match import Match
from robotnight.kernel.record import Record


def transcript(record: Record) -> list[str]:
    """Returns the record as lines of text. It is played through the rules, so a bad one raises ValueError."""
    match = Match.at_start(record)
    moves = [f"seat {step.seat} {match.game.aids.describe(step)}" for step in match.play(record)]
    ending = "The game is not over."
    if outcome := match.outcome:
        winners = ", ".join(f"seat {seat}" for seat in outcome.winners) or "no seat"
        side = f" (side {outcome.side})" if outcome.side else ""
        ending = f"Outcome: {outcome.reason}. Winners: {winners}{side}."
    return [
        f"{match.game.title}, {match.players} players, options {msgspec.json.encode(match.options).decode()}",
        f"Deal: {msgspec.json.encode(match.deal()).decode()}",
        *(f"{number:3}. {move}" for number, move in enumerate(moves, start=1)),
        ending,
    ]
