"""The results, as the host downloads them."""

import codecs
import csv
from collections import Counter

import pytest
from msgspec.json import encode

from robotnight.server.process.results_jobs import as_csv
from robotnight.server.room.model.events import Acted
from robotnight.server.room.model.results import results_of
from robotnight.server.room.model.table_names import table_name
from tests.support.deals import FOR_TWO, guess, place_every_helper
from tests.support.paper_room import PaperRoom
from tests.support.results import download, results
from tests.support.tables import at_tables
from tests.support.threaded import serving, sql
from tests.support.wire import play_out

RUNAWAY = FOR_TWO["runaway"]


def catch_it(*people):
    place_every_helper(*people)
    for each in people:
        each.do("act", action=guess(RUNAWAY))


def test_a_room_without_a_finished_game_gives_only_the_headings(site):
    ada, _ = site.playing("Ada", "Bob")
    answer = download(site, ada.code, ada.token)
    assert answer.content.startswith(codecs.BOM_UTF8 + b"game_number,")
    assert answer.text.count("\n") == 1
    assert (answer.headers["Content-Type"], answer.headers["Cache-Control"]) == ("text/csv; charset=utf-8", "no-store")


def test_there_is_a_row_for_each_player_and_each_guess(site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    cy, di, _ = (site.join(ada.code, name) for name in ("Cy", "Di", "Ed"))
    cy.do("predict", choice=str(RUNAWAY))
    di.do("predict", choice=(wrong := next(each for each in di.room["predictions"] if each != str(RUNAWAY))))
    catch_it(ada, bob)
    assert results(site, ada, "name", "part", "won", "guess", "guessed_right", "points") == [
        ("Ada", "played", "yes", str(RUNAWAY), "yes", "2"),
        ("Bob", "played", "yes", str(RUNAWAY), "yes", "2"),
        ("Cy", "guessed", "", str(RUNAWAY), "yes", "1"),
        ("Di", "guessed", "", wrong, "no", "0"),
    ]
    shared = results(site, ada, "game_number", "game", "table", "ending", "place", "table_wrong_guesses")
    assert set(shared) == {("1", "The Runaway Robot", "", "caught", "", "0")}


def test_the_points_of_several_games_add_up_to_the_tally(site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    catch_it(ada, bob)
    play_out(ada.do("add_bot", bot="random").do("start"), bob)
    rows, points = results(site, ada, "game_number", "name", "bot", "points"), Counter()
    assert [row[:3] for row in rows[2:]] == [("2", "Ada", "no"), ("2", "Bob", "no"), ("2", "Bolt", "yes")]
    for _, name, _, scored in rows:
        points[name] += int(scored)
    assert dict(points) == {player["name"]: player["points"] for player in ada.sync().room["players"]}


def test_names_are_the_latest_and_those_who_have_left_keep_theirs(site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    catch_it(ada.do("note_name", player=bob.id, name="Robert B"), bob)
    ada.do("rename", player=ada.id, name="Ida").do("note_name", player=ada.id, name="Ms I").do("remove", player=bob.id)
    assert results(site, ada, "name", "real_name") == [("Ida", "Ms I"), ("Bob", "Robert B")]


def test_someone_who_left_during_a_game_scores_nothing_for_it(site):
    ada, bob = site.playing("Ada", "Bob")
    play_out(ada.do("remove", player=bob.id))
    assert results(site, ada, "name", "part", "won", "points")[1] == ("Bob", "left", "", "0")


def test_someone_whose_seat_a_bot_finished_is_credited_with_neither_its_win_nor_its_guess(site):
    ada, _ = site.playing("Ada", "Bob")
    play_out(ada.do("hand_seat", seat=1, bot="sharp"))
    own, handed = results(site, ada, "name", "bot", "part", "won", "guess", "guessed_right")
    assert own[:3] == ("Ada", "no", "played")
    assert all(own[3:])
    assert handed == ("Bob", "yes", "handed_over", "", "", "")


def test_whoever_finishes_a_seat_has_played_it():
    room = PaperRoom("Ada", "Bob").do("Ada", "start")
    room.join("Cy")
    room.do("Ada", "hand_seat", seat=0, bot="sharp").do("Ada", "reclaim")
    room.do("Ada", "hand_seat", seat=1, player=room.id("Cy")).finish()
    assert [(each.name, each.part, each.bot) for each in results_of(room.state, room.state.plays[0]).players] == [
        ("Ada", "played", False),
        ("Bob", "handed_over", False),
        ("Cy", "played", False),
    ]


def test_names_stay_text(site):
    names = {"=1+1": "'=1+1", "007": "'007", 'Zoë "Z", 🤖': 'Zoë "Z", 🤖', "שרה": "שרה"}
    play_out(*(people := site.playing(*names)))
    people[0].do("note_name", player=people[0].id, name="3/4")
    assert [name for (name,) in results(site, people[0], "name")] == list(names.values())
    assert results(site, people[0])[0]["real_name"] == "'3/4"


def test_only_the_rooms_own_host_gets_them(serve):
    site = serve(host_grace_seconds=0.01)
    ada, bob = site.party("Ada", "Bob")
    (other_host,) = site.party("Cy")
    ada.close()
    bob.until(lambda: bob.room["host"] == bob.id)
    for token in (bob.token, other_host.token, "nonsense"):
        assert download(site, ada.code, token).json()["code"] == "not_host"
    assert site.http.get(f"/api/rooms/{ada.code}/results.csv").status_code == 403
    assert download(site, ada.code, ada.token).status_code == 200


def test_a_contest_is_left_out_until_it_is_decided_and_then_has_places(site):
    first, second = at_tables(site, 4, {"table_size": 2, "same_deal": True})
    host = next(each for each in (*first, *second) if each.id == each.room["host"])
    play_out(*second)
    assert results(site, host) == []
    play_out(*first)
    places = [str(table["result"]["place"]) for table in host.sync().room["tables"]]
    assert results(site, host, "game_number", "table", "place") == [
        ("1", table_name(table), places[table]) for table in (0, 0, 1, 1)
    ]


def test_a_bot_that_fills_a_table_is_marked(site):
    tables = at_tables(site, 5, {"table_size": 3, "same_deal": True})
    play_out(*(people := [each for table in tables for each in table]))
    host = next(each for each in people if each.id == each.room["host"])
    assert Counter(results(site, host, "bot")) == {("no",): 5, ("yes",): 1}


def test_they_outlast_a_restart(tmp_path, database_url):
    with serving(tmp_path, database_url) as site:
        play_out(*(people := site.playing("Ada", "Bob")))
        before = results(site, people[0].do("lobby"))
    with serving(tmp_path, database_url) as site:
        assert len(before) == 2
        assert results(site, people[0]) == before


@pytest.mark.parametrize(("record", "ending", "won"), [("record", "caught", "yes"), ("x'00ff'", "unreadable", "")])
def test_a_match_that_was_stored_without_results_gets_them_from_its_replay(serve, tmp_path, record, ending, won):
    site = serve()
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    catch_it(ada, bob)
    sql(tmp_path, "DELETE FROM results")
    sql(tmp_path, f"UPDATE replays SET record = {record}")
    assert results(site, ada.do("note_name", player=bob.id, name="Rob"), "name", "real_name", "ending", "won") == [
        ("Ada", "", ending, won),
        ("Bob", "Rob", ending, won),
    ]


@pytest.mark.parametrize("heir", ["stays", "comes later"])
def test_real_names_are_not_left_to_whoever_is_the_host_next(site, heir):
    teacher, bob = site.playing("Ms Gray", "Bob")
    play_out(teacher.do("note_name", player=bob.id, name="Robert B"), bob)
    child = site.join(teacher.code, "Cy") if heir == "stays" else None
    teacher.do("remove", player=bob.id).ask("remove", player=teacher.id)
    assert results(site, child or site.join(teacher.code, "Cy"), "name", "real_name") == [("Ms Gray", ""), ("Bob", "")]


def test_the_columns_of_figures_are_those_of_all_the_games_played(site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    catch_it(ada, bob)
    play_out(ada.do("configure", game="sneak-in-the-grass", options={"max_rounds": 1}).do("start"), bob)
    runaway, _, sneak, _ = results(site, ada, "table_wrong_guesses", "table_players_lost")
    assert (runaway, sneak[0], sneak[1].isdigit()) == (("0", ""), "", True)


def test_a_table_that_has_won_a_contest_keeps_its_place_though_its_people_left():
    room = PaperRoom(*"ABCD", deal=FOR_TWO).do("A", "set_table", overflow="tables").do("A", "start")
    room.do("A", "remove", player=room.id("B")).do("A", "remove", player=room.id("D"))
    for table in (0, 1):
        while (turn := (match := room.state.plays[table].match).view(None).turn) is not None:
            room.store([Acted(turn, match.legal(turn)[0], table=table)])
        room.store([Acted(seat, guess(RUNAWAY), table=table) for seat in (0, 1)])
    stored = [(0, encode(results_of(room.state, play))) for play in room.state.plays]
    rows = csv.DictReader(as_csv(stored, {}, below=2, real_names_from=0).decode().splitlines())
    assert [(row["part"], row["place"]) for row in rows] == [("played", "1")] * 2 + [("left", "1")] * 2
