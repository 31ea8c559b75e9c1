import io
import os
import signal
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno
import typer

from robotnight.cli.main import app
from robotnight.cli.serve import has_desktop
from robotnight.server.language_model import Endpoint
from robotnight.server.web import running
from tests.support.process import ServerProcess


@pytest.fixture
def world(monkeypatch, tmp_path):
    """Stands in for the network, the browser and the server's loop. Whatever is asked for, it binds loopback."""
    world = SimpleNamespace(asked=None, settings=None, database=None, opened=[], addresses={"lo": "127.0.0.1"})

    def listen(host, port):
        world.asked = host, port
        return socket.create_server(("127.0.0.1", 0))

    def create_server(engine, settings):
        world.settings, world.database = settings, Path(engine.url.database).resolve()
        return SimpleNamespace(run=lambda sockets: engine.dispose())

    def adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in world.addresses.items()]

    def at_once(target, args, daemon):
        return SimpleNamespace(start=lambda: target(*args))

    monkeypatch.setattr(running, "listen", listen)
    monkeypatch.setattr(running, "create_server", create_server)
    monkeypatch.setattr("ifaddr.get_adapters", adapters)
    monkeypatch.setattr("webbrowser.open", world.opened.append)
    monkeypatch.setattr("robotnight.cli.serve.threading", SimpleNamespace(Thread=at_once))
    monkeypatch.setattr("robotnight.cli.serve.has_desktop", lambda: True)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "user data" / name)
    return world


def qr_code(url):
    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True, border=2)
    return drawn.getvalue()


def test_the_real_server_answers_keeps_its_data_and_stops_quietly_on_ctrl_c(tmp_path):
    with ServerProcess(tmp_path) as server:
        room = httpx.post(f"{server.url}/api/rooms", json={"game": "runaway-robot", "options": {}}, trust_env=False)
        assert room.json()["code"]
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
    assert (tmp_path / "data" / "robotnight.sqlite3").exists()
    assert "Traceback" not in server.log.read_text()


def test_a_console_that_cannot_draw_a_qr_code_still_gets_a_server(tmp_path):
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    with ServerProcess(tmp_path, "--public-url", "https://night.example", env=ascii_only) as server:
        assert "https://night.example" in server.log.read_text()


def test_by_default_it_is_on_every_interface_at_port_8000_with_the_users_data_folder(robotnight, world, tmp_path):
    assert robotnight("serve").status == 0
    assert world.asked == ("0.0.0.0", 8000)
    assert world.database == tmp_path / "user data" / "robotnight" / "robotnight.sqlite3"


def test_the_banner_gives_the_likeliest_lan_address_and_its_qr_code(robotnight, world):
    world.addresses |= {"docker0": "172.17.0.1", "wlan0": "192.168.1.23"}
    out = robotnight("serve").out
    port = world.settings.port
    assert f"On this computer:  http://localhost:{port}\n" in out
    assert f"On phones:         http://192.168.1.23:{port}\n" in out
    assert f"or  http://172.17.0.1:{port}\n" in out
    assert qr_code(f"http://192.168.1.23:{port}") in out


def test_a_public_address_comes_before_the_lan(robotnight, world):
    world.addresses |= {"wlan0": "192.168.1.23"}
    assert qr_code("https://night.example") in robotnight("serve", "--public-url", "https://night.example/").out


@pytest.mark.parametrize(("host", "why"), [("0.0.0.0", "on no network"), ("127.0.0.1", "Leave out --host")])
def test_the_banner_says_why_phones_cannot_join(robotnight, world, host, why):
    out = robotnight("serve", "--host", host).out
    assert why in out
    assert "█" not in out


def test_it_opens_the_browser_on_a_desktop(robotnight, world):
    robotnight("serve")
    assert world.opened == [f"http://localhost:{world.settings.port}"]


def test_it_opens_no_browser_when_told_not_to_or_without_a_desktop(robotnight, world, monkeypatch):
    assert robotnight("serve", "--no-browser").status == 0
    monkeypatch.setattr("robotnight.cli.serve.has_desktop", lambda: False)
    assert robotnight("serve").status == 0
    assert world.opened == []


@pytest.mark.parametrize(
    ("platform", "variables", "desktop"),
    [
        ("linux", [], False),
        ("linux", ["DISPLAY"], True),
        ("linux", ["WAYLAND_DISPLAY"], True),
        ("darwin", [], True),
        ("darwin", ["SSH_CONNECTION"], False),
        ("win32", [], True),
    ],
)
def test_what_counts_as_a_desktop(monkeypatch, platform, variables, desktop):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", dict.fromkeys(variables, "set"))
        patch.setattr(sys, "platform", platform)
        found = has_desktop()
    assert found == desktop


def test_every_flag_is_also_an_environment_variable():
    for flag in typer.main.get_command(app).commands["serve"].params:
        assert flag.envvar == "ROBOTNIGHT_" + flag.opts[0].removeprefix("--").replace("-", "_").upper()


