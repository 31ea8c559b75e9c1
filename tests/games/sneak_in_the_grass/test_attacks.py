import pytest

from tests.support.lawns import happened, level, open_to, picture, play, robot, rolls


@pytest.mark.parametrize(("options", "needed"), [({}, 4), *(({"attack_roll": n}, n) for n in (1, 2, 6))])
def test_an_attack_disables_the_robot_on_the_roll_needed_or_more(options, needed):
    for die in range(1, 7):
        assert robot(play(level("P> R>", dice=[die, 1], **options), "attack")).active == (die < needed)


def test_an_attack_may_follow_a_step_or_a_turn():
    assert picture(play(level("P> . R>"), "step attack")) == ". P> r>"
    assert picture(play(level("P^ R>"), "right attack")) == "P> r>"


def test_an_attack_ends_the_turn():
    assert play(level("P> R> # R> # P^"), "attack").to_act() == [1]


def test_a_robot_in_grass_can_be_attacked_from_open_ground():
    assert picture(play(level('P> "R>'), "attack")) == 'P> "r>'


def test_of_two_robots_on_a_tile_the_one_that_faces_away_is_attacked():
    assert picture(play(level("P> R^R>"), "attack")) == "P> R>r>"


def test_a_failed_attack_rolls_until_the_pattern_is_new_and_the_robot_follows_it_at_once():
    match = play(level("P> R6> . .", dice=[3, 6, 6, 1]), "attack")
    assert (picture(match), robot(match).pattern) == ("P> . . R>", 1)
    assert [(each["needed"], each["die"], each["pattern"]) for each in happened(match, "attacked")] == [(4, 3, 1)]


def test_the_attacks_dice_come_before_the_check_of_sight():
    match = play(level("R> P> R>", dice=[1, 2, 5]), "attack")
    assert (robot(match, 1).pattern, rolls(match)[0]) == (2, (5, 5))


def test_a_hunt_outlasts_a_failed_attack_and_ends_with_a_good_one():
    board = "P1> R> . . . P0^"
    failed, good = (play(level(board + " # R>", dice=dice), "wait attack") for dice in ([1, 1, 2], [1, 4]))
    assert (robot(failed).pattern, robot(failed).hunting, robot(failed).at) == (2, 0, [3, 0])
    assert (robot(good).hunting, robot(good).deadly_to, robot(good).at) == (None, [], [1, 0])


def test_a_wreck_neither_moves_nor_sees_nor_kills():
    match = play(level("P> R1> . # R>"), "attack step step left left step wait")
    assert (picture(match).split(" #")[0], rolls(match)) == (". P<r> .", [])


def test_a_wreck_cannot_be_attacked():
    assert "attack" not in open_to(play(level("P> R> # R>"), "attack"), 0)


def test_a_wreck_blocks_neither_a_patrol_nor_sight():
    match = play(level("P> R> . R1<"), "attack")
    assert (picture(match), rolls(match)) == ("P> r>R< . .", [(3, 6), (4, 6), (5, 6)])
