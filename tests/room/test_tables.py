"""Who sits at which table, from one round to the next."""

from collections import Counter
from itertools import combinations

import pytest

from robotnight.server.room.decide import seating
from robotnight.server.room.model.state import RoomState
from tests.support.paper_room import PaperRoom

RUNAWAY, SNEAK, INTERVIEW, UNDERCOVER = "runaway-robot", "sneak-in-the-grass", "inhuman-conditions", "undercover"


def split(people, game=RUNAWAY, **wishes):
    return PaperRoom(*(f"P{n}" for n in range(people)), game=game).do("P0", "set_table", overflow="tables", **wishes)


def planned(room):
    return [[seat.name for seat in seats] for seats in seating.plan(room.state).tables]


def sitting(room):
    return [[seat.name for seat in play.seats] for play in room.state.plays]


def sizes(room):
    return sorted(map(len, planned(room)), reverse=True)


@pytest.mark.parametrize(
    ("game", "people", "wish", "expected"),
    [
        (RUNAWAY, 8, None, [4, 4]),
        (RUNAWAY, 28, None, [4] * 7),
        (RUNAWAY, 5, None, [5]),
        (RUNAWAY, 6, None, [3, 3]),
        (RUNAWAY, 9, None, [5, 4]),
        (RUNAWAY, 7, 2, [3, 2, 2]),
        (RUNAWAY, 11, 5, [4, 4, 3]),
        (SNEAK, 9, None, [3, 3, 3]),
        (SNEAK, 3, 1, [1, 1, 1]),
        (INTERVIEW, 8, None, [2] * 4),
        (INTERVIEW, 31, None, [2] * 15),
    ],
)
def test_tables_are_as_near_to_the_wish_as_the_game_allows(game, people, wish, expected):
    assert sizes(split(people, game, table_size=wish)) == expected


@pytest.mark.parametrize("game", [RUNAWAY, SNEAK, INTERVIEW, UNDERCOVER])
def test_any_group_from_2_to_100_is_seated_evenly_and_with_no_bot(game):
    room = split(1, game)
    for people in range(2, 101):
        room.join(f"P{people - 1}")
        tables = planned(room)
        assert all(len(table) in seating.seat_counts(room.state) for table in tables)
        assert max(map(len, tables)) - min(map(len, tables)) <= 1
        seated = {name for table in tables for name in table}
        assert len(seated) == people - (game == INTERVIEW and people % 2)
        assert all(name[1:].isdigit() for name in seated)


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (RUNAWAY, {"table_size": 6}, "table_size"),
        (RUNAWAY, {"table_size": 0}, "table_size"),
        (INTERVIEW, {"table_size": 3}, "one_table_size"),
        (INTERVIEW, {"same_deal": True}, "no_contest"),
    ],
)
def test_a_wish_that_cannot_work_is_refused(game, fields, key):
    assert split(8, game).refused("P0", "set_table", **fields) == key


def test_a_wish_is_fitted_to_the_next_game_and_kept_for_the_last():
    room = split(10, table_size=5, same_deal=True).do("P0", "configure", game=INTERVIEW)
    assert (sizes(room), seating.plan(room.state).contest) == ([2] * 5, False)
    assert sizes(room.do("P0", "configure", game=RUNAWAY)) == [5, 5]


@pytest.mark.parametrize("game", [RUNAWAY, SNEAK])
def test_28_children_share_10_tablets_within_their_tables(game):
    room = split(10, game)
    for child in range(18):
        room.do(f"P{child % 10}", "add_guest", name=f"G{child}")
    plays = room.do("P0", "start").state.plays
    devices = Counter(device for play in plays for device in play.occupants.seats_of)
    assert (len(devices), set(devices.values())) == (10, {1})
    assert sum(len(play.seats) for play in plays) == 28
    assert not any(play.occupants.bots for play in plays)


