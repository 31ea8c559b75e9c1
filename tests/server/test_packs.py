"""Packs in a room, and print kits from a server."""

import base64
import json
import threading

import pytest

import robotnight
from robotnight.kernel.registry import games_with
from robotnight.server import limits
from tests.support.wire import play_out, wait_for

SNEAK = "sneak-in-the-grass"
LEVEL = "level,map\nÉté,P> W . .\n,. . . R>6\n".encode()
GARDEN = b"\n".join(b";".join(b"%d" % ((3 * x + y) % 10) for x in range(10)) for y in range(12))
PENALTIES = b"Penalty\nHum a tune.\nName a fish, any fish.\nSay please."
FACE = b"helper,answer 1,answer 2,answer 3,answer 4\n2,1 to 4,5 to 10,11 to 16,17 to 20"
PLOT = {"name": "Plot", "content": {"gardens": [{"rows": [[(3 * x + y) % 10 for x in range(10)] for y in range(12)]}]}}


def upload(site, person, data, name="mine.csv", **query):
    headers = {"Authorization": f"Bearer {person.token}"}
    return site.http.post(
        f"/api/rooms/{person.code}/packs", content=data, params={"name": name, **query}, headers=headers
    )


def test_a_level_that_is_loaded_is_chosen_and_shown_to_everyone(site):
    ada, ben = site.party("Ada", "Ben", game=SNEAK)
    assert upload(site, ada, LEVEL).json()["summary"] == "1 level"
    assert ben.sync().room["packs"] == [{"name": "mine.csv", "summary": "1 level", "replace": False}]
    levels = ben.state["reference"]["levels"]
    assert (len(levels), levels[-1]["title"], levels[-1]["id"]) == (43, "Été", ben.room["options"]["level"])


def test_a_pack_outlasts_a_rematch_a_restart_and_another_game_and_is_in_each_record(serve):
    site = serve()
    (ada,) = site.party("Ada", game=SNEAK)
    upload(site, ada, LEVEL, replace="true").raise_for_status()
    ada.do("configure", options={"max_rounds": 1})
    for _ in range(2):
        assert ada.do("start").view["deal"]["board"] == ["....", "...."]
        play_out(ada)
        site = serve()
        ada = site.again(ada)
    record = site.http.get(f"/api/replays/{ada.room['replay']}/record").content
    assert [level["title"] for level in json.loads(record)["content"]["levels"]] == ["Été"]
    assert robotnight.Match.replay(record).outcome is not None
    assert ada.do("configure", game="undercover").room["packs"] == []
    assert ada.do("configure", game=SNEAK).do("start").view["deal"]["board"] == ["....", "...."]


def test_a_bad_pack_names_each_cell_and_changes_nothing(site):
    (ada,) = site.party("Ada", game="undercover")
    upload(site, ada, GARDEN).raise_for_status()
    ada.sync()
    answer = upload(site, ada, b"1,2,3\n4,7a,6\n7,8,1.5")
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_pack")
    assert [(each["row"], each["column"]) for each in answer.json()["problems"]] == [(2, "B"), (3, "C")]
    assert ada.news() == []


def test_a_file_of_the_same_name_takes_the_place_of_the_last(site):
    (ada,) = site.party("Ada", game="undercover")
    for data in (GARDEN, GARDEN + b"\n" + GARDEN):
        upload(site, ada, data).raise_for_status()
    assert len(ada.sync().room["packs"]) == 1
    assert len(ada.state["reference"]["gardens"][-1]["rows"]) == 24


def test_removing_a_pack_lets_go_of_the_options_that_needed_it(site):
    (ada,) = site.party("Ada", game="undercover")
    upload(site, ada, GARDEN).raise_for_status()
    assert ada.sync().room["options"]["garden"] == "mine"
    assert ada.refused("remove_pack", name="other.csv") == "unknown_pack"
    room = ada.do("remove_pack", name="mine.csv").room
    assert (room["packs"], room["options"]["garden"]) == ([], None)


