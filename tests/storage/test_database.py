import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from robotnight.storage.database import FILE_NAME, StorageError, open_database, url_in
from robotnight.storage.schema import metadata
from tests.support.threaded import sql


@pytest.fixture
def connection(tmp_path):
    engine = open_database(url_in(tmp_path))
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def test_the_migrations_build_the_schema(connection):
    assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_commit_is_flushed_to_disk(connection):
    assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_database_from_a_newer_version_is_refused_and_left_alone(tmp_path):
    open_database(url_in(tmp_path)).dispose()
    sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="a newer Robot Night"):
        open_database(url_in(tmp_path))
    assert sql(tmp_path, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_migration_that_fails_leaves_nothing_half_done(tmp_path):
    sql(tmp_path, "CREATE TABLE replays (in_the_way)")
    with pytest.raises(StorageError, match="already exists"):
        open_database(url_in(tmp_path))
    assert sql(tmp_path, "SELECT name FROM sqlite_master") == [("replays",)]


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    with pytest.raises(StorageError, match="not a database"):
        open_database(url_in(tmp_path))
    assert (tmp_path / FILE_NAME).read_text() == "Dear diary, " * 100


@pytest.mark.parametrize("url", ["", "games.db", "sqlite://", "sqlite:///:memory:", "sqlite://somewhere/games.db"])
def test_a_url_must_name_a_sqlite_file(url):
    with pytest.raises(StorageError, match="must name a SQLite file"):
        open_database(url)


def test_the_data_folder_may_have_any_name(tmp_path):
    folder = tmp_path / f"Zoë's 100% fun{'!' if sys.platform == 'win32' else '?'} #1 %41"  # Windows forbids a "?".
    open_database(url_in(folder)).dispose()
    assert (folder / FILE_NAME).exists()


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(StorageError, match="taken as the data folder"):
        url_in(tmp_path / "taken")