def test_the_environment_sets_up_the_server(robotnight, world, monkeypatch, tmp_path):
    given = {"HOST": "127.0.0.1", "PORT": "8123", "DATA": "kept", "PUBLIC_URL": "https://night.example"}
    for name, value in (given | {"BOT_PACE": "0.5", "NO_BROWSER": "1"}).items():
        monkeypatch.setenv(f"ROBOTNIGHT_{name}", value)
    robotnight("serve")
    assert (world.asked, world.database) == (("127.0.0.1", 8123), tmp_path / "kept" / "robotnight.sqlite3")
    assert (world.settings.public_url, world.settings.bot_pace, world.opened) == ("https://night.example", 0.5, [])
    monkeypatch.setenv("ROBOTNIGHT_DATABASE_URL", "sqlite:///other.db")
    robotnight("serve", "--port", 8124)
    assert (world.asked, world.database) == (("127.0.0.1", 8124), tmp_path / "other.db")


def test_there_is_a_language_model_only_if_one_is_named_and_the_banner_says_so(robotnight, world, monkeypatch):
    monkeypatch.setenv("ROBOTNIGHT_LLM_KEY", "sk-open-sesame\n")
    assert "model" not in robotnight("serve").out.partition("Games are saved")[0]
    assert world.settings.language_model is None
    out = robotnight("serve", "--llm-url", "http://127.0.0.1:8080/v1", "--llm-model", "small", "--llm-timeout", 5).out
    assert world.settings.language_model == Endpoint("http://127.0.0.1:8080/v1", "small", "sk-open-sesame", 5)
    assert "to the model small" in out
    assert "sesame" not in out + repr(world.settings)


@pytest.mark.parametrize("key", ["sk-open\nsesame", "“sk-open-sesame”"])
def test_a_key_that_could_not_be_sent_is_a_mistake_and_is_not_shown(refusal, world, monkeypatch, key):
    monkeypatch.setenv("ROBOTNIGHT_LLM_KEY", key)
    message = refusal("serve", "--llm-url", "http://127.0.0.1:8080/v1", "--llm-model", "small")
    assert "ROBOTNIGHT_LLM_KEY" in message
    assert "sesame" not in message


def test_a_tilde_in_the_data_folder_is_the_users_home(robotnight, world, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    robotnight("serve", "--data=~/night")
    assert world.database == tmp_path / "home" / "night" / "robotnight.sqlite3"


def test_a_port_that_is_taken_is_answered_with_another_to_try(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal("serve", "--host", "127.0.0.1", "--port", port, "--data", "kept")
    assert f"Port {port} is already in use" in message
    assert "robotnight serve --port" in message
    assert not Path("kept").exists()


def test_make_is_suggested_only_to_someone_who_ran_make(refusal, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = ["serve", "--host", "127.0.0.1", "--port", taken.getsockname()[1], "--data", "kept"]
        monkeypatch.setenv("MAKELEVEL", "1")
        assert "make run PORT=" in refusal(*command)
        monkeypatch.delenv("MAKELEVEL")
        assert "make" not in refusal(*command)


def test_a_port_that_is_forbidden_is_a_mistake(refusal, monkeypatch):
    def listen(host, port):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(running, "listen", listen)
    assert "port 80: Permission denied" in refusal("serve", "--port", 80)


def test_a_host_that_could_not_be_a_name_is_a_mistake(refusal):
    assert "--host" in refusal("serve", "--host", "é..x", "--port", 0, "--data", "kept")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--port 70000", "--port"),
        ("--port http", "--port"),
        ("--bot-pace -1", "--bot-pace"),
        ("--bot-pace nan", "--bot-pace"),
        ("--public-url night.example", "--public-url"),
        ("--llm-url http://127.0.0.1:8080/v1", "--llm-model"),
        ("--llm-model small", "--llm-url"),
        ("--llm-model small --llm-url 127.0.0.1:8080", "--llm-url: it must be an http"),
        ("--llm-model small --llm-url ftp://127.0.0.1", "--llm-url: it must be an http"),
        ("--llm-model small --llm-url http://127.0.0.1:99999", "--llm-url"),
        ("--llm-model small --llm-url http://[::1", "--llm-url"),
        ("--llm-timeout 0", "--llm-timeout"),
        ("--llm-timeout nan", "--llm-timeout"),
        ("--trusted-proxy nginx", "--trusted-proxy"),
        ("--trusted-proxy *", "--trusted-proxy"),
        ("--metrics-from 10.0.0.0/33", "--metrics-from"),
        ("--room-password=", "--room-password"),
        ("--keep-days -1", "--keep-days"),
        ("--max-rooms 0", "--max-rooms"),
        ("--database-url mysql://127.0.0.1/night", "PostgreSQL"),
        ("--data notes.txt", "data folder"),
        ("--data ~no-such-user/night", "--data"),
        ("--database-url games", "SQLite"),
        ("--database-url sqlite:///notes.txt", "notes.txt"),
        ("--database-url sqlite:///no/such/folder.db", "folder.db"),
    ],
)
def test_a_mistake_names_its_cause(refusal, world, words, cause):
    Path("notes.txt").write_text("This is neither a folder nor a database.\n" * 20)
    assert cause in refusal("serve", *words.split())
