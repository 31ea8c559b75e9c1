"""A game with deadlines and secret actions, and no turns."""

import pytest

from robotnight import Match
from tests.support.fuse import HOUR
from tests.support.threaded import sql
from tests.support.wire import play_out, wait_for

pytestmark = pytest.mark.usefixtures("fuse")
TAP = {"type": "tap"}


def cut(milliseconds):
    return {"type": "cut", "milliseconds": milliseconds}


def replayed(site, client):
    return Match.replay(site.http.get(f"/api/replays/{client.room['replay']}/record").content)


def test_a_deadline_passes_with_nobody_acting(site):
    ada, bob = site.playing("Ada", "Bob", game="fuse")
    ada.do("act", action=TAP).do("act", action=cut(100))
    assert bob.until(lambda: bob.state["outcome"]).state["outcome"]["winners"] == [0]
    assert bob.player("Ada")["won"] == 1
    assert replayed(site, bob).now == bob.view["ends"]


def test_frames_and_pongs_carry_the_servers_clock_which_is_no_change(site, wall):
    ada, bob = site.playing("Ada", "Bob", game="fuse")
    wall.seconds += 2
    assert ada.refused("skip", seat=1) == "not_turn_based"
    assert bob.news() == []
    assert bob.clock() == site.again(bob).state["now"] == 2000


def test_a_pause_stops_the_clock(site, wall):
    ada, _ = site.playing("Ada", "Bob", game="fuse")
    wall.seconds += 2
    ada.do("pause")
    wall.seconds += 2 * HOUR / 1000
    assert ada.do("chat", text="Back soon").clock() == 2000
    ada.do("pause", paused=False)
    wall.seconds += 1
    assert (ada.clock(), ada.state["outcome"]) == (3000, None)


def test_each_match_has_a_clock_of_its_own(site, wall):
    ada, _ = site.playing("Ada", "Bob", game="fuse")
    wall.seconds += 2
    assert ada.do("lobby").do("start").clock() == 0


def test_a_secret_action_sends_nothing_to_anyone_else(site):
    ada, bob = site.playing("Ada", "Bob", game="fuse")
    table = site.connect(ada.code)
    assert ada.do("act", action=TAP).view["taps"] == 1
    assert bob.news() == table.news() == []


def test_an_action_that_comes_after_the_deadline_but_before_the_alarm_is_too_late(site, wall):
    ada, _ = site.playing("Ada", "Bob", game="fuse")
    wall.seconds += HOUR / 1000
    assert ada.refused("preview", action=TAP) == ada.refused("act", action=TAP) == "illegal_action"
    assert ada.sync().room["phase"] == "over"


def test_a_match_that_ends_just_as_it_is_stopped_keeps_its_replay(serve, tmp_path, wall):
    ada, _ = serve().playing("Ada", "Bob", game="fuse")
    wall.seconds += HOUR / 1000
    assert ada.do("lobby").player("Ada")["played"] == len(sql(tmp_path, "SELECT id FROM replays")) == 1


def test_a_deadline_of_this_very_millisecond_comes_before_the_next_action_as_it_does_in_a_replay(site, wall):
    ada, _ = site.playing("Ada", "Bob", game="fuse")
    ada.do("act", action=cut(0))
    assert ada.refused("act", action=TAP) == "illegal_action"
    assert replayed(site, ada.sync()).outcome.winners == [0, 1]


def test_after_a_restart_the_clock_is_held_at_the_last_checkpoint_until_the_players_are_back(serve, wall):
    ada, bob = serve().playing("Ada", "Bob", game="fuse")
    wall.seconds += 7
    ada.do("act", action=TAP)
    site = serve()
    ada = site.again(ada)
    wall.seconds += 100
    assert (ada.clock(), ada.room["held"], ada.view["taps"]) == (5000, True, 1)
    site.again(bob)
    wall.seconds += 1
    assert (ada.clock(), ada.room["held"]) == (6000, False)


@pytest.mark.parametrize("tapped_after", [1, 4])
def test_the_first_action_after_a_restart_does_not_take_the_time_of_a_secret_one(serve, wall, tapped_after):
    ada, bob = serve().playing("Ada", "Bob", game="fuse")
    wall.seconds += tapped_after
    bob.do("act", action=TAP)
    ada = serve().again(ada).do("act", action=cut(1001))
    assert ada.view["ends"] == 6000
    assert ada.do("lobby").do("start").do("act", action=cut(1001)).view["ends"] == 1001


