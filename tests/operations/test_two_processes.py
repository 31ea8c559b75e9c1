"""Two real processes on one PostgreSQL, behind nginx with the configuration that we ship."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest
from websockets import ConnectionClosed, InvalidStatus

from tests.support.crowd import Crowd
from tests.support.deals import FOR_TWO, place
from tests.support.process import ServerProcess
from tests.support.programs import nginx
from tests.support.tables import at_tables
from tests.support.wire import Site, play_out, wait_for


@pytest.fixture(scope="module")
def farm(tmp_path_factory, postgres_server):
    url = postgres_server.start().new_database()
    flags = ["--database-url", url, "--trusted-proxy", "127.0.0.1", "--bot-pace", "0"]
    servers = [ServerProcess(tmp_path_factory.mktemp("server"), *flags) for _ in range(2)]
    try:
        with ThreadPoolExecutor() as threads:  # Together, so that both find an empty database to set up.
            list(threads.map(ServerProcess.start, servers))
        with nginx(tmp_path_factory.mktemp("nginx"), *(server.port for server in servers)) as front:
            yield SimpleNamespace(url=front, servers=servers, database_url=url)
    finally:
        for server in servers:
            server.kill()


@pytest.fixture
def site(farm):
    with Site(farm.url) as site:
        yield site


def sockets_of(server):
    text = httpx.get(f"{server.url}/metrics", trust_env=False).text
    return float(text.partition("\nrobotnight_sockets ")[2].split()[0])


def owner_of(farm, people):
    """Of the only room that anyone is in."""
    wait_for(lambda: sorted(map(sockets_of, farm.servers)) == [0, len(people)])
    return max(farm.servers, key=sockets_of)


def was_hung_up_on(client):
    with suppress(ConnectionClosed):
        client.until(lambda: False)
    return True


def test_a_whole_game_and_its_replay_go_through_nginx(site):
    ada, bob = site.playing("Ada", "Bob")
    play_out(ada, bob)
    assert all(site.http.get(f"/api/replays/{ada.room['replay']}").is_success for _ in range(6))


def test_a_whole_game_goes_through_nginx_by_polling(site):
    ada, bob = site.polled().playing("Ada", "Bob")
    play_out(ada, bob)
    assert ada.state["outcome"] == bob.state["outcome"]
    ada.do("remove", player=bob.id).send("delete_room")
    assert [json.loads(list(each.socket)[-1])["code"] for each in (ada, bob)] == ["room_deleted", "removed"]


def test_rooms_are_spread_and_each_stays_in_one_process(farm, site):
    owners = set()
    while len(owners) < 2:
        owners.add(owner_of(farm, site.party("Ada", "Bob", "Cy")))
        site.hang_up()


def test_another_spelling_of_a_code_is_sent_to_the_one_spelling(site):
    code = site.room()
    joined = site.http.post(f"/api/rooms/{code.lower()}/join", json={"name": "Ada"}, follow_redirects=True)
    assert (joined.history[0].status_code, joined.url.path) == (308, f"/api/rooms/{code}/join")
    assert site.connect(code, joined.json()["token"]).names == ["Ada"]
    assert site.connect(f"{code[:2]}-{code[2:].lower()}").names == ["Ada"]


def test_nginx_passes_on_what_the_guards_need(site):
    code = site.room()
    assert site.socket(code, origin=site.url).do("hello").room["code"] == code
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(code, origin="https://example.org")
    assert site.http.get("/metrics").status_code == 403
    for _ in range(10):
        assert site.http.post("/api/rooms", content=b" " * 2_900_000).json()["code"] == "too_large"


def test_the_rooms_of_a_killed_process_go_on_in_the_other_and_then_come_home(farm):
    with Crowd([farm.url] * 16) as crowd:
        victim = max(farm.servers, key=sockets_of)
        killed_at = time.monotonic()
        victim.kill()
        crowd.plays_on()
        print(f"\nEvery room had moved twice {time.monotonic() - killed_at:.2f} s after the kill.")
        (survivor,) = set(farm.servers) - {victim}
        victim.start()
        survivor.process.terminate()
        assert survivor.process.wait(60) == 0
        crowd.plays_on()
        survivor.start()
    crowd.check_against(farm.database_url)


def test_the_tables_of_a_killed_process_go_on_in_the_other(farm, site):
    first, second = at_tables(site, 4, {"table_size": 2, "same_deal": True})
    play_out(*first)
    second[0].move()
    home = owner_of(farm, first + second)
    home.kill()
    back = [site.again(each) for each in second]
    assert back[0].view == second[0].view
    play_out(*back)
    assert all(table["result"]["place"] for table in site.again(first[0]).room["tables"])
    site.hang_up()
    home.start()


def test_a_process_that_comes_back_gathers_the_players_who_had_moved_to_the_other(farm, site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    home = owner_of(farm, [ada, bob])
    home.kill()
    ada = site.again(ada).do("act", action=place(4, 1, 0))
    home.start()
    bob = site.again(bob)
    assert was_hung_up_on(ada)
    play_out(site.again(ada), bob)


def test_a_frozen_process_that_wakes_can_write_nothing_to_a_room_that_has_moved(farm, site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    frozen = owner_of(farm, [ada, bob])
    (other,) = set(farm.servers) - {frozen}
    frozen.process.send_signal(signal.SIGSTOP)
    try:
        with Site(other.url) as direct:
            moved = direct.again(ada)  # Only loading the room has written to it.
            ada.send("act", id="stale", action=place(5, 1, 0))
            frozen.process.send_signal(signal.SIGCONT)
            assert was_hung_up_on(ada)
            assert {"type": "ack", "id": "stale"} not in ada.frames
            assert [move["helper"] for move in moved.do("act", action=place(4, 1, 0)).view["log"]] == [4]
    finally:
        frozen.process.send_signal(signal.SIGCONT)


def test_two_processes_that_both_want_a_room_never_both_write_it(farm):
    def keep_taking(server, name):
        kept = []
        for number in range(25):
            with Site(server.url) as site, suppress(ConnectionClosed):
                client = site.socket(ada.code)
                client.send("hello", token=ada.token)
                client.send("note", id=f"{name}{number}", key=f"{name}{number}", value="x")
                if client.next("ack", "error")["type"] == "ack":
                    kept.append(f"{name}{number}")
        return kept

    with Site(farm.url) as site, ThreadPoolExecutor() as threads:
        ada, _ = site.playing("Ada", "Bob")
        first, second = threads.map(keep_taking, farm.servers, "ab")
        with Site(farm.servers[0].url) as one, Site(farm.servers[1].url) as two:
            seen = [each.again(ada).state["notes"] for each in (one, two)]
    assert first or second
    assert max(map(set, seen), key=len) == {*first, *second}
