"""The launcher with a real server, and no window."""

import multiprocessing
import socket
import tempfile
import threading
from contextlib import ExitStack

import pytest
from filelock import FileLock

from robotnight.desktop import launcher as launching
from robotnight.desktop import log_file, ports
from robotnight.desktop.launcher import Ended, Failed, Launcher, Running
from robotnight.desktop.words import words_for
from robotnight.storage.database import FILE_NAME
from tests.support.programs import free_port
from tests.support.wire import Site, wait_for


@pytest.fixture
def opened():
    return []


@pytest.fixture
def double_click(tmp_path, opened, monkeypatch):
    """Gives a launcher, once it is running or has ended."""
    monkeypatch.setattr(launching, "_NETWORK_SECONDS", 0.05)
    ports.remember(tmp_path, free_port())
    with ExitStack() as started:

        def start(folder=tmp_path):
            launcher = Launcher(folder, "127.0.0.1", opened.append)
            (thread := threading.Thread(target=launcher.run)).start()
            started.callback(thread.join)
            started.callback(launcher.quit)
            wait_for(lambda: isinstance(launcher.status, Running | Failed | Ended))
            return launcher

        yield start


def test_it_passes_over_a_busy_port_opens_once_for_each_click_and_stops_cleanly(double_click, opened, tmp_path):
    (tmp_path / "address.txt").write_text("http://127.0.0.1:1/left-by-a-crash")
    with socket.create_server(("127.0.0.1", busy := ports.remembered(tmp_path))):
        first = double_click()
    assert ports.remembered(tmp_path) > busy
    here = f"http://127.0.0.1:{ports.remembered(tmp_path)}"
    assert first.status == Running(here, None)
    assert double_click().status == Ended()
    wait_for(lambda: opened == [here, here])
    with Site(here) as site:
        assert site.party("Ada")[0].names == ["Ada"]
        first.quit()
        wait_for(lambda: first.status == Ended())
    log = (tmp_path / "log.txt").read_text("utf-8")
    assert log.count("Robot Night is on.") == 1
    assert log.endswith("The server ended, with status 0.\n")
    assert "Traceback" not in log


def test_a_server_that_dies_is_said_to_have_and_the_next_click_need_not_wait(double_click, tmp_path):
    launcher = double_click()
    (server,) = (child for child in multiprocessing.active_children() if child.name == "server")
    server.kill()
    wait_for(lambda: isinstance(launcher.status, Failed))
    assert "stopped unexpectedly" in launcher.status.reason
    with FileLock(tmp_path / "launcher.lock", timeout=0):
        assert (tmp_path / "address.txt").read_text() == ""


def test_the_servers_own_refusal_is_shown_with_the_place_of_the_log(double_click, opened, tmp_path):
    (tmp_path / FILE_NAME).write_text("These are no games of ours. " * 10)
    words, log = words_for(double_click().status), tmp_path / "log.txt"
    assert "file is not a database" in words.text
    assert "file is not a database" in log.read_text("utf-8")
    assert (words.text.splitlines()[-1], words.opens, opened) == (str(log), log.as_uri(), [])


def test_a_data_folder_that_cant_be_made_is_logged_elsewhere(double_click, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "a file").touch()
    failed = double_click(folder := tmp_path / "a file" / "data").status
    assert failed.reason.startswith(f"Can't use {folder}: ")
    assert "Traceback" in failed.log.read_text("utf-8")


def test_a_bug_is_said_in_words_though_no_log_can_be_written(double_click, monkeypatch):
    monkeypatch.setattr(log_file, "begin", lambda *_: 1 / 0)
    monkeypatch.setattr(log_file, "note_failure", lambda *_: None)
    words = words_for(double_click().status)
    assert words.text.startswith("Something went wrong inside Robot Night.\n\nNo log could be written.")
    assert words.opens == ""


def test_another_that_never_answers_is_not_waited_for_for_ever(double_click, opened, tmp_path, monkeypatch):
    monkeypatch.setattr(launching, "_WAIT_FOR_ANOTHER_SECONDS", 0)
    with FileLock(tmp_path / "launcher.lock"):
        assert "open already, but doesn't answer" in double_click().status.reason
    assert opened == []


def test_a_long_log_keeps_its_last_lines(tmp_path):
    (log := tmp_path / "log.txt").write_text("".join(f"Line {number}\n" for number in range(200_000)))
    log_file.begin(log, "It starts.")
    first, *_, last, new = log.read_text().splitlines()
    assert (first.startswith("Line 15"), last, new.endswith(" It starts.")) == (True, "Line 199999", True)


@pytest.mark.parametrize(
    ("on_phones", "line"), [("http://192.168.1.5:8000", "On phones: http://192.168.1.5:8000"), (None, "Phones can't")]
)
def test_the_window_says_where_phones_go(on_phones, line):
    words = words_for(Running("http://localhost:8000", on_phones))
    assert (words.heading, words.opens) == ("Robot Night is running", "http://localhost:8000")
    assert words.text.splitlines()[1].startswith(line)
