"""The tunnel, with a stand-in for cloudflared. Its address, and every visitor's, is only ever text in a header."""

import asyncio
import math
import os
import signal
import sys
from ipaddress import ip_network
from types import SimpleNamespace

import pytest

from robotnight.server import limits
from robotnight.server.process import cloudflared, tunnel
from tests.support.process import ServerProcess
from tests.support.stand_in_cloudflared import ADDRESS
from tests.support.tunnel import StandIn
from tests.support.wire import Site, wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is started by a shell script.")
OFF = {"phase": "off", "address": None, "problem": None, "last_line": ""}


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    """No real cloudflared can be found."""
    installed = StandIn(tmp_path / "a folder")
    monkeypatch.setattr(cloudflared, "INSTALLERS_FOLDERS", ())
    monkeypatch.setenv("PATH", str(installed.folder))
    monkeypatch.setenv("STAND_IN_FOLDER", str(installed.folder))
    return installed


@pytest.fixture
def site(site, stand_in):
    yield site
    press(site, "stop")


@pytest.fixture
def patience(monkeypatch):
    """The time that the tunnel has to start in. It runs out only when a test says so."""
    timeout = asyncio.Timeout(math.inf)
    monkeypatch.setattr(tunnel, "asyncio", SimpleNamespace(**vars(asyncio) | {"timeout": lambda _: timeout}))
    return timeout


def press(site, button, **headers):
    headers = {"Origin": site.url} | headers
    return site.http.post(f"/api/tunnel/{button}", headers={name: value for name, value in headers.items() if value})


def known(site, **headers):
    return site.http.get("/api/addresses", headers=headers).json()


def when(site, phase):
    return wait_for(lambda: (status := known(site)["tunnel"])["phase"] == phase and status)


def from_afar(visitor="203.0.113.9"):
    """Gives the headers with which a request comes out of the tunnel."""
    forwarded = {"Cf-Connecting-Ip": visitor, "X-Forwarded-For": visitor, "X-Forwarded-Proto": "https"}
    return {"Host": ADDRESS.removeprefix("https://"), "Origin": ADDRESS, **forwarded}


def test_nothing_starts_unasked(serve, stand_in):
    site = serve()
    site.party("Ada")
    assert site.http.get("/api/tunnel/start").status_code == 405
    assert (known(site)["tunnel"], known(site)["cloudflared"], stand_in.runs) == (OFF, "found", [])


def test_one_press_starts_it_and_another_stops_it(site, stand_in):
    assert press(site, "start").json()["tunnel"]["phase"] == "starting"
    press(site, "start")
    assert when(site, "on")["address"] == ADDRESS
    assert [run["url"] for run in stand_in.runs] == [site.url]
    assert press(site, "stop").json()["tunnel"] == OFF
    wait_for(lambda: not stand_in.is_running)


def test_it_gets_neither_its_owners_settings_nor_our_secrets(site, stand_in, monkeypatch):
    for name in ("TUNNEL_LOGLEVEL", "ROBOTNIGHT_LLM_KEY"):
        monkeypatch.setenv(name, "something")
    press(site, "start")
    (run,) = wait_for(lambda: stand_in.runs)
    assert run["config"] == os.devnull
    assert not {"TUNNEL_LOGLEVEL", "ROBOTNIGHT_LLM_KEY"} & set(run["env"])


def test_a_friend_gets_in_through_it_and_learns_nothing_of_the_computer(site):
    press(site, "start")
    when(site, "on")
    code, headers = site.room(), from_afar()
    token = site.http.post(f"/api/rooms/{code}/join", json={"name": "Far"}, headers=headers).json()["token"]
    assert site.connect(code, token).names == ["Far"]
    told = known(site, **headers)
    assert (told["tunnel"]["address"], told["lan"], told["system"], told["cloudflared"]) == (ADDRESS, [], None, None)


