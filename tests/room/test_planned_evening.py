"""An evening's plan, points and awards."""

import msgspec
import pytest
from msgspec.structs import replace

from robotnight.games.undercover.rules.party.public import PartyEvent
from robotnight.kernel.registry import installed
from robotnight.kernel.rules import Outcome
from robotnight.server.room.decide.evening.awards import given
from robotnight.server.room.model import events
from robotnight.server.room.model.evening import Score
from robotnight.server.room.model.evening_scores import after_matches
from robotnight.server.room.views.evening_view import evening_view
from tests.support.deals import FOR_TWO, guess
from tests.support.fuse import Fuse
from tests.support.paper_room import PaperRoom


def planned(people, minutes=60):
    return PaperRoom("Ada", *(f"P{n}" for n in range(1, people))).do("Ada", "plan_evening", minutes=minutes)


def offers(room):
    return [each.offer for each in evening_view(room.state).rounds]


def points(room):
    return {each.name: each.points for each in evening_view(room.state).standings}


def with_guesses(room, *numbers, table=0):
    """Plays The Runaway Robot to its end. Each number is how far that seat's guess is from the Runaway."""
    while (match := room.state.plays[table].match).view(None).phase == "placing":
        seat = match.to_act()[0]
        room.store([events.Acted(seat, match.legal(seat)[0], table=table)])
    runaway = match.deal()["runaway"]
    for seat, off in enumerate(numbers):
        room.store([events.Acted(seat, guess((runaway + off - 1) % 20 + 1), table=table)])
    return room


def test_an_hour_for_four_begins_easily_and_teaches_each_way_to_play_once():
    rounds = evening_view(planned(4).state).rounds
    assert [each.offer for each in rounds[:6]] == ["simple", "race", "race", "few-mowers", "interview", "interview"]
    assert [each.offer for each in rounds if each.lesson] == ["simple", "race", "few-mowers", "interview", "stealth"]


@pytest.mark.parametrize("people", [2, 4, 8])
def test_half_an_hour_has_each_game_once(people):
    games = [each.game for each in evening_view(planned(people, 30).state).rounds]
    assert len(games) == len(set(games)) == 4


@pytest.mark.parametrize("minutes", [30, 180])
def test_a_plan_proposes_no_round_that_would_leave_someone_out(minutes):
    assert "interview" not in offers(planned(5, minutes))


@pytest.mark.parametrize("minutes", [5, 20, 60, 180, 480])
def test_a_plan_fills_its_time(minutes):
    assert minutes - 4 < sum(each.minutes for each in evening_view(planned(5, minutes).state).rounds) <= minutes


@pytest.mark.parametrize("people", [1, 2, 3, 5, 7, 12, 31, 100])
def test_everyone_but_an_odd_one_out_of_interviews_has_a_seat_in_every_round_on_offer(people):
    room = planned(people)
    for offer in evening_view(room.state).offers:
        room.do("Ada", "set_round", round=0, game=offer.game, offer=offer.offer).do("Ada", "start")
        seated = [player for play in room.state.plays for seat in play.seats for player in seat.players]
        watching = offer.offer == "interview" and people > 1 and people % 2
        assert len(seated) == len(set(seated)) == len(room.state.players) - watching, offer
        assert room.state.config.game == offer.game
        assert offer.options.items() <= room.state.config.options.items()
        room.do("Ada", "lobby")


def test_the_plan_follows_people_as_they_come_and_go():
    room = planned(4)
    room.join("Eve")
    assert offers(room)[4] == "calibration-night"
    assert offers(room.do("Eve", "remove", player=room.id("Eve")))[4] == "interview"
    assert room.state.overflow == "turns"
    for name in "VWXYZ":
        room.join(name)
    assert room.state.overflow == "tables"


def test_a_different_person_watches_each_round_of_interviews():
    room, watchers = planned(5), []
    for number in range(2):
        room.do("Ada", "set_round", round=number, game="inhuman-conditions", offer="interview").do("Ada", "start")
        seated = {player for play in room.state.plays for seat in play.seats for player in seat.players}
        watchers += room.state.players.keys() - seated
        room.finish()
    assert len(set(watchers)) == 2


def test_a_shared_phone_rules_out_games_in_real_time():
    room = planned(2).do("Ada", "add_guest", name="Gus")
    assert all(installed()[each.game].turn_based for each in evening_view(room.state).rounds)
    assert room.refused("Ada", "set_round", round=0, game="undercover") == "not_on_offer"


