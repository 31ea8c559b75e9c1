"""Sealed Files: consent, the ways out, and what becomes of what is typed."""

import pytest

from tests.support.interviews import GAME, INTERVIEW_SECONDS, TYPED, act, reach, said, stamp_robot, wake
from tests.support.process import ServerProcess
from tests.support.wire import Site

SEALED = TYPED | {"sealed_files": True}
SECRET = "xylophone"


def confide(site, options):
    """Types the secret wherever anything can be typed. Gives a spectator of each room."""
    ada, bob = site.party("Ada", "Bob", game=GAME, options=options, deal={"inducer": "human"})
    table = site.connect(ada.code)
    ada.do("chat", text=f"{SECRET} in the lobby").do("start")
    reach("name", ada, bob)
    act(bob, "introduce", name=f"Mr {SECRET}", text=f"I play the {SECRET}")
    reach("interview", ada, bob)
    act(ada, "say", text=f"Why the {SECRET}?").do("note", key=SECRET, value="yes").do("note", key="notes", value=SECRET)
    bob.do("chat", text=SECRET).refused("act", action={"type": "say", "text": SECRET * 99})
    while ada.sync().view["step"] == "interview":
        act(act(bob, "say", text=f"My {SECRET}"), "skip_ahead")
    act(ada, "final_question", text=f"A last {SECRET}?")
    act(bob, "finish", text=f"One {SECRET}")
    act(ada, "stamp", verdict="robot").do("note", key="apology", value=SECRET).do("chat", text=SECRET)
    assert SECRET in bob.sync().room["seats"][0]["notes"]["apology"]

    debaters = site.playing("Ada", "Bob", "Cy", "Di", game=GAME, options=options | {"scenario": "great-debate"})
    audience = site.connect(debaters[0].code)
    reach("platform", *debaters)
    assert SECRET in act(debaters[0], "set_platform", office=SECRET, value=SECRET).view["stage"]["office"]
    debaters[0].ask("act", action={"type": "stop"})
    return table.sync(), audience.sync()


@pytest.mark.parametrize("sealed", [True, False])
def test_no_typed_word_reaches_the_disk_the_record_the_log_or_a_spectators_view(tmp_path, sealed):
    with ServerProcess(tmp_path) as server, Site(server.url) as site:
        options = TYPED | {"sealed_files": sealed, "skip_ahead": True}
        table, audience = confide(site, options)
        replay = f"/api/replays/{table.room['replay']}"
        served = [
            site.http.get(path).raise_for_status().text for path in (f"{replay}/record", f"{replay}/steps?seat=1")
        ]
    on_disk = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    seen = [str(client.got("state")) for client in (table, audience)]
    assert [SECRET in text for text in (on_disk.decode("latin-1"), *served, *seen)] == [not sealed] * 5
    assert b"final_question" in on_disk


def test_a_failure_is_logged_without_its_message_which_may_quote_a_line(serve, monkeypatch, caplog):
    def failing(table, seat, text, *_):
        raise KeyError(text)

    ada, bob = serve().playing("Ada", "Bob", game=GAME, options=SEALED)
    reach("interview", ada, bob)
    monkeypatch.setattr("robotnight.games.inhuman_conditions.rules.talk.say", failing)
    assert bob.refused("act", action={"type": "say", "text": SECRET}) == "server_error"
    assert "KeyError" in caplog.text
    assert SECRET not in caplog.text


def test_after_a_restart_the_lines_are_there_without_their_text_and_the_game_goes_on(serve, wall):
    ada, bob = serve().playing("Ada", "Bob", game=GAME, options=SEALED, deal={"inducer": "human"})
    reach("interview", ada, bob)
    act(ada, "say", text="Who are you?").do("chat", text="Hello").do("note", key="notes", value="Shifty")
    before = said(bob)
    site = serve()
    ada, bob = site.again(ada), site.again(bob)
    assert (said(bob), bob.chat, ada.state["notes"]) == ([None] * len(before), [("Ada", "")], {})
    assert (bob.view["stage"]["name"], bob.room["off_the_record"]) == (None, True)
    assert said(act(bob, "say", text="Myself"))[-1] == "Myself"
    wall.seconds += INTERVIEW_SECONDS
    reach("over", wake(ada), bob)
    assert ada.state["outcome"]["reason"] == "certified"


def test_everyone_is_asked_again_when_someone_joins_or_is_handed_a_seat_and_the_clock_stands(site, wall):
    ada, bob = site.playing("Ada", "Bob", game=GAME, options=SEALED)
    assert (ada.view["step"], ada.state["to_act"]) == ("consent", [0, 1])
    reach("interview", ada, bob)
    wall.seconds += 10
    cy = site.join(ada.code, "Cy")
    assert (bob.sync().view["step"], bob.view["clock"]["left"]) == ("consent", 290_000)
    wall.seconds += 2 * INTERVIEW_SECONDS
    assert act(ada, "agree").refused("act", action={"type": "say", "text": "Well?"}) == "illegal_action"
    assert act(bob, "agree").view["clock"]["ends"] - bob.clock() == 290_000
    assert said(cy) == []
    ada.do("hand_seat", seat=1, player=cy.id)
    assert (cy.sync().view["step"], cy.state["to_act"]) == ("consent", [0, 1])


def test_a_topic_can_be_sealed_and_the_game_stopped_while_it_is_paused(site):
    ada, bob = site.playing("Ada", "Bob", game=GAME, options=SEALED)
    reach("interview", ada, bob)
    ada.do("pause")
    assert act(bob, "seal").view["lines"][-1]["kind"] == "sealed"
    assert act(bob, "stop").state["outcome"] == {"winners": [], "side": None, "reason": "stopped"}


def test_a_stopped_game_counts_for_nothing(site):
    ada, bob, cy = site.playing("Ada", "Bob", "Cy", game=GAME, options=SEALED, deal={"inducer": "human"})
    reach("interview", ada, bob)
    cy.do("predict", choice="human")
    players = act(bob, "stop").room["players"]
    assert [(each["played"], each["guessed"], each["points"]) for each in players] == [(0, 0, 0)] * 3
    assert ada.do("start").seat_names == ["Ada", "Bob"]
    assert stamp_robot(ada, bob, cy)[0].player("Ada")["played"] == 1
