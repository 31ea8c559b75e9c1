"""One server for each data folder."""

import signal
from pathlib import Path

import psutil
import pytest

from robotnight.storage import lock
from robotnight.storage.database import FILE_NAME, url_in
from tests.support.process import ServerProcess
from tests.support.threaded import serving, sql
from tests.support.wire import Site

SERVE = ["serve", "--no-browser", "--host", "127.0.0.1", "--port", 0]


@pytest.fixture(autouse=True)
def no_second_server(monkeypatch):
    monkeypatch.setattr(lock, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr("robotnight.cli.serve._print_welcome", lambda *_: pytest.fail("A second server started."))


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("first")) as server:
        yield server


@pytest.mark.parametrize(
    ("flag", "name"),
    [
        ("--data", "{data}"),
        ("--data", "linked-folder"),
        ("--database-url", "sqlite:///{data}/../data/robotnight.sqlite3"),
        ("--database-url", "sqlite:///linked-file"),
        ("--database-url", "sqlite:///file:{data}/robotnight.sqlite3?uri=true"),
    ],
)
def test_a_second_server_is_refused_by_any_name_of_the_database(refusal, first, flag, name):
    data = first.folder / "data"
    Path("linked-folder").symlink_to(data)
    Path("linked-file").symlink_to(data / FILE_NAME)
    with Site(first.url) as site:
        (ada,) = site.party("Ada")
        assert "Another Robot Night server is already using" in refusal(*SERVE, flag, name.format(data=data))
        assert ada.do("chat", text="Still here").chat == [("Ada", "Still here")]


def test_a_refused_server_upgrades_nothing(refusal):
    with lock.server_lock(url_in(Path("data"))):
        assert "already using" in refusal(*SERVE, "--data", "data")
    assert sql(Path("data"), "SELECT * FROM sqlite_master") == []


def test_another_file_in_the_same_folder_is_free(first):
    with lock.server_lock(f"sqlite:///{first.folder}/data/other.db"):
        assert (first.folder / "data" / "other.db.lock").exists()


def test_a_lock_that_cannot_be_made_is_named(refusal):
    Path("data", f"{FILE_NAME}.lock").mkdir(parents=True)
    assert f"{FILE_NAME}.lock: Is a directory" in refusal(*SERVE, "--data", "data")


def test_a_killed_server_holds_no_lock_even_while_its_workers_live(tmp_path):
    with ServerProcess(tmp_path) as server:
        with Site(server.url) as site:
            (ada,) = site.party("Ada")
            site.http.post("/api/games/runaway-robot/packs", content=b"This starts a worker.")
        workers = psutil.Process(server.process.pid).children()
        assert workers
        try:
            for worker in workers:
                worker.send_signal(signal.SIGSTOP)
            server.kill()
            server.start()
        finally:
            for worker in workers:
                worker.send_signal(signal.SIGCONT)
        with Site(server.url) as site:
            assert site.again(ada).names == ["Ada"]


def test_a_running_server_can_be_backed_up_and_an_empty_one_restored_to(robotnight, first, tmp_path):
    with Site(first.url) as site:
        (ada,) = site.party("Ada")
    assert robotnight("backup", "--data", first.folder / "data", "--out", "night.backup").status == 0
    with lock.server_lock(url_in(tmp_path / "new")), serving(tmp_path / "new") as site:
        assert robotnight("restore", "night.backup", "--data", "new").status == 0
        assert site.again(ada).names == ["Ada"]
