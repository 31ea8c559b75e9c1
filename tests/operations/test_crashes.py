"""Servers and databases that die under load. For the full count: `KILLS=50 pytest -s tests/operations -k kills`."""

import os
import random
import resource
import sys
import time

import pytest

from tests.support.crowd import Crowd
from tests.support.deals import FOR_TWO, place
from tests.support.process import ServerProcess
from tests.support.programs import PASSWORD
from tests.support.threaded import serving
from tests.support.wire import Site, play_out, wait_for

KILLS = int(os.environ.get("KILLS", "3"))


@pytest.mark.timeout(200 + 10 * KILLS)
def test_kills_under_load_lose_no_acknowledged_action_and_apply_none_twice(tmp_path, database_url):
    chance = random.Random(1)
    with ServerProcess(tmp_path, "--database-url", database_url) as server, Crowd([server.url] * 12) as crowd:
        for _ in range(KILLS):
            time.sleep(chance.uniform(0, 0.3))
            server.kill()
            server.start()
            crowd.plays_on()
    resent = sum(table.resent for table in crowd.tables)
    print(f"\n{KILLS} kills, {crowd.check_against(database_url)} acknowledged, {resent} sent again after a kill")
    assert "ERROR" not in server.log.read_text()


def test_a_database_that_crashes_under_load_loses_nothing(tmp_path, postgres):
    url = postgres.new_database()
    with serving(tmp_path, url, pulse_seconds=0.1) as site, Crowd([site.url] * 8) as crowd:
        for _ in range(KILLS):
            postgres.crash()
            postgres.start()
            crowd.plays_on()
    crowd.check_against(url)


def sit_out(site, fail, mend):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    assert site.http.get("/readyz").status_code == 200
    fail()
    for client in (ada, bob):
        client.until(lambda client=client: client.room["stalled"])
    assert ada.refused("act", id="a1", action=place(4, 1, 0)) == "storage_failed"
    assert site.http.post("/api/rooms", json={"game": "runaway-robot"}).json()["code"] == "storage_failed"
    assert (site.http.get("/readyz").status_code, site.http.get("/healthz").status_code) == (503, 200)
    assert "robotnight_storage_up 0" in site.http.get("/metrics").text
    assert ada.sync().view["log"] == bob.sync().view["log"] == []

    mend()
    bob.until(lambda: not bob.room["stalled"])
    wait_for(lambda: site.http.get("/readyz").is_success)
    assert len(ada.do("act", id="a1", action=place(4, 1, 0)).view["log"]) == 1
    play_out(ada, bob)


def test_with_the_database_gone_players_are_told_and_play_goes_on_when_it_is_back(tmp_path, postgres):
    with ServerProcess(tmp_path, "--database-url", postgres.new_database()) as server, Site(server.url) as site:
        sit_out(site, postgres.crash, postgres.start)
    log = server.log.read_text()
    assert log.count("Nothing can be saved") == log.count("Saving works again") == 1
    assert PASSWORD not in log


@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's limits.")
def test_with_the_disk_full_players_are_told_and_play_goes_on_when_there_is_room(tmp_path):
    """The kernel refuses the server's every write to a file, its log included."""

    def limit_files_to(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with ServerProcess(tmp_path) as server, Site(server.url) as site:
        sit_out(site, lambda: limit_files_to(0), lambda: limit_files_to(resource.RLIM_INFINITY))


def test_a_clock_stands_while_nothing_can_be_saved(tmp_path, postgres):
    with serving(tmp_path, postgres.new_database(), pulse_seconds=0.05) as site:
        ada, _ = site.playing("Ada", "Bob")
        postgres.crash()
        stood_at = ada.until(lambda: ada.room["stalled"]).clock()
        time.sleep(1)
        assert ada.clock() == stood_at
        postgres.start()
        assert ada.until(lambda: not ada.room["stalled"]).state["now"] - stood_at in range(1000)
        wait_for(lambda: ada.clock() > stood_at)


def test_a_server_that_is_told_to_stop_under_load_ends_cleanly(tmp_path, database_url):
    with ServerProcess(tmp_path, "--database-url", database_url) as server, Crowd([server.url] * 8) as crowd:
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert server.log.read_text().rstrip().endswith("Press Ctrl+C to stop.")
        server.start()
        crowd.plays_on()
    crowd.check_against(database_url)