def test_more_on_one_tablet_than_a_table_seats_take_turns():
    room = split(2, SNEAK, table_size=1).do("P0", "configure", options={"max_rounds": 1})
    for name in ("Gus", "Hal", "Ida", "Jo"):
        room.do("P0", "add_guest", name=name)
    first, second = (sitting(room.do("P0", "start").finish())[0] for _ in range(2))
    assert (first, "Jo" in second) == (["P0", "Gus", "Hal", "Ida"], True)


def test_the_host_moves_and_swaps_people_and_a_bot_fills_a_short_table():
    room = split(8)
    assert planned(room) == [["P0", "P2", "P4", "P6"], ["P1", "P3", "P5", "P7"]]
    room.do("P0", "move_to_table", player=room.id("P1"), table=0)
    assert room.refused("P0", "move_to_table", player=room.id("P3"), table=0) == "table_full"
    room.do("P0", "move_to_table", player=room.id("P3"), table=0, swap=room.id("P0"))
    room.do("P0", "move_to_table", player=room.id("P7"), table=2)
    assert sitting(room.do("P0", "start")) == [["P1", "P2", "P3", "P4", "P6"], ["P0", "P5"], ["P7", "Bolt"]]
    assert room.state.plays[2].occupants.bots == {1: "sharp"}
    assert room.refused("P0", "regroup") == "game_in_progress"


def test_no_bot_is_sent_to_walk_in_a_real_garden():
    room = split(9, UNDERCOVER).do("P0", "configure", options={"place": "ground", "mode": "stealth-coop"})
    assert room.refused("P0", "start") == "too_few"


def test_a_device_moves_with_its_guests():
    room = split(6).do("P1", "add_guest", name="Gus")
    room.do("P0", "move_to_table", player=room.id("Gus"), table=2)
    assert planned(room)[-1] == ["P1", "Gus"]


def test_tables_stay_from_round_to_round_and_game_to_game_until_they_are_shuffled():
    room = split(28)
    first = sitting(room.do("P0", "start").finish())
    assert sitting(room.do("P0", "configure", game=SNEAK).do("P0", "start")) == first
    new = sitting(room.do("P0", "start", interrupt=True, regroup=True))
    assert sorted(new) != sorted(first)
    assert planned(room.do("P0", "lobby")) == new != planned(room.do("P0", "regroup"))


@pytest.mark.parametrize(("game", "expected"), [(RUNAWAY, [5, 4]), (SNEAK, [3, 3, 3])])
def test_a_latecomer_gets_a_seat_in_the_next_round(game, expected):
    room = split(8, game).do("P0", "start")
    room.join("Late")
    tables = sitting(room.do("P0", "start", interrupt=True))
    assert ([*map(len, tables)], any("Late" in table for table in tables)) == (expected, True)


@pytest.mark.parametrize("people", [4, 8, 10])
def test_pairs_swap_chairs_and_then_meet_everyone_else(people):
    room, met = split(people, INTERVIEW), []
    for _ in range(people - 1):
        pairs = sitting(room.do("P0", "start").finish())
        assert sitting(room.do("P0", "start").finish()) == [pair[::-1] for pair in pairs]
        met += map(frozenset, pairs)
    assert Counter(met) == Counter(map(frozenset, combinations([f"P{n}" for n in range(people)], 2)))


@pytest.mark.parametrize("people", [3, 5, 9])
def test_each_is_the_odd_one_out_in_turn_and_only_one_pair_does_not_swap(people):
    room, rounds, watched = split(people, INTERVIEW), [], []
    for _ in range(2 * people):
        rounds.append(sitting(room.do("P0", "start").finish()))
        watched += room.state.groups.left_out
    assert sorted(watched[:people]) == sorted(room.state.players)
    assert watched[people:] == watched[:people]
    for first, second in zip(rounds[::2], rounds[1::2], strict=True):
        assert sum(pair[::-1] not in second for pair in first) == 1
    met = {frozenset(pair) for pairs in rounds for pair in pairs}
    assert len(met) >= 0.9 * people * (people - 1) / 2


@pytest.mark.parametrize(("people", "crowded"), [(15, False), (16, True)])
def test_a_race_that_could_seat_everyone_is_still_crowded_at_two_good_tables(people, crowded):
    assert seating.is_crowded(split(people, UNDERCOVER).state) == crowded


