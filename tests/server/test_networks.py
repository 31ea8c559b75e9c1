"""Addresses, QR codes, proxies, and text that means harm."""

import logging
from types import SimpleNamespace

import ifaddr
import pytest
import segno
from starlette.testclient import TestClient

from robotnight.server.settings import Settings
from robotnight.server.web.app import create_app
from robotnight.server.web.routes.pages import CLIENT
from robotnight.storage.database import open_database, url_in
from tests.support.wire import Site

pytestmark = pytest.mark.usefixtures("plain_page")
LOCAL = ["localhost", "LOCALHOST.", "night.localhost", "localhost.localdomain", "127.0.0.1", "127.1", "0.0.0.0", "0"]
LOCAL += ["[::1]", "[::]", "[::ffff:127.0.0.1]"]


@pytest.fixture
def interfaces(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "eth1": "169.254.3.4",
        "eth2": ("fe80::1", 0, 2),
        "wlan0": "192.168.1.20",
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in listed.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_machines_addresses_are_offered_likeliest_first_but_not_through_a_proxy(serve, interfaces):
    site = serve(host="0.0.0.0", port=8000)
    offered = site.http.get("/api/addresses").json()
    assert offered["lan"] == ["http://192.168.1.20:8000", "http://10.0.0.5:8000", "http://172.17.0.1:8000"]
    assert site.http.get("/api/addresses", headers={"X-Forwarded-For": "203.0.113.9"}).json()["lan"] == []


def test_a_server_for_this_computer_alone_offers_no_address(serve, interfaces):
    offered = serve(public_url="http://localhost:9000").http.get("/api/addresses").json()
    assert (offered["public"], offered["lan"]) == (None, [])


def test_a_qr_code_holds_the_link_to_the_room(site, monkeypatch):
    drawn, make_qr = [], segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda text: drawn.append(text) or make_qr(text))
    code = site.room()
    picture = site.http.get(f"/api/rooms/{code.lower()}/qr.svg", params={"base": "https://example.org/night/"})
    assert picture.headers["content-type"] == "image/svg+xml"
    assert drawn == [f"https://example.org/night/r/{code}"]


@pytest.mark.parametrize("host", LOCAL)
def test_a_qr_code_never_names_localhost(site, host):
    """The address is only ever read as text."""
    refused = site.http.get(f"/api/rooms/{site.room()}/qr.svg", params={"base": f"http://{host}:8000"})
    assert refused.status_code == 400
    assert "only on the computer" in refused.json()["message"]


def test_a_tunnels_address_is_taken_without_a_restart(site):
    (ada,) = site.party("Ada")
    table = site.connect(ada.code)
    ada.do("set_address", url=" https://night.example.org/ ")
    assert table.sync().room["address"] == "https://night.example.org"
    assert ada.do("set_address", url=None).room["address"] is None


@pytest.mark.parametrize(
    "url",
    [
        "example.org",
        "javascript:alert(1)",
        "http://localhost",
        'http://a.org/"><b>',
        "http://a.org:99999",
        "http://[:]",
    ],
)
def test_an_address_that_friends_could_not_open_is_refused(site, url):
    assert site.party("Ada")[0].refused("set_address", url=url) == "bad_address"


@pytest.mark.parametrize("prefix", ["", "/games/night"], ids=["stripped", "passed on"])
def test_it_works_under_a_sub_path(serve, prefix):
    with Site(serve(public_url="https://example.org/games/night").url + prefix) as site:
        ada, _ = site.playing("Ada", "Bob")
        ada.move()
        page = site.http.get(f"/r/{ada.code.lower()}/table/", follow_redirects=True)
        assert page.url.path == f"{prefix}/r/{ada.code}/table"
        assert all(each.headers["location"].startswith("../") for each in page.history)
        assert '<base href="../../">' in page.text
        assert site.http.get("/nowhere").json()["code"] == "not_found"
        assert site.http.get("/api/addresses").json()["public"] == "https://example.org/games/night"


def test_a_sub_path_without_its_last_slash_is_given_one(serve):
    site = serve(public_url="https://example.org/games/night")
    assert site.http.get("/games/night", follow_redirects=True).url.path == "/games/night/"


@pytest.mark.parametrize(
    "text", ["<script>alert(1)</script>", "\"; DROP TABLE rooms; '", "👩‍👩‍👧", "שלום", "=1+1 %s {0}"]
)
def test_hostile_text_stays_text_and_reaches_no_log(site, text, caplog):
    caplog.set_level(logging.DEBUG, "robotnight")
    ada, _ = site.playing(text, "Bob")
    ada.do("chat", text=text).do("note", key=text, value=text)
    assert ada.refused("act", action={"type": text}) == "illegal_action"
    back = site.again(ada)
    assert (back.names[0], back.chat, back.state["notes"]) == (text, [(text, text)], {text: text})
    assert text not in site.http.get(f"/r/{text.replace('/', '')}").text
    assert caplog.text == ""


def test_control_characters_and_direction_overrides_are_taken_out(site):
    (ada,) = site.party("\u202eAda\n\x1b Love\x00")
    assert ada.do("chat", text="one\r\ntwo\u2067").chat == [("Ada Love", "one two")]


def test_scripts_are_served_as_scripts_whatever_the_machine_calls_them(site, monkeypatch):
    monkeypatch.setattr("starlette.responses.guess_type", lambda *_, **__: ("text/plain", None))
    script = next(CLIENT.glob("assets/main-*.js"))
    assert site.http.get(f"/assets/{script.name}").headers["Content-Type"] == "text/javascript"


@pytest.fixture
def ask_from(tmp_path, interfaces):
    """Gives a function that calls the application as a device on the LAN would. No socket is opened."""
    app = create_app(open_database(url_in(tmp_path)), Settings())
    with TestClient(app) as started:

        def ask(device, at, path="/api/addresses", method="GET", host=None):
            client = TestClient(app, f"http://{at}:8000", client=(device, 1))
            client.app_state.update(started.app_state)
            client.portal = started.portal
            page = f"{host or at}:8000"
            return client.request(method, path, headers={"Host": page, "Origin": f"http://{page}"})

        yield ask


def test_it_knows_whether_another_device_has_reached_it_and_offers_that_address_first(ask_from):
    ask_from("192.168.1.20", "192.168.1.20")
    assert ask_from("127.0.0.1", "127.0.0.1").json()["reached"] is False
    ask_from("10.0.0.77", "10.0.0.5", "/healthz")
    offered = ask_from("127.0.0.1", "127.0.0.1").json()
    assert (offered["reached"], offered["lan"][0]) == (True, "http://10.0.0.5:8000")


def test_having_been_reached_on_a_network_that_it_has_left_does_not_count(ask_from):
    ask_from("192.168.7.9", "192.168.7.2")
    assert ask_from("127.0.0.1", "127.0.0.1").json()["reached"] is False


@pytest.mark.parametrize(
    ("device", "host", "status"),
    [("192.168.1.20", None, 200), ("192.168.1.7", None, 403), ("192.168.1.7", "localhost", 403)],
)
def test_a_phone_may_not_work_the_tunnel_but_the_computer_may_at_its_own_address(ask_from, device, host, status):
    assert ask_from(device, "192.168.1.20", "/api/tunnel/stop", "POST", host).status_code == status


def test_it_says_when_it_listens_on_this_computer_only(site):
    assert site.http.get("/api/addresses").json()["here_only"] is True


def test_it_does_not_say_so_when_it_listens_on_every_interface(ask_from):
    assert ask_from("127.0.0.1", "127.0.0.1").json()["here_only"] is False
