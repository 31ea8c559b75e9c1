"""Keeping a seat, losing it, and playing on without someone."""

import socket
import time

from robotnight.server.room.runtime import broadcast
from tests.support.deals import FOR_TWO, place, place_every_helper
from tests.support.wire import play_out


def leave(client, witness, name):
    client.close()
    witness.until(lambda: not witness.player(name)["connected"])


def test_a_reload_brings_the_host_back_to_their_seat_and_notes(site):
    ada, bob = site.playing("Ada", "Bob")
    ada.move().do("note", key="3", value="no")
    leave(ada, bob, "Ada")
    assert not bob.room["seats"][0]["connected"]
    back = site.again(ada)
    assert (back.state["seat"], back.view, back.state["notes"]) == (0, ada.view, {"3": "no"})
    back.do("pause")


def test_two_tabs_on_one_seat_both_work(site):
    ada, bob = site.playing("Ada", "Bob")
    tab = site.again(ada)
    ada.move()
    bob.move()
    assert tab.move().view == ada.sync().view
    tab.close()
    bob.move()
    assert len(ada.move().view["log"]) == 5
    assert bob.sync().player("Ada")["connected"]


def test_a_half_dead_connection_never_blocks_the_new_one(site):
    ada, bob = site.playing("Ada", "Bob")
    ada.socket.socket.sendall(b"\x81\xfe\x01")  # It falls silent in the middle of a frame.
    back = site.again(ada).move()
    ada.socket.socket.shutdown(socket.SHUT_RDWR)
    play_out(back, bob)
    assert bob.player("Ada")["connected"]


