"""The public wire contract, with nothing sent but what it names."""

import json
import re

import pytest

from tests.support.deals import FOR_TWO, guess, place, place_every_helper
from tests.support.threaded import serving


def greeted(site, code, **hello):
    client = site.socket(code)
    client.send("hello", **hello)
    assert client.read()["type"] == "state"
    return client


@pytest.fixture(scope="module", params=["tuned", "asgi", "polled"])
def shared_site(request, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), transport="asgi" if request.param == "asgi" else "tuned") as site:
        yield site.polled() if request.param == "polled" else site


def test_an_error_names_its_sentence_and_what_is_filled_into_it(site):
    (ada,) = site.party("Ada")
    error = ada.ask("start")
    assert (error["code"], error["key"]) == ("too_few", "too_few")
    assert error["params"] == {"game": "The Runaway Robot", "needed": 2, "seats": 1}
    error = ada.do("add_guest", name="Bob").do("start").ask("act", seat=1, action=guess(7))
    assert (error["code"], error["key"].partition(".")[0]) == ("illegal_action", "runaway-robot")
    assert site.http.get("/api/rooms/AAAA").json()["params"] == {"length": 4}


def test_a_socket_that_the_room_ends_gets_its_last_frames_and_is_closed(site):
    ada, bob = site.party("Ada", "Bob")
    ada.do("remove", player=bob.id)
    assert json.loads(list(bob.socket)[-1])["code"] == "removed"


def test_the_server_says_that_it_is_well(site):
    assert site.http.get("/healthz").status_code == 200


def test_a_room_is_made_joined_and_played_to_its_end(site):
    made = site.http.post("/api/rooms", json={"game": "runaway-robot", "options": {}}).json()
    assert list(made) == ["code"]
    assert re.fullmatch("[A-Z]{4}", made["code"])
    joined = site.http.post(f"/api/rooms/{made['code']}/join", json={"name": "Ada"}).json()
    assert list(joined) == ["token"]

    ada = greeted(site, made["code"], token=joined["token"])
    assert (ada.state["seat"], ada.view, ada.state["legal"], ada.state["outcome"]) == (0, None, [], None)
    ada.send("add_bot", bot="sharp")
    ada.send("start")
    ada.until(lambda: ada.view)
    assert (ada.state["seat"], ada.state["to_act"], len(ada.view["hand"])) == (0, [0], 5)

    moves = 0
    while not ada.until(lambda: 0 in ada.state["to_act"] or ada.state["outcome"]).state["outcome"]:
        moves += 1
        ada.send("act", id=f"a{moves}", action=ada.state["legal"][0])
        assert ada.next("ack", "error") == {"type": "ack", "id": f"a{moves}"}
        ada.next("state")
    assert list(ada.state["outcome"]) == ["winners", "side", "reason"]


def test_an_illegal_action_gets_an_error_with_its_id(site):
    _, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    bob.send("act", id="a1", action=place(12, 0, 0))
    released = {"type": "error", "id": "a1", "code": "illegal_action", "message": "It is not your turn."}
    assert bob.read() == released | {"key": "runaway-robot.not_your_turn", "params": {}}


def test_the_first_to_join_is_host_and_seats_follow_the_order_of_joining(site):
    code = site.room()
    tokens = [site.token(code, name) for name in ("Ada", "Bob", "Cy")]
    cy, bob, ada = (greeted(site, code, token=token) for token in reversed(tokens))
    assert [client.state["seat"] for client in (ada, bob, cy)] == [0, 1, 2]
    assert cy.room["host"] == ada.id


def test_a_hello_without_a_token_is_a_spectators(site):
    ada, _ = site.playing("Ada", "Bob")
    watcher = greeted(site, ada.code)
    assert (watcher.state["seat"], watcher.state["legal"], watcher.view["hand"]) == (None, [], [])
    assert watcher.refused("act", action=ada.state["legal"][0]) == "spectator"
    assert watcher.refused("chat", text="Psst") == "spectator"


def test_asking_for_ticks_does_no_harm_outside_an_arena(site):
    assert greeted(site, site.room(), ticks=True).room["phase"] == "lobby"


@pytest.mark.parametrize(
    "frame",
    [
        {"type": "add_bot", "bot": "sharp"},
        {"type": "start"},
        {"type": "configure", "options": {}},
        {"type": "set_table", "turn_seconds": 5},
        {"type": "set_address", "url": "https://example.org"},
        {"type": "move", "player": "x", "to": 0},
        {"type": "make_host", "player": "x"},
        {"type": "lobby"},
        {"type": "pause"},
        {"type": "hand_seat", "seat": 0, "bot": "sharp"},
        {"type": "skip", "seat": 0},
        {"type": "lesson", "slide": 0},
        {"type": "skip_reveal"},
        {"type": "allow_reactions", "allowed": False},
    ],
    ids=lambda frame: frame["type"],
)
def test_only_the_host_has_the_hosts_powers(site, frame):
    _, bob = site.party("Ada", "Bob")
    bob.socket.send(json.dumps(frame))
    assert bob.read()["code"] == "not_host"


def test_the_same_id_from_the_same_token_is_acknowledged_again_and_not_applied_again(site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    for _ in range(2):
        ada.send("act", id="a1", action=place(4, 1, 0))
    assert [ada.next("ack", "error") for _ in range(2)] == [{"type": "ack", "id": "a1"}] * 2
    bob.do("act", id="a1", action=place(12, 0, 0))
    site.again(ada).do("act", id="a1", action=place(5, 1, 0))
    assert [move["helper"] for move in ada.sync().view["log"]] == [4, 12]


def test_the_id_of_a_refused_action_can_be_used_again(site):
    ada, _ = site.playing("Ada", "Bob", deal=FOR_TWO)
    assert ada.refused("act", id="a1", action=guess(7)) == "illegal_action"
    assert len(ada.do("act", id="a1", action=place(4, 1, 0)).view["log"]) == 1


def test_two_seats_acting_in_the_same_instant_both_count(site):
    people = site.playing("Ada", "Bob", deal=FOR_TWO)
    place_every_helper(*people)
    for client in people:
        client.send("act", id="last", action=guess(7))
    assert [client.next("ack", "error")["type"] for client in people] == ["ack", "ack"]
    assert people[0].sync().state["outcome"] == {"winners": [0, 1], "side": "players", "reason": "caught"}


@pytest.mark.parametrize("path", ["/", "/r/KXQP", "/r/KXQP/table", "/replay/0123"])
def test_every_page_is_the_client_with_links_that_lead_back_to_the_root(site, path):
    page = site.http.get(path)
    assert page.headers["content-type"].startswith("text/html")
    assert page.url.join(re.search('<base href="(.*?)">', page.text)[1]).path == "/"


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/nowhere", 404, "not_found"),
        ("GET", "/assets/nothing.js", 404, "not_found"),
        ("GET", "/api/rooms", 405, "method_not_allowed"),
        ("POST", "/api/rooms", 400, "bad_request"),
        ("POST", "/api/rooms/AAAA/join", 404, "unknown_room"),
        ("GET", "/api/replays/0123", 404, "unknown_replay"),
        ("GET", "/api/games/chess/reference", 400, "unknown_game"),
    ],
)
def test_http_errors_are_json_with_a_code_and_a_message(site, method, path, status, code):
    response = site.http.request(method, path)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["message"]


def test_a_client_that_was_never_built_is_named_as_the_cause(site, plain_page):
    plain_page.unlink()
    response = site.http.get("/")
    assert (response.status_code, response.json()["code"]) == (503, "client_missing")