def test_a_stranger_who_guesses_codes_through_it_shuts_out_nobody_else(serve, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODE_BURST", 1)
    monkeypatch.setattr(limits, "WRONG_CODES_A_SECOND", 1e-6)
    site = serve()
    code = site.room()
    press(site, "start")
    when(site, "on")
    site.http.get("/api/rooms/SHHH", headers=from_afar())
    callers = from_afar(), from_afar("203.0.113.10"), {}
    assert [site.http.get(f"/api/rooms/{code}", headers=each).status_code for each in callers] == [429, 200, 200]


@pytest.mark.parametrize(
    "headers",
    [
        from_afar(),
        {"Cf-Connecting-Ip": "127.0.0.1"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1"},
        {"X-Real-Ip": "127.0.0.1"},
        {"Via": "1.1 proxy"},
        {"Host": "localhost:1", "Origin": "http://localhost:1"},
        {"Host": "rebound.test:{port}", "Origin": "http://rebound.test:{port}"},
        {"Host": "localhost.rebound.test:{port}", "Origin": "http://localhost.rebound.test:{port}"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "https://127.0.0.1:{port}"},
        {"Origin": "null"},
        {"Origin": ""},
    ],
    ids=str,
)
def test_only_our_own_page_on_this_computer_may_press_either_button(site, stand_in, headers):
    port = site.url.rpartition(":")[2]
    for button in ("start", "stop"):
        answer = press(site, button, **{name: value.format(port=port) for name, value in headers.items()})
        assert answer.status_code == 403
    assert (known(site)["tunnel"], stand_in.runs) == (OFF, [])


def test_localhost_is_this_computer_too(site):
    host = site.url.replace("http://127.0.0.1", "localhost")
    assert press(site, "stop", Host=host, Origin=f"http://{host}").status_code == 200


@pytest.mark.parametrize("flag", [{"public_url": "https://example.org"}, {"trusted_proxies": (ip_network("::1"),)}])
def test_a_server_behind_a_proxy_starts_none_since_a_proxy_may_add_no_header(serve, flag):
    site = serve(**flag)
    assert "starts no tunnel" in press(site, "start").json()["message"]
    assert (known(site)["tunnel"], known(site)["cloudflared"]) == (None, None)


def test_it_is_found_where_an_installer_has_just_put_it(site, stand_in, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", ".")
    monkeypatch.chdir(stand_in.folder)
    assert (known(site)["cloudflared"], press(site, "start").json()["code"]) == ("missing", "no_cloudflared")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(cloudflared, "INSTALLERS_FOLDERS", ("$HOME/nowhere", f"$HOME/{stand_in.folder.name}"))
    assert press(site, "start").json()["cloudflared"] == "found"
    assert when(site, "on")["address"] == ADDRESS


@pytest.mark.parametrize(
    ("script", "problem", "last_line"),
    [
        ("offline", "no_internet", "failed to request quick Tunnel"),
        ("refused", "turned_away", "failed to unmarshal"),
        ("address connect chatter crash", "ended", "no more connections"),
    ],
)
def test_a_failure_is_named_and_it_can_be_started_again(site, stand_in, script, problem, last_line):
    stand_in.will(script)
    press(site, "start")
    status = when(site, "off")
    assert (status["address"], status["problem"]) == (None, problem)
    assert status["last_line"].startswith(last_line)
    assert known(site, **from_afar())["tunnel"] == OFF
    stand_in.will("address connect")
    press(site, "start")
    assert when(site, "on")["problem"] is None


def test_a_program_that_is_broken_says_why(site, stand_in):
    stand_in.program.write_text("#!/nowhere\n")
    press(site, "start")
    status = when(site, "off")
    assert status["problem"] == "ended"
    assert str(stand_in.program) in status["last_line"]


@pytest.mark.parametrize(
    ("script", "last", "problem"), [("", "Requesting", "no_address"), ("address drop", "Retrying", "no_connection")]
)
def test_one_that_never_gets_there_is_given_up(site, stand_in, monkeypatch, patience, script, last, problem):
    """The time runs out as its last line is read."""
    hear = tunnel.Tunnel._hear

    def hear_and_give_up(self, line):
        hear(self, line)
        if last in line:
            patience.reschedule(0)

    monkeypatch.setattr(tunnel.Tunnel, "_hear", hear_and_give_up)
    stand_in.will(script)
    press(site, "start")
    status = when(site, "off")
    assert (status["address"], status["problem"]) == (None, problem)
    wait_for(lambda: not stand_in.is_running)


def test_it_says_when_its_connection_is_lost_and_when_it_is_back(site, stand_in, patience):
    press(site, "start")
    when(site, "on")
    stand_in.now("drop")
    assert when(site, "reconnecting")["address"] == ADDRESS
    assert patience.when() is None
    stand_in.now("connect")
    assert when(site, "on")["address"] == ADDRESS


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_it_ends_with_the_server(stand_in, tmp_path, ending):
    with ServerProcess(tmp_path / "server") as server, Site(server.url) as site:
        press(site, "start")
        when(site, "on")
        assert stand_in.is_running
        server.process.send_signal(getattr(signal, ending))
        server.process.wait()
    wait_for(lambda: not stand_in.is_running)
