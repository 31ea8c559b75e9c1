"""One server for each SQLite file. Two would each keep a copy of a room, and its players would not see each other."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from robotnight.storage.database import StorageError, cannot_open, engine_for, place_of

_PATIENCE_SECONDS = 2
"""A server that has just been told to stop gives up its port a moment before its database."""


@contextmanager
def server_lock(address: str) -> Iterator[None]:
    """Keeps other servers off a SQLite file until this process ends, however it ends. PostgreSQL may be shared."""
    engine = engine_for(address)
    if engine.name != "sqlite":
        yield
        return
    lock = FileLock(f"{_file_of(engine)}.lock")
    try:
        held = lock.acquire(_PATIENCE_SECONDS)
    except Timeout:
        raise StorageError(
            f"Another Robot Night server is already using {place_of(engine)}, and two would split its rooms.\n"
            "Use that server or stop it, or give this one a folder of its own with --data."
        ) from None
    except OSError as error:
        raise StorageError(f"Can't lock {lock.lock_file}: {error.strerror or error}.") from None
    with held:
        yield


def _file_of(engine: Engine) -> str:
    """SQLite is asked for the path, since it gives the same one for every link, relative name and `file:` URI."""
    try:
        with engine.connect() as connection:
            return str(connection.exec_driver_sql("PRAGMA database_list").one().file)
    except DBAPIError as error:
        raise cannot_open(engine, error) from None
    finally:
        engine.dispose()
