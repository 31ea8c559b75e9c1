"""Pieces 0 and 1 are the Humans. A race's first argument is the numbers down each lane."""

from itertools import pairwise

import pytest

from robotnight import Outcome
from robotnight.games.undercover.rules.actions import Away, Bet, Feint, Follow, Go, Ready, Stand, Step, Throw
from tests.support.gardens import START, card, race

LONG = "1 " * 30
FORWARD = Step("south")


def test_nobody_moves_or_throws_until_the_countdown_ends():
    scene = race(LONG, [card("1")], [0] * 10).act(0, FORWARD).to(START - 1)
    assert {piece.at[1] for piece in scene.view.pieces} == {0}
    scene.refuses(0, Throw(1), "Wait until you are in play")
    assert scene.steps(0, 1) == [(START, (0, 1))]


def test_a_robot_moves_as_its_card_says_for_the_tile_that_it_is_on():
    scene = race("7 0 0 6 0 5 " + LONG, [card("n - 4")], [1, 1, 0])
    scene.until(lambda: len(scene[2].moves) == 3)
    assert [(move.n, move.steps, move.fits) for move in scene[2].moves] == [(7, 3, "A"), (6, 2, "A"), (5, 1, "A")]


@pytest.mark.parametrize("first", [4, 1])
def test_on_zero_or_less_a_robot_stays_and_next_time_takes_exactly_one_step(first):
    scene = race(f"{first} 8 " + LONG, [card("n - 4")], [1, 1, 0])
    scene.until(lambda: len(scene[2].moves) == 3)
    assert [(move.n, move.steps) for move in scene[2].moves] == [(first, 0), (first, 1), (8, 4)]


def test_a_step_takes_half_a_second_and_after_a_move_a_robot_waits_and_hesitates_up_to_five_ticks():
    scene = race("1 " * 60, [card("2", wait=1)], [1, 1, 0])
    gaps = [after - before for (before, _), (after, _) in pairwise(scene.steps(2, 58))]
    assert set(gaps[::2]) == {5}
    assert {gap - 5 - 10 for gap in gaps[1::2]} == {0, 1, 2, 3, 4, 5}


def test_a_zero_move_takes_half_a_second_and_is_followed_by_the_wait():
    scene = race(LONG, [card("0", wait=2)], [0] * 60, robots=58)
    assert scene.until(lambda: any(piece.moves for piece in scene.view.pieces)) == START + 5
    assert {piece.moves[1].waited for piece in scene.wait(40).view.pieces[2:]} == {2}


@pytest.mark.parametrize("rest", [12, 16, 17, 26, 27])
def test_the_wait_that_is_shown_is_a_cards_own_exactly_when_its_letter_is_lit(rest):
    scene = race(LONG, [card("1", wait=2)], [0] * 10).act(0, FORWARD).to(START + 4 + rest).act(0, FORWARD)
    move = scene.wait(7)[0].moves[-1]
    assert (move.waited == 2) == (move.fits == "A") == (17 <= rest <= 26)


def test_robots_take_no_turns_in_a_race():
    assert race(LONG, [card("1", "left")], [1, 1, 0]).path(2, 3) == [(2, 1), (2, 2), (2, 3)]


def test_a_human_walks_to_a_tile_ahead_and_stands_there():
    scene = race(LONG).act(0, Go((0, 2)))
    assert scene.steps(0, 2) == [(START, (0, 1)), (START + 5, (0, 2))]
    assert scene.wait(100)[0].at == [0, 2]


def test_stand_stops_a_human_at_the_end_of_the_step():
    assert race(LONG).act(0, Go((0, 9))).to(START + 6).act(0, Stand()).wait(50)[0].at == [0, 2]


def test_the_first_piece_past_the_last_row_wins_as_its_step_ends():
    scene = race("1 1 1").act(1, Go((1, 3))).act(0, Go((0, 2))).to(START + 14)
    assert scene.outcome is None
    assert scene.wait(1).outcome == Outcome([1], "human", "finish")
    assert (scene.told(), scene.view.reveal.finishers) == ([("finish", 1, None, None)], [[1]])


