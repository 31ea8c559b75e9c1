"""PostgreSQL as other people set it up: in another encoding, or behind a pooler."""

import pytest

from robotnight.storage.backups import back_up, restore
from robotnight.storage.database import open_database, url_in
from scripts.programs import find
from tests.support.crowd import Crowd
from tests.support.programs import sql
from tests.support.stored import everything_in
from tests.support.threaded import serving
from tests.support.wire import play_out


def lazy_database(postgres):
    """It confirms a commit before that is on disk."""
    url = postgres.new_database()
    sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    return url


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_in_any_encoding_keeps_any_name_and_can_be_backed_up(tmp_path, postgres, encoding):
    url = postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0")
    with serving(tmp_path, url) as site:
        play_out(*(people := site.playing("Zoë", "สุดา 🤖")))
    with serving(tmp_path, url) as site:
        assert site.again(people[0]).names == ["Zoë", "สุดา 🤖"]
        assert site.http.get(f"/api/replays/{people[0].room['replay']}").is_success
        assert site.http.get("/api/rooms/สุดา").json()["code"] == "unknown_room"
    back_up(url, tmp_path / "backup")
    restore(tmp_path / "backup", url_in(tmp_path / "new"))
    assert everything_in(url_in(tmp_path / "new")) == everything_in(url)


def test_a_transaction_leaves_nothing_in_its_session_which_a_pooler_would_give_to_others(postgres):
    engine = open_database(lazy_database(postgres))
    with engine.connect() as connection:
        for _ in range(10):
            with connection.begin():
                assert connection.exec_driver_sql("SELECT current_setting('synchronous_commit')").scalar() == "on"
        session = connection.connection.driver_connection
        assert session.execute("SELECT name FROM pg_prepared_statements").fetchall() == []
        assert session.execute("SELECT name FROM pg_settings WHERE source = 'session'").fetchall() == []
    engine.dispose()


@pytest.mark.skipif(not find("pgbouncer"), reason="PgBouncer is not installed.")
def test_two_servers_and_a_backup_work_through_pgbouncer_in_transaction_mode(tmp_path, postgres):
    direct = lazy_database(postgres)
    with postgres.through_pgbouncer(direct) as url, serving(tmp_path, url) as one, serving(tmp_path, url) as two:
        with Crowd([one.url, two.url] * 3) as crowd:
            for _ in range(5):
                crowd.plays_on()
            assert back_up(url, tmp_path / "backup").rooms >= 6
        for site in (one, two):
            assert "\nrobotnight_failed_writes_total 0.0" in site.http.get("/metrics").text
    crowd.check_against(direct)


def test_a_database_that_confirms_early_is_written_to_again_after_it_has_restarted(tmp_path, postgres):
    with serving(tmp_path, url := lazy_database(postgres)) as site:
        (ada,) = site.party("Ada")
        ada.do("chat", text="Before")
        postgres.crash()
        postgres.start()
        ada.do("chat", text="After")
    with serving(tmp_path, url) as site:
        assert site.again(ada).chat == [("Ada", "Before"), ("Ada", "After")]
