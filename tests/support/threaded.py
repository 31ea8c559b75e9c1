"""The server in a thread of the test's own process, where a test can shorten its waits and patch its parts."""

import sqlite3
import threading
from contextlib import closing, contextmanager

from robotnight.server.settings import Settings
from robotnight.server.web import running
from robotnight.storage.database import FILE_NAME, open_database, url_in
from tests.support.wire import Site, wait_for

FULL_DISK = "CREATE TRIGGER full_disk BEFORE INSERT ON entries BEGIN SELECT abs(-9223372036854775807 - 1); END"
"""Makes every write fail, by an overflow."""


@contextmanager
def serving(folder, database_url=None, **settings):
    """Always on loopback, whatever `host` the server is told that it has."""
    with running.listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        usual = {"host": "127.0.0.1", "port": port, "bot_pace": 0, "host_grace_seconds": 3600, "pulse_seconds": 3600}
        server = running.create_server(open_database(database_url or url_in(folder)), Settings(**usual | settings))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            wait_for(lambda: server.started)
            with Site(f"http://127.0.0.1:{port}") as site:
                yield site
        finally:
            server.should_exit = True
            thread.join()


def sql(folder, statement, *values):
    """Runs one statement on a data folder's database, behind the server's back."""
    with closing(sqlite3.connect(folder / FILE_NAME, timeout=60)) as database, database:
        return database.execute(statement, values).fetchall()