def test_a_robot_can_win():
    assert race("1 1 1", [card("9")], [1, 1, 0]).wait(100).outcome == Outcome([], "robot", "finish")


def test_pieces_that_finish_on_one_tick_share_the_win():
    assert race("1 1 1").act(0, Go((0, 3))).act(1, Go((1, 3))).wait(100).outcome.winners == [0, 1]


def test_a_tick_later_is_too_late():
    assert race("1 1 1").act(0, Go((0, 3))).to(START).act(1, Go((1, 3))).wait(100).outcome.winners == [0]


def test_a_step_asked_for_during_a_cards_move_adds_to_it():
    scene = race(LONG, [card("5")], [0]).act(0, Follow())
    scene.steps(0, 1)
    assert scene.act(0, FORWARD).wait(100)[0].at == [0, 6]


def test_a_step_asked_for_during_a_move_over_the_line_does_not_cut_it_short():
    scene = race("1 1 1 1", [card("9")], [0]).act(0, Follow())
    scene.steps(0, 1)
    assert scene.act(0, FORWARD).wait(20).outcome == Outcome([0], "human", "finish")


def struck(**options):
    """Piece 0 has walked three tiles, and is hit at tick 60."""
    return race(LONG, **options).act(0, Go((0, 3))).to(50).act(1, Throw(0)).to(60)


def test_a_ball_flies_for_a_second_in_plain_sight_and_is_then_spent():
    scene = race(LONG).to(50).act(1, Throw(5)).to(59)
    assert [(ball.by, ball.piece) for ball in scene.view.balls] == [(1, 5)]
    assert (scene[5].doing, scene[1].balls) == ("playing", 0)
    assert (scene.wait(1)[5].doing, scene[5].role, scene.view.balls) == ("returning", None, ())
    assert scene.told() == [("throw", 5, 1, None), ("hit", 5, 1, None)]
    scene.refuses(1, Throw(0), "no ball left")


@pytest.mark.parametrize("school", [False, True])
def test_whoever_is_struck_goes_back_at_half_speed_and_backwards_except_at_school(school):
    scene = struck(school=school)
    assert scene.steps(0, 3) == [(65, (0, 2)), (75, (0, 1)), (85, (0, 0))]
    assert (scene[0].backwards, scene[0].facing) == ((False, "north") if school else (True, "south"))
    assert scene.until(lambda: scene[0].doing == "playing") == 95
    assert scene.act(0, FORWARD).path(0, 1) == [(0, 1)]


def test_a_struck_robot_races_again_from_the_start():
    scene = race(LONG, [card("2", wait=3)], [1, 1, 0]).to(45).act(0, Throw(2))
    assert [y for _, y in scene.path(2, 4)] == [1, 0, 1, 2]


def test_on_the_way_back_one_can_throw_but_not_steer_or_be_struck():
    scene = struck(robots=14)
    scene.refuses(1, Throw(0), "Aim at someone else who is in play")
    for action in (FORWARD, Stand(), Go((0, 9))):
        scene.refuses(0, action, "get back to the start first")
    assert scene.act(0, Throw(1)).wait(10)[1].doing == "returning"


@pytest.mark.parametrize(("thrown", "winners"), [(START + 4, None), (START + 5, [0])])
def test_a_ball_stops_a_finisher_only_if_it_lands_before_the_last_step_ends(thrown, winners):
    scene = race("1 1 1").act(0, Go((0, 3))).to(thrown).act(1, Throw(0)).wait(60)
    assert (scene.outcome and scene.outcome.winners) == winners


def test_every_piece_feints_now_and_then_and_keeps_its_ball():
    assert {(piece.swung > 0, piece.balls) for piece in race(LONG).to(380).view.pieces} == {(True, 1)}


def test_a_feint_that_is_asked_for_shows_at_the_next_tick_and_takes_time():
    scene = race(LONG).to(START).act(0, Feint()).wait(1)
    assert (scene[0].swung, scene[0].balls, scene.told()) == (START + 1, 1, [])
    scene.refuses(0, Feint(), "can't fake a throw now")


