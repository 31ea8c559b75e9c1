"""Deleting rooms, keeping them for so long, metrics, logs, and databases that must be left alone."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from robotnight.storage.database import FILE_NAME, StorageError, open_database, url_in
from robotnight.storage.store import DAY
from tests.support.process import ServerProcess
from tests.support.programs import PASSWORD, free_port
from tests.support.stored import everything_in, run
from tests.support.threaded import serving
from tests.support.wire import Site, play_out, wait_for

QUOTE_EVERY_ROW = """
    CREATE FUNCTION quote() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''No.'' USING DETAIL = NEW; END';
    CREATE TRIGGER quote BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION quote()
"""


def finished(site, *names):
    play_out(*(people := site.playing(*names)))
    return people


def replay_status(site, client):
    return site.http.get(f"/api/replays/{client.room['replay']}").status_code


def age_everything(url, days):
    run(url, f"UPDATE entries SET written_at = written_at - {days * DAY}")


def test_the_host_deletes_a_room_with_its_replays_and_no_other(tmp_path, database_url):
    with serving(tmp_path, database_url) as site:
        cy, _ = finished(site, "Cy", "Di")
        before = everything_in(database_url)
        ada, bob = finished(site, "Adalbertha", "Bob")
        assert replay_status(site, ada) == 200
        assert bob.refused("delete_room") == "not_host"
        assert ada.ask("delete_room")["type"] == "ack"
        assert bob.next("error")["code"] == "room_deleted"
        assert site.http.get(f"/api/rooms/{ada.code}").status_code == 404
        assert (replay_status(site, ada), replay_status(site, cy)) == (404, 200)
        assert everything_in(database_url) == before
        assert not any(b"Adalbertha" in file.read_bytes() for file in tmp_path.iterdir())


def test_someone_who_stands_in_for_the_host_cannot_delete_the_room(tmp_path):
    with serving(tmp_path, host_grace_seconds=0.01) as site:
        ada, bob = site.party("Ada", "Bob")
        ada.close()
        assert bob.until(lambda: bob.room["host"] == bob.id).refused("delete_room") == "not_host"


def test_a_room_goes_with_its_replays_once_it_is_old_unless_someone_is_in_it(tmp_path, database_url):
    with serving(tmp_path, database_url, keep_days=10, sweep_seconds=0.05, idle_seconds=0) as site:
        ada, bob = finished(site, "Ada", "Bob")
        (stays,) = site.party("Ed")
        age_everything(database_url, 2)
        cy, di = finished(site, "Cy", "Di")
        for client in (ada, bob, cy, di):
            client.close()
        age_everything(database_url, 9)
        wait_for(lambda: replay_status(site, ada) == 404)
        assert site.http.get(f"/api/rooms/{ada.code}").status_code == 404
        assert replay_status(site, cy) == 200
        assert stays.do("chat", text="Still here").chat


def test_metrics_count_what_happens_and_name_nobody(tmp_path):
    with serving(tmp_path) as site:
        ada, bob = site.party("Ada", "Bob")
        bob.refused("start")
        text = site.http.get("/metrics").text
        assert site.http.get("/metrics", headers={"X-Forwarded-For": "127.0.0.1"}).status_code == 403
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    read = {(sample.name.removeprefix("robotnight_"), *sample.labels.values()): sample.value for sample in samples}
    assert [read[name,] for name in ("rooms", "sockets", "writes_total", "failed_writes_total")] == [1, 2, 3, 0]
    assert read["refusals_total", "not_host"] == 1
    assert ada.code not in text


def test_the_output_of_a_real_server_holds_no_secret(tmp_path, postgres):
    flags = ["--database-url", postgres.new_database(), "--room-password", "sesame"]
    with ServerProcess(tmp_path, *flags) as server, Site(server.url) as site:
        ada, _ = site.playing("Adalbertha", "Bob", password="sesame")
        run(flags[1], QUOTE_EVERY_ROW)
        ada.send("chat", text="whisper")
        site.http.post("/api/rooms", json={"game": "runaway-robot", "password": "sesame"})
        wait_for(lambda: "ERROR" in server.log.read_text())
    secrets = [PASSWORD, "sesame", ada.token, ada.code, "Adalbertha", "whisper", b"events".hex()]
    assert [secret for secret in secrets if secret in server.log.read_text()] == []


def test_a_database_that_cannot_be_reached_is_named_without_its_password():
    with pytest.raises(StorageError, match=r"PostgreSQL \(night at 127\.0\.0\.1\).*refused") as refused:
        open_database(f"postgresql://night:{PASSWORD}@127.0.0.1:{free_port()}/night")
    assert PASSWORD not in str(refused.value)


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path, database_url):
    with serving(tmp_path, database_url) as site:
        site.party("Ada")
    run(database_url, "UPDATE alembic_version SET version_num = '9999'")

    def contents():
        is_a_file = database_url == url_in(tmp_path)
        return (tmp_path / FILE_NAME).read_bytes() if is_a_file else everything_in(database_url)

    before = contents()
    with pytest.raises(StorageError, match="a newer Robot Night"):
        open_database(database_url)
    assert contents() == before
    assert run(database_url, "SELECT * FROM alembic_version") == [("9999",)]


def test_postgres_is_made_to_flush_a_commit_before_it_confirms_it(postgres):
    url = postgres.new_database()
    assert run(f"{url}?options=-c synchronous_commit%3Doff", "SHOW synchronous_commit") == [("on",)]