def test_only_the_host_loads_or_removes_a_pack_and_only_between_games(site):
    ada, ben = site.party("Ada", "Ben", game=SNEAK)
    assert upload(site, ben, LEVEL).json()["code"] == "not_host"
    assert site.http.post(f"/api/rooms/{ada.code}/packs", content=LEVEL).status_code == 403
    upload(site, ada, LEVEL).raise_for_status()
    assert ben.refused("remove_pack", name="mine.csv") == "not_host"
    ada.do("start")
    assert upload(site, ada, LEVEL).json()["code"] == ada.refused("remove_pack", name="mine.csv") == "game_in_progress"


def test_pasted_penalties_replace_ours_in_an_interview(site):
    ada, _ = site.party("Ada", "Ben", game="inhuman-conditions")
    upload(site, ada, PENALTIES, name="", replace="true").raise_for_status()
    assert {card["text"] for card in ada.do("start").view["penalty_draft"]} == set(PENALTIES.decode().split("\n")[1:])


def test_a_guided_game_goes_by_our_cards_whatever_has_been_loaded(site):
    (ada,) = site.party("Ada", game="inhuman-conditions")
    upload(site, ada, PENALTIES, replace="true").raise_for_status()
    assert ada.do("start", preset="lesson").view["penalty"]["id"] == "apologise"


def test_a_room_can_be_made_with_a_pack_which_is_read_like_any_file(serve):
    site = serve()
    drawn = {"name": "Plot", "content": {"gardens": [{"rows": [[1, 2], [3, 4]]}]}}
    (ada,) = site.party("Ada", game="undercover", packs=[drawn])
    drawn["content"]["gardens"][0]["rows"] = [[1, 2, None, 3, 4, 5]]
    refused = site.http.post("/api/rooms", json={"game": "undercover", "packs": [drawn]}).json()
    assert (refused["code"], "cut off" in refused["message"]) == ("bad_pack", True)
    assert serve().again(ada).room["options"]["garden"] == "plot"


def test_an_upload_past_the_limit_is_refused(site):
    (ada,) = site.party("Ada", game="undercover")
    assert "512 KB" in upload(site, ada, b"1," * 300_000).json()["message"]


@pytest.mark.parametrize("game", [game.id for game in games_with("packs")])
def test_a_template_from_the_server_is_a_sound_pack(site, game):
    workbook = site.http.get(f"/api/games/{game}/template.xlsx")
    assert workbook.headers["Content-Disposition"] == f'attachment; filename="my-{game}.xlsx"'
    assert site.http.post(f"/api/games/{game}/packs", content=workbook.content).json()["problems"] == []
    assert site.http.get(f"/api/games/{game}/template.csv", params={"kind": 'x"\r\n'}).status_code == 400


def test_a_kit_comes_with_a_picture_of_each_kind_of_page(site):
    kit = site.http.post("/api/games/runaway-robot/kit", json={"paper": "letter", "parts": ["tiles"]}).json()
    assert base64.b64decode(kit["pdf"]).startswith(b"%PDF")
    assert [(each["page"], base64.b64decode(each["picture"])[8:12]) for each in kit["samples"]] == [
        (1, b"WEBP"),
        (2, b"WEBP"),
    ]
    assert "2 to 5" in site.http.post("/api/games/runaway-robot/kit", json={"players": 9}).json()["message"]


def test_games_and_their_bots_go_on_while_kits_wait_and_too_many_kits_are_refused(serve, monkeypatch):
    monkeypatch.setattr(limits, "PACK_JOBS_WAITING", 2)
    site, answers = serve(), []
    (ada,) = site.party("Ada", game=SNEAK)
    ada.do("start").ask("hint")  # The bots' process has now started.

    def order():
        answers.append(site.http.post("/api/games/inhuman-conditions/kit", json={"parts": ["inducers"]}).status_code)

    orders = [threading.Thread(target=order) for _ in range(3)]
    for each in orders:
        each.start()
    wait_for(lambda: answers)
    assert ada.ask("hint")["preview"]
    ada.move()
    assert answers.count(200) < 2
    for each in orders:
        each.join()
    assert sorted(answers) == [200, 200, 503]


def test_robot_cards_that_are_loaded_with_ours_are_dealt_in_every_game(site):
    ada, _ = site.party("Ada", "Ben", game="undercover")
    upload(site, ada, b"name,move,wait,turn\nOtter,n - 3,2,left above 6").raise_for_status()
    for _ in range(4):
        assert "Otter" in [card["title"] for card in ada.do("start").view["board"]["cards"]]
        ada.do("lobby")