@pytest.mark.parametrize("sharing", range(1, 8))
def test_twenty_minutes_for_a_class_repeat_no_game_however_many_share_a_tablet(sharing):
    room = PaperRoom("Ada", *(f"P{n}" for n in range(8)))
    for number in range(1, sharing):
        room.do("P0", "add_guest", name=f"Guest {number}")
    room.do("Ada", "set_class", childrens_games_only=True).do("Ada", "plan_evening", minutes=20)
    games = [each.game for each in evening_view(room.state).rounds]
    assert len(games) == len(set(games)) > 1
    for game in games:
        assert room.do("Ada", "start").state.config.game == game
        room.finish()


def test_a_class_gets_only_games_for_children_even_if_the_host_had_chosen_another():
    room = planned(4).do("Ada", "configure", game="inhuman-conditions").do("Ada", "set_class", children=True)
    assert "inhuman-conditions" not in {each.game for each in evening_view(room.state).rounds}
    room.do("Ada", "set_round", round=0, game="undercover").do("Ada", "start")
    assert room.state.plays[0].match.options.school


def test_a_game_that_says_nothing_of_evenings_is_offered_as_it_is(monkeypatch):
    monkeypatch.setitem(installed(), Fuse.id, Fuse().manifest())
    room = planned(2).do("Ada", "set_round", round=0, game=Fuse.id).do("Ada", "start").finish()
    assert all(each.award for each in evening_view(room.do("Ada", "end_evening").state).standings)


def test_playing_a_round_leaves_the_rest_of_the_plan_as_it_was():
    room = planned(4)
    before = evening_view(room.state).rounds
    during = evening_view(room.do("Ada", "start").state)
    after = evening_view(room.finish().state)
    assert (during.rounds, during.round, during.playing) == (before, 0, True)
    assert (after.rounds, after.round, after.playing) == (before, 1, False)
    assert room.do("Ada", "lobby").state.config.game == "undercover"


def test_a_round_that_is_stopped_is_next_again():
    room = planned(4)
    before = evening_view(room.state)
    assert evening_view(room.do("Ada", "start").do("Ada", "lobby").state) == before


def test_the_host_changes_the_rounds_to_come_even_during_one():
    room = planned(4, 20).do("Ada", "start")
    assert offers(room) == ["simple", "race", "few-mowers"]
    room.do("Ada", "set_round", round=3, game="undercover")
    room.do("Ada", "move_round", round=2, to=1).do("Ada", "remove_round", round=2)
    room.do("Ada", "set_round", round=3, game="inhuman-conditions")
    assert offers(room) == ["simple", "few-mowers", "race", "interview"]
    assert {room.refused("Ada", "remove_round", round=number) for number in (0, 4)} == {"unknown_round"}
    assert room.refused("P1", "remove_round", round=1) == "not_host"
    room.do("Ada", "add_guest", name="Gus")
    assert offers(room)[:2] == ["simple", "few-mowers"]
    assert offers(room)[2] != "race"


def test_what_the_host_configures_is_the_next_round():
    room = planned(2).do("Ada", "start").finish()
    room.do("Ada", "configure", game="sneak-in-the-grass", options={"robots": 9}).join("Eve")
    assert room.do("Ada", "start").state.plays[0].match.options.robots == 9
    assert offers(room)[:2] == ["simple", None]


def test_more_time_keeps_the_points():
    room = with_guesses(planned(2, 8).do("Ada", "start"), 0, 0)
    assert evening_view(room.state).over
    room.do("Ada", "plan_evening", minutes=12)
    assert (offers(room), points(room)) == (["simple", "race", "few-mowers"], {"Ada": 3, "P1": 3})


def test_a_shared_win_scores_two_and_a_right_guess_one_and_the_tally_is_as_it_was():
    room = planned(4)
    room.do("P3", "watch", player=room.id("P3"), watching=True).do("Ada", "start")
    room.do("P3", "predict", choice=str(room.state.plays[0].match.deal()["runaway"]))
    assert points(with_guesses(room, 0, 5, 0)) == {"Ada": 3, "P2": 3, "P1": 2, "P3": 1}
    assert [each.points for each in room.state.players.values()] == [2, 2, 2, 1]
    assert [(each.place, each.was) for each in evening_view(room.state).standings] == [(1, 1), (1, 1), (2, 1), (3, 1)]


