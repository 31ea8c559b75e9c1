"""Walking, handshakes and taps. Pieces are numbered in the order in which a test places them, and y runs south."""

from itertools import pairwise

import pytest

from robotnight.games.undercover.rules.actions import Ask, Follow, Go, Stand, Step, Tap
from tests.support.gardens import START, assassin, card, officer, robot, stealth

THREE = card("3")


def test_a_robot_turns_as_its_card_says_for_the_tile_where_a_move_ended():
    corner = """
        1 1 1 1 1
        1 1 1 1 1
        2 1 3 1 1
    """
    scene = stealth(robot(0, 2, "east", card("n", "left on 3; right on 2")), corner=corner)
    assert scene.path(0, 4) == [(1, 2), (2, 2), (2, 1), (2, 0)]


def test_the_turn_follows_a_zero_move_too_and_then_comes_one_step():
    scene = stealth(robot(5, 5, "east", card("n - 4", "right")))
    assert scene.path(0, 2) == [(5, 6), (5, 5)]
    assert [(move.turn, move.steps) for move in scene[0].moves] == [("straight", 0), ("right", 1), ("right", 0)]


def test_there_is_no_waiting_in_stealth_but_for_the_hesitation():
    ticks = [tick for tick, _ in stealth(robot(5, 5, "east", card("1", "left", wait=9))).steps(0, 40)]
    assert {after - before - 5 for before, after in pairwise(ticks)} == {0, 1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("corner", "path"),
    [
        ("1 1 1 7", [(3, 0), (2, 0), (1, 0)]),
        ("1 1 1 4", [(3, 0), (4, 0), (5, 0)]),
        ("1 1 . 7", [(3, 0), (3, 1), (3, 2)]),
        ("1 1 1 .\n1 1 1 2", [(4, 1), (5, 1), (6, 1)]),
    ],
)
def test_at_an_edge_a_robot_turns_left_on_odd_and_right_on_even_until_it_can_finish_its_move(corner, path):
    scene = stealth(robot(3, 1, "north", THREE), corner=corner)
    steps = scene.steps(0, 3)
    assert [spot for _, spot in steps] == path
    assert steps[2][0] - steps[0][0] == 10


def test_people_go_any_way_they_like_but_not_off_the_platform():
    scene = stealth(assassin(0, 0), officer(9, 9), corner="1 .")
    assert scene.legal(0, Step) == [Step("south")]
    scene.refuses(0, Step("east"), "leave the garden")
    scene.refuses(0, Go((1, 0)), "not a tile")
    assert scene.act(1, Step("west")).act(0, Go((2, 0))).path(0, 4) == [(0, 1), (1, 1), (2, 1), (2, 0)]
    assert scene[1].at == [8, 9]


def test_a_step_another_way_replaces_those_that_are_queued():
    assert stealth(assassin(5, 5)).act(0, Step("east"), Step("east"), Step("north")).me(0).path == ((5, 4),)


def test_pieces_never_block_each_other():
    assert stealth(assassin(0, 0), assassin(5, 0)).act(0, Go((6, 0))).path(0, 6)[-2:] == [(5, 0), (6, 0)]


@pytest.mark.parametrize(
    ("x", "y", "reach", "shaking"), [(3, 0, 3, 1), (2, 1, 3, 1), (2, 2, 3, None), (1, 0, 1, 1), (1, 1, 1, None)]
)
def test_hands_are_shaken_within_reach_along_rows_and_columns(x, y, reach, shaking):
    scene = stealth(assassin(0, 0), robot(x, y), reach=reach).to(START - 1)
    assert (scene[0].shaking, scene.wait(1)[0].shaking) == (None, shaking)


def test_the_nearest_are_paired_first():
    scene = stealth(robot(0, 0), robot(2, 0), robot(3, 0), robot(0, 3), robot(5, 0)).to(START)
    assert [piece.shaking for piece in scene.view.pieces[:5]] == [3, 2, 1, 0, None]


