"""Which database a command means, and the commands that copy one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import platformdirs
from typer import Argument, Option

from robotnight.cli.mistakes import Mistake

Data = Annotated[
    Path | None, Option(envvar="ROBOTNIGHT_DATA", show_default="your user data folder", help="Where rooms are kept.")
]
DatabaseUrl = Annotated[
    str | None, Option(envvar="ROBOTNIGHT_DATABASE_URL", help="A PostgreSQL or SQLite URL, to use instead of --data.")
]


def backup(
    out: Annotated[Path, Option(help="The file to write. It must not exist yet.")],
    data: Data = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Copy every room and finished game to one file. The server may go on running."""
    from robotnight.storage import backups, database

    with storage_errors_are_mistakes():
        copied = backups.back_up(database_url or database.url_of(data_folder(data) / database.FILE_NAME), out)
    print(f"Saved to {out}. Rooms: {copied.rooms}. Finished games: {copied.replays}.")


def restore(
    file: Annotated[Path, Argument(help="A file that `robotnight backup` wrote.")],
    data: Data = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup of either."""
    from robotnight.storage import backups, database

    with storage_errors_are_mistakes():
        copied = backups.restore(file, database_url or database.url_in(data_folder(data)))
    print(f"Restored. Rooms: {copied.rooms}. Finished games: {copied.replays}.")


def data_folder(given: Path | None) -> Path:
    if given is None:
        return platformdirs.user_data_path("robotnight", appauthor=False)
    try:
        return given.expanduser()  # No shell does it in `--data=~/games`, or in a service's environment.
    except RuntimeError:
        raise Mistake(f"--data: there is no home folder {given.parts[0]}.") from None


@contextmanager
def storage_errors_are_mistakes() -> Iterator[None]:
    from robotnight.storage.database import StorageError

    try:
        yield
    except StorageError as error:
        raise Mistake(str(error)) from None