def test_a_contest_scores_nothing_until_its_last_table_and_its_best_has_beaten_the_rest():
    room = planned(8).do("Ada", "set_table", same_deal=True).do("Ada", "start")
    before = evening_view(room.state)
    assert evening_view(with_guesses(room, 0, 0, 0, 0).state) == before
    assert sorted(points(with_guesses(room, 0, 0, 3, 3, table=1)).values()) == [2, 2, 3, 3, 5, 5, 5, 5]


def test_the_standings_say_what_the_latest_points_were_for():
    def gains():
        return {(each.gained, *each.gained_for) for each in evening_view(room.state).standings}

    room = with_guesses(planned(4).do("Ada", "start"), 0, 0, 0, 3)
    assert gains() == {(3, "win", "right_guess"), (2, "win")}
    room.do("Ada", "lobby").do("Ada", "start")
    assert gains() == {(0,)}

    room = planned(8).do("Ada", "set_table", same_deal=True, table_size=4).do("Ada", "start")
    with_guesses(with_guesses(room, 0, 0, 0, 0), 0, 3, 3, 3, table=1)
    assert gains() == {(5, "win", "top_half", "right_guess"), (1, "right_guess"), (0,)}


def scored_by_seat(room, table=0):
    return [room.state.evening.scores[seat.players[0]].for_playing for seat in room.state.plays[table].seats]


@pytest.mark.parametrize(
    ("wrong_guesses", "scored"),
    [
        ((0, 1, 2), [4, 4, 2]),
        ((0, 1, 2, 2), [4, 4, 2, 2]),
        ((0, 0, 1, 2), [4, 4, 2, 2]),
        ((0, 3, 4), [4, 2, 0]),
        ((3, 4), [2, 0]),
        ((1, 1), [2, 2]),
        ((4, 4), [0, 0]),
    ],
)
def test_in_a_contest_the_top_half_of_the_tables_score_whether_or_not_they_won(wrong_guesses, scored):
    room = planned(4 * len(scored)).do("Ada", "set_table", same_deal=True, table_size=4).do("Ada", "start")
    for table, wrong in enumerate(wrong_guesses):
        with_guesses(room, *[0] * (4 - wrong), *[3] * wrong, table=table)
    assert [scored_by_seat(room, table) for table in range(len(scored))] == [[each] * 4 for each in scored]


@pytest.mark.parametrize(
    ("race", "scored"),
    [
        ((11, 10, 10, 1), [4, 2, 2, 0]),
        ((11, 10, 9, 8, 4, 3, 2, 1), [4, 2, 2, 2, 0, 0, 0, 0]),
        ((1, 11, 5, 5, 0), [0, 4, 2, 2, 0]),
        ((11, 11, 10, 1), [4, 4, 0, 0]),
        ((11, 3, 3, 3), [4, 0, 0, 0]),
        ((5, 5, 5, 5), [2, 2, 2, 2]),
        ((0, 0, 0, 0), [0, 0, 0, 0]),
    ],
)
def test_a_race_scores_for_the_top_half_if_they_beat_someone(race, scored):
    room = planned(len(race)).do("Ada", "set_round", round=0, game="undercover", offer="race").do("Ada", "start")
    match = room.state.plays[0].match
    match._state.players = tuple(replace(it, points=own) for it, own in zip(match._state.players, race, strict=True))
    match._state.outcome = Outcome([seat for seat, own in enumerate(race) if own == max(race) > 0], "human", "points")
    room.state = after_matches(room.state, room.state.plays)
    assert scored_by_seat(room) == scored


def test_calibration_night_places_people_by_its_own_points():
    room = planned(5).do("Ada", "set_round", round=0, game="inhuman-conditions", offer="calibration-night")
    match = room.do("Ada", "start").finish().state.plays[0].match
    own = [each.points for each in match.view(None).stage.scores]
    assert [match.game.evening.points(match.view(None), seat) for seat in range(5)] == own
    assert [scored for _, scored in sorted(zip(own, scored_by_seat(room), strict=True))] == sorted(scored_by_seat(room))


def test_the_nearest_and_the_wildest_miss_earn_awards_and_a_record_is_not_added_up():
    room = planned(4)
    for number in range(2):
        room.do("Ada", "set_round", round=number, game="runaway-robot").do("Ada", "start")
        runaway = room.state.plays[0].match.deal()["runaway"]
        with_guesses(room, *(off if runaway <= 10 else -off for off in (1, 2, 3, 9)))
    awards = room.do("Ada", "end_evening").state.evening.awards
    assert {awards[room.id(name)].game for name in ("Ada", "P3")} == {"runaway-robot"}
    wildest = [each.feats["runaway-robot"].get("wildest") for each in room.state.evening.scores.values()]
    assert set(wildest) == {None, 9}