def test_a_handshake_holds_both_for_a_second_but_never_an_officer():
    scene = stealth(assassin(0, 0), assassin(1, 0), officer(9, 0), assassin(10, 0), robots=6)
    for piece in range(4):
        scene.act(piece, Step("south"))
    scene.to(START + 9)
    assert [(scene[piece].shaking, scene[piece].at[1]) for piece in range(4)] == [(1, 0), (0, 0), (3, 1), (2, 0)]
    assert [scene.me(piece).held for piece in range(4)] == [True, True, False, True]
    assert {(piece.shaking, piece.at[1]) for piece in scene.wait(1).view.pieces[:4]} == {(None, 1)}


def test_after_a_handshake_a_piece_shakes_no_hand_for_3_seconds():
    scene = stealth(assassin(2, 0), assassin(1, 0), officer(5, 0))
    assert scene.until(lambda: scene[0].shaking == 2) == START + 10 + 30


def test_the_same_pair_does_not_shake_hands_again_for_10_seconds():
    scene = stealth(assassin(0, 0), assassin(1, 0)).to(START + 10)
    assert scene.until(lambda: scene[0].shaking == 1) == START + 10 + 100


def handshake(other=None, **options):
    """Piece 0 is an Assassin who has just taken the hand of piece 1."""
    return stealth(assassin(5, 5, "east", THREE), other or robot(6, 5), **options).to(START)


def test_a_tapped_robot_walks_on_exactly_as_it_would_have():
    tapped, spared = handshake(robot(6, 5, "east", THREE)).act(0, Tap()), handshake(robot(6, 5, "east", THREE))
    for _ in range(100):
        assert tapped.wait(1).view == spared.wait(1).view


def test_a_tap_kills_a_robot_but_only_its_first_death_counts():
    scene = stealth(assassin(5, 5), robot(6, 5), assassin(6, 7), minutes=1).to(START).act(0, Tap())
    scene.act(0, Go((0, 0))).until(lambda: scene[2].shaking == 1)
    reveal = scene.act(2, Tap()).wait(600).view.reveal
    assert [(tap.by, tap.piece, tap.killed) for tap in reveal.taps] == [(0, 1, True), (2, 1, False)]
    assert (reveal.alive, reveal.secrets[1].alive, reveal.secrets[1].killer) == (6, False, 0)


@pytest.mark.parametrize("other", [assassin(6, 5), officer(6, 5)])
def test_a_tapped_person_feels_it_and_is_unharmed(other):
    scene = handshake(other, minutes=1).act(0, Tap()).wait(1)
    assert [(touch.tick, touch.piece) for touch in scene.me(1).felt] == [(START, 0)]
    assert scene.wait(600).view.reveal.secrets[1].alive


def test_an_assassin_is_not_told_whether_a_tap_killed():
    killer, bungler = (handshake(other).act(0, Tap()).wait(1) for other in (robot(6, 5), assassin(6, 5)))
    assert killer.me(0) == bungler.me(0)
    assert [touch.piece for touch in killer.me(0).tapped] == [1]


def test_only_an_assassin_taps_and_only_once_in_a_handshake():
    scene = handshake(officer(6, 5), by_the_book=True)
    scene.refuses(1, Tap(), "Your role can't tap")
    scene.act(0, Tap()).refuses(0, Tap(), "in this handshake already")


def test_a_tap_outside_a_handshake_is_refused():
    stealth(assassin(5, 5), robot(6, 5)).to(START - 1).refuses(0, Tap(), "only during a handshake")
    assert handshake().wait(9).legal(0, Tap)
    handshake().wait(10).refuses(0, Tap(), "only during a handshake")


def next_handshake(scene):
    scene.until(lambda: scene[0].shaking is None)
    scene.until(lambda: scene[0].shaking is not None)
    return scene


def test_after_a_tap_an_assassin_must_wait_even_if_they_have_strayed():
    scene = handshake(officer(6, 5), tap_seconds=20).act(0, Tap(), Step("north"))
    next_handshake(scene).refuses(0, Tap(), "must wait 20 seconds")
    assert next_handshake(scene).legal(0, Tap)


