"""A room that plays interview after interview."""

import pytest

from robotnight.games.inhuman_conditions.content.script import script
from tests.support.interviews import (
    GAME,
    INTERVIEW_SECONDS,
    TYPED,
    act,
    complete_two_drives,
    listed,
    reach,
    seated,
    solve_maze,
    stamp_robot,
    wake,
)

MARK = "mark-of-shame"
HUMAN, PATIENT, VIOLENT = ({"inducer": kind} for kind in ("human", "patient", "violent"))


def interview(host, *others, deal):
    host.do("configure", deal=deal).do("start")
    return stamp_robot(host, *others)[0]


def column(client, field):
    return {player["name"]: player[field] for player in client.sync().room["players"]}


@pytest.mark.parametrize(
    ("names", "pairs"),
    [("AB", ["AB", "BA", "AB"]), ("ABC", ["AB", "BC", "CA", "AB"]), ("ABCD", ["AB", "BC", "CD", "DA"])],
)
def test_the_suspect_investigates_next_and_the_investigator_goes_to_the_back(site, names, pairs):
    people = site.party(*names, game=GAME)
    assert ["".join(interview(*people, deal=None).seat_names) for _ in pairs] == pairs


def test_a_person_swaps_seats_with_a_bot_which_gives_way_to_a_friend(site, eager_bots):
    (ada,) = site.party("Ada", game=GAME)
    ada.do("add_bot").do("start")
    reach("interview", ada)
    assert act(ada, "stamp", verdict="robot").do("start").seat_names == ["Bolt", "Ada"]
    site.join(ada.code, "Bob")
    assert ada.do("lobby").do("start").seat_names == ["Ada", "Bob"]


def test_a_bot_makes_the_game_typed_and_keeps_to_the_modules_that_it_knows(site, eager_bots):
    (ada,) = site.party("Ada", game=GAME)
    ada.do("add_bot").do("move", player=ada.id, to=1).do("start")
    assert (ada.room["options"]["talk"], ada.view["talk"]) == ("voice", "text")
    reach("module", ada)
    assert {action["module"] for action in listed(ada, "choose_module")} == set(script().modules)


def test_a_win_is_two_points_and_a_right_guess_one(site):
    ada, bob, cy, di = people = site.playing("Ada", "Bob", "Cy", "Di", game=GAME, deal=PATIENT)
    site.join(ada.code, "Eve")
    reach("interview", ada, bob)
    assert cy.sync().room["predictions"] == ["human", "robot"]
    cy.do("predict", choice="human").do("predict", choice="robot")
    di.do("predict", choice="human")
    stamp_robot(*people)
    assert column(ada, "points") == {"Ada": 2, "Bob": 0, "Cy": 1, "Di": 0, "Eve": 0}
    assert column(ada, "won") == {"Ada": 1, "Bob": 0, "Cy": 0, "Di": 0, "Eve": 0}
    assert column(ada, "played") == {"Ada": 1, "Bob": 1, "Cy": 0, "Di": 0, "Eve": 0}
    assert column(ada, "guessed") == {"Ada": 0, "Bob": 0, "Cy": 1, "Di": 1, "Eve": 0}
    assert column(ada, "prediction") == {"Ada": None, "Bob": None, "Cy": "robot", "Di": "human", "Eve": None}
    assert set(column(ada.do("start"), "prediction").values()) == {None}


def test_a_guess_is_refused_from_a_seat_before_the_card_is_dealt_and_after_a_malfunction(site, wall):
    ada, bob, cy = site.playing("Ada", "Bob", "Cy", game=GAME, deal=VIOLENT)
    assert cy.refused("predict", choice="robot") == "bad_prediction"
    reach("interview", ada, bob)
    assert bob.refused("predict", choice="robot") == cy.refused("predict", choice="toaster") == "bad_prediction"
    assert site.connect(ada.code).refused("predict", choice="robot") == "spectator"
    wall.seconds += INTERVIEW_SECONDS
    reach("verdict", wake(ada), bob)
    assert cy.refused("predict", choice="robot") == "bad_prediction"


def test_someone_who_has_seen_the_card_scores_no_guess(site):
    ada, bob, cy = site.playing("Ada", "Bob", "Cy", game=GAME, deal=PATIENT)
    reach("interview", ada, bob)
    cy.do("predict", choice="robot")
    ada.do("hand_seat", seat=1, player=cy.id).do("hand_seat", seat=1)
    assert cy.refused("predict", choice="robot") == "bad_prediction"
    assert stamp_robot(ada, bob, cy)[0].player("Cy")["points"] == 0


def test_the_mark_of_shame_is_worn_through_a_restart_until_its_wearers_turn_as_suspect(serve):
    people = serve().party("Ada", "Bob", "Cy", game=GAME)
    assert column(interview(*people, deal=HUMAN), "badges") == {"Ada": [MARK], "Bob": [], "Cy": []}
    assert not interview(*people, deal=PATIENT).view["stage"]["mark_of_shame"]
    site = serve()
    ada, _, cy = people = [site.again(client) for client in people]
    ada.do("configure", deal=PATIENT).do("start")
    assert [(seat["name"], seat["badges"]) for seat in ada.room["seats"]] == [("Cy", []), ("Ada", [MARK])]
    solve_maze(cy, ada)
    assert (ada.view["stage"]["mark_of_shame"], ada.view["step"]) == (True, "name"), "She has no choice of Background."
    assert column(stamp_robot(*people)[0], "badges") == {"Ada": [], "Bob": [], "Cy": []}
    solve_maze(*seated(ada.do("start"), *people[1:]))
    assert ada.sync().view["step"] == "background"


