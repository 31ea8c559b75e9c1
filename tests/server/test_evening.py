"""From the lobby through a game to the next one."""

import time

from robotnight import Match
from robotnight.games.runaway_robot.game import GAME
from tests.support.deals import FOR_TWO, guess, place, place_every_helper
from tests.support.patches import views_of
from tests.support.wire import play_out


def finished(site, *guesses):
    people = site.playing("Ada", "Bob", deal=FOR_TWO)
    finish(people, guesses)
    return people


def finish(people, guesses):
    place_every_helper(*people)
    for client, number in zip(people, guesses, strict=True):
        client.do("act", action=guess(number))
    people[0].sync()


def tally(client):
    return {player["name"]: (player["played"], player["won"]) for player in client.sync().room["players"]}


def test_people_and_bots_play_a_whole_game_while_a_spectator_watches(site):
    ada, bob = site.party("Ada", "Bob", options={"mode": "casual"})
    watcher = site.connect(ada.code)
    ada.do("add_bot", bot="sharp").do("add_bot", bot="random").do("start")
    assert [seat["bot"] for seat in ada.room["seats"]] == [None, None, "sharp", "random"]
    play_out(ada, bob)
    assert watcher.sync().state["outcome"] == ada.state["outcome"]
    assert watcher.view["reveal"] == ada.view["reveal"]
    assert watcher.room["phase"] == "over"


def test_a_bot_moves_no_sooner_than_its_pace(serve):
    (ada,) = serve(bot_pace=0.3).party("Ada")
    ada.do("add_bot").do("start")
    for _ in range(2):  # The first time, starting a worker might be delay enough.
        before = time.monotonic()
        ada.move().until(lambda: ada.state["to_act"] == [0])
        assert time.monotonic() - before >= 0.3 * GAME.bot_pace_ms / 1000 - 0.01


def test_a_room_hosted_on_the_table_screen_is_run_by_the_first_phone(site):
    table = site.connect(site.room())
    assert (table.room["host"], table.room["seats"]) == (None, [])
    ada = site.join(table.code, "Ada").do("add_bot").do("start")
    assert table.sync().room["host"] == ada.id
    assert (table.seat_names, table.state["seat"]) == (["Ada", "Bolt"], None)


def test_the_lobby_says_why_it_cannot_start(site):
    (ada,) = site.party("Ada")
    assert ada.room["blocker"] == {"code": "too_few", "seats": 2}
    assert ada.refused("start") == "too_few"
    assert ada.do("add_bot").room["blocker"] is None


def test_the_host_changes_options_and_seats_and_hands_over_hosting(site):
    ada, bob = site.party("Ada", "Bob", options={"hints": True})
    ada.do("configure", options={"mode": "expert"}).do("move", player=bob.id, to=0).do("make_host", player=bob.id)
    assert ada.refused("start") == "not_host"
    assert bob.do("start").room["options"] == {"mode": "expert", "hints": True}
    assert (bob.state["seat"], bob.view["mode"]) == (0, "expert")


def test_a_game_in_progress_must_be_stopped_before_anything_is_set_up_anew(site):
    ada, bob = site.playing("Ada", "Bob")
    assert {ada.refused(kind) for kind in ("start", "configure", "add_bot")} == {"game_in_progress"}
    ada.do("lobby")
    assert (bob.sync().view, bob.notice) == (None, ("stopped", "Ada", ""))
    assert tally(bob) == {"Ada": (0, 0), "Bob": (0, 0)}


def test_a_rematch_keeps_the_people_and_options_and_draws_a_fresh_deal(site):
    ada, _ = finished(site, 7, 7)
    options, rows = ada.room["options"], ada.view["rows"]
    ada.do("start")
    assert (ada.seat_names, ada.room["options"], ada.room["match_number"]) == (["Ada", "Bob"], options, 2)
    assert not ada.room["fixed_deal"]
    assert ada.view["rows"] != rows


def test_the_same_deal_can_be_played_again_under_a_fresh_seed_and_the_tally_adds_up(site):
    ada, _ = people = finished(site, 7, 1)
    first = ada.room["replay"]
    ada.do("start", same_deal=True)
    assert (ada.view["hand"], ada.room["fixed_deal"]) == (FOR_TWO["hands"][0], True)
    finish(people, [7, 7])
    assert tally(ada) == {"Ada": (2, 1), "Bob": (2, 1)}
    assert (
        len({site.http.get(f"/api/replays/{each}/record").json()["seed"] for each in (first, ada.room["replay"])}) == 2
    )


def test_an_action_delayed_past_a_rematch_is_refused(site):
    ada, _ = finished(site, 7, 7)
    assert ada.do("start", same_deal=True).refused("act", match=1, action=place(4, 1, 0)) == "old_match"


