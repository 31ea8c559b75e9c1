"""Several tables in one room, over the wire."""

import asyncio

import pytest

from robotnight import client
from robotnight.kernel.match import Match
from robotnight.server.room.runtime import journal
from tests.support import interviews
from tests.support.arenas import COUNTDOWN, wait
from tests.support.deals import FOR_TWO
from tests.support.process import ServerProcess
from tests.support.tables import at_tables, by_table
from tests.support.threaded import sql
from tests.support.wire import Site, play_out, wait_for

PAIRS = {"table_size": 2}


def test_the_lobby_proposes_tables_only_to_more_people_than_the_game_seats(site):
    ada, *_ = site.party(*"ABCDE")
    assert (ada.room["grouping"], ada.room["tables"], ada.state["table"]) == (None, [], None)
    last = [site.join(ada.code, name) for name in "FGH"][-1]
    assert (ada.sync().room["grouping"]["sizes"], ada.room["tables"]) == ([4, 4], [])
    assert ada.do("configure", game=interviews.GAME).room["grouping"]["sizes"] == [2] * 4
    ada.do("set_table", overflow="tables")
    assert (last.sync().state["table"], last.state["seat"], last.seat_names) == (3, 1, ["G", "H"])
    assert len({(table["name"], table["colour"]) for table in ada.room["tables"]}) == 4
    assert "seats exactly 2" in ada.ask("set_table", table_size=4)["message"]


def test_28_play_at_seven_tables_and_each_sees_only_its_own(site):
    tables = at_tables(site, 28)
    host = tables[0][0]
    assert [[each.id for each in table] for table in tables] == [table["players"] for table in host.room["tables"]]
    for number, table in enumerate(tables):
        assert {each.sync().room["phase"] for each in table} == {"playing"}
        play_out(*table)
        assert [each["phase"] for each in table[0].room["tables"]] == ["over"] * (number + 1) + ["playing"] * (
            6 - number
        )
    assert len({table[0].room["replay"] for table in tables}) == 7
    assert [player["played"] for player in host.sync().room["players"]] == [1] * 28
    assert all(site.http.get(f"/api/replays/{table[0].room['replay']}/record").is_success for table in tables)


def test_30_hold_15_interviews_and_then_swap_chairs(site):
    pairs = at_tables(site, 30, game=interviews.GAME)
    for pair in pairs:
        interviews.stamp_robot(*pair)
    everyone = [each for pair in pairs for each in pair]
    assert [player["played"] for player in pairs[0][0].sync().room["players"]] == [1] * 30
    assert pairs[0][0].room["grouping"]["next_round"] == "swap"
    pairs[0][0].do("start")
    assert by_table(everyone) == [pair[::-1] for pair in pairs]


def test_the_mark_of_shame_follows_a_player_at_their_own_table(site):
    first, second = at_tables(site, 4, game=interviews.GAME, deal={"inducer": "human"})
    interviews.stamp_robot(*first)
    first[1].do("play_again")
    assert (first[0].sync().view["stage"]["mark_of_shame"], second[0].sync().view["stage"]["mark_of_shame"]) == (
        True,
        False,
    )


def test_an_odd_one_out_is_shown_a_table_and_scores_by_guessing(site):
    pairs = at_tables(site, 4, game=interviews.GAME, deal={"inducer": "patient"})
    watcher = site.join(pairs[0][0].code, "Odd")
    pair = pairs[watcher.state["following"]]
    interviews.reach("interview", *pair)
    watcher.do("predict", choice="robot")
    interviews.stamp_robot(*pair)
    assert (watcher.sync().state["table"], watcher.player("Odd")["points"]) == (None, 1)


def test_agents_written_for_one_match_play_at_tables(site):
    class First:
        def choose(self, view, legal):
            return legal[0] if legal else None

    async def main(code):
        async with (
            client.join(site.url, code, "A") as ada,
            client.join(site.url, code, "B") as bob,
            client.join(site.url, code, "C") as cy,
        ):
            await ada.send("set_table", overflow="tables", table_size=1)
            await ada.send("configure", options={"max_rounds": 3})
            playing = asyncio.gather(*(each.play(First()) for each in (ada, bob, cy)))
            await ada.send("start")
            return await playing, {each.state.room["replay"] for each in (ada, bob, cy)}

    outcomes, replays = asyncio.run(main(site.room("sneak-in-the-grass")))
    assert (all(outcomes), len(replays)) == (True, 3)