def test_a_deadline_just_after_the_checkpoint_still_waits_for_the_clock(serve, wall):
    ada, _ = serve().playing("Ada", "Bob", game="fuse")
    ada.do("act", action=cut(3000))
    ada = serve().again(ada).do("pause", paused=False)
    wall.seconds += 2.5
    assert ada.do("act", action=TAP).state["outcome"] is None
    wall.seconds += 0.5
    assert ada.refused("act", action=TAP) == "illegal_action"


def test_a_paused_clock_comes_back_as_it_stood(serve, wall):
    ada, _ = serve().playing("Ada", "Bob", game="fuse")
    wall.seconds += 7
    ada.do("pause")
    assert serve().again(ada).clock() == 7000


def test_a_turn_timer_resumes_from_the_checkpoint_too_and_loses_no_time(serve, wall):
    ada, bob = serve().playing("Ada", "Bob")
    ada.do("set_table", turn_seconds=60)
    wall.seconds += 6
    ada.move()
    wall.seconds += 2
    bob.do("note", key="3", value="no")
    site = serve()
    ada, bob = site.again(ada), site.again(bob)
    assert (ada.clock(), ada.room["turn_ends"]) == (5000, 66_000)
    wall.seconds += 60.5
    assert ada.do("chat", text="Hurry").notice[0] != "skipped"
    wall.seconds += 0.5
    assert ada.do("chat", text="Too late").notice[:2] == ("skipped", "Bob")


@pytest.mark.parametrize("going_on", [{"kind": "pause", "paused": False}, {"kind": "act", "action": cut(5000)}])
def test_those_who_are_back_can_go_on_without_the_rest(serve, going_on):
    ada, _ = serve().playing("Ada", "Bob", game="fuse")
    assert not serve().again(ada).do(**going_on).room["held"]


def test_a_secret_action_is_not_betrayed_by_a_held_clock_starting(serve):
    ada, _ = serve().playing("Ada", "Bob", game="fuse")
    site = serve()
    ada, table = site.again(ada), site.connect(ada.code)
    ada.do("act", action=TAP)
    assert table.news() == []


def test_the_time_is_saved_now_and_then_so_that_a_restart_gives_little_back(serve, tmp_path, wall):
    site = serve()
    ada, _ = site.playing("Ada", "Bob", game="fuse")
    wall.seconds += 60
    site.connect(ada.code)  # Wakes the room, which would otherwise take five real seconds to look at the clock.
    wait_for(lambda: sql(tmp_path, "SELECT 1 FROM entries WHERE body = ?", b'{"events":[],"at":60000}'))
    assert serve().again(ada).clock() == 60_000


def test_a_bot_acts_unbidden_remembers_and_is_asked_again_after_doing_nothing(serve, tmp_path):
    (ada,) = serve().party("Ada", game="fuse")
    ada.do("add_bot").do("start")
    wait_for(lambda: len(sql(tmp_path, """SELECT 1 FROM entries WHERE instr(CAST(body AS TEXT), '"tap"')""")) == 2)
    assert ada.news() == []
    assert ada.do("act", action=cut(1)).until(lambda: ada.state["outcome"]).state["outcome"]["winners"] == [1]


def test_changing_game_keeps_the_code_the_people_the_table_screen_and_the_tally(site):
    ada, bob = site.playing("Ada", "Bob", options={"hints": True})
    table = site.connect(ada.code)
    play_out(ada, bob)
    ada.do("configure", game="fuse").do("start").do("act", action=cut(1))
    table.until(lambda: table.room["match_number"] == 2 and table.state["outcome"])
    assert (table.room["code"], table.room["game"], table.room["options"]) == (ada.code, "fuse", {})
    assert [(player["name"], player["played"]) for player in table.room["players"]] == [("Ada", 2), ("Bob", 2)]


def test_a_game_without_turns_gives_a_device_one_seat(site):
    ada, _ = site.party("Ada", "Bob")
    ada.do("add_guest", name="Cy").do("configure", game="fuse")
    assert ada.refused("add_guest", name="Di") == "not_turn_based"
    assert ada.do("start").seat_names == ["Ada", "Bob"]
    assert ada.refused("hand_seat", seat=1, player=ada.id) == "not_turn_based"
