"""An evening over the wire, through restarts, on each kind of database."""

from tests.support.stored import run
from tests.support.wire import play_out, wait_for


def test_an_evening_survives_restarts_from_its_snapshot_and_from_its_log(serve, database_url):
    def restarted(people):
        site = serve(database_url=database_url)
        return [site.again(each) for each in people]

    ada, bob = serve(database_url=database_url).party("Ada", "Bob")
    assert ada.room["evening"] is None
    assert (bob.refused("plan_evening", minutes=60), ada.refused("plan_evening", minutes=0)) == (
        "not_host",
        "bad_frame",
    )
    play_out(ada.do("plan_evening", minutes=20).do("start"), bob)
    between = ada.do("lobby").room["evening"]
    assert (between["round"], ada.room["game"]) == (1, between["rounds"][1]["game"])
    wait_for(lambda: run(database_url, "SELECT 1 FROM snapshots"))

    ada, bob = restarted([ada, bob])
    assert ada.room["evening"] == between
    ended = ada.do("start").do("end_evening").room["evening"]
    assert (ended["over"], len(ended["rounds"]), ada.room["phase"]) == (True, 1, "lobby")
    assert all(each["award"] for each in ended["standings"])

    ada, bob = restarted([ada, bob])
    assert bob.room["evening"] == ended
    run(database_url, "DELETE FROM snapshots")
    assert restarted([ada])[0].room["evening"] == ended