def test_bots_and_timers_run_at_each_table_and_a_pause_is_for_one_or_all(site, wall):
    (ada, _), (bob, _) = at_tables(site, 4, PAIRS | {"turn_seconds": 30})
    ada.do("pause", table=0)
    wall.seconds += 31
    ada.do("chat", text="Wake up").do("set_address", url=None)
    bob.until(lambda: bob.view["log"])
    assert (bob.notice[0], ada.sync().notice[0], ada.view["log"], ada.clock()) == ("skipped", "paused", [], 0)
    assert [table["paused"] for table in ada.do("pause").room["tables"]] == [True, True]
    assert not ada.do("pause", paused=False).room["paused"]


def test_the_host_without_a_seat_sees_who_has_waited_longest_and_no_view(site, wall):
    code = site.room()
    token = site.http.post(f"/api/rooms/{code}/join", json={"name": "Ms Gray", "watching": True}).json()["token"]
    teacher, children = site.connect(code, token), [site.join(code, name) for name in "ABCD"]
    teacher.do("set_table", overflow="tables", **PAIRS).do("start")
    (first, _), (_, dropped) = by_table(children)
    wall.seconds += 9
    first.move()
    dropped.close()
    wall.seconds += 2
    teacher.until(lambda: not all(player["connected"] for player in teacher.room["players"]))
    waits = teacher.ask("waiting")["preview"]
    assert [(each["table"], each["seconds"], each["to_act"]) for each in waits] == [(1, 11, [0]), (0, 2, [1])]
    assert [seat["connected"] for seat in waits[0]["seats"]] == [True, False]
    assert [table["progress"]["done"] for table in teacher.sync().room["tables"]] == [1, 0]
    assert (teacher.view, teacher.room["host"], first.refused("waiting")) == (None, teacher.id, "not_host")
    assert teacher.refused("skip", seat=0) == "which_table"


def test_real_names_reach_only_the_hosts_own_device(serve):
    site = serve(host_grace_seconds=0)
    teacher, ada = site.party("Ms Gray", "Ada")
    tv = site.connect(ada.code)
    teacher.do("note_name", player=ada.id, name="Augusta King")
    assert teacher.room["classroom"]["real_names"] == {ada.id: "Augusta King"}
    teacher.close()
    ada.until(lambda: ada.room["host"] == ada.id)
    assert "Augusta" not in "".join(ada.texts + tv.sync().texts)


def test_the_tv_and_a_finished_table_can_follow_another(site):
    first, second = at_tables(site, 4, PAIRS)
    tv = site.connect(first[0].code, patches=True)
    assert (tv.view, tv.room["phase"], first[0].refused("follow", table=1)) == (None, "playing", "game_in_progress")
    first[0].do("show_table", table=1)
    assert (tv.sync().state["following"], tv.seat_names, tv.view["seat"]) == (1, second[0].seat_names, None)
    assert tv.do("follow", table=None).view is None
    play_out(*first)
    second[0].move()
    first[0].do("follow", table=1)
    assert (first[0].state["table"], first[0].state["following"], len(first[0].view["log"])) == (0, 1, 1)
    first[1].do("play_again")
    play_out(*first)
    assert (first[0].state["following"], first[0].room["match_number"]) == (None, 2)


def test_chat_goes_to_the_table_or_the_room_and_a_tables_lasts_a_round(site):
    (ada, cy), (bob, _) = at_tables(site, 4, PAIRS)
    ada.do("chat", text="All").do("chat", text="Us", to="table").do("chat", text="Again", to="table")
    assert (bob.sync().chat, site.again(cy).chat) == ([("P0", "All")], [("P0", "All"), ("P0", "Us"), ("P0", "Again")])
    ada.do("start", interrupt=True).do("chat", text="New", to="table")
    assert [text for _, text in cy.sync().chat] == ["All", "Us", "Again", "New"]
    assert [text for _, text in site.again(cy).chat] == ["All", "New"]


def test_a_contest_is_ranked_when_its_last_table_finishes(site):
    tables = at_tables(site, 6, PAIRS, deal=FOR_TWO)
    for table, guesses in zip(tables, [(7, 4), (7, 7), (7, 4)], strict=True):
        assert table[0].sync().room["grouping"]["deal_hidden"]
        while (turn := table[0].sync().view["turn"]) is not None:
            table[turn].move()
        for each, number in zip(table, guesses, strict=True):
            each.do("act", action={"type": "guess", "number": number})
    results = [table["result"] for table in tables[0][0].sync().room["tables"]]
    assert [(each["place"], each["score"]["wrong guesses"]) for each in results] == [(2, 1), (1, 0), (2, 1)]


