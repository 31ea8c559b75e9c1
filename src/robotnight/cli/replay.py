from pathlib import Path
from typing import Annotated

from typer import Argument

from robotnight.cli.mistakes import Mistake, bad_values_are_mistakes
from robotnight.kernel.record import MAX_RECORD_BYTES, read_record
from robotnight.lab.transcript import transcript


def replay(file: Annotated[Path, Argument(help="A record, saved from a replay page or by `Match.record`.")]) -> None:
    """Play a record through the rules again, and print every move and the outcome."""
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise Mistake(f"Can't read {file}: {error.strerror}.") from None
    with bad_values_are_mistakes(f"{file}: "):
        lines = transcript(read_record(data))
    print(*lines, sep="\n")
