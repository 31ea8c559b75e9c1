"""Each mistake gets an error that names its cause, and the connection and the game go on."""

import json
import socket
import time
from types import SimpleNamespace

import pytest
from websockets import ConnectionClosed

from robotnight.server import limits
from tests.support.deals import FOR_TWO, guess, place


@pytest.fixture
def ada(site):
    """A host whose turn it is. Whatever the test does to her, she can still move afterwards."""
    ada, _ = site.playing("Ada", "Bob", deal=FOR_TWO)
    yield ada
    assert len(ada.move().view["log"]) == 1


@pytest.fixture
def rate_clock(monkeypatch):
    clock = SimpleNamespace(seconds=time.monotonic(), monotonic=lambda: clock.seconds)
    monkeypatch.setattr(limits, "time", clock)
    return clock


@pytest.mark.parametrize(
    ("kind", "fields", "code", "cause"),
    [
        ("act", {"action": place(12, 1, 0)}, "illegal_action", "not in your hand"),
        ("act", {"action": place(4, 1, 10**30)}, "illegal_action", "no slot"),
        ("act", {"action": guess(7)}, "illegal_action", "guessing starts"),
        ("act", {"action": place("4", 1, 0)}, "illegal_action", "action.helper"),
        ("act", {"action": {"type": "dance"}}, "illegal_action", "dance"),
        ("act", {"action": None}, "illegal_action", "null"),
        ("act", {"action": json.loads("[" * 32 + "]" * 32)}, "bad_frame", str(limits.NESTING)),
        ("act", {}, "bad_frame", "action"),
        ("dance", {}, "bad_frame", "dance"),
        ("hello", {}, "bad_frame", "already"),
        ("chat", {"text": " \u200b"}, "bad_chat", "empty"),
        ("chat", {"text": "x" * (limits.CHAT_LENGTH + 1)}, "bad_chat", str(limits.CHAT_LENGTH)),
        ("chat", {"text": "x" * limits.FRAME_BYTES}, "too_large", "64 KB"),
        ("add_guest", {"name": "x" * (limits.NAME_LENGTH + 1)}, "bad_name", str(limits.NAME_LENGTH)),
        ("note", {"key": "3", "value": "x" * (limits.NOTE_LENGTH + 1)}, "bad_frame", str(limits.NOTE_LENGTH)),
        ("note", {"key": "x" * (limits.ID_LENGTH + 1), "value": ""}, "bad_frame", str(limits.ID_LENGTH)),
        ("set_address", {"url": "http://" + "x" * limits.ADDRESS_LENGTH}, "bad_address", str(limits.ADDRESS_LENGTH)),
        ("set_table", {"turn_seconds": -1}, "bad_frame", "turn_seconds"),
        ("hand_seat", {"seat": -1}, "unknown_seat", "0 to 1"),
        ("hand_seat", {"seat": 1, "bot": "hal"}, "unknown_bot", "sharp, master, random"),
        ("hand_seat", {"seat": 1, "player": "nobody"}, "unknown_player", "not in this room"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_frame_is_answered_under_its_id_with_the_cause(ada, kind, fields, code, cause):
    error = ada.ask(kind, **fields)
    assert error["code"] == code
    assert cause in error["message"]


@pytest.mark.parametrize(
    "data",
    ["", "{", "[]", "null", b"\xff\x00", '{"id": 1}', '"\\ud800"', json.dumps({"type": "ping", "id": "x" * 65})],
    ids=repr,
)
def test_what_is_no_frame_at_all_is_answered_without_an_id(ada, data):
    ada.socket.send(data)
    error = ada.read()
    assert (error["id"], error["code"]) == (None, "bad_frame")


def test_no_depth_of_nesting_upsets_the_server(site):
    (ada,) = site.party("Ada")
    for depth in [*range(25, 35), *range(930, 1010), 20_000]:
        nest = "[" * depth + "]" * depth
        for field in (f'"options": {{"mode": {nest}}}', f'"deal": {{"rows": {nest}}}'):
            ada.socket.send(f'{{"type": "configure", {field}}}')
            assert ada.read()["code"] in ("bad_frame", "bad_option", "bad_deal")
            assert site.http.post("/api/rooms", content=f'{{"game": "runaway-robot", {field}}}').status_code == 400


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"game": "chess"}, "unknown_game", "runaway-robot"),
        ({"options": {"mode": "hard"}}, "bad_option", "simple, standard"),
        ({"options": {"colour": "red"}}, "bad_option", "colour"),
        ({"options": {"hints": "yes"}}, "bad_option", "options.hints"),
        ({"deal": FOR_TWO | {"runaway": 1}}, "bad_deal", "tile 1"),
        ({"deal": {"runaway": 1}}, "bad_deal", "rows"),
    ],
)
def test_a_bad_game_option_or_deal_is_refused_over_http_and_in_the_lobby(site, body, code, cause):
    (ada,) = site.party("Ada")
    over_http = site.http.post("/api/rooms", json={"game": "runaway-robot"} | body)
    assert over_http.status_code == 400
    for error in (over_http.json(), ada.ask("configure", **body)):
        assert error["code"] == code
        assert cause in error["message"]
    assert ada.news() == []


