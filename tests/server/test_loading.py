"""A room with a long past loads as a new one does, and no load gets in another room's way."""

import asyncio
import threading

import pytest

from robotnight.server import limits
from robotnight.server.process import room_registry
from robotnight.server.room.runtime import journal, loading, time_slices
from tests.support.threaded import sql
from tests.support.wire import play_out, wait_for

PACK = "Background\nLighthouse keeper\n"


@pytest.fixture(autouse=True)
def _a_snapshot_at_every_rematch(monkeypatch):
    monkeypatch.setattr(journal, "_FEW_ENTRIES", 0)


@pytest.fixture
def replayed(monkeypatch):
    """The entries that loads have replayed."""
    bodies, replay = [], journal.Journal.replay
    monkeypatch.setattr(journal.Journal, "replay", lambda self, body: (bodies.append(body), replay(self, body)))
    return bodies


def evening(site, games):
    ada, ben = site.party("Ada", "Ben")
    ben.do("chat", id="hi", text="Hello").do("rename", player=ben.id, name="Benno")
    for _ in range(games):
        ada.do("start")
        play_out(ada, ben)
    return ada, ben


def as_seen(site, ada, ben):
    site.again(ben)
    back = site.again(ada)
    return back.room, back.view, back.chat


def stored_as_by_the_first_release(serve, folder):
    site = serve()
    sql(folder, "DELETE FROM snapshots")
    return site


@pytest.mark.parametrize("then", ["stay", "lobby", "start"])
def test_only_the_match_on_the_table_is_replayed_and_the_room_is_the_same(serve, tmp_path, replayed, then):
    ada, ben = evening(serve(), 3)
    if then != "stay":
        ada.do(then)
    assert as_seen(serve(), ada, ben) == (ada.room, ada.view, ada.chat)
    assert sum(b'"Started"' in body for body in replayed) == (then != "lobby")
    assert as_seen(stored_as_by_the_first_release(serve, tmp_path), ada, ben) == (ada.room, ada.view, ada.chat)


def test_short_matches_share_a_snapshot(serve, replayed, monkeypatch):
    monkeypatch.setattr(journal, "_FEW_ENTRIES", 30)
    ada, ben = evening(serve(), 8)
    assert as_seen(serve(), ada, ben) == (ada.room, ada.view, ada.chat)
    assert sum(b'"Started"' in body for body in replayed) in (1, 2, 3)


def test_a_room_without_a_snapshot_is_replayed_whole_only_once(serve, tmp_path, replayed, monkeypatch):
    monkeypatch.setattr(loading, "_ENTRIES_AT_ONCE", 7)
    ada, _ = evening(serve(), 3)
    stored_as_by_the_first_release(serve, tmp_path).again(ada)
    assert sum(b'"Started"' in body for body in replayed) == 3
    assert serve().again(ada).player("Ada")["played"] == 3
    assert sum(b'"Started"' in body for body in replayed) == 3 + 1


@pytest.mark.parametrize("body", ["x'00ff'", """CAST(replace(body, '{"version":', '{"version":9') AS BLOB)"""])
def test_a_snapshot_that_is_damaged_or_of_another_version_is_passed_over(serve, tmp_path, replayed, body):
    ada, ben = evening(serve(), 2)
    site = serve()
    sql(tmp_path, f"UPDATE snapshots SET body = {body}")
    assert as_seen(site, ada, ben) == (ada.room, ada.view, ada.chat)
    assert sum(b'"Started"' in body for body in replayed) == 2


def test_a_frame_from_before_the_snapshot_is_still_applied_once(serve):
    _, ben = evening(serve(), 2)
    assert serve().again(ben).do("chat", id="hi", text="Hello").chat == [("Ben", "Hello")]


def test_a_snapshot_keeps_the_packs_and_nothing_that_was_said_off_the_record(serve, tmp_path):
    site = serve()
    ada, _ = site.party("Ada", "Ben", game="inhuman-conditions")
    upload = {"params": {"name": "mine.csv"}, "headers": {"Authorization": f"Bearer {ada.token}"}}
    site.http.post(f"/api/rooms/{ada.code}/packs", content=PACK, **upload).raise_for_status()
    ada.do("chat", text="In the open").do("configure", options={"sealed_files": True}).do("chat", text="Between us")
    ada.do("configure", options={"sealed_files": False}).do("start").do("lobby")
    back = serve().again(ada)
    [(kept,)] = sql(tmp_path, "SELECT body FROM snapshots")
    assert (b"In the open" in kept, b"Between us" in kept) == (True, False)
    assert back.chat == [("Ada", "In the open"), ("Ada", "")]
    assert "Lighthouse keeper" in "".join(back.texts)


def test_a_slow_load_is_shared_outlasts_the_hello_timeout_and_its_visitors_and_blocks_nobody(serve, monkeypatch):
    (ada,) = serve().party("Ada")
    loads, go_on = [], threading.Event()

    async def slow(store, code, slices):
        loads.append(code)
        if code == ada.code:
            await asyncio.to_thread(go_on.wait)
        return await loading.load_journal(store, code, slices)

    monkeypatch.setattr(room_registry, "load_journal", slow)
    site = serve()
    try:
        site.socket(ada.code).close()
        wait_for(lambda: loads)
        patient = site.socket(ada.code)
        patient.send("hello", token=ada.token)
        assert site.playing("Cy", "Di")[0].move().view["log"]
        with monkeypatch.context() as briefly:
            briefly.setattr(limits, "HELLO_SECONDS", 0.05)
            also = site.socket(ada.code)
            with pytest.raises(TimeoutError):
                also.socket.recv(0.3)
    finally:
        go_on.set()
    assert patient.next("state", "error")["you"] == ada.id
    assert loads.count(ada.code) == 1


def test_long_loops_take_turns_and_leave_time_for_other_work(monkeypatch):
    monkeypatch.setattr(time_slices, "_SLICE_SECONDS", -1)
    done = []

    async def loop(slices, letters):
        async for letter in slices.over(letters):
            done.append(letter)
            asyncio.get_running_loop().call_soon(done.append, ".")

    async def both():
        slices = time_slices.TimeSlices()
        await asyncio.gather(loop(slices, "abc"), loop(slices, "xyz"))

    asyncio.run(both())
    assert "".join(done) == "a.x.b.y.c.z."