def test_a_seat_is_handed_to_a_new_device_in_everyones_sight_and_back(site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    bob.do("note", key="3", value="no")
    spare, table = site.join(ada.code, "Spare"), site.connect(ada.code)
    ada.move().do("hand_seat", seat=1, player=spare.id)
    assert table.sync().notice == ("handed", "Bob", "Spare")
    assert (spare.sync().view["hand"], spare.state["notes"]) == (FOR_TWO["hands"][1], {"3": "no"})
    assert (bob.sync().state["seat"], bob.view["hand"], bob.state["notes"]) == (None, [], {})
    assert bob.refused("act", action=place(12, 0, 0)) == "no_seat"
    spare.move()

    ada.do("hand_seat", seat=1)
    assert table.sync().notice == ("handed_back", "Bob", "")
    assert (bob.sync().state["seat"], spare.sync().state["seat"]) == (1, None)


def test_a_seat_is_handed_to_a_bot_and_back(site):
    ada, bob = site.playing("Ada", "Bob")
    ada.do("hand_seat", seat=1, bot="random")
    assert bob.sync().notice == ("handed_to_bot", "Bob", "")
    ada.move().until(lambda: ada.state["to_act"] == [0])
    ada.do("hand_seat", seat=1).move()
    assert bob.move().view["log"][-1]["by"] == 1


def test_a_seat_stays_handed_on_in_a_rematch_while_its_owner_is_away(site):
    ada, bob, cy = site.playing("Ada", "Bob", "Cy")
    leave(bob, ada, "Bob")
    leave(cy, ada, "Cy")
    spare = site.join(ada.code, "Spare")
    ada.do("hand_seat", seat=1, bot="random").do("hand_seat", seat=2, player=spare.id)
    play_out(ada, spare)
    seats = ada.do("start").room["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats] == [("Ada", None), ("Bob", "random"), ("Spare", None)]


def test_a_skipped_player_has_one_turn_played_for_them(site):
    ada, bob = site.playing("Ada", "Bob")
    assert ada.refused("skip", seat=1) == "not_waiting"
    ada.move().do("skip", seat=1).until(lambda: ada.state["to_act"] == [0])
    assert bob.sync().notice == ("skipped", "Bob", "")
    assert bob.state["seat"] == 1
    ada.move()
    bob.move()


def test_a_turn_timer_skips_whoever_lets_it_run_out(site):
    ada, _ = site.playing("Ada", "Bob")
    assert ada.room["turn_ends"] is None
    ada.do("set_table", turn_seconds=1).until(lambda: ada.view["log"])
    notices = [notice for frame in ada.got("state") for notice in frame["room"]["notices"]]
    assert next(notice["name"] for notice in notices if notice["kind"] == "skipped") == "Ada"


def test_each_turn_gets_the_whole_of_the_timer_by_the_servers_clock(site, wall):
    ada, _ = site.playing("Ada", "Bob")
    assert ada.do("set_table", turn_seconds=60).room["turn_ends"] == 60_000
    wall.seconds += 45
    assert (ada.move().room["turn_ends"], ada.state["now"]) == (105_000, 45_000)


def test_a_timer_that_runs_out_in_the_guessing_guesses_for_all_who_have_not(site):
    ada, bob, cy = site.playing("Ada", "Bob", "Cy")
    place_every_helper(ada, bob, cy)
    ada.move().do("set_table", turn_seconds=1).until(lambda: ada.state["outcome"])
    assert [notice["name"] for notice in ada.room["notices"] if notice["kind"] == "skipped"] == ["Bob", "Cy"]


def test_an_absent_hosts_powers_pass_on_until_they_return(serve):
    site = serve(host_grace_seconds=0.1)
    ada, bob = site.playing("Ada", "Bob")
    ada.close()
    bob.until(lambda: bob.room["host"] == bob.id).do("pause")
    site.again(ada).do("pause", paused=False)
    assert bob.refused("pause") == "not_host"


def test_the_powers_pass_on_even_if_the_wait_ends_while_the_room_is_being_shown(serve, monkeypatch):
    ada, bob = serve(host_grace_seconds=0.1).party("Ada", "Bob")
    show = broadcast.Broadcaster.send
    monkeypatch.setattr(broadcast.Broadcaster, "send", lambda *arguments: (show(*arguments), time.sleep(0.15)))
    ada.close()
    assert bob.until(lambda: bob.room["host"] != ada.id).room["host"] == bob.id


def test_a_host_keeps_their_powers_through_a_short_absence(site):
    ada, bob = site.party("Ada", "Bob")
    leave(ada, bob, "Ada")
    assert bob.refused("start") == "not_host"


def test_a_host_who_leaves_for_good_passes_hosting_on_and_a_bot_takes_their_seat(site):
    ada, bob = site.playing("Ada", "Bob")
    ada.ask("remove", player=ada.id)
    assert (bob.sync().room["host"], bob.room["seats"][0]["bot"]) == (bob.id, "sharp")
    play_out(bob)


def test_a_removed_player_is_told_so_and_their_token_is_void(site):
    ada, bob = site.party("Ada", "Bob")
    assert bob.refused("remove", player=ada.id) == "not_host"
    assert ada.do("remove", player=bob.id).notice == ("removed", "Bob", "")
    assert bob.next("error")["code"] == "removed"
    assert site.socket(ada.code).refused("hello", token=bob.token) == "unknown_token"


def test_a_seat_never_names_a_player_who_is_not_in_the_room(site):
    ada, bob = site.party("Ada", "Bob")
    play_out(ada.do("add_bot").do("start"), bob)
    ada.do("remove", player=bob.id).do("remove", player=ada.player("Bolt")["id"])
    assert [seat["players"] for seat in ada.room["seats"]] == [[ada.id], [], []]


def test_nobody_moves_while_the_game_is_paused(site):
    ada, bob = site.playing("Ada", "Bob")
    ada.do("pause")
    assert (bob.sync().room["paused"], bob.notice) == (True, ("paused", "Ada", ""))
    assert ada.refused("act", action=ada.state["legal"][0]) == "paused"
    ada.do("hand_seat", seat=0, bot="sharp")
    play_out(*[client.do("add_bot").do("start") for client in site.party("Elsewhere")])  # Time enough for a bot.
    assert bob.sync().view["log"] == []
    ada.do("pause", paused=False)
    bob.until(lambda: bob.view["log"])


def test_one_device_holds_several_seats_and_gets_a_state_for_each(site):
    (ada,) = site.party("Ada", deal=FOR_TWO)
    ada.do("add_guest", name="Bob").do("start")
    assert ada.state["seats"] == [0, 1]
    assert [ada.states[seat]["view"]["hand"] for seat in (0, 1)] == FOR_TWO["hands"]
    assert ada.refused("act", action=place(4, 1, 0)) == "which_seat"
    play_out(ada)


def test_nobody_acts_notes_or_previews_for_anothers_seat(site):
    _, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    assert bob.refused("act", seat=0, action=place(4, 1, 0)) == "not_your_seat"
    assert bob.refused("preview", seat=0, action=place(4, 1, 0)) == "not_your_seat"
    assert bob.refused("note", seat=0, key="3", value="no") == "not_your_seat"


def test_a_seat_shows_its_players_new_name_and_keeps_its_owner_when_handed_on(site):
    ada, ben = site.playing("Ada", "Ben")
    ben.do("rename", player=ben.id, name="Benedict")
    assert ada.sync().seat_names == ["Ada", "Benedict"]
    seat = ada.do("hand_seat", seat=1, bot="sharp").room["seats"][1]
    assert (seat["players"], seat["owners"]) == ([], [ben.id])


def test_a_seat_handed_to_someone_already_seated_keeps_a_name_of_its_own(site):
    ada, _ = site.playing("Ada", "Ben")
    assert ada.do("hand_seat", seat=1, player=ada.id).seat_names == ["Ada", "Ben (Ada)"]


def test_a_hosts_command_delayed_into_the_next_match_is_refused(site):
    ada, _ = site.playing("Ada", "Ben")
    ada.do("lobby", match=1).do("start", match=1)
    late = [("lobby", {}), ("pause", {}), ("skip", {"seat": 0}), ("hand_seat", {"seat": 1, "bot": "sharp"})]
    assert {ada.refused(kind, match=1, **fields) for kind, fields in late} == {"old_match"}