def test_an_unknown_room_is_named_on_the_socket_which_then_closes(serve):
    client = serve().socket("KXQP")
    error = client.read()
    assert (error["code"], "KXQP" in error["message"]) == ("unknown_room", True)
    with pytest.raises(ConnectionClosed):
        client.read()


def test_a_socket_must_say_hello_first_and_may_try_again(site):
    client = site.socket(site.room())
    assert client.refused("start") == "hello_first"
    assert client.refused("hello", token="made up") == "unknown_token"
    assert client.do("hello").room["phase"] == "lobby"


def test_a_socket_that_never_says_hello_is_closed(site, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    assert [json.loads(text)["code"] for text in site.socket(site.room()).socket] == ["hello_first"]


def test_a_full_room_refuses_a_joiner_until_someone_leaves(site):
    (ada,) = site.party("Ada")
    for number in range(1, limits.PLAYERS_IN_A_ROOM):
        site.token(ada.code, f"Player {number}")
    refused = site.http.post(f"/api/rooms/{ada.code}/join", json={"name": "Late"})
    assert (refused.status_code, refused.json()["code"]) == (409, "room_full")
    assert ada.refused("add_guest", name="Late") == "room_full"
    ada.do("remove", player=ada.player("Player 1")["id"])
    site.token(ada.code, "Late")


@pytest.mark.parametrize(
    ("name", "code"),
    [("", "bad_name"), ("\u3164", "bad_name"), ("x" * 33, "bad_name"), (7, "bad_request"), ("x" * 70_000, "too_large")],
    ids=["empty", "blank", "long", "number", "huge"],
)
def test_a_bad_name_cannot_join(site, name, code):
    assert site.http.post(f"/api/rooms/{site.room()}/join", json={"name": name}).json()["code"] == code


def test_text_right_at_its_limit_is_taken(ada):
    ada.do("rename", player=ada.id, name="🤖" * limits.NAME_LENGTH).do("chat", text="🤖" * limits.CHAT_LENGTH)
    ada.do("note", id="x" * limits.ID_LENGTH, key="3", value="🤖" * limits.NOTE_LENGTH)


def test_a_frame_too_large_to_read_closes_only_its_own_socket(site, ada):
    tab = site.again(ada)
    with pytest.raises(ConnectionClosed):  # noqa: PT012 (It may close while the frame is still being sent.)
        tab.socket.send("x" * (limits.HARD_FRAME_BYTES + 1))
        tab.read()


def test_a_flood_of_frames_is_refused_until_it_slows_down(site, rate_clock):
    client = site.socket(site.room())
    client.send("hello")
    for _ in range(limits.FRAME_BURST - 1):
        client.send("ping")
    assert client.refused("ping") == "too_fast"
    rate_clock.seconds += 1
    for _ in range(limits.FRAMES_A_SECOND):
        client.send("ping")
    assert client.refused("ping") == "too_fast"
    assert len(client.got("pong")) == limits.FRAME_BURST - 1 + limits.FRAMES_A_SECOND


def test_a_flood_of_chat_is_refused_while_play_goes_on(rate_clock, ada):
    for _ in range(limits.CHAT_BURST):
        ada.do("chat", text="Spam")
    assert ada.refused("chat", text="Spam") == "too_fast"
    rate_clock.seconds += 1 / limits.CHATS_A_SECOND
    ada.do("chat", text="Sorry")


@pytest.mark.parametrize("transport", ["tuned", "asgi"])
def test_a_reader_that_never_reads_is_dropped_before_it_costs_much_memory(serve, monkeypatch, transport):
    site = serve(transport=transport)
    monkeypatch.setattr(limits, "FRAME_BURST", 10**6)
    ada, bob = site.playing("Ada", "Bob")
    for key in range(50):  # Makes each of Bob's frames 100 KB.
        bob.do("note", key=str(key), value="x" * limits.NOTE_LENGTH)
    stalled = site.socket(ada.code, max_queue=1, close_timeout=0)
    stalled.socket.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    stalled.do("hello", token=bob.token)
    bob.close()

    for number in range(400):
        if not ada.do("rename", player=ada.id, name=f"Ada {number}").player("Bob")["connected"]:
            break
    assert not ada.player("Bob")["connected"]
    assert len(site.again(bob).state["notes"]) == 50
    stalled.socket.socket.shutdown(socket.SHUT_RDWR)
