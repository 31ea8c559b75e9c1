import pytest

from robotnight import IllegalAction, Outcome
from tests.support.lawns import happened, level, picture, play, rolls


def warhead(match):
    view = match.view(None)
    return view.carrier, view.warhead


def test_stepping_onto_the_warhead_picks_it_up_for_free_and_it_goes_along():
    match = level("P> W .")
    assert warhead(match) == (None, [1, 0])
    assert warhead(play(match, "step")) == (0, [1, 0])
    assert (warhead(play(match, "step")), match.outcome) == ((0, [2, 0]), None)


def test_a_robot_drives_over_the_warhead_and_leaves_it():
    assert warhead(play(level("R1> W ."), "wait")) == (None, [1, 0])


def test_a_living_carrier_keeps_the_warhead_from_a_player_on_the_same_tile():
    assert warhead(play(level("P1> W . P0<"), "step wait step wait step wait")) == (1, [1, 0])


def test_bringing_the_warhead_to_ones_origin_wins_for_everybody_in_mid_turn():
    match = play(level("P> W P^"), "step left wait left wait wait step")
    assert (match.outcome, match.to_act()) == (Outcome([0, 1], "players", "warhead"), [])
    assert match.legal(0) == []
    with pytest.raises(IllegalAction, match="over"):
        match.act(0, {"type": "wait"})


def test_another_players_origin_will_not_do():
    assert play(level("P> W P^"), "step step").outcome is None


def test_coming_home_without_the_warhead_wins_nothing():
    assert play(level("P> . W"), "step left left step").outcome is None


def test_victory_comes_before_sight():
    match = play(level("Rv . / P> W"), "step left left step")
    assert (match.outcome.reason, rolls(match)) == ("warhead", [])


def test_death_comes_before_the_warhead():
    match = play(level("WR> . P< / . . #P^", dice=[1]), "step step")
    assert (warhead(match), happened(match, "took_warhead")) == ((None, [0, 0]), [])


def test_death_comes_before_victory():
    match = play(level("P>R^ W", dice=[1]), "step left left step")
    assert (picture(match), match.outcome.reason) == ("p<R> .", "all_dead")


def test_a_carrier_who_dies_drops_the_warhead_for_another_to_fetch():
    match = play(level("P> W Rv P<"), "step step wait")
    assert warhead(match) == (None, [2, 0])
    assert warhead(play(match, "step")) == (1, [2, 0])


def test_a_carrier_who_dies_leaves_the_warhead_to_the_first_living_player_on_the_tile():
    match = play(level("R^ . W P0<P1<P2<", dice=[1]), "step wait " * 3 + "hide " * 3)
    assert (picture(match), warhead(match)) == (". . p<P<P<R> .", (1, [2, 0]))


def test_players_who_die_together_leave_the_warhead_on_the_ground():
    match = play(level("R^ . W P<P< #P^", dice=[1, 1]), "step wait step wait wait wait wait wait")
    assert (warhead(match), len(happened(match, "died"))) == ((None, [2, 0]), 2)
    assert len(happened(match, "took_warhead")) == 1


def test_a_player_who_is_left_the_warhead_on_their_origin_wins_at_once():
    match = play(level("R^ . P1^ W P0<", dice=[1]), "step step wait hide hide")
    assert match.outcome == Outcome([0, 1], "players", "warhead")


def test_disabling_the_last_robot_wins():
    match = play(level("P> R> R^"), "attack")
    assert match.outcome is None
    assert play(match, "step attack").outcome == Outcome([0], "players", "all_disabled")


def test_the_dead_win_too():
    match = play(level("P1> R> . P0<", dice=[1]), "step step attack")
    assert (picture(match), match.outcome) == ("P> p<r> . .", Outcome([0, 1], "players", "all_disabled"))


def test_the_game_is_lost_only_when_the_last_player_dies():
    match = play(level("P^R^ . P^", dice=[1]), "wait wait")
    assert (picture(match), match.outcome) == ("p^R> . P^", None)
    assert play(match, "wait").outcome == Outcome([], "robots", "all_dead")


def test_no_robot_moves_after_the_end():
    assert picture(play(level("P^R^ R1> . ."), "wait")) == "p^R^ R> . ."


def test_max_rounds_loses_the_game_after_that_rounds_robots_have_moved():
    match = play(level("R^", max_rounds=2), "wait")
    assert match.outcome is None
    assert (play(match, "wait").outcome, picture(match)) == (Outcome([], "robots", "out_of_rounds"), "Rv")


def test_the_last_round_can_still_be_won():
    assert play(level("P> W", max_rounds=2), "step left left step").outcome.reason == "warhead"


def test_by_default_the_rounds_have_no_limit():
    assert play(level("R^"), "wait " * 201).outcome is None
