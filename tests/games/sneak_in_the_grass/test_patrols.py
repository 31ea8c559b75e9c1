import pytest

from tests.support.lawns import level, picture, play, robot


def rounds(board, count):
    match = level(board)
    return [picture(play(match, "wait")) for _ in range(count)]


def test_pattern_one_goes_straight_and_turns_right_when_blocked():
    assert rounds("R1> . . / . . .", 2) == [". . R> / . . .", ". . . / . . Rv"]


def test_pattern_two_goes_straight_and_turns_left_when_blocked():
    assert rounds(". . . / R2> . .", 2) == [". . . / . . R>", ". . R^ / . . ."]


def test_pattern_three_spends_two_moves_on_turning_about():
    assert rounds("R3> . . / . . .", 3) == [". . R> / . . .", ". . R< / . . .", "R< . . / . . ."]


def test_half_an_about_turn_is_finished_next_round_though_the_way_is_clear():
    assert rounds("R3> . / . .", 2) == [". Rv / . .", "R< . / . ."]


def test_pattern_four_turns_right_after_two_steps_counted_across_rounds():
    assert rounds("R4> . . . / . . . . / . . . . / . . . .", 3) == [
        ". . R> . / . . . . / . . . . / . . . .",
        ". . . . / . . Rv . / . . . . / . . . .",
        ". . . . / . . . . / . . R< . / . . . .",
    ]


def test_pattern_five_turns_left_after_two_steps_counted_across_rounds():
    assert rounds(". . . R5< / . . . . / . . . . / . . . .", 3) == [
        ". R< . . / . . . . / . . . . / . . . .",
        ". . . . / . Rv . . / . . . . / . . . .",
        ". . . . / . . . . / . R> . . / . . . .",
    ]


@pytest.mark.parametrize(
    ("board", "after"),
    [("R4> . / . . / . . / . .", ". . / . . / . Rv / . ."), (". R5< / . . / . . / . .", ". . / . . / Rv . / . .")],
)
def test_a_counting_robot_that_is_blocked_counts_afresh(board, after):
    assert rounds(board, 2)[-1] == after


def test_a_sentry_stays_and_turns_right_once_a_round():
    assert rounds(". R6> .", 4) == [". Rv .", ". R< .", ". R^ .", ". R> ."]


@pytest.mark.parametrize(("obstacle", "after"), [("", ""), (" #", " #"), (' "', ' "'), (" R^", " R>")])
@pytest.mark.parametrize(("pattern", "arrow"), [(1, "v"), (2, "^"), (3, "v"), (4, "v"), (5, "^")])
def test_the_edge_a_wall_grass_and_a_robot_block_a_patrol(pattern, arrow, obstacle, after):
    assert rounds(f"R{pattern}> .{obstacle}", 1) == [f". R{arrow}{after}"]


def test_a_player_does_not_block_a_patrol():
    assert rounds("R1> . P^ .", 1) == [". . P^R> ."]


def test_each_robot_finishes_its_go_before_the_next_begins():
    assert rounds("R1> R1> . .", 1) == ["R< . . R>"]
    assert rounds(". . R1< R1<", 1) == ["R< R< . ."]


def test_a_robot_dealt_into_grass_leaves_it_first():
    assert rounds('"R6> . .', 2) == ['" R> .', '" Rv .']


def test_a_robot_walled_into_grass_stays_put():
    assert rounds('"R1> " #', 1) == ['"R> " #']


@pytest.mark.parametrize("board", ["R3> . / . . / . . / . P^", "R4^ . . . P<"])
def test_a_hunt_clears_a_half_turn_and_a_count_of_steps(board):
    unseen, seen = (play(level(board, dice=dice), "wait") for dice in ([6, 6], [6, 1] if "4" in board else [1]))
    assert (robot(unseen).count, robot(seen).count, robot(seen).hunting) == (1, 0, 0)


def test_a_new_pattern_clears_a_half_turn():
    match = level(". Pv / R3> . / . . / . .", dice=[1, 4])
    assert picture(play(match, "wait attack")) == ". Pv / . . / . . / . Rv"


def test_a_new_pattern_clears_a_count_of_steps():
    match = play(level("P> R4^ . . . .", dice=[1, 5]), "wait")
    assert (picture(match), robot(match).count) == ("P> . R> . . .", 1)
    assert picture(play(match, "step attack")) == ". P> . . R> ."
