from pathlib import Path
from typing import Annotated

import msgspec
from typer import Argument

from robotnight.cli.mistakes import Mistake, bad_values_are_mistakes
from robotnight.kernel.match import Match
from robotnight.kernel.record import MAX_RECORD_BYTES, read_record


def replay(file: Annotated[Path, Argument(help="A record, saved from a replay page or by `Match.record`.")]) -> None:
    """Play a record through the rules again, and print every move and the outcome."""
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise Mistake(f"Can't read {file}: {error.strerror}.") from None
    with bad_values_are_mistakes(f"{file}: "):
        record = read_record(data)
        match = Match.at_start(record)
        moves = [f"seat {step.seat} {match.rules.describe(step)}" for step in match.play(record)]
    print(f"{match.rules.title}, {match.players} players, options {msgspec.json.encode(match.options).decode()}")
    print(f"Deal: {msgspec.json.encode(match.deal()).decode()}")
    for number, move in enumerate(moves, start=1):
        print(f"{number:3}. {move}")
    if (outcome := match.outcome) is None:
        print("The game is not over.")
    else:
        winners = ", ".join(f"seat {seat}" for seat in outcome.winners) or "no seat"
        print(f"Outcome: {outcome.reason}. Winners: {winners}" + (f" (side {outcome.side})." if outcome.side else "."))
