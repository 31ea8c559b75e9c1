"""Copying a whole database to one file and back. A backup is a SQLite database, whichever kind it was taken from."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Engine, MetaData, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from robotnight.storage.backup_file import copy_checked, seal
from robotnight.storage.database import StorageError, engine_for, migrate, place_of, reason, url_of, version_of
from robotnight.storage.schema import metadata, rooms

_ROWS_AT_ONCE = 500


class Copied(NamedTuple):
    rooms: int
    replays: int


def back_up(address: str, file: Path) -> Copied:
    """Copies a database, which may be in use, as it is at one moment. It is not changed, even if it is old."""
    source = engine_for(address)
    with _explained(f"Can't back up {place_of(source)} to {file}"):
        if source.name == "sqlite" and not Path(place_of(source)).is_file():
            raise StorageError("there is no such database")
        if file.exists():
            raise StorageError("that file exists already")
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            (draft := Path(folder) / "backup").touch(0o600)
            with _transaction(source) as reading, _transaction(engine_for(url_of(draft))) as writing:
                if (version := version_of(reading)) is None:
                    raise StorageError("Robot Night has never used that database")
                migrate(writing, version)
                (tables := MetaData()).reflect(writing, only=lambda name, _: name != "alembic_version")
                copied = _copy(reading, writing, tables)
            seal(draft)
            draft.rename(file)
        return copied


def restore(file: Path, address: str) -> Copied:
    """Copies a backup, all or nothing, into a database with no rooms. The file is not changed, even if old."""
    target = engine_for(address)
    with _explained(f"Can't restore {file} to {place_of(target)}"), tempfile.TemporaryDirectory() as folder:
        copy_checked(file, copy := Path(folder) / "backup")
        with _transaction(engine_for(url_of(copy))) as reading:
            if version_of(reading) is None:
                raise StorageError("it is not a Robot Night backup")
            if reading.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
                raise StorageError("the backup is damaged")
            migrate(reading)
            with _transaction(target) as writing:
                if target.name == "sqlite":  # Before 3.51.3, a checkpoint during a server's commit can corrupt it.
                    writing.exec_driver_sql("PRAGMA wal_autocheckpoint=0")
                migrate(writing)
                if count := writing.scalar(select(func.count()).select_from(rooms)):
                    raise StorageError(f"that database has rooms already ({count}). Name an empty one")
                return _copy(reading, writing, metadata)


def _copy(reading: Connection, writing: Connection, tables: MetaData) -> Copied:
    counts = dict.fromkeys(tables.tables, 0)
    for table in tables.sorted_tables:
        for rows in reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            writing.execute(insert(table), [dict(row) for row in rows])
            counts[table.name] += len(rows)
    return Copied(counts["rooms"], counts["replays"])


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            if engine.name == "postgresql":
                connection.execution_options(isolation_level="REPEATABLE READ")
            with connection.begin():
                yield connection
    finally:
        engine.dispose()


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, StorageError) as error:
        raise StorageError(f"{what}: {reason(error)}.") from None
    except (UnicodeError, TypeError):  # What the drivers make of a row that isn't of its column's kind.
        raise StorageError(f"{what}: it is damaged.") from None
    except OSError as error:
        raise StorageError(f"{what}: {error.strerror or error}.") from None