@pytest.mark.parametrize("people", [4, 5])
def test_a_latecomer_to_interviews_gets_a_chair_and_other_pairs_still_swap(people):
    room = split(people, INTERVIEW)
    first, *_ = sitting(room.do("P0", "start").finish())
    room.join("Late")
    pairs = sitting(room.do("P0", "start"))
    assert (pairs[0], any("Late" in pair for pair in pairs)) == (first[::-1], True)


@pytest.mark.parametrize("game", [RUNAWAY, SNEAK])
def test_in_a_contest_bots_bring_all_tables_to_one_size_on_one_deal(game):
    first, second = split(7, game, same_deal=True).do("P0", "start").state.plays
    assert (first.match.record(), len(second.occupants.bots)) == (second.match.record(), 1)
    first, second = split(8, game).do("P0", "start").state.plays
    assert first.match.deal() != second.match.deal()


@pytest.mark.parametrize("ending", ["finish", "stop"])
def test_the_tally_of_a_contest_waits_for_the_last_table(ending):
    room = split(4, table_size=2, same_deal=True).do("P0", "start").finish(0)
    room.do("P2", "play_again").finish(0)
    assert (room.state.deal_hidden, room.state.players[room.id("P0")].played) == (True, 1)
    room.finish(1) if ending == "finish" else room.do("P0", "lobby")
    played = {each.name: each.played for each in room.state.players.values()}
    assert played == {"P0": 2, "P2": 2} | dict.fromkeys(("P1", "P3"), int(ending == "finish"))


def test_a_table_plays_again_only_when_it_has_finished_and_the_room_is_not_paused():
    room = split(4, INTERVIEW).do("P0", "start")
    assert room.refused("P1", "play_again") == "game_in_progress"
    assert room.finish(0).do("P0", "pause").refused("P1", "play_again") == "paused"
    room.do("P0", "pause", paused=False).do("P1", "play_again", match=1)
    assert sitting(room) == [["P1", "P0"], ["P2", "P3"]]
    assert room.refused("P0", "play_again", match=1) == room.refused("P0", "note", key="a", value="b", match=1)
    room.do("P2", "note", key="a", value="b", match=1).do("P0", "pause", table=1, match=2)


def test_a_seat_goes_to_a_watcher_or_a_bot_and_never_to_another_table():
    room = split(4, table_size=2).do("P0", "start")
    room.join("Late")
    assert room.refused("P0", "hand_seat", table=1, seat=0, player=room.id("P2")) == "at_another_table"
    assert room.refused("P0", "hand_seat", table=2, seat=0, bot="sharp") == "unknown_table"
    room.do("P0", "hand_seat", table=1, seat=0, player=room.id("Late")).do("P0", "remove", player=room.id("P3"))
    assert (room.state.table_of[room.id("Late")], room.state.plays[1].occupants.bots) == (1, {1: "sharp"})
    assert room.do("P1", "reclaim").state.plays[1].occupants.seats_of == {room.id("P1"): [0]}


def test_new_tables_part_as_many_people_as_they_can():
    room = split(8)
    for _ in range(10):
        before = set(planned(room)[0])
        assert len(before & set(planned(room.do("P0", "regroup"))[0])) == 2


def test_a_watcher_has_a_guess_at_one_table_at_a_time():
    room = split(4, table_size=2).do("P0", "start")
    room.join("Wyn")
    room.do("Wyn", "predict", table=0, choice="7").do("Wyn", "predict", table=0, choice="8")
    assert room.refused("Wyn", "predict", table=1, choice="7") == "guessed_elsewhere"
    room.finish(0)
    assert room.do("Wyn", "predict", table=1, choice="7").state.plays[1].predictions == {room.id("Wyn"): "7"}


