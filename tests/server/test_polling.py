"""What is particular to a polled socket. The contract's tests, and those of secrets, run over one too."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from robotnight.server import limits
from robotnight.server.web.polled_transport import PolledTransport
from tests.support.polled import Closed
from tests.support.wire import Site, wait_for


def lines(*frames):
    return "\n".join(map(json.dumps, frames))


def frames_in(response):
    return [json.loads(line) for line in response.raise_for_status().text.split("\n")[:-1]]


def polling(site, code, name):
    return site.polled().join(code, name)


@pytest.fixture
def waiting(monkeypatch):
    """The numbers of the batches that have been asked for."""
    asked, give_batch = [], PolledTransport.give_batch
    monkeypatch.setattr(
        PolledTransport, "give_batch", lambda self, number: asked.append(number) or give_batch(self, number)
    )
    return asked


def test_a_batch_that_is_sent_twice_counts_once(site):
    (ada,) = site.party("Ada")
    bob = site.polled().socket(ada.code).socket
    batch = lines({"type": "hello", "token": site.token(ada.code, "Bob")}, {"type": "chat", "text": "Once"})
    for number, body in [(1, batch), (1, batch), (2, lines({"type": "chat", "text": "Done"}) + "\n")]:
        assert bob.request("send", number, content=body).status_code == 204
    assert ada.until(lambda: ("Bob", "Done") in ada.chat).chat == [("Bob", "Once"), ("Bob", "Done")]


def test_a_batch_that_was_lost_on_its_way_is_given_again(site):
    polled = site.polled().socket(site.room()).socket
    polled.send(lines({"type": "hello"}))
    first = frames_in(polled.request("receive", 1))
    polled.send(lines({"type": "ping"}))
    assert first[0]["type"] == "state"
    assert frames_in(polled.request("receive", 1)) == first
    assert [frame["type"] for frame in frames_in(polled.request("receive", 2))] == ["pong"]


@pytest.mark.parametrize("route", ["send", "receive"])
@pytest.mark.parametrize(
    ("batch", "key"), [(2, "wrong_batch"), *((bad, "no_batch_number") for bad in (0, -1, "", "x", "²", "9" * 5000))]
)
def test_a_wrong_batch_number_is_refused_and_the_socket_goes_on(site, route, batch, key):
    client = site.polled().socket(site.room())
    answer = client.socket.request(route, batch)
    assert (answer.status_code, answer.json()["key"]) == (400, key)
    assert client.do("hello").state


@pytest.mark.parametrize("route", ["send", "receive"])
def test_a_players_token_or_a_made_up_key_opens_nobodys_socket(site, route):
    ada = polling(site, site.room(), "Ada")
    for key in (ada.token, ada.socket.key[:-1], "x"):
        answer = site.http.post(f"/api/rooms/{ada.code}/{route}?batch=1", headers={"Authorization": f"Bearer {key}"})
        assert (answer.status_code, answer.json()["code"]) == (410, "socket_closed")


@pytest.mark.parametrize("route", ["poll", "send", "receive"])
def test_another_sites_page_is_refused(site, route):
    answer = site.http.post(f"/api/rooms/{site.room()}/{route}?batch=1", headers={"Origin": "https://other.test"})
    assert answer.json()["code"] == "wrong_origin"


def test_frames_are_neither_compressed_nor_cached(site):
    polled = site.polled().socket(site.room()).socket
    polled.send(lines({"type": "hello"}))
    answer = polled.request("receive", 1)
    assert len(answer.content) > 500
    assert (answer.headers.get("content-encoding"), answer.headers["cache-control"]) == (None, "no-store")


def test_line_breaks_in_a_players_text_do_not_split_its_frame(site):
    ada = site.polled().playing("Ada", "Bob")[0]
    text = "one\ntwo\u2028three"
    assert ada.do("note", key="k", value=text).state["notes"] == {"k": text}


def test_a_large_frame_is_refused_and_a_huge_batch_closes_the_socket(site):
    ada = polling(site, site.room(), "Ada")
    assert ada.refused("chat", text="x" * limits.FRAME_BYTES) == "too_large"
    assert ada.socket.request("send", 99, content=b"x" * (limits.HARD_FRAME_BYTES + 1)).status_code == 413
    with pytest.raises(Closed):
        ada.sync()


def test_a_batch_of_endless_empty_lines_closes_the_socket(site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKET_CPU_SHARE", 1)
    ada = polling(site, site.room(), "Ada")
    ada.socket.send(b"\n" * limits.HARD_FRAME_BYTES)
    codes = [json.loads(text)["code"] for text in ada.socket]
    assert (codes[0], codes[-1]) == ("bad_frame", "too_fast")


def test_a_sender_that_runs_far_ahead_of_its_share_is_dropped(site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKET_CPU_SHARE", 1e-9)
    monkeypatch.setattr(limits, "SOCKET_CPU_BURST", 0)
    polled = site.polled().socket(site.room()).socket
    batch = (b"x" * 1023 + b"\n") * (limits.HARD_FRAME_BYTES // 1024)
    answers = [polled.request("send", number, content=batch).status_code for number in range(1, 7)]
    assert answers == [204] * 5 + [410]


def test_a_reader_that_never_fetches_is_dropped(site, monkeypatch):
    (ada,) = site.party("Ada")
    bob = polling(site, ada.code, "Bob")
    monkeypatch.setattr(limits, "UNSENT_BYTES", 50_000)
    for number in range(100):
        if not ada.do("rename", player=ada.id, name=f"Ada {number}").player("Bob")["connected"]:
            break
    assert not ada.player("Bob")["connected"]
    assert list(bob.socket) == []


def test_a_quiet_room_gives_empty_batches_and_a_silent_peer_is_dropped(site, monkeypatch):
    (ada,) = site.party("Ada")
    bob = site.polled().socket(ada.code).socket
    monkeypatch.setattr(limits, "PING_SECONDS", 0.01)
    assert frames_in(bob.request("receive", 1)) == []
    monkeypatch.setattr(limits, "SILENT_SECONDS", 3600)
    bob.send(lines({"type": "hello", "token": site.token(ada.code, "Bob")}))
    ada.until(lambda: "Bob" in ada.names and ada.player("Bob")["connected"])
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.01)
    bob.send("")
    ada.until(lambda: not ada.player("Bob")["connected"])
    assert list(bob) == []


def test_hanging_up_on_a_waiting_request_leaves_the_room_at_once(site, monkeypatch, waiting):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 3600)
    monkeypatch.setattr(limits, "PING_SECONDS", 3600)
    (ada,) = site.party("Ada")
    bob = polling(site, ada.code, "Bob")
    assert ada.sync().player("Bob")["connected"]
    number = waiting[-1] + 1
    with socket.create_connection(("127.0.0.1", site.http.base_url.port)) as caller:
        head = f"POST /api/rooms/{ada.code}/receive?batch={number} HTTP/1.1\r\nHost: a\r\n"
        caller.sendall(f"{head}Authorization: Bearer {bob.socket.key}\r\n\r\n".encode())
        wait_for(lambda: number in waiting)
    ada.until(lambda: not ada.player("Bob")["connected"])


def test_polled_sockets_count_against_the_limit_on_sockets(serve):
    site = serve(max_sockets=2)
    (ada,) = site.party("Ada")
    assert [json.loads(text)["code"] for text in site.polled().socket(ada.code).socket] == ["too_many_sockets"]


def test_only_so_many_closed_sockets_wait_to_say_why(site, monkeypatch):
    monkeypatch.setattr(limits, "CLOSED_POLLED_SOCKETS_KEPT", 2)
    oldest, *_, newest = (site.polled().socket("nowhere").socket for _ in range(4))
    assert [json.loads(text)["code"] for text in newest] == ["unknown_room"]
    assert list(oldest) == []


def test_a_server_that_stops_answers_a_waiting_request(serve, waiting):
    with Site(serve().url) as site, ThreadPoolExecutor() as pool:
        answer = pool.submit(site.polled().socket(site.room()).socket.request, "receive", 1)
        wait_for(lambda: waiting)
        serve()
        assert answer.result().json()["code"] == "socket_closed"
