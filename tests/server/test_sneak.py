"""Sneak in the Grass in a room: previews, hints, and taking a move back."""

GAME = "sneak-in-the-grass"
DEAL = {
    "board": [".....", "....."],
    "warhead": [2, 0],
    "players": [{"at": [0, 0], "facing": "east"}, {"at": [0, 1], "facing": "east"}],
    "robots": [{"at": [4, 1], "facing": "east", "pattern": 6}],
}
STEP, UNDO = {"type": "step"}, {"type": "undo"}


def test_a_hint_is_the_rest_of_the_turn_and_only_its_asker_hears_of_it(site):
    ada, ben = site.playing("Ada", "Ben", game=GAME, deal=DEAL)
    assert ada.ask("hint")["preview"] == [STEP, STEP]
    assert ada.news() == ben.news() == []
    assert ben.refused("hint") == "not_waiting"
    assert site.connect(ada.code).refused("hint") == "spectator"


def test_a_game_with_no_hint_gives_none(site):
    people = site.playing("Ada", "Ben")
    assert people[people[0].state["to_act"][0]].ask("hint")["preview"] is None


def test_a_preview_gives_each_turn_that_begins_with_the_move(site):
    ada, _ = site.playing("Ada", "Ben", game=GAME, deal=DEAL)
    outlooks = ada.ask("preview", action=STEP)["preview"]
    assert [each["moves"][1]["type"] for each in outlooks] == ["step", "turn", "turn", "wait"]
    assert outlooks[0]["path"] == [[[1, 0], "east"], [[2, 0], "east"]]


def test_a_room_lets_a_move_be_taken_back_even_after_a_restart(serve):
    site = serve()
    ada, ben = site.playing("Ada", "Ben", game=GAME, deal=DEAL)
    ada.do("act", action=STEP).do("act", action=STEP)
    assert ben.refused("act", action=UNDO) == "illegal_action"
    ada = serve().again(ada).do("act", action=UNDO)
    assert (ada.view["players"][0]["at"], ada.view["carrier"], ada.state["to_act"]) == ([1, 0], None, [0])


def test_a_query_is_answered_to_a_seat_alone_and_a_bad_one_is_refused(site):
    ada, ben = site.playing("Ada", "Ben", game=GAME, deal=DEAL)
    assert ada.ask("query", query={"type": "way", "to": [2, 0]})["preview"]["legs"][0]["moves"] == [STEP, STEP]
    assert len(ben.ask("query", query={"type": "routes"})["preview"]["robots"]) == 1
    assert ada.news() == ben.news() == []
    assert ada.refused("query", query={"type": "way", "to": "home"}) == "bad_frame"
    assert site.connect(ada.code).refused("query", query={"type": "routes"}) == "spectator"
    assert site.playing("Cy", "Di")[0].refused("query", query={"type": "routes"}) == "bad_frame"
