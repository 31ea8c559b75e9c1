"""What version 2 of the database holds must open whole, from its snapshot or from its log alone."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from robotnight.storage.database import FILE_NAME
from tests.support.deals import FOR_TWO
from tests.support.results import results
from tests.support.threaded import serving, sql
from tests.support.wire import play_out

SAMPLE = Path(__file__).parent.parent / "samples" / "database-v2.sql"


@pytest.fixture(params=["snapshot", "log"])
def site(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    assert sql(tmp_path, "SELECT count(*) FROM snapshots") == [(1,)]
    if request.param == "log":
        sql(tmp_path, "DELETE FROM snapshots")
    with serving(tmp_path) as site:
        yield site


def test_its_people_are_as_they_were_left(site):
    bob = site.connect("KXQP", "token-2").do("chat", id="hi", text="Hello")
    assert [(each["name"], each["sat_out"], each["played"], each["joined_as"]) for each in bob.room["players"]] == [
        ("Ada", "away", 1, "Ada 2"),
        ("Bob", None, 1, None),
        ("Bob 2", "chose", 0, None),
    ]
    assert ([each["name"] for each in bob.room["removed"]], bob.chat) == (["Cy"], [("Bob", "Hello")])
    assert (bob.room["stand_in"], bob.room["seats"][0]["bot"], bob.view["hand"]) == (
        True,
        "random",
        FOR_TWO["hands"][1],
    )


def test_its_host_takes_the_room_back_and_plays_on(site):
    ada, bob = site.connect("KXQP", "token-1"), site.connect("KXQP", "token-2")
    assert (ada.room["stand_in"], ada.state["seat"], len(ada.view["log"])) == (False, 0, 1)
    assert site.connect("KXQP", "token-6").id == ada.player("Ada 2")["id"]
    play_out(ada.do("pause", paused=False), bob)


def test_its_finished_match_is_in_the_results(site):
    assert results(site, site.connect("KXQP", "token-1"), "game_number", "game", "name", "part") == [
        ("1", "The Runaway Robot", name, "played") for name in ("Ada", "Bob")
    ]