def test_a_piece_keeps_following_its_card_until_it_is_steered():
    scene = race(LONG, [card("1")], [0], keep_following=True)
    scene.steps(0, 3)
    assert scene.act(0, Stand()).wait(50)[0].at == [0, 3]
    assert scene.act(0, Follow()).path(0, 3) == [(0, 4), (0, 5), (0, 6)]


def test_without_keep_following_a_press_is_one_move_and_one_more_can_be_queued():
    scene = race(LONG, [card("2")], [0]).act(0, Follow(), Follow())
    scene.steps(0, 1)
    assert scene.act(0, Follow(), Follow()).wait(100)[0].at == [0, 4]


def test_whoever_drops_out_forgets_their_route_and_walks_by_their_card_until_they_steer():
    scene = race(LONG, [card("1", wait=1)], [0]).act(0, Go((0, 20)), Away())
    scene.until(lambda: len(scene[0].moves) == 3)
    assert [move.fits for move in scene[0].moves] == ["A"] * 3
    assert scene.act(0, Stand()).wait(50)[0].at == [0, 3]


@pytest.mark.parametrize("lanes", [10, 5])
def test_the_start_waits_for_a_learner_even_one_in_a_later_heat(lanes):
    scene = race(LONG, [card("1")], [0] * 10, lanes=lanes, deal={"learner": 1}).to(100)
    assert (scene.match.to_act(), scene.view.starts, scene[2].at[1]) == ([1], None, 0)
    assert scene.legal(1, Ready)
    scene.refuses(0, Ready(), "not waiting for you")
    assert (scene.act(1, Ready()).view.starts, scene.match.to_act()) == (100 + START, [])
    assert scene.steps(2, 1)[0][0] in range(130, 136)


def test_heats_are_run_in_turn_and_each_has_its_winner():
    scene = race("1 2 3", lanes=5)
    assert [piece.doing for piece in scene.view.pieces] == ["playing", "waiting"] * 5
    scene.refuses(1, FORWARD, "Your heat has not begun")
    scene.act(1, Bet(0)).act(0, Go((0, 3))).to(START + 15)
    assert [piece.doing for piece in scene.view.pieces] == ["gone", "playing"] * 5
    scene.refuses(0, FORWARD, "You are out")
    assert scene.act(1, Go((0, 3))).wait(100).outcome == Outcome([0, 1], "human", "finish")
    assert (scene.view.reveal.finishers, scene.view.reveal.secrets[1].bets) == ([[0], [1]], (0,))


def test_a_race_that_nobody_finishes_is_called_after_20_minutes():
    scene = race("1 " * 60, humans=10, robots=0).wait(13_000)
    assert (scene.outcome, scene.view.tick) == (Outcome([], None, "time"), START + 12_000)


def test_the_reveal_has_no_break_for_a_robot_or_a_follower_even_if_struck():
    scene = race("3 0 5 1 9 2 7 0 4", [card("n - 2", wait=1)], [0] * 10, keep_following=True)
    assert scene.to(60).act(0, Throw(1)).act(1, Throw(2)).wait(900).view.reveal.breaks == []


def test_the_reveal_gives_the_ticks_of_a_move_that_left_the_card():
    scene = race("1 1 1 1", [card("1", wait=1)], [0, 0], keep_following=True).act(0, Go((0, 2)), Follow()).wait(200)
    assert [(each.piece, each.began, each.ended) for each in scene.view.reveal.breaks] == [(0, START, START + 10)]


def test_the_right_steps_without_the_wait_fit_no_card_and_nor_does_standing_still():
    scene = race(LONG, [card("1", wait=2)], [0, 0]).act(0, FORWARD).to(START + 6).act(0, FORWARD).wait(20)
    assert [(move.steps, move.fits) for move in scene[0].moves] == [(1, "A"), (1, "")]
    assert "A" not in scene[1].moves[0].fits
