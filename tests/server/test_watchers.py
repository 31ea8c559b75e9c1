"""Whoever has no seat has a guess that scores, and that tells the players nothing."""

import pytest

from tests.support.arenas import COUNTDOWN, act, arena, wait
from tests.support.deals import FOR_TWO, guess, place_every_helper
from tests.support.lawns import action, deal

GAMES = {
    "runaway": (2, {"game": "runaway-robot"}),
    "sneak": (2, {"game": "sneak-in-the-grass"}),
    "roombas": (6, {"game": "inhuman-conditions", "options": {"scenario": "two-roombas"}}),
    "arena": (2, {"game": "undercover"}),
    "ground": (10, {"game": "undercover", "options": {"place": "ground"}}),
}


def latecomers(site, host, *names):
    return [site.join(host.code, name) for name in names]


def points(client, *names):
    return [client.sync().player(name)["points"] for name in names]


@pytest.mark.parametrize(("players", "room"), GAMES.values(), ids=GAMES)
def test_a_guess_sends_no_frame_to_anyone_else(site, wall, players, room):
    seated = site.playing(*"ABCDEFGHIJ"[:players], **room)
    watcher, other = latecomers(site, seated[0], "Wyn", "Zed")
    others = [client.sync() for client in (*seated, other, site.connect(watcher.code))]
    for choice in watcher.sync().room["predictions"][:2]:
        assert watcher.do("predict", choice=choice).state["prediction"] == choice
    assert watcher.state["prediction"]
    assert [client.news() for client in others] == [[]] * len(others)


def test_a_bet_in_an_arena_does_not_bring_on_the_frames_that_wait_for_the_next_tick(site, wall):
    ada, bob = arena(site, "Ada", "Bob")
    (wyn,) = latecomers(site, ada, "Wyn")
    wait(wall, COUNTDOWN + 1, ada, bob, wyn)
    act(ada, "throw", piece=(ada.view["you"] + 1) % 10)
    assert bob.news() == []
    wyn.do("predict", choice="3")
    assert bob.news() == []
    wait(wall, 1, bob)
    assert bob.view["balls"]


def test_naming_the_runaway_scores_a_point(site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    wyn, zed = latecomers(site, ada, "Wyn", "Zed")
    place_every_helper(ada, bob)
    assert wyn.refused("predict", choice="20") == "bad_prediction"
    wyn.do("predict", choice="7")
    zed.do("predict", choice="9")
    ada.do("act", action=guess(7))
    bob.do("act", action=guess(9))
    assert points(ada, "Wyn", "Zed") == [1, 0]


def test_an_early_call_and_a_latecomers_round_each_score_a_point(site):
    (ada,) = site.playing("Ada", game="sneak-in-the-grass", deal=deal("P> W"))
    wyn, xan, zed = latecomers(site, ada, "Wyn", "Xan", "Zed")
    wyn.do("predict", choice="home")
    xan.do("predict", choice="lost")
    ada.do("act", action=action("step"))
    assert xan.refused("predict", choice="home") == "bad_prediction"
    zed.do("predict", choice="round-3")
    for word in ("left", "left", "wait", "step"):
        ada.do("act", action=action(word))
    assert points(ada, "Wyn", "Xan", "Zed") == [1, 0, 1]


def test_a_bet_on_any_human_scores_a_point(site, wall):
    ada, _ = arena(site, "Ada", "Bob", deal={"garden": [[1] * 10, [2] * 10], "people": [0, 1]})
    for piece, watcher in enumerate(latecomers(site, ada, "Wyn", "Xan", "Zed")):
        watcher.do("predict", choice=str(piece))
    wait(wall, 600, ada)
    ada.until(lambda: ada.state["outcome"])
    assert points(ada, "Wyn", "Xan", "Zed") == [1, 1, 0]
