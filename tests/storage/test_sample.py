"""What an earlier version stored must open whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from robotnight.storage.database import FILE_NAME
from tests.support.deals import FOR_TWO, place
from tests.support.interviews import act
from tests.support.patches import views_of
from tests.support.threaded import serving, sql
from tests.support.wire import play_out

SAMPLE = Path(__file__).parent.parent / "samples" / "database-v1.sql"
REPLAY = "/api/replays/a1af46daaedd1c64233ada14257db25a"


@pytest.fixture
def folder(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    return tmp_path


@pytest.fixture
def site(folder):
    with serving(folder) as site:
        yield site


def test_the_sample_holds_every_kind_of_event_of_its_version(folder):
    kinds = {
        event["type"] for (body,) in sql(folder, "SELECT body FROM entries") for event in json.loads(body)["events"]
    }
    assert kinds == {
        *("Configured", "TableSet", "AddressSet", "Started", "Stopped", "PackAdded", "PackRemoved", "Locked"),
        *("Joined", "Renamed", "Watching", "Moved", "Removed", "HostChanged", "Reunited", "Said"),
        *("Acted", "Noted", "Predicted", "ModelFailed", "Paused", "Handed", "Skipped"),
    }


def test_its_room_is_as_it_was_left(site):
    cyd = site.connect("KXQP", "token-3")
    room = cyd.room
    assert [(each["name"], each["watching"], each["played"], each["won"]) for each in room["players"]] == [
        ("Bob", False, 1, 1),
        ("Ada", False, 1, 1),
        ("Cyd 🤖", True, 0, 0),
        ("Di", False, 0, 0),
    ]
    assert (room["host"], room["address"]) == (cyd.player("Bob")["id"], "https://night.example.org")
    assert (room["overflow"], room["turn_seconds"], room["paused"], room["match_number"]) == ("teams", 600, True, 3)
    assert site.connect("KXQP", "token-9").id == cyd.player("Ada")["id"]
    assert room["options"] == {"mode": "standard", "hints": True}
    assert (cyd.state["seat"], cyd.state["notes"], cyd.chat) == (1, {"3": "no"}, [("Bob", "Got it!")])
    assert cyd.view["hand"] == FOR_TWO["hands"][1]
    assert cyd.view["rows"][1][3]["clues"] == [{"helper": 20, "allows": [11, 12, 13]}]


def test_its_match_in_progress_plays_on(site):
    bob, cyd = site.connect("KXQP", "token-2"), site.connect("KXQP", "token-3")
    assert len(bob.do("pause", paused=False).do("act", id="a1", action=place(20, 1, 3)).view["log"]) == 1
    play_out(bob, cyd)


def test_its_finished_match_replays(site):
    info = site.http.get(REPLAY).json()
    assert (info["names"], info["deal"], info["outcome"]["reason"]) == (["Ada", "Bob"], FOR_TWO, "caught")
    assert views_of(site.http.get(f"{REPLAY}/steps").json())[-1]["reveal"]["guesses"] == [7, 7]


def test_its_interview_plays_on_with_the_watchers_guess_and_the_bot_that_took_over(site):
    ada, bob = site.connect("MNDS", "token-11"), site.connect("MNDS", "token-12")
    assert (bob.state["prediction"], bob.room["seats"][1]["bot"]) == ("robot", "sharp")
    assert act(ada.do("pause", paused=False), "stamp", verdict="robot").state["outcome"]["reason"] == "caught"
    assert ada.player("Bob")["points"] == 1


def test_its_locked_room_has_its_pack(site):
    ada = site.connect("PCKS", "token-21")
    assert (ada.room["locked"], [pack["name"] for pack in ada.room["packs"]]) == (True, ["mine.csv"])
    assert ada.do("start").view["deal"]["board"] == ["....", "...."]
