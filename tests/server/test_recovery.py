"""Rooms that leave memory, logs that are damaged, and a database that fails."""

import multiprocessing

import pytest

from tests.support.deals import FOR_TWO, place
from tests.support.threaded import FULL_DISK, serving, sql
from tests.support.wire import play_out, wait_for


def rooms_in_memory(site):
    return site.http.get("/healthz").json()["rooms"]


def test_an_empty_room_leaves_memory_and_comes_back_as_it_was(serve):
    site = serve(idle_seconds=0.05)
    ada, _ = site.playing("Ada", "Bob")
    ada.move().do("note", key="3", value="no").do("chat", text="Brb")
    assert rooms_in_memory(site) == 1
    site.hang_up()
    wait_for(lambda: rooms_in_memory(site) == 0)
    back = site.again(ada)
    assert (back.view, back.state["notes"], back.chat) == (ada.view, ada.state["notes"], ada.chat)


def test_asking_after_unknown_rooms_keeps_nothing_in_memory(serve):
    site = serve()
    assert site.http.get("/api/rooms/KXQP").status_code == 404
    wait_for(lambda: rooms_in_memory(site) == 0)


def test_a_restart_keeps_all_that_the_host_has_set(serve):
    ada, bob = serve().playing("Ada", "Bob")
    ada.do("set_address", url="https://example.org").do("pause").do("hand_seat", seat=1, bot="random")
    ada.do("make_host", player=bob.id)
    site = serve()
    site.again(bob)
    assert site.again(ada).room == ada.room


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = x'00ff' WHERE number = 4",
        "UPDATE entries SET body = (SELECT body FROM entries WHERE number = 4) WHERE number = 6",
        "DELETE FROM entries WHERE number = 5",
        "DELETE FROM entries WHERE number = 0",
    ],
    ids=["garbled", "illegal", "gap", "headless"],
)
def test_a_damaged_log_is_refused_and_never_reset(serve, tmp_path, damage, caplog):
    ada, bob = serve().playing("Ada", "Bob", deal=FOR_TWO)
    ada.move().do("chat", text="Entry five")
    bob.move()
    sql(tmp_path, damage)
    damaged = sql(tmp_path, "SELECT * FROM entries")
    site = serve()
    assert site.socket(ada.code).read()["code"] == "room_damaged"
    assert site.http.post(f"/api/rooms/{ada.code}/join", json={"name": "Cy"}).json()["code"] == "room_damaged"
    assert sql(tmp_path, "SELECT * FROM entries") == damaged
    assert "can't be replayed" in caplog.text


def test_what_cannot_be_saved_is_neither_acknowledged_nor_shown_and_play_goes_on_afterwards(serve, tmp_path):
    site = serve()
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    sql(tmp_path, FULL_DISK)
    assert ada.refused("act", id="a1", action=place(4, 1, 0)) == "storage_failed"
    for path, body in (("", {"game": "runaway-robot"}), (f"/{ada.code}/join", {"name": "Cy"})):
        refused = site.http.post(f"/api/rooms{path}", json=body)
        assert (refused.status_code, refused.json()["code"]) == (503, "storage_failed")
    assert ada.news() == bob.news() == []

    sql(tmp_path, "DROP TRIGGER full_disk")
    assert len(ada.do("act", id="a1", action=place(4, 1, 0)).view["log"]) == 1
    play_out(ada, bob)


def test_a_bot_whose_move_could_not_be_saved_tries_again(serve, tmp_path, caplog):
    (ada,) = serve().party("Ada")
    ada.do("add_bot").do("start")
    sql(tmp_path, FULL_DISK.replace("BEGIN", """WHEN NOT instr(CAST(new.body AS TEXT), '"by"') BEGIN"""))
    ada.move()
    wait_for(lambda: "could not be saved" in caplog.text)
    sql(tmp_path, "DROP TRIGGER full_disk")
    ada.until(lambda: ada.state["to_act"] == [0])


def test_bots_go_on_after_their_worker_process_dies(serve):
    before = set(multiprocessing.active_children())
    (ada,) = serve().party("Ada")
    ada.do("add_bot").do("start").move().until(lambda: ada.state["to_act"] == [0])
    for worker in set(multiprocessing.active_children()) - before:
        worker.kill()
    play_out(ada)


def test_a_stale_copy_of_a_room_cannot_overwrite_its_log(serve, tmp_path):
    site = serve()
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    with serving(tmp_path) as other:
        other.again(ada).do("act", action=place(4, 1, 0))
    ada.send("act", id="stale", action=place(5, 1, 0))
    assert not any('"ack"' in text for text in ada.socket), "The socket is closed, so that the client reconnects."
    assert [move["helper"] for move in site.again(bob).view["log"]] == [4]
