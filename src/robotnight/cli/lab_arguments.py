"""What `simulate` and `sweep` share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from typer import Option

from robotnight.cli.mistakes import Mistake
from robotnight.lab.batch import LabError
from robotnight.system.extras import MissingExtra

Bots = Annotated[str, Option(metavar="NAME[,NAME]...", help="One bot for all seats, or one a seat.")]
Seed = Annotated[int, Option(help="The same seed gives the same figures.")]
Jobs = Annotated[int | None, Option(min=1, max=256, show_default="all cores", help="How many processes.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster, such as tcp://host:8786.")]


def bots_in(given: str) -> list[str]:
    return [name.strip() for name in given.split(",")]


@contextmanager
def progress_bar(title: str, games: int, advice: str = "") -> Iterator[Callable[[int], object]]:
    """Yields a function that moves the bar, which only a terminal gets. `advice` follows a failed run's message."""
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
            bar = progress.add_task(title, total=games)
            yield lambda done: progress.update(bar, completed=done)
    except MissingExtra as error:
        raise Mistake(str(error)) from None
    except LabError as error:
        raise Mistake(f"{error}{advice}") from None
