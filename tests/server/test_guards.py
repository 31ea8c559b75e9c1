"""What a stranger can't do. Forwarded addresses and origins here are only ever text in a header."""

import asyncio
from ipaddress import ip_network

import pytest
from websockets import InvalidStatus

from robotnight.server import codes, limits
from robotnight.server.process.workers import Workers
from robotnight.server.protocol.errors import Refusal
from tests.support.wire import play_out, wait_for

NEW_ROOM = {"game": "runaway-robot"}
LOOPBACK = (ip_network("127.0.0.1"),)


def code_of(response):
    return response.json().get("code")


def coming_from(address):
    return {"headers": {"X-Forwarded-For": address}}


@pytest.fixture
def three_guesses(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODE_BURST", 3)
    monkeypatch.setattr(limits, "WRONG_CODES_A_SECOND", 0)


def guess_wrongly(site, times, **how):
    return [code_of(site.http.get("/api/rooms/FCKK", **how)) for _ in range(times)]  # No room is given a rude code.


def test_a_locked_room_lets_nobody_new_join_and_its_players_back_in(serve):
    site = serve()
    ada, bob = site.party("Ada", "Bob")
    assert bob.refused("lock") == "not_host"
    assert ada.do("lock").notice[:2] == ("locked", "Ada")
    site = serve()
    refused = site.http.post(f"/api/rooms/{ada.code}/join", json={"name": "Cy"})
    assert (refused.status_code, code_of(refused)) == (403, "room_locked")
    assert site.again(bob).room["locked"]
    site.again(ada).do("lock", locked=False)
    assert site.join(ada.code, "Cy").names == ["Ada", "Bob", "Cy"]


def test_a_password_is_asked_of_hosts_and_not_of_guests(serve):
    site = serve(room_password="sésame")
    assert code_of(site.http.post("/api/rooms", json=NEW_ROOM)) == "password_needed"
    assert code_of(site.http.post("/api/rooms", json=NEW_ROOM | {"password": "sesame"})) == "wrong_password"
    assert site.join(site.room(password="sésame"), "Ada").names == ["Ada"]


def test_after_many_wrong_passwords_even_the_right_one_must_wait(serve, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_PASSWORDS_A_SECOND", 0)
    site = serve(room_password="right")
    tries = [*["wrong"] * limits.WRONG_PASSWORD_BURST, "right"]
    answers = [code_of(site.http.post("/api/rooms", json=NEW_ROOM | {"password": each})) for each in tries]
    assert answers == [*["wrong_password"] * limits.WRONG_PASSWORD_BURST, "too_many_guesses"]


@pytest.mark.parametrize("origin", ["https://example.org", "null", "http://127.0.0.1:1", "{url}.example.org"])
def test_a_page_on_another_site_can_neither_post_nor_open_a_socket(site, origin):
    code, origin = site.room(), origin.format(url=site.url)
    assert code_of(site.http.post("/api/rooms", json=NEW_ROOM, headers={"Origin": origin})) == "wrong_origin"
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(code, origin=origin)


def test_our_own_pages_can_by_either_address(serve):
    site = serve(public_url="https://example.org/night")
    for origin in (site.url, "https://EXAMPLE.org:443"):
        assert site.socket(site.room(), origin=origin).do("hello").room["phase"] == "lobby"


@pytest.mark.parametrize("path", ["/", "/r/KXQP/table", "/api/games", "/nowhere"])
def test_no_answer_may_run_or_load_anything_from_elsewhere(site, plain_page, path):
    headers = site.http.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not any(loose in policy for loose in ("unsafe", "*", "http"))
    assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "no-referrer")


def test_someone_who_guesses_codes_learns_nothing_more_and_shuts_no_player_out(serve, three_guesses):
    site = serve()
    (ada,) = site.party("Ada")
    assert guess_wrongly(site, 4) == [*["unknown_room"] * 3, "too_many_guesses"]
    assert code_of(site.http.get(f"/api/rooms/{ada.code}")) == "too_many_guesses"
    watcher = site.socket(ada.code)
    watcher.send("hello")
    assert watcher.read()["code"] == "too_many_guesses"
    assert site.again(ada).names == ["Ada"]


def test_a_forwarded_address_is_not_believed_from_a_stranger(serve, three_guesses):
    site = serve(trusted_proxies=(ip_network("192.0.2.1"),))
    guess_wrongly(site, 3, **coming_from("203.0.113.1"))
    assert guess_wrongly(site, 1, **coming_from("203.0.113.2")) == ["too_many_guesses"]


@pytest.mark.parametrize(
    ("guesser", "next_caller", "answer"),
    [
        ("203.0.113.1", "203.0.113.2", "unknown_room"),
        ("203.0.113.1", "203.0.113.2, 203.0.113.1", "too_many_guesses"),
        ("2001:db8::1", "2001:db8::2", "too_many_guesses"),
        ("2001:db8::1", "2001:db8:0:1::1", "unknown_room"),
    ],
)
def test_it_is_believed_from_a_named_proxy(serve, three_guesses, guesser, next_caller, answer):
    site = serve(trusted_proxies=LOOPBACK)
    guess_wrongly(site, 3, **coming_from(guesser))
    assert guess_wrongly(site, 1, **coming_from(next_caller)) == [answer]


def test_a_full_server_says_so_and_an_empty_room_gives_way(serve):
    site = serve(max_rooms=2)
    (ada,), _ = site.party("Ada"), site.party("Bob")
    assert code_of(site.http.post("/api/rooms", json=NEW_ROOM)) == "server_full"
    ada.close()
    wait_for(lambda: site.http.post("/api/rooms", json=NEW_ROOM).is_success)
    assert site.again(ada).names == ["Ada"]


def test_one_address_can_have_half_of_the_sockets(serve):
    site = serve(max_sockets=4, trusted_proxies=LOOPBACK)
    code = site.room()

    def socket_from(last):
        return site.socket(code, additional_headers={"X-Forwarded-For": f"203.0.113.{last}"})

    for last, refusal in ((1, "too_many_sockets"), (2, "server_full")):
        socket_from(last).do("hello"), socket_from(last).do("hello")
        assert socket_from(last).read()["code"] == refusal


@pytest.mark.parametrize(("limit", "as_ada"), [("sockets_a_player", True), ("watchers", False)])
def test_a_player_and_a_rooms_watchers_have_only_so_many_sockets(serve, limit, as_ada):
    site = serve(room_limits=limits.RoomLimits(**{limit: 2}))
    code = site.room()
    token = site.token(code, "Ada") if as_ada else None
    site.connect(code, token), site.connect(code, token)
    (third := site.socket(code)).send("hello", token=token)
    assert third.read()["code"] == "too_many_sockets"


def test_one_address_can_open_only_so_many_rooms_and_ask_for_so_many_files(serve, monkeypatch):
    for name, value in (("NEW_ROOM_BURST", 1), ("NEW_ROOMS_A_SECOND", 0), ("BACKGROUND_JOB_BURST", 0)):
        monkeypatch.setattr(limits, name, value)
    site = serve()
    (ada,) = site.party("Ada")
    assert code_of(site.http.post("/api/rooms", json=NEW_ROOM)) == "too_fast"
    upload = {"content": b"x", "params": {"name": "a.csv"}, "headers": {"Authorization": f"Bearer {ada.token}"}}
    assert code_of(site.http.post(f"/api/rooms/{ada.code}/packs", **upload)) == "too_fast"


def test_a_room_that_has_stored_too_much_can_finish_its_game_and_be_deleted(serve):
    people = serve().playing("Ada", "Bob")
    ada, bob = map(serve(room_limits=limits.RoomLimits(log_bytes=1)).again, people)
    assert ada.refused("chat", text="More") == "room_worn_out"
    play_out(ada, bob)
    assert ada.refused("start") == "room_worn_out"
    assert ada.ask("delete_room")["type"] == "ack"


def test_a_worker_gives_up_on_long_thought_and_takes_the_next():
    async def think():
        workers = Workers(most=1, seconds=0.2)
        try:
            with pytest.raises(Refusal, match=r"0\.2 seconds"):
                await workers.run(exec, "while True: pass")
            return await workers.run(codes.spelled, "kxqp")
        finally:
            workers.close()

    assert asyncio.run(think()) == "KXQP"
