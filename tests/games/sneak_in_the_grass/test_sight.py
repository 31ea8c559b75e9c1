import pytest

from tests.support.lawns import happened, level, picture, play, robot, rolls

# The lowest die that stays unseen: when waiting, and when hiding. 7 is never, and 1 is always.
TABLE = [
    ("R>P^", 7, 5),
    ("R> P^", 5, 3),
    ("R> . P^", 4, 2),
    ("R> . . P^", 3, 1),
    ("R> . . . P^", 2, 1),
    ("R> . . . . P^", 1, 1),
    ("R> . . . . . P^", 1, 1),
    ('"R>P^', 6, 4),
    ('R> "P^', 4, 2),
    ('R> . "P^', 3, 1),
    ('R> . . "P^', 2, 1),
    ('R> . . . "P^', 1, 1),
    ('R> " P^', 3, 1),
    ('R> " . P^', 2, 1),
    ('R> . " P^', 2, 1),
    ('R> . " . P^', 1, 1),
    ('R> " "P^', 3, 1),
    ('R> " " P^', 2, 1),
    ('"R> P^', 5, 3),
    ('R> P^ "', 5, 3),
    ("R> #P^", 5, 3),
    ("R> . #P^", 4, 2),
    ("R> . . #P^", 3, 1),
    ("R> . . . #P^", 2, 1),
    ("R> . . . . #P^", 1, 1),
    ('R> " #P^', 4, 2),
    ("R> # P^", 1, 1),
    ("R> # #P^", 1, 1),
    ("R> R^ P^", 4, 2),
    ("P^ R>", 1, 1),
    ("R^ P^", 1, 1),
    ("R> . / . P^", 1, 1),
    ("P^ . R<", 4, 2),
    ("Rv / . / P^", 4, 2),
    ("P^ / . / R^", 4, 2),
]


@pytest.mark.parametrize(("board", "waiting", "hiding"), TABLE)
def test_distance_grass_walls_and_hiding_set_the_die_that_stays_unseen(board, waiting, hiding):
    for move, needed in (("wait", waiting), ("hide", hiding)):
        for die in range(1, 7):
            # A second player, out of the way, keeps the robots from moving yet.
            width = len(board.split(" / ")[0].split())
            match = play(level(board, "# " * width, "Pv" + " ." * (width - 1), dice=[die]), move)
            assert (robot(match).hunting == 0) == (die < needed), (move, die)
            assert rolls(match) == ([] if needed == 1 else [(needed, die if needed < 7 else None)])


def looks(match):
    return [(look["robot"], look["seat"], look["die"]) for look in happened(match, "looked")]


def test_a_player_hides_nobody_behind_them():
    assert rolls(play(level("R> P^ P^"), "wait wait")) == [(5, 6), (4, 6)]


def test_nobody_is_checked_before_the_first_action():
    assert robot(level("R>P^")).hunting is None


def test_sight_is_checked_where_an_action_ends_and_not_where_it_began():
    assert rolls(play(level("R> . Pv / . . ."), "step")) == []
    assert rolls(play(level("R> . . / . . P^"), "step")) == [(4, 6)]


def test_crossing_a_line_of_sight_in_mid_turn_needs_a_roll():
    match = play(level(". . . / R> . . / . . P^", dice=[3]), "step step")
    assert (rolls(match)[0], robot(match).hunting) == ((4, 3), 0)


def test_an_action_brings_a_check_only_on_the_player_who_made_it():
    assert looks(play(level("P^ R> P^"), "wait")) == []


def test_after_an_action_the_robots_use_the_dice_in_their_order():
    match = play(level("R> . P^ R<", dice=[6, 1]), "left")
    assert looks(match) == [(0, 0, 6), (1, 0, 1)]
    assert [robot(match, index).hunting for index in (0, 1)] == [None, 0]


def test_after_a_robots_move_the_seats_use_the_dice_in_their_order():
    assert looks(play(level("R^ P1^ P0^", dice=[5, 6]), "wait wait")) == [(0, 0, 5), (0, 1, 6)]


def test_a_robots_move_brings_no_check_by_another_robot():
    assert looks(play(level("R^ P^ R<", dice=[5, 6]), "wait")) == [(1, 0, 5), (0, 0, 6)]


@pytest.mark.parametrize(
    ("board", "moves", "needed"),
    [
        ("R> . . . P<", "step step", [3, 4]),
        ("R> P> . .", "step step", [4]),
        ("R> . P>", "left left", [4]),
        ("R> . P>", "left wait", [4]),
    ],
)
def test_within_a_turn_a_player_rolls_again_only_if_the_die_needed_has_risen(board, moves, needed):
    assert [each for each, _ in rolls(play(level(board), moves))] == needed


def test_a_robot_that_comes_nearer_makes_the_player_roll_after_each_step():
    assert rolls(play(level("R1> . . . P^"), "wait")) == [(2, 6), (3, 6), (4, 6)]


def test_within_a_go_a_robot_does_not_look_again_at_the_same_odds():
    assert rolls(play(level("R1^P^"), "hide")) == [(5, 6), (5, 6)]


def test_each_turn_and_each_go_begins_afresh():
    assert rolls(play(level("R^ . P^"), "wait left")) == [(4, 6), (4, 6)]


def test_a_certain_sighting_leaves_the_die_for_the_next_roll():
    assert rolls(play(level("R>P^ R<", dice=[2]), "left")) == [(7, None), (5, 2)]


def test_a_certain_escape_leaves_the_die_for_the_next_roll():
    assert looks(play(level('R> . . . "P^ R<', dice=[2]), "wait"))[0] == (1, 0, 2)


def test_hiding_lasts_through_the_robots_moves_and_ends_with_the_players_next_turn():
    match = play(level("R^ P^ #P^"), "hide")
    assert match.view(0).players[0].hiding
    play(match, "wait left")
    assert (rolls(match), match.view(0).players[0].hiding) == ([(3, 6), (4, 6), (5, 6)], False)


def test_a_later_seat_is_hidden_until_its_own_turn():
    match = play(level("P^ P^"), "wait hide")
    assert match.view(0).players[1].hiding
    assert not play(match, "wait").view(0).players[1].hiding


def test_a_sentry_that_sights_someone_as_it_turns_does_not_set_off_until_the_next_round():
    match = play(level("R^ . . P^", dice=[1]), "wait")
    assert (picture(match), robot(match).hunting) == ("R> . . P^", 0)


def test_the_seeds_dice_follow_the_levels():
    dice = [rolls(play(level("R> . . P<", dice=[6], seed=seed), "step step")) for seed in range(40)]
    assert {each[0][1] for each in dice} == {6}
    assert {each[1][1] for each in dice} == {1, 2, 3, 4, 5, 6}