def test_a_table_that_plays_again_while_it_waits_scores_no_more():
    room = with_guesses(planned(8).do("Ada", "start"), 0, 0, 0, 0)
    before = points(room)
    assert points(with_guesses(room.do("Ada", "play_again"), 0, 0, 0, 0)) == before
    assert max(before.values()) == 3


def test_a_room_with_no_plan_has_a_finale_and_can_then_play_on():
    room = PaperRoom("Ada", "Bob", deal=FOR_TWO)
    assert room.refused("Ada", "end_evening") == "no_evening"
    with_guesses(room.do("Ada", "start"), 0, 1).join("Cy")
    assert evening_view(room.state) is None
    evening = evening_view(room.do("Ada", "end_evening").state)
    assert (evening.over, evening.podium, len(evening.rounds)) == (True, True, 1)
    assert [each.award.feat for each in evening.standings] == ["named", "one_off", "came"]
    assert not evening_view(room.do("Ada", "lobby").state).podium
    assert evening_view(room.do("Ada", "start").state) is None


def test_of_those_who_never_touch_their_phones_only_a_winner_is_called_flawless():
    room = planned(3).do("Ada", "set_round", round=0, game="undercover", offer="race").do("Ada", "start")
    while not (play := room.state.plays[0]).over:
        room.store([], times={0: play.match.now + 10_000})
    feats = [each.feats["undercover"] for each in room.state.evening.scores.values()]
    assert ["flawless" in each for each in feats] == ["won_race" in each for each in feats]


def test_a_class_shares_its_feats_out_and_no_two_awards_are_the_same():
    room = planned(30).do("Ada", "start").finish().do("Ada", "end_evening")
    awards = room.state.evening.awards
    assert len({(each.game, each.feat, each.earlier) for each in awards.values()}) == 30
    assert all(room.state.evening.scores[who].feats[it.game or ""][it.feat] == it.count for who, it in awards.items())


def awarded(*feats):
    """Gives each person's award, after an evening in which they did these things in Sneak in the Grass."""
    room = planned(len(feats))
    scores = {
        who: Score(feats={"": {"played": 1}, "sneak-in-the-grass": own})
        for who, own in zip(room.state.players, feats, strict=True)
    }
    awards = given(replace(room.state, evening=replace(room.state.evening, scores=scores)))
    return [awards[who].feat for who in scores]


@pytest.mark.parametrize("feat", ["first_mown", "hid", "farthest"])
def test_only_one_person_is_called_the_first_or_the_most(feat):
    assert awarded({feat: 1}, {feat: 2}, {feat: 1}) == ["played", feat, "played"]


def test_a_feat_is_given_again_only_to_someone_who_has_no_other():
    both = {"grabbed": 1, "survived": 1}
    assert sorted(awarded(both, both, {"survived": 1}, {}, {})) == [
        "grabbed",
        "grabbed",
        "played",
        "played",
        "survived",
    ]
    assert sorted(awarded(both, both, {}, {})) == ["grabbed", "played", "played", "survived"]


def test_of_two_who_are_unmasked_on_one_beat_neither_was_the_first():
    room = planned(8).do("Ada", "set_round", round=0, game="undercover", offer="stealth").do("Ada", "start")
    while not (play := room.state.plays[0]).over:
        room.store([], times={0: play.match.now + 10_000})
    view, feats = play.match.view(None), play.match.game.evening.feats
    pair = [seat for seat, each in enumerate(view.players) if each.role == "assassin"][:2]

    def first(*beats):
        log = [PartyEvent(beat, "catch", 0, (0, 0), seat=seat) for beat, seat in zip(beats, pair, strict=True)]
        return [feats(replace(view, log=log), play.match.outcome, seat)["first_unmasked"] for seat in pair]

    assert (first(3, 4), first(3, 3)) == ([True, False], [False, False])


@pytest.mark.parametrize("game", installed().values(), ids=lambda game: game.id)
def test_a_games_offers_are_sound_and_set_the_same_options(game):
    assert len({frozenset(offer.options) for offer in game.evening.offers}) <= 1
    assert all(game.seats(msgspec.convert(offer.options, game.types.options)) for offer in game.evening.offers)
