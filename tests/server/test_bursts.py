"""Sockets that ask for patches: what they are sent, and in a crowded room, when."""

import asyncio
from types import SimpleNamespace

import pytest

from robotnight.server.room.runtime import broadcast
from tests.support.interviews import GAME, act, reach
from tests.support.wire import play_out


def patched_twin(site, client):
    return site.again(client, patches=True)


def timeless(states):
    return {seat: state | {"now": 0, "reference": 0} for seat, state in states.items()}


@pytest.mark.parametrize("game", ["runaway-robot", "sneak-in-the-grass"])
def test_patches_rebuild_the_states_that_other_sockets_are_sent_for_every_seat_of_a_device(site, game):
    ada, ben = site.party("Ada", "Ben", game=game)
    twins = [(each, patched_twin(site, each)) for each in (ada, ben, site.connect(ada.code))]
    for step in (
        lambda: ada.do("add_guest", name="Cy"),
        lambda: ada.do("start"),
        lambda: ada.do("note", seat=2, key="3", value="no"),
        lambda: ada.do("act", seat=0, action=ada.states[0]["legal"][0]),
        lambda: ben.do("rename", player=ben.id, name="Benno"),
        lambda: ada.do("hand_seat", seat=1, player=ada.id),
        lambda: ada.do("hand_seat", seat=1).do("lobby"),
    ):
        step()
        for whole, twin in twins:
            assert timeless(twin.sync().states) == timeless(whole.sync().states)
    for whole, twin in twins:
        assert whole.got("patch") == []
        assert len(twin.got("patch")) > len(twin.got("state")) / 2


def test_a_match_begins_and_ends_with_whole_states(site):
    ada, ben = site.party("Ada", "Ben")
    twin = patched_twin(site, ben)
    play_out(ada.do("start"), ben)
    assert [state["room"]["phase"] for state in twin.sync().got("state")] == ["lobby", "playing", "over"]


@pytest.fixture
def debate(site, monkeypatch):
    """The audience takes patches, and makes the room a crowded one."""
    monkeypatch.setattr(broadcast, "CROWD", 6)
    people = site.playing(*"ABCDEFG", game=GAME, options={"scenario": "great-debate"})
    reach("speech", *people)
    return SimpleNamespace(moderator=people[0], candidate=people[1], people=people)


def cheers(client):
    return sum(client.view["stage"]["cheers"])


def test_in_a_crowd_only_the_sender_and_sockets_without_patches_see_a_cheer_at_once(site, debate, monkeypatch):
    monkeypatch.setattr(broadcast.Broadcaster, "send_burst", lambda *_: None)
    loud, quiet = (patched_twin(site, each) for each in debate.people[-2:])
    for count in (1, 2, 3):
        assert cheers(act(loud, "react", reaction="cheer")) == cheers(debate.moderator.sync()) == count
    assert max(len(text) for text in loud.texts if text.startswith('{"type":"patch"')) < 150
    assert cheers(quiet.sync()) == 0
    assert cheers(patched_twin(site, quiet)) == 3, "A new socket doesn't wait."


def test_a_burst_brings_every_change_and_chat_line_and_nothing_for_a_secret_action(site, debate, wall):
    loud, quiet = (patched_twin(site, each) for each in debate.people[-2:])
    act(loud, "react", reaction="cheer").do("chat", text="Bravo")
    quiet.until(lambda: cheers(quiet) == 1 and quiet.chat)
    seen = len(quiet.frames)
    act(debate.candidate, "tap", pad=0).do("note", key="a", value="b")
    loud.do("chat", text="Encore")
    quiet.until(lambda: len(quiet.chat) == 2)
    assert [frame["type"] for frame in quiet.frames[seen:]] == ["chat"]


def test_bursts_come_at_fixed_times_whenever_the_action_was(monkeypatch):
    """Or a secret action that came first would shift the moment at which a public one is seen."""

    def due(now):
        planned = []
        loop = SimpleNamespace(time=lambda: now, call_later=lambda wait, _: planned.append(now + wait))
        monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
        broadcast.Broadcaster(None, [], None)._plan_burst(0.25)
        return planned

    assert due(100.0) == due(100.125) == due(100.1875) == [100.25]
