"""The built download. `make test-app` and `make test-windows` run these, and CI doesn't."""

import base64
import json
import re
import socket
import sys
from pathlib import Path

import psutil
import pytest

from robotnight.kernel.registry import game_ids
from robotnight.lab.plan import BATCH
from tests.download.computer import WINDOWS, family_of
from tests.support.wire import PATIENCE, Site, play_out, wait_for

ROOT = Path(__file__).parents[2]


def test_a_double_click_opens_a_game_with_a_bot_and_a_kit_and_quitting_leaves_nothing_running(computer):
    app, address = computer.open()
    assert address == f"http://127.0.0.1:{computer.port}"
    with Site(address) as site:
        script = re.search(r'src="(assets/main[^"]+)"', site.http.get("/").text)[1]
        assert "javascript" in site.http.get(script).raise_for_status().headers["content-type"]
        (ada,) = site.party("Ada")
        ada.do("add_bot", bot="sharp").do("start")
        play_out(ada)
        assert site.join(ada.code, "\N{CYRILLIC CAPITAL LETTER A}da").names[-1].endswith("da 2")
        kit = site.http.post("/api/games/runaway-robot/kit", json={}).raise_for_status().json()
        assert base64.b64decode(kit["pdf"]).startswith(b"%PDF")
        assert base64.b64decode(kit["samples"][0]["picture"])[8:12] == b"WEBP"
    family = family_of(app)
    if sys.platform == "linux":
        loaded = {mapped.path for each in family for mapped in each.memory_maps()}
        assert [path for path in loaded if "libpython" in path or "_internal" in path]
        assert not [path for path in loaded if Path(path).is_relative_to(ROOT)]
    assert computer.quit(app) == 0
    assert psutil.wait_procs(family, PATIENCE)[1] == []
    assert "The server ended, with status 0." in computer.log
    assert not re.search("Traceback|ERROR|Warning", computer.log)

    app, address = computer.open()
    with Site(address) as site:
        assert site.again(ada).state["outcome"] == ada.state["outcome"]


def test_a_busy_port_is_passed_over_and_a_second_double_click_opens_the_running_one(computer):
    with socket.create_server(("127.0.0.1", computer.port)):
        first, address = computer.open()
    port = int(address.rpartition(":")[2])
    assert computer.port < port == int((computer.data / "port.txt").read_text())
    second, again = computer.open()
    assert (again, second.wait(PATIENCE), first.poll()) == (address, 0, None)
    assert computer.log.count("Robot Night is on.") == 1


def test_a_failure_is_logged_and_keeps_the_window_open(computer):
    (computer.data / "robotnight.sqlite3").write_text("These are no games of ours. " * 10)
    app = computer.double_click()
    wait_for(lambda: "file is not a database" in computer.log)
    assert (app.poll(), computer.opened) == (None, [])


@pytest.mark.parametrize("game", game_ids())
def test_the_command_line_prints_and_plays_each_game(computer, game):
    computer.output("print", game, "--out", "kit.pdf")
    assert (computer.home / "kit.pdf").read_bytes().startswith(b"%PDF")
    assert json.loads(computer.output("simulate", game, "--players", 2, "--games", 1, "--json"))["games"] == 1


def test_bots_that_type_have_their_word_lists(computer):
    typed = ["inhuman-conditions", "--players", 2, "--option", "talk=text", "--games", 1, "--json"]
    assert json.loads(computer.output("simulate", *typed))["games"] == 1


def test_the_command_line_starts_workers(computer):
    report = computer.output("simulate", "runaway-robot", "--players", 2, "--games", BATCH + 1, "--jobs", 2, "--json")
    assert json.loads(report)["games"] == BATCH + 1


def test_the_command_line_reads_a_workbook_and_an_old_encoding(computer):
    computer.output("pack", "template", "undercover", "--out", "cards.xlsx")
    computer.output("pack", "check", "undercover", "cards.xlsx")
    jobs = "Background\nPâtissière à Besançon\nÉlève très appliquée\nGarçon de café\n"
    (computer.home / "backgrounds.csv").write_text(jobs, "cp1252")
    read = json.loads(computer.output("pack", "check", "inhuman-conditions", "backgrounds.csv", "--json"))
    assert "Garçon de café" in str(read["content"])


@pytest.mark.parametrize(
    "words",
    [
        "sweep runaway-robot --vary players=2,3 --out report",
        "simulate runaway-robot --players 2 --scheduler tcp://127.0.0.1:{port}",
        "serve --no-browser --port 0 --database-url postgresql://127.0.0.1:{port}/night",
    ],
)
def test_what_needs_an_extra_says_so(computer, words):
    done = computer.run(*words.format(port=computer.port).split())
    assert done.returncode == 2
    assert re.fullmatch(r"robotnight: .* needs the extra \w+, which the download doesn't have\. .*\s*", done.stderr)


def test_the_licences_are_there(unpacked):
    texts = {
        file.relative_to(unpacked / "Licences").as_posix(): file.read_text("utf-8", "replace")
        for file in (unpacked / "Licences").rglob("*")
        if file.is_file()
    }
    for folder, words in [
        ("python/", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("tk/", "Regents of the"),
        ("openssl/", "Apache License"),
        ("pypdfium2/", "PDFium Authors"),
        ("robotnight/", "NonCommercial"),
        ("robotnight/src/robotnight/printing/fonts/", "SIL OPEN FONT LICENSE"),
        ("robotnight/robotnight/server/client/licences/preact", "MIT License"),
        ("robotnight/robotnight/server/client/licences/signals-core", "MIT License"),
        ("robotnight/robotnight/server/client/licences/fredoka", "SIL OPEN FONT LICENSE"),
        ("word-lists", "Kevin Atkinson"),
    ]:
        assert any(words in text for name, text in texts.items() if name.startswith(folder)), folder


@pytest.mark.skipif(not WINDOWS, reason="Only Windows opens a console for a program.")
def test_only_the_command_line_has_a_console(computer):
    def subsystem(program):
        header = program.read_bytes()[:1024]
        return {2: "window", 3: "console"}[header[header.index(b"PE\0\0") + 92]]

    assert (subsystem(computer.app), subsystem(computer.command_line)) == ("window", "console")
