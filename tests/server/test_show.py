"""Robots, reactions and the TV, on the wire."""

import pytest

from robotnight.server import limits
from tests.support.deals import FOR_TWO


def test_a_robot_comes_with_its_player_and_can_be_rebuilt(site):
    ada, bob = site.party("Ada", "Bob")
    site.http.post(f"/api/rooms/{ada.code}/join", json={"name": "Cy", "robot": "3a07"}).raise_for_status()
    bob.do("set_robot", player=bob.id, robot="1234")
    assert [player["robot"] for player in ada.sync().room["players"]] == [None, "1234", "3a07"]
    assert bob.refused("set_robot", player=ada.id, robot="0000") == "not_host"


@pytest.mark.parametrize("robot", ["", "123", "12345", "<b>x", "123A", "1234\n"])
def test_a_robot_is_four_digits_or_letters(site, robot):
    (ada,) = site.party("Ada")
    assert ada.refused("set_robot", player=ada.id, robot=robot) == "bad_frame"


def test_the_room_says_whether_it_has_a_tv(site):
    (ada,) = site.party("Ada")
    site.connect(ada.code)
    assert not ada.sync().room["tv"]
    tv = site.connect(ada.code, tv=True)
    assert ada.sync().room["tv"]
    tv.socket.close()
    ada.until(lambda: not ada.room["tv"])


def test_a_reaction_goes_to_the_tv_alone_and_is_not_kept(site):
    ada, bob = site.party("Ada", "Bob")
    tv, spectator = site.connect(ada.code, tv=True), site.connect(ada.code)
    bob.do("react", reaction="laugh")
    assert tv.sync().got("reaction") == [{"type": "reaction", "player": bob.id, "reaction": "laugh"}]
    others = [ada, spectator, site.connect(ada.code, tv=True)]
    assert [each.sync().got("reaction") for each in others] == [[], [], []]


def test_reactions_are_limited_in_rate(site):
    (ada,) = site.party("Ada")
    for number in range(limits.REACTION_BURST * 20):
        ada.send("react", reaction="clap", id=f"r{number}")
    assert ada.next("error")["key"].endswith("too_many_reactions")


def test_the_host_can_turn_reactions_off(site):
    ada, bob = site.party("Ada", "Bob")
    ada.do("allow_reactions", allowed=False)
    assert (bob.refused("react", reaction="clap"), bob.room["may_react"]) == ("reactions_closed", "nobody")
    ada.do("allow_reactions", allowed=True)
    assert bob.do("react", reaction="clap").room["may_react"] == "everyone"


def test_players_cannot_react_where_it_would_be_a_hint_but_watchers_can(site):
    ada, _ = site.playing("Ada", "Bob", deal=FOR_TWO)
    assert (ada.refused("react", reaction="gasp"), ada.room["may_react"]) == ("reactions_closed", "watchers")
    tv = site.connect(ada.code, tv=True)
    site.join(ada.code, "Cy").do("react", reaction="gasp")
    assert len(tv.sync().got("reaction")) == 1


def test_players_can_react_in_a_game_with_no_secrets(site):
    ada, _ = site.playing("Ada", "Bob", game="sneak-in-the-grass")
    assert ada.do("react", reaction="gasp").room["may_react"] == "everyone"


def test_nobody_can_react_during_a_contest(site):
    ada, *_ = site.party("Ada", "Bob", "Cy", "Di", game="sneak-in-the-grass")
    ada.do("set_table", overflow="tables", table_size=2, same_deal=True).do("start")
    assert (ada.refused("react", reaction="clap"), ada.room["may_react"]) == ("reactions_closed", "nobody")


def test_only_screens_are_told_to_skip_a_reveal(site):
    ada, bob = site.party("Ada", "Bob")
    screen = site.again(bob, patches=True)
    ada.do("skip_reveal")
    assert (screen.sync().got("skip_reveal"), bob.sync().got("skip_reveal")) == ([{"type": "skip_reveal"}], [])
