import gzip
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from robotnight.storage.database import FILE_NAME, url_in
from tests.support.crowd import Crowd
from tests.support.stored import everything_in, run
from tests.support.threaded import serving
from tests.support.wire import play_out

SAMPLE = Path(__file__).parent.parent / "samples" / "database-v1.sql"


@pytest.fixture
def backup(tmp_path):
    """Of the first format, which is the first database's."""
    with closing(sqlite3.connect(file := tmp_path / "night.backup")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    return file


@pytest.mark.parametrize("target", ["sqlite", "postgres"])
def test_a_game_goes_on_after_a_backup_and_a_restore(robotnight, tmp_path, database_url, postgres, target):
    with serving(tmp_path, database_url) as site:
        play_out(*(people := site.playing("Ada", "Bob")))
        replay = f"/api/replays/{people[0].room['replay']}"
        told = site.http.get(replay).json()
        people[0].do("start").move()
        saved = robotnight("backup", "--database-url", database_url, "--out", "night.backup")
    assert saved.out == "Saved to night.backup. Rooms: 1. Finished games: 1.\n"
    assert stat.S_IMODE(Path("night.backup").stat().st_mode) == 0o600

    url = url_in(tmp_path / "new") if target == "sqlite" else postgres.new_database()
    assert robotnight("restore", "night.backup", "--database-url", url).status == 0
    assert everything_in(url) == everything_in(database_url)
    with serving(tmp_path, url) as site:
        back = [site.again(each) for each in people]
        assert (back[0].view, site.http.get(replay).json()) == (people[0].view, told)
        play_out(*back)


def test_a_backup_taken_under_load_holds_all_that_had_been_acknowledged(robotnight, tmp_path, database_url):
    with serving(tmp_path, database_url) as site, Crowd([site.url] * 4) as crowd:
        counts = [len(table.acknowledged) for table in crowd.tables]
        assert robotnight("backup", "--database-url", database_url, "--out", "busy").status == 0
    for table, count in zip(crowd.tables, counts, strict=True):
        del table.acknowledged[count:]
    assert robotnight("restore", "busy", "--data", "new").status == 0
    crowd.check_against(url_in(Path("new")))


def test_a_backup_of_the_first_format_restores_and_is_not_changed(robotnight, backup, database_url):
    before = backup.read_bytes()
    assert robotnight("restore", backup, "--database-url", database_url).status == 0
    assert backup.read_bytes() == before
    with serving(backup.parent, database_url) as site:
        assert site.connect("KXQP", "token-3").chat == [("Bob", "Got it!")]


def test_the_file_of_a_running_server_restores_with_its_latest_moves(robotnight, tmp_path):
    with serving(tmp_path / "live") as site:
        site.playing("Ada", "Bob")[0].move()
        Path("link").symlink_to(tmp_path / "live" / FILE_NAME)
        assert robotnight("restore", "link", "--data", "new").status == 0
    assert everything_in(url_in(Path("new"))) == everything_in(url_in(tmp_path / "live"))


@pytest.fixture
def fresh(robotnight, backup):
    robotnight("backup", "--database-url", f"sqlite:///{backup}", "--out", "fresh")
    return Path("fresh")


def test_one_wrong_bit_in_a_row_is_noticed(refusal, fresh):
    fresh.write_bytes(fresh.read_bytes().replace(b"Got it!", b"Got iu!"))
    assert "damaged" in refusal("restore", fresh, "--data", "new")


def test_a_gzipped_backup_restores_if_it_is_whole(robotnight, refusal, fresh, backup):
    fresh.write_bytes((packed := gzip.compress(fresh.read_bytes()))[:-1])
    assert "damaged" in refusal("restore", fresh, "--data", "new")
    fresh.write_bytes(packed)
    fresh.chmod(0o400)
    assert robotnight("restore", fresh, "--data", "new").status == 0
    assert everything_in(url_in(Path("new"))) == everything_in(f"sqlite:///{backup}")


def test_a_backup_that_has_since_been_served_restores(robotnight, fresh):
    with serving(Path(), f"sqlite:///{fresh}") as site:
        site.room()
    assert "Rooms: 4." in robotnight("restore", fresh, "--data", "new").out


def test_nothing_is_overwritten(robotnight, refusal, backup, database_url):
    robotnight("restore", backup, "--database-url", database_url)
    before = everything_in(database_url), backup.read_bytes()
    assert "has rooms already" in refusal("restore", backup, "--database-url", database_url)
    assert "exists already" in refusal("backup", "--database-url", database_url, "--out", backup)
    assert (everything_in(database_url), backup.read_bytes()) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_bytes(b""), "not a Robot Night backup"),
        (lambda file: file.write_text("Dear diary, " * 100), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "malformed"),
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), "damaged"),
        (lambda file: run(f"sqlite:///{file}", "UPDATE alembic_version SET version_num = '9'"), "a newer Robot Night"),
        (lambda file: run(f"sqlite:///{file}", "DROP TABLE replays"), "no such table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_and_leaves_the_database_empty(refusal, backup, database_url, spoil, cause):
    spoil(backup)
    assert cause in refusal("restore", backup, "--database-url", database_url)
    with serving(backup.parent, database_url):
        assert not any(everything_in(database_url).values())


def test_a_database_that_was_never_used_has_no_backup(refusal, database_url):
    assert "Can't back up" in refusal("backup", "--database-url", database_url, "--out", "night.backup")
    assert list(Path().iterdir()) == []
