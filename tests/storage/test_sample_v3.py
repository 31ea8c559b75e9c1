"""What version 3 of the database holds must open whole, from its snapshot or from its log alone."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from robotnight.storage.database import FILE_NAME
from tests.support.results import results
from tests.support.threaded import serving, sql
from tests.support.wire import play_out

SAMPLE = Path(__file__).parent.parent / "samples" / "database-v3.sql"


@pytest.mark.parametrize("source", ["snapshot", "log"])
def test_its_class_finishes_the_contest_and_has_the_results_of_both(tmp_path, source):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    if source == "log":
        sql(tmp_path, "DELETE FROM snapshots")
    with serving(tmp_path) as site:
        host, *children = (site.connect("KXQP", f"token-{number}") for number in range(1, 6))
        assert [table["phase"] for table in host.room["tables"]] == ["over", "playing"]
        first = [("1", name) for name in ("Ada", "Bob", "Cy", "Di")]
        assert sorted(results(site, host, "game_number", "real_name")) == first
        play_out(*children)
        assert sorted(results(site, host, "game_number", "real_name")) == first + [("2", name) for _, name in first]