def test_a_device_whose_guest_has_a_seat_cannot_guess():
    room = PaperRoom("Ada", "Bob").do("Bob", "add_guest", name="Gus")
    room.do("Bob", "watch", player=room.id("Bob"), watching=True).do("Ada", "start")
    assert room.refused("Bob", "predict", choice="7") == "insider_guess"
    room.join("Cy")
    room.do("Cy", "add_guest", name="Hal").do("Ada", "hand_seat", seat=0, player=room.id("Hal"))
    assert room.refused("Cy", "predict", choice="7") == "insider_guess"


def test_a_device_stays_at_its_table_of_a_contest_when_its_guests_have_left():
    room = split(4, table_size=2, same_deal=True).do("P3", "add_guest", name="Gus")
    room.do("P3", "watch", player=room.id("P3"), watching=True).do("P0", "start")
    table = room.state.table_of[room.id("P3")]
    room.finish(table).do("P3", "remove", player=room.id("Gus"))
    assert room.refused("P3", "chat", text="It is 7", to="room") == "table_chat_only"
    assert room.refused("P0", "hand_seat", table=1 - table, seat=0, player=room.id("P3")) == "at_another_table"


def test_someone_who_has_minded_a_seat_in_a_contest_is_not_taken_for_a_player_at_another_table():
    room = split(4, table_size=2, same_deal=True).do("P0", "start")
    room.join("Late")
    room.do("P0", "hand_seat", table=0, seat=1, player=room.id("Late")).do("P2", "reclaim").finish(0)
    room.away = {"P1"}
    assert room.refused("P0", "reunite", player=room.id("P1"), newcomer=room.id("Late")) == "newcomer_is_playing"


def test_whoever_has_taken_over_a_seat_for_good_keeps_it_when_the_table_plays_again():
    room = split(5, table_size=3, same_deal=True).do("P0", "start")
    assert sitting(room.do("P0", "remove", player=room.id("P3")))[1] == ["P1", "P3", "Bolt"]
    for seat, name in ((1, "Late"), (2, "Later")):
        room.join(name)
        room.do("P0", "hand_seat", table=1, seat=seat, player=room.id(name))
    assert sitting(room.finish(1).do("Late", "play_again"))[1] == ["P1", "Late", "Later"]


def test_a_table_that_plays_again_seats_nobody_who_is_now_at_another():
    room = split(4, table_size=2).do("P0", "start").finish(0)
    room.away = {"P1"}
    room.do("P0", "reunite", player=room.id("P1"), newcomer=room.id("P2")).do("P0", "separate", player=room.id("P1"))
    seated = room.do("P0", "play_again").state.plays[0].occupants.seats_of
    assert {room.state.table_of[device] for device in seated} == {0}


def test_pairs_from_another_game_still_swap_chairs_after_their_first_interview():
    room = split(4, table_size=2).do("P0", "start").finish().do("P0", "configure", game=INTERVIEW)
    pairs = sitting(room.do("P0", "start").finish())
    assert sitting(room.do("P0", "start")) == [pair[::-1] for pair in pairs]


def test_a_pair_that_plays_again_does_not_use_up_a_round_of_the_next_pairs():
    room = split(4, INTERVIEW).do("P0", "start").finish().do("P0", "start").finish().do("P0", "regroup")
    assert seating.next_round(room.do("P0", "play_again").finish().state) == "swap"
    assert room.state.groups.rounds == 0


def test_a_short_table_that_gets_no_bots_is_named_with_what_would_work():
    room = split(20, UNDERCOVER).do("P0", "configure", options={"place": "ground", "mode": "stealth-coop"})
    room.do("P0", "set_table", table_size=10).do("P0", "regroup").do("P0", "remove", player=room.id("P19"))
    assert room.refused("P0", "start") == "table_too_small"
    assert [len(play.seats) for play in room.do("P0", "start", regroup=True).state.plays] == [19]


def test_pausing_all_works_out_each_tables_occupants_once(monkeypatch):
    room, calls, occupants_of = split(20, table_size=2).do("P0", "start"), [], RoomState.occupants_of
    monkeypatch.setattr(RoomState, "occupants_of", lambda *given: calls.append(given) or occupants_of(*given))
    room.do("P0", "pause")
    assert len(calls) == 10