def test_each_arena_ticks_by_its_own_clock(site, wall):
    (ada, _), (bob, _) = at_tables(site, 4, PAIRS, game="undercover")
    wait(wall, COUNTDOWN, ada, bob)
    ada.do("pause", table=1)
    wait(wall, 5, ada, bob)
    assert (ada.view["tick"], bob.view["tick"]) == (COUNTDOWN + 5, COUNTDOWN)


def test_a_killed_server_gives_every_table_back(tmp_path, database_url):
    with ServerProcess(tmp_path, "--database-url", database_url) as server, Site(server.url) as site:
        first, second = at_tables(site, 4, PAIRS | {"same_deal": True})
        play_out(*first)
        second[0].move().do("note", key="3", value="no").do("chat", text="Hm")
        everyone = [each.sync() for each in (*first, *second)]
        server.kill()
        server.start()
        back = [site.again(each) for each in everyone]
        for old, new in zip(everyone, back, strict=True):
            assert (new.sync().room, new.view, new.state["notes"], new.chat) == (
                old.room,
                old.view,
                old.state["notes"],
                old.chat,
            )
        play_out(*back[2:])
        assert [player["played"] for player in back[2].room["players"]] == [1] * 4


@pytest.mark.parametrize("sealed", [False, True])
def test_a_load_replays_only_the_latest_matches_of_tables_that_play_again(serve, tmp_path, monkeypatch, sealed):
    monkeypatch.setattr(journal, "_FEW_ENTRIES", 0)
    options = interviews.TYPED | {"sealed_files": sealed, "skip_ahead": True}
    first, second = at_tables(serve(), 4, game=interviews.GAME, options=options)
    interviews.reach("interview", *second)
    interviews.act(second[0], "say", text="xylophone").do("chat", text="xylophone", to="table")
    for _ in range(7):
        interviews.stamp_robot(*first)
        first[0].do("play_again")
    wait_for(lambda: sql(tmp_path, "SELECT 1 FROM snapshots, entries WHERE entries.number = snapshots.number"))
    set_up, at_start = [], Match.at_start
    monkeypatch.setattr(Match, "at_start", lambda record: set_up.append(record) or at_start(record))
    site = serve()
    back = site.again(second[0])
    assert (len(set_up), back.player("P0")["played"], back.view["step"]) == (4, 7, "interview")
    assert ("xylophone" in str(back.view), "xylophone" in str(back.chat)) == (not sealed, not sealed)


def test_a_typed_name_that_has_become_a_real_name_is_shown_no_more(site):
    teacher, child = site.playing("Ms Gray", "Augusta")
    child.do("chat", text="Hello")
    teacher.do("pause").do("hand_seat", seat=1, bot="sharp").do("set_class", children=True)
    teacher.do("hand_seat", seat=1).do("pause", paused=False)
    tv = site.connect(teacher.code)
    play_out(teacher, child)
    replay = site.http.get(f"/api/replays/{teacher.room['replay']}").raise_for_status()
    assert tv.sync().chat == [(tv.names[1], "Hello")]
    assert "Augusta" not in "".join([*tv.texts, replay.text])


def test_a_watcher_who_is_handed_a_seat_stays_with_that_table_when_it_finishes(site):
    first, _ = at_tables(site, 4, PAIRS)
    watcher = site.join(first[0].code, "Wat").do("follow", table=1)
    first[0].do("hand_seat", table=0, seat=1, player=watcher.id)
    while first[0].sync().state["outcome"] is None:
        next(each for each in (first[0], watcher) if each.sync().state["seat"] in each.state["to_act"]).move()
    assert (watcher.sync().state["following"], watcher.room["phase"]) == (None, "over")


def test_a_paused_arena_still_gets_its_chat_and_can_be_followed(site, wall):
    (ada, cy), _ = at_tables(site, 4, PAIRS, game="undercover")
    tvs = [site.connect(ada.code) for _ in range(2)]
    ada.do("pause").do("chat", text="Wait", to="table")
    assert cy.sync().chat == [("P0", "Wait")]
    assert [tv.do("follow", table=0).state["following"] for tv in tvs] == [0, 0]


def test_a_latecomer_watches_the_same_table_after_a_restart(serve, monkeypatch):
    monkeypatch.setattr(journal, "_FEW_ENTRIES", 0)
    (host, _), _ = at_tables(site := serve(), 4, PAIRS)
    watcher = site.join(host.do("start", interrupt=True).code, "Wat")
    assert serve().again(watcher).state["following"] == watcher.state["following"]
