"""Before version 3.51.3, SQLite can corrupt a database if one connection checkpoints while another commits."""

import asyncio
import sqlite3
import threading
from contextlib import closing

from sqlalchemy import event

from robotnight.storage.backups import back_up, restore
from robotnight.storage.database import FILE_NAME, open_database, url_in
from robotnight.storage.store import Store
from tests.support.threaded import sql


def test_commits_and_checkpoints_are_all_made_by_one_thread(tmp_path):
    engine, threads = open_database(url_in(tmp_path)), {"COMMIT": set(), "PRAGMA wal_checkpoint(TRUNCATE)": set()}

    @event.listens_for(engine, "checkout")
    def trace(connection, *_):
        connection.set_trace_callback(lambda statement: threads.get(statement, set()).add(threading.get_ident()))

    async def come_and_go(store, name):
        await store.create_room(name, name, b"A secret")
        await store.delete_room(name)

    async def evening():
        store = Store(engine)
        await asyncio.gather(*(come_and_go(store, str(number)) for number in range(5)))
        assert not any(b"A secret" in file.read_bytes() for file in tmp_path.iterdir())
        await store.close()

    asyncio.run(evening())
    (committer,), (checkpointer,) = threads.values()
    assert committer == checkpointer


def test_a_restore_leaves_checkpoints_to_the_server_that_has_the_database_open(tmp_path):
    for folder in (old := tmp_path / "old", new := tmp_path / "new"):
        open_database(url_in(folder)).dispose()
    sql(old, "INSERT INTO rooms VALUES ('one', 'KXQP')")
    sql(old, "INSERT INTO entries VALUES ('one', 0, 0, zeroblob(5000000))")  # SQLite checkpoints by itself at 4 MB.
    back_up(url_in(old), tmp_path / "backup")
    with closing(sqlite3.connect(new / FILE_NAME)) as server:
        assert server.execute("SELECT code FROM rooms").fetchall() == []
        size = (new / FILE_NAME).stat().st_size
        restore(tmp_path / "backup", url_in(new))
        assert (new / FILE_NAME).stat().st_size == size
        assert server.execute("SELECT code FROM rooms").fetchall() == [("KXQP",)]
