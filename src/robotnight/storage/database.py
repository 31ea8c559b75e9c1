"""Opening the database, and bringing its tables up to date."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

FILE_NAME = "robotnight.sqlite3"


class StorageError(Exception):
    """The database could not do it, and nothing was stored."""


def url_in(folder: Path) -> str:
    """The URL of the database in a data folder, which is made if need be."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Can't use {folder} as the data folder: {error.strerror}.") from error
    return URL.create("sqlite", database=str(folder / FILE_NAME)).render_as_string()


def open_database(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise StorageError("The database URL must name a SQLite file, like sqlite:///games.sqlite3.")
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _prepare)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        with engine.begin() as connection:
            _migrate(connection)
    except (DBAPIError, StorageError) as error:
        engine.dispose()
        raise StorageError(f"Can't open the database {url.database}: {getattr(error, 'orig', error)}.") from error
    return engine


def _prepare(connection: Any, _: object) -> None:
    # Left to itself the driver begins no transaction for CREATE TABLE, and a crash could leave half a migration.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise StorageError("a newer Robot Night wrote it, so upgrade this one")
    command.upgrade(config, "head")
