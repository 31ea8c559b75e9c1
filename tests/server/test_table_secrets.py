"""A device's frames, and their arrival, depend on no other table's secrets."""

import json
import re
from itertools import count

import pytest

from tests.support import interviews
from tests.support.arenas import COUNTDOWN, act, wait
from tests.support.tables import at_tables, by_table
from tests.support.wire import play_out

PAIRS = {"table_size": 2}


def heard(site, monkeypatch, seeds, wishes, whim, **hello):
    """Plays the second table up to its last guess. Gives what each other device was sent after each of its actions."""
    ids = count()
    monkeypatch.setattr("robotnight.server.room.decide.lobby._new_player_id", lambda _: f"id{next(ids)}")
    people = site.party("A", "B", "C", "D")
    monkeypatch.setattr("robotnight.kernel.match.seed_bytes", lambda _: bytes([seeds.pop(0) if seeds else 0]) * 16)
    people[0].do("set_table", overflow="tables", **wishes).do("start")
    first, second = by_table(people)
    code = people[0].code
    others = [
        site.again(first[0], **hello),
        site.connect(code, **hello),
        site.connect(code, site.token(code, "E"), **hello),
    ]
    if not wishes.get("same_deal"):
        others[-1].do("follow", table=0)
    log = []

    def listen():
        log.append([re.sub(f'{code}|"now": \\d+', "", json.dumps(each.news())) for each in others])

    listen()
    while (turn := second[0].sync().view["turn"]) is not None:
        second[turn].do("note", key="a", value=str(whim))
        for _ in range(whim):
            second[turn].do("chat", text="It is 7", to="table")
        listen()
        second[turn].do("act", action=[each for each in second[turn].state["legal"] if each["type"] == "place"][-whim])
        listen()
    second[0].do("act", action=second[0].sync().state["legal"][-whim])
    listen()
    return log, second[0].view


@pytest.mark.parametrize("hello", [{}, {"patches": True}])
def test_two_rooms_that_differ_only_in_another_tables_secrets_send_the_same_bytes(site, monkeypatch, hello):
    one, view = heard(site, monkeypatch, [1, 2], PAIRS, 1, **hello)
    other, other_view = heard(site, monkeypatch, [1, 3], PAIRS, 2, **hello)
    assert view["rows"] != other_view["rows"]
    assert one == other
    assert {player for player, _, _ in one[1:]} == {"[]"}
    assert "progress" in one[2][1]


def test_in_a_contest_the_tv_and_watchers_are_sent_the_same_whatever_the_deal(site, monkeypatch):
    one, view = heard(site, monkeypatch, [1], PAIRS | {"same_deal": True}, 1)
    other, other_view = heard(site, monkeypatch, [2], PAIRS | {"same_deal": True}, 2)
    assert view["rows"] != other_view["rows"]
    assert [step[1:] for step in one] == [step[1:] for step in other]


@pytest.mark.parametrize("game", ["runaway-robot", "sneak-in-the-grass"])
def test_a_table_that_has_finished_the_same_deal_can_tell_nobody(site, game):
    options = {"max_rounds": 2} if game == "sneak-in-the-grass" else {}
    first, second = at_tables(site, 4, PAIRS | {"same_deal": True}, game=game, options=options)
    host, code = first[0], first[0].code
    tv, watcher = site.connect(code), site.join(code, "Wat")
    play_out(*first)
    host.do("chat", text="xylophone")
    assert host.refused("chat", text="xylophone", to="room") == "chat_closed"
    assert {each.refused("follow", table=1) for each in (host, tv, watcher)} == {"deal_hidden"}
    assert tv.refused("follow", table=0) == host.refused("show_table", table=0) == "deal_hidden"
    assert watcher.refused("predict", table=1, choice="home") == "deal_hidden"
    assert host.refused("hand_seat", table=1, seat=0, player=host.id) == "not_your_seat"
    for other in (tv, watcher, *second):
        sent = "".join(other.sync().texts)
        assert (host.room["replay"] in sent, "xylophone" in sent, other.state["outcome"]) == (False, False, None)
        assert [(table["phase"], table["result"]) for table in other.room["tables"]] == [
            ("over", None),
            ("playing", None),
        ]
        assert {player["played"] for player in other.room["players"]} == {0}
    assert {state["view"] for each in (tv, watcher) for state in each.got("state")} == {None}
    assert first[1].sync().chat == [("P0", "xylophone")]
    play_out(*second)
    assert tv.do("follow", table=0).room["replay"] == host.room["replay"]


def test_a_secret_action_at_an_interview_sends_nothing_even_to_those_who_follow_it(site):
    first, second = at_tables(site, 4, game=interviews.GAME, deal={"inducer": "violent"})
    interviews.reach("interview", *second)
    others = [*first, second[0], site.connect(first[0].code), site.connect(first[0].code).do("follow", table=1)]
    for each in others:
        each.sync()
    interviews.complete_two_drives(second[1])
    assert [each.news() for each in others] == [[]] * 5


def test_an_input_at_one_arena_does_not_hurry_the_frames_of_another(site, wall):
    (ada, cy), (bob, _) = at_tables(site, 4, PAIRS, game="undercover")
    watcher = site.join(ada.code, "Wat").do("follow", table=0)
    wait(wall, COUNTDOWN + 1, ada, bob, cy, watcher)
    cy.do("act", action=next(each for each in cy.state["legal"] if each["type"] == "step"))
    act(bob, "follow").do("chat", text="Hi", to="table")
    watcher.do("predict", choice=watcher.room["predictions"][0])
    assert ada.news() == []