def test_the_mark_is_not_shed_by_a_stopped_game_or_by_standing_in_for_a_suspect(site):
    ada, bob, cy = people = site.party("Ada", "Bob", "Cy", game=GAME)
    interview(*people, deal=HUMAN).do("start").do("lobby")
    ada.do("configure", deal=PATIENT).do("start").do("hand_seat", seat=1, player=ada.id)
    assert not stamp_robot(ada, bob, cy)[0].view["stage"]["mark_of_shame"]
    assert ada.player("Ada")["badges"] == [MARK]


def test_the_mark_waits_through_sealed_files(site):
    ada, bob = site.party("Ada", "Bob", game=GAME)
    interview(ada, bob, deal=HUMAN).do("configure", options={"sealed_files": True})
    assert interview(ada, bob, deal=PATIENT).seat_names == ["Bob", "Ada"]
    assert (ada.view["stage"]["mark_of_shame"], ada.player("Ada")["badges"]) == (False, [MARK])


def test_a_bot_keeps_its_tally_from_one_lesson_to_the_next_and_another_kind_has_another_name(site, eager_bots):
    (ada,) = site.party("Ada", game=GAME)
    reach("interview", ada.do("start", preset="lesson"))
    act(ada, "stamp", verdict="robot").do("start", preset="lesson-as-suspect")
    assert (ada.seat_names, column(ada, "played")) == (["Bolt", "Ada"], {"Bolt": 1, "Ada": 1})
    ada.do("lobby").do("start", preset="easy")
    assert (ada.seat_names[0], ada.room["seats"][1]["bot"]) == ("Ada", "sharp")
    assert set(column(ada, "played")) == set(ada.seat_names) - {"Bolt"}


def test_the_forms_notes_are_public_only_once_it_is_over_and_other_notes_never(site):
    ada, bob = site.playing("Ada", "Bob", game=GAME)
    table = site.connect(ada.code)
    ada.do("note", key="notes", value="Shifty").do("note", key="order", value="Private")
    reach("interview", ada, bob)
    assert "Shifty" not in "".join(bob.texts + table.sync().texts)
    stamp_robot(ada, bob)[0].do("note", key="apology", value="Sorry")
    assert table.sync().room["seats"][0]["notes"] == {"notes": "Shifty", "apology": "Sorry"}
    assert "Private" not in "".join(bob.sync().texts + table.texts)


def test_a_dropped_phone_comes_back_to_the_same_card_and_the_right_clock(site, wall):
    ada, bob = site.playing("Ada", "Bob", game=GAME, deal=VIOLENT)
    reach("interview", ada, bob)
    wall.seconds += 20
    complete_two_drives(bob)
    bob.close()
    ada.until(lambda: not ada.room["seats"][1]["connected"])
    wall.seconds += 9
    back = site.again(bob)
    assert (back.view, back.view["clock"]["ends"] - back.state["now"]) == (bob.view, 271_000)
    assert "ten seconds" in back.ask("act", action={"type": "kill"})["message"]
    wall.seconds += 1
    assert act(back, "kill").state["outcome"]["reason"] == "killed"


def test_the_hosts_pause_stops_the_five_minutes_and_the_ten_seconds(site, wall):
    ada, bob = site.playing("Ada", "Bob", game=GAME, options=TYPED, deal=VIOLENT)
    reach("interview", ada, bob)
    complete_two_drives(bob)
    assert bob.refused("pause") == "not_host"
    ada.do("pause")
    wall.seconds += 2 * INTERVIEW_SECONDS
    assert bob.refused("act", action={"type": "say", "text": "Hello?"}) == "paused"
    assert (ada.do("pause", paused=False).view["step"], ada.clock(), listed(bob, "kill")) == ("interview", 0, [])


@pytest.mark.parametrize("watchers", [0, 2])
@pytest.mark.parametrize(
    ("preset", "seat", "bot"), [("lesson", 0, "rookie"), ("lesson-as-suspect", 1, "rookie"), ("easy", 0, "sharp")]
)
def test_a_preset_seats_the_person_with_a_bot_and_gets_to_the_interview(site, eager_bots, preset, seat, bot, watchers):
    people = site.party(*["Ada", "Bob", "Cy"][: watchers + 1], game=GAME)
    player = people[watchers // 2]
    for other in (client for client in people if client is not player):
        other.do("watch", player=other.id, watching=True)
    for _ in range(2):
        people[0].do("lobby").do("start", preset=preset)
        assert (player.sync().state["seat"], player.room["seats"][1 - seat]["bot"]) == (seat, bot)
    reach("interview", player)
    assert player.view["topics"][0]["id"] in (script().modules if preset == "easy" else ["kitchen"])
    assert player.room["options"]["modules"] == []


def test_an_unknown_module_is_refused_with_the_known_ones(site):
    (ada,) = site.party("Ada", game=GAME)
    answer = ada.ask("configure", options={"modules": ["kitchen", "dungeon"]})
    assert (answer["code"], ada.sync().room["options"]["modules"]) == ("bad_option", [])
    assert "no module dungeon" in answer["message"]
    assert "journeys" in answer["message"]