def refit(site, game, **asked):
    return site.http.post(f"/api/games/{game}/refit", json=asked).raise_for_status().json()


def test_chosen_options_outlast_packs_that_come_and_go(site):
    lesson, packs = {"mode": "stealth-coop", "school": True}, [PLOT]
    assert refit(site, "undercover", options=lesson, packs=packs, added="Plot") == lesson
    on_our_garden = lesson | {"garden": site.http.get("/api/games/undercover/reference").json()["ground_garden"]}
    assert refit(site, "undercover", options=on_our_garden, packs=packs) == on_our_garden
    on_the_plot = refit(site, "undercover", options=on_our_garden, packs=packs, added="Plot")
    assert on_the_plot == lesson | {"garden": "plot"}
    assert refit(site, "undercover", options=on_the_plot) == lesson
    assert refit(site, "inhuman-conditions", options={"modules": ["gone", "sleep"]}) == {"modules": ["sleep"]}
    refused = site.http.post("/api/games/undercover/refit", json={"options": {"mode": "chess"}}).json()
    assert (refused["code"], "chess" in refused["message"]) == ("bad_option", True)


def test_a_kit_takes_the_options_that_a_room_changed_and_its_own_advice_for_the_rest(site):
    (ada,) = site.party("Ada", game="undercover", packs=[PLOT])
    chosen = {"mode": "stealth-coop", "school": True, "minutes": 4, "garden": None}
    ada.do("configure", options=chosen)
    choices = site.http.get(f"/api/rooms/{ada.code}/choices/undercover").json()
    assert (choices["options"], [pack["name"] for pack in choices["packs"]]) == (chosen, ["Plot"])
    kit = site.http.post("/api/games/undercover/kit", json=choices | {"parts": ["rules"]}).json()
    assert (kit["options"]["minutes"], kit["options"]["place"]) == (4, "ground")
    assert site.http.get(f"/api/rooms/{ada.code}/choices/{SNEAK}").json() == {"options": {}, "packs": []}


@pytest.mark.parametrize(
    ("ticked", "printed"),
    [
        ({"rules": False, "boards": False, "spares": True}, ["charts", "tiles"]),
        (dict.fromkeys(["rules", "charts", "tiles", "boards"], False), ["rules", "charts", "tiles", "boards"]),
    ],
)
def test_ticks_may_name_a_part_that_has_gone_and_never_leave_a_kit_empty(site, ticked, printed):
    kit = site.http.post("/api/games/runaway-robot/kit", json={"ticked": ticked}).json()
    assert [part["id"] for part in kit["parts"] if part["pages"]] == printed


def test_a_shared_deal_takes_along_its_own_level_and_no_other(site):
    (ada,) = site.party("Ada", game=SNEAK)
    upload(site, ada, LEVEL + b"Winter,P> . W .\n,. . . R>6\n").raise_for_status()
    ada.do("configure", options={"level": "winter", "max_rounds": 1})
    deal = ada.do("start").view["deal"]
    packs = site.http.get(f"/api/rooms/{ada.code}/deal-packs").json()
    assert [(pack["name"], len(pack["content"]["levels"])) for pack in packs] == [("Winter", 1)]
    (ben,) = site.party("Ben", game=SNEAK, options=ada.room["options"], deal=deal, packs=packs)
    assert ben.do("start").view["deal"] == deal
    play_out(ada)
    assert site.http.get(f"/api/replays/{ada.room['replay']}").json()["packs"] == packs
    for level in (None, site.http.get(f"/api/games/{SNEAK}/reference").json()["levels"][0]["id"]):
        ada.do("configure", options={"level": level})
        assert site.http.get(f"/api/rooms/{ada.code}/deal-packs").json() == []


def test_the_deal_of_a_replay_is_played_with_the_same_helper_faces(site):
    ada, ben = site.party("Ada", "Ben")
    upload(site, ada, FACE).raise_for_status()
    ada.do("start")
    play_out(ada, ben)
    replay = site.http.get(f"/api/replays/{ada.room['replay']}").json()
    (cy,) = site.party("Cy", **{name: replay[name] for name in ("game", "options", "deal", "packs")})
    assert cy.state["reference"] == replay["reference"] != site.http.get("/api/games/runaway-robot/reference").json()