def test_a_preset_starts_one_person_against_its_own_bots(site):
    (ada,) = site.party("Ada")
    ada.do("add_bot", bot="random").do("add_bot", bot="random").do("start", preset="lesson")
    assert [seat["bot"] for seat in ada.room["seats"]] == [None, "sharp"]
    assert (ada.room["preset"], ada.view["hand"]) == ("lesson", GAME.presets["lesson"].deal["hands"][0])


def test_a_refused_preset_changes_nothing(site):
    ada, _ = site.party("Ada", "Bob")
    assert ada.refused("start", preset="hard") == "unknown_preset"
    assert ada.refused("start", preset="easy") == "not_alone"
    assert ada.news() == []


def test_a_replay_holds_the_record_the_review_and_what_each_seat_saw(site):
    ada, bob = finished(site, 7, 7)
    replay = f"/api/replays/{ada.room['replay']}"
    assert Match.replay(site.http.get(f"{replay}/record").content).outcome.reason == "caught"
    info = site.http.get(replay).json()
    assert (info["names"], info["deal"], info["outcome"]) == (["Ada", "Bob"], FOR_TWO, ada.state["outcome"])
    assert info["review"]
    steps = site.http.get(f"{replay}/steps", params={"seat": 1}).json()
    assert views_of(steps) == [frame["view"] for frame in bob.got("state") if frame["view"]]
    assert [len(step["patch"]["log"]) for step in steps[1:3]] == [1, 1]
    assert views_of(site.http.get(f"{replay}/steps").json())[0]["seat"] is None
    assert site.http.get(f"{replay}/steps", params={"seat": 2}).json()["code"] == "unknown_seat"


def test_a_record_is_served_only_after_its_match_ends(site, monkeypatch):
    people = site.party("Ada", "Bob")
    monkeypatch.setattr("robotnight.server.codes.new_id", lambda: "known")
    people[0].do("start")
    paths = [f"/api/replays/known{part}" for part in ("", "/steps", "/record")]
    place_every_helper(*people)
    assert people[0].move().room["replay"] is None
    assert {site.http.get(path).status_code for path in paths} == {404}
    assert people[1].move().room["replay"] == "known"
    people[0].do("lobby")
    assert {site.http.get(path).status_code for path in paths} == {200}


def test_a_preview_shows_what_a_move_could_bring_and_changes_nothing(site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    assert len(ada.ask("preview", action=place(20, 1, 3))["preview"]["answers"]) == 4
    assert ada.refused("preview", action=place(12, 1, 3)) == "illegal_action"
    assert ada.news() == bob.news() == []


def test_notes_are_one_seats_own_and_last_one_match(site):
    ada, bob = site.playing("Ada", "Bob")
    ada.do("note", key="3", value="no").do("note", key="4", value="maybe").do("note", key="3", value=None)
    assert ada.state["notes"] == {"4": "maybe"}
    assert bob.news() == []
    assert ada.do("lobby").do("start").state["notes"] == {}


def test_chat_reaches_everyone_once_and_those_who_come_later(site):
    ada, bob = site.party("Ada", "Bob")
    ada.do("chat", text="Hello")
    bob.do("chat", text="Hi")
    assert ada.sync().chat == bob.chat == site.connect(ada.code).chat == [("Ada", "Hello"), ("Bob", "Hi")]


def test_the_hosts_lesson_plays_on_the_table_screen(site):
    (ada,) = site.party("Ada")
    table = site.connect(ada.code)
    ada.do("lesson", slide=2).do("lesson", slide=None)
    assert table.news() == [{"type": "lesson", "slide": 2}, {"type": "lesson", "slide": None}]


def test_the_games_cards_are_sent_to_a_socket_once(site):
    ada, _ = site.playing("Ada", "Bob")
    first, *later = ada.move().got("state")
    assert first["reference"] == site.http.get("/api/games/runaway-robot/reference").json()
    assert not any("reference" in frame for frame in later)


def test_games_and_rooms_can_be_looked_up_before_joining(site):
    listed = next(game for game in site.http.get("/api/games").json() if game["id"] == "runaway-robot")
    assert (listed["fewest"], listed["most"], listed["turn_based"]) == (2, 5, True)
    code = site.playing("Ada", "Bob")[0].code
    assert site.http.get(f"/api/rooms/{code}").json() == {
        "code": code,
        "game": "runaway-robot",
        "playing": True,
        "locked": False,
        "admits_host": False,
        "names": [],
    }


def test_changing_game_and_back_keeps_what_was_chosen(serve):
    (ada,) = serve().party("Ada", deal=FOR_TWO, options={"hints": True})
    chosen = ada.room["options"]
    ada.do("configure", game="undercover").do("configure", options={"mode": "stealth-coop", "school": True})
    lesson = ada.room["options"]
    ada = serve().again(ada).do("configure", game="runaway-robot")
    assert (ada.room["options"], ada.room["fixed_deal"]) == (chosen, True)
    assert ada.do("configure", game="undercover").room["options"] == lesson
    assert ada.do("configure", game="runaway-robot", options={}).room["options"] != chosen, "Options start afresh."
