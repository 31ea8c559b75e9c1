import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from robotnight.storage.database import FILE_NAME, StorageError, open_database, url_in
from robotnight.storage.store import CODE_KEPT_SECONDS, Store, StoredReplay, StoredSnapshot
from robotnight.storage.writer import Conflict
from tests.support.threaded import sql

REPLAY = StoredReplay("replay", b"names", b"record")


@pytest.fixture
def run():
    with closing(asyncio.new_event_loop()) as loop:
        yield lambda work: loop.run_until_complete(asyncio.wait_for(work, 60))


@pytest.fixture
def engine(tmp_path):
    return open_database(url_in(tmp_path))


@pytest.fixture
def store(engine, run):
    """It has the room `one`, with the code KXQP."""
    store = Store(engine)
    run(store.create_room("one", "KXQP", b"first"))
    yield store
    run(store.close())


async def together(*writes):
    return await asyncio.gather(*writes, return_exceptions=True)


def test_a_room_is_found_by_its_code_with_its_log(store, run):
    run(store.append("one", 1, b"second"))
    assert run(store.room("KXQP")) == ("one", None)
    assert run(store.log("one", 0, 9)) == [(0, b"first"), (1, b"second")]
    assert (run(store.log("one", 0, 1)), run(store.log("one", 1, 9))) == ([(0, b"first")], [(1, b"second")])
    assert run(store.room("BCDF")) is None


def test_a_room_keeps_its_latest_snapshot_until_it_is_deleted(store, run, tmp_path):
    async def keep(room_id, *snapshots):
        for snapshot in snapshots:
            store.keep_snapshot(room_id, StoredSnapshot(*snapshot))
        await store.probe()

    run(keep("one", (1, b"old"), (2, b"new")))
    assert run(store.room("KXQP")) == ("one", (2, b"new"))
    run(store.delete_room("one"))
    run(keep("one", (3, b"late")))
    assert sql(tmp_path, "SELECT * FROM snapshots") == []


def test_writes_that_arrive_together_share_one_commit(store, engine, run):
    commits = []
    event.listen(engine, "commit", commits.append)
    assert run(together(*(store.create_room(str(n), f"CODE{n}", b"") for n in range(20)))) == [None] * 20
    assert len(commits) == 1


def test_one_conflict_in_a_group_fails_alone(store, run):
    writes = store.append("one", 1, b"won"), store.append("one", 1, b"lost"), store.create_room("two", "BCDF", b"")
    won, lost, neighbour = run(together(*writes))
    assert (won, type(lost), neighbour) == (None, Conflict, None)
    assert run(store.log("one", 1, 1)) == [(1, b"won")]
    assert run(store.room("BCDF"))


def test_a_write_that_fails_in_any_other_way_fails_alone_too(store, run):
    unfit, neighbour = run(together(store.append("one", 2**70, b""), store.append("one", 1, b"second")))
    assert (type(unfit), neighbour) == (StorageError, None)


def test_a_replay_is_stored_with_the_entry_that_ends_it_or_not_at_all(store, run):
    with pytest.raises(Conflict):
        run(store.append("one", 0, b"lost", REPLAY))
    assert run(store.replay("replay")) is None
    run(store.append("one", 1, b"last", REPLAY))
    assert run(store.replay("replay")) == REPLAY


def test_a_code_goes_to_a_new_room_only_after_long_disuse_and_the_old_replays_stay(store, run, tmp_path):
    def let_time_pass():
        sql(tmp_path, "UPDATE entries SET written_at = written_at - ?", CODE_KEPT_SECONDS + 60)

    let_time_pass()
    run(store.append("one", 1, b"last", REPLAY))
    with pytest.raises(Conflict):
        run(store.create_room("two", "KXQP", b"anew"))
    let_time_pass()
    run(store.create_room("two", "KXQP", b"anew"))
    assert (run(store.room("KXQP")).id, run(store.log("two", 0, 9))) == ("two", [(0, b"anew")])
    assert run(store.replay("replay")) == REPLAY


def test_a_failed_read_is_a_storage_error(store, run, tmp_path):
    sql(tmp_path, "DROP TABLE replays")
    with pytest.raises(StorageError, match="no such table"):
        run(store.replay("replay"))


def test_deleting_a_room_waits_for_no_backup(store, engine, run, tmp_path):
    """Emptying the write-ahead log keeps every room from writing for as long as it waits for a reader."""
    event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA busy_timeout=600000"))
    engine.dispose()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM rooms").fetchall()
        run(store.delete_room("one"))
    assert run(store.room("KXQP")) is None
