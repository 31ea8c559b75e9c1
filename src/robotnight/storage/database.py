"""Opening the database, SQLite or PostgreSQL, and bringing its tables up to date."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

from robotnight.system.extras import MissingExtra, require

FILE_NAME = "robotnight.sqlite3"

_POSTGRES = ("postgres", "postgresql", "postgresql+psycopg")
_POSTGRES_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
"""Without them a database that has dropped off the network would be waited for for many minutes."""
_POSTGRES_DRIVER = {
    "client_encoding": "utf8",  # Otherwise a SQL_ASCII database gives bytes for text.
    "prepare_threshold": None,  # A prepared statement belongs to a session, and PgBouncer swaps those.
}
_MIGRATION_LOCK = int.from_bytes(b"robonigh")


class StorageError(Exception):
    """The database could not do it, and nothing was stored."""


def reason(error: Exception) -> str:
    """Gives only the first line of the driver's message, since later ones may quote the row."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")


def url_in(folder: Path) -> str:
    """Gives the URL of the database in a data folder, which is made if need be."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Can't use {folder} as the data folder: {error.strerror}.") from error
    return url_of(folder / FILE_NAME)


def url_of(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def place_of(engine: Engine) -> str:
    """Says where the database is, with no password."""
    url = engine.url
    if engine.name == "sqlite":
        return str(url.database)
    return f"PostgreSQL ({url.database or 'default'} at {url.host or url.query.get('host') or 'this computer'})"


def engine_for(address: str) -> Engine:
    """Gives an engine that has not connected yet."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername in _POSTGRES:
        try:
            require("psycopg", "postgres", "PostgreSQL")
        except MissingExtra as error:
            raise StorageError(str(error)) from None
        url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_TIMEOUTS, **url.query})
        engine = create_engine(
            url, connect_args=_POSTGRES_DRIVER, hide_parameters=True, pool_pre_ping=True, pool_size=3, max_overflow=3
        )
        event.listen(engine, "connect", _prepare_postgres)
        event.listen(engine, "begin", _begin_postgres)
        return engine
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise StorageError(
            "The database URL must name a SQLite file, like sqlite:///games.sqlite3, "
            "or PostgreSQL, like postgresql://user@host/robotnight."
        )
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", lambda connection: connection.connection.execute("BEGIN"))
    return engine


def open_database(address: str) -> Engine:
    engine = engine_for(address)
    try:
        with engine.begin() as connection:
            migrate(connection)
        if engine.name == "sqlite":
            outside_a_transaction(engine, "PRAGMA journal_mode=WAL")
    except (DBAPIError, StorageError) as error:
        engine.dispose()
        raise cannot_open(engine, error) from None
    return engine


def cannot_open(engine: Engine, error: Exception) -> StorageError:
    return StorageError(f"Can't open the database {place_of(engine)}: {reason(error)}.")


def outside_a_transaction(engine: Engine, *pragmas: str) -> None:
    with engine.connect() as connection:
        connection.detach()  # No one else gets it with these settings.
        try:
            for pragma in pragmas:
                connection.connection.execute(pragma)
        except engine.dialect.loaded_dbapi.Error as error:
            raise StorageError(reason(error)) from None


def version_of(connection: Connection) -> str | None:
    """Gives the version of the tables, or None if there are none of ours. A newer one is refused."""
    known = {script.revision for script in ScriptDirectory.from_config(_config(connection)).walk_revisions()}
    if (version := MigrationContext.configure(connection).get_current_revision()) not in {None, *known}:
        raise StorageError("a newer Robot Night wrote it, so upgrade this one")
    return version


def migrate(connection: Connection, to: str = "head") -> None:
    if connection.dialect.name == "postgresql":  # Several processes may start at once.
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    version_of(connection)
    command.upgrade(_config(connection), to)


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _prepare_sqlite(connection: Any, _: object) -> None:
    # Left to itself the driver begins no transaction for CREATE TABLE, and a crash could leave half a migration.
    connection.isolation_level = None
    # Without fullfsync, macOS leaves a commit in the drive's cache. Other systems ignore it.
    for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgres(connection: Any, record: ConnectionPoolEntry) -> None:
    """A server may be set to confirm a commit before it is on disk. Stricter settings are left as they are."""
    record.info["confirms_early"] = connection.execute("SHOW synchronous_commit").fetchone() == ("off",)
    connection.commit()


def _begin_postgres(connection: Connection) -> None:
    """The setting is made for each transaction, since a pooler may give the next one another session."""
    if connection.info["confirms_early"]:
        connection.exec_driver_sql("SET LOCAL synchronous_commit = on")