def test_after_a_tap_an_assassin_must_take_a_step_off_their_card_and_standing_is_not_one():
    scene = next_handshake(handshake(officer(6, 5)).act(0, Tap()))
    scene.refuses(0, Tap(), "a step that your card wouldn't")
    assert next_handshake(scene.act(0, Step("north"))).legal(0, Tap)


@pytest.mark.parametrize("action", [Follow(), Go((8, 5))])
def test_making_the_cards_move_even_by_hand_is_not_leaving_it(action):
    scene = handshake().act(0, Tap(), action).wait(30)
    assert (scene[0].at, scene.me(0).must_stray) == ([8, 5], True)


def test_a_stray_step_before_a_tap_does_not_count_for_the_next_one():
    scene = stealth(assassin(5, 5, "east", THREE), officer(5, 9)).act(0, Step("south"))
    scene.until(lambda: scene[0].shaking == 1)
    assert scene.act(0, Tap()).wait(30).me(0).must_stray


@pytest.mark.parametrize("options", [{"by_the_book": True}, {"tap_seconds": 0}])
def test_without_the_house_rule_an_assassin_can_tap_in_every_handshake(options):
    assert next_handshake(handshake(officer(6, 5), **options).act(0, Tap())).legal(0, Tap)


def questioning():
    """Piece 0 is an Assassin who has just killed piece 1. Piece 2 is an Officer within reach of both, and of 3."""
    return stealth(assassin(5, 2), robot(6, 2), officer(5, 4), robot(5, 7)).to(START).act(0, Tap())


@pytest.mark.parametrize("piece", [0, 3])
def test_an_assassin_and_a_living_robot_both_say_that_they_are_alive(piece):
    scene = questioning().act(2, Ask(piece))
    assert (scene.told(), scene[piece].doing, scene[piece].role) == ([("yes", piece, 2, None)], "playing", None)


def test_a_dead_robot_says_no_and_backs_slowly_off_the_nearest_edge():
    scene = questioning().act(2, Ask(1))
    assert (scene.told(), scene[1].doing, scene[0].shaking) == ([("no", 1, 2, "robot")], "leaving", None)
    assert scene.steps(1, 2) == [(40, (6, 1)), (50, (6, 0))]
    assert (scene[1].backwards, scene[1].facing, scene.until(lambda: scene[1].doing == "gone")) == (True, "south", 60)


def test_only_an_officer_asks_and_only_within_reach_and_once_a_second():
    scene = questioning()
    assert scene.legal(2, Ask) == [Ask(0), Ask(1), Ask(3)]
    scene.refuses(0, Ask(1), "Only an Officer")
    scene.refuses(2, Ask(4), "within 3 steps")
    scene.act(2, Ask(3)).wait(9).refuses(2, Ask(0), "takes a second")
    assert Ask(0) in scene.wait(1).legal(2)


def test_a_piece_shows_its_last_three_moves_and_the_cards_that_they_fit():
    scene = stealth(assassin(0, 5, "east", card("2")), robot(15, 0, "east", card("n + 1")))
    for action in (Step("north"), Go((2, 4)), Go((2, 6)), Step("west")):
        scene.to(max(START, scene.view.tick)).act(0, action).wait(12)
    moves = [(move.turn, move.steps, move.fits) for move in scene[0].moves]
    assert moves == [("right", 2, ""), ("right", 2, ""), ("right", 1, "")]
    assert scene[1].moves[0].fits == "AB"


def test_the_reveal_has_a_break_for_a_stray_step_and_none_for_followers_robots_or_officers():
    scene = stealth(assassin(5, 5, "east", THREE), officer(15, 0), keep_following=True, minutes=1)
    scene.act(0, Stand(), Step("north"), Follow()).act(1, Go((15, 9))).wait(700)
    assert [(each.piece, each.began, each.ended) for each in scene.view.reveal.breaks] == [(0, START, START + 5)]
