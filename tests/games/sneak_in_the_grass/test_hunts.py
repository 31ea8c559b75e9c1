import pytest

from robotnight.games.sneak_in_the_grass.rules import routes
from robotnight.games.sneak_in_the_grass.rules.board import Pose, board_of
from tests.support.lawns import ARROWS, deal, happened, level, picture, play, robot, rolls


def test_a_robot_that_sights_a_player_leaves_its_pattern_and_makes_for_them():
    match = play(level("R> . . . P^", dice=[1]), "wait")
    assert (picture(match), robot(match).hunting, robot(match).last_seen) == (". . R> . P^", 0, [4, 0])


def test_a_hunt_begins_in_the_middle_of_a_go():
    assert picture(play(level('R1> . " . P^', dice=[1]), "wait")) == '. R> " . P^'
    assert picture(play(level('R1> . " . P^', dice=[6]), "wait")) == '. Rv " . P^'


def test_a_robot_goes_to_where_it_last_saw_the_player_and_then_takes_up_its_pattern():
    match = level(". . . . / R> . . . / . . . P^", dice=[1])
    assert picture(play(match, "step step")) == ". . . P^ / . . R> . / . . . ."
    assert picture(play(match, "wait")) == ". . . P^ / . . . Rv / . . . ."
    assert (robot(match).hunting, robot(match).last_seen, robot(match).deadly_to) == (None, None, [])


def test_a_hunt_lasts_until_the_robot_is_about_to_move_again():
    match = play(level(". . . / R> . . / . . P^", dice=[1]), "step step")
    assert (picture(match), robot(match).hunting) == (". . P^ / . . R> / . . .", 0)


def test_a_new_sighting_moves_the_goal_and_an_escape_does_not():
    assert robot(play(level("R> . . . P< / . . . . P^", dice=[1, 1]), "step step")).last_seen == [2, 0]
    assert robot(play(level("R> . . . P< / . . . . P^", dice=[1, 6]), "step step")).last_seen == [3, 0]


def test_a_hunter_pays_two_moves_for_each_step_into_through_and_out_of_grass():
    match = level('R> " " P^', dice=[1])
    assert [picture(play(match, "wait")) for _ in range(3)] == ['. "R> " P^', '. " "R> P^', '. " " p^R>']


def test_a_hunter_forfeits_a_last_move_that_does_not_pay_for_grass():
    match = level('R> . " P^', dice=[1])
    assert [picture(play(match, "wait")) for _ in range(2)] == ['. R> " P^', '. . "R> P^']


def test_a_hunter_counts_its_turns_and_so_goes_through_grass_that_it_could_go_round():
    assert picture(play(level('R> " P^ / . . .', dice=[1]), "wait")) == '. "R> P^ / . . .'


def test_a_hunter_passes_other_robots():
    assert picture(play(level("R> R^ . . P^", dice=[1]), "wait")) == ". R> R> . P^"


def test_a_hunter_stops_beside_a_player_on_a_wall_and_cannot_kill_them():
    match = play(level("R> . #P^", dice=[1]), "wait")
    assert (picture(match), robot(match).hunting) == (". Rv #P^", None)


@pytest.mark.parametrize(
    ("board", "facings"),
    [
        ("R> # W / . . .", "v v > > > ^ ^"),
        (". . . / R> # W / . . .", "^ ^ > > > v v"),
        ("R> . # W", ">"),
        ('R> " " " " " W / . . . . . . .', "v v > > > > > > > ^ ^"),
    ],
)
def test_the_cheapest_way_goes_round_walls_and_long_grass_or_as_near_as_it_can(board, facings):
    # Whatever a robot sights is straight ahead and near, so no match asks for these ways. The goal is drawn as W.
    dealt = deal(board)
    tiles, faced = board_of(tuple(dealt["board"])), []
    pose = Pose(tuple(dealt["robots"][0]["at"]), "east")
    while pose := routes.towards(tiles, pose, tuple(dealt["warhead"])):
        faced.append(ARROWS[pose.facing])
    assert " ".join(faced) == facings


def leaving(*rows):
    return picture(play(level(*rows), "wait"))


def test_a_robot_leaves_grass_by_the_cheapest_way():
    assert leaving('" " .', '" "R> "', '" . "') == '" " . / " "Rv " / " . "'


def test_between_equal_ways_a_step_comes_before_a_turn():
    assert leaving('" . " "', '" "R> " .', '" . " "') == '" . " " / " " "R> . / " . " "'


def test_between_equal_turns_left_comes_before_right():
    assert leaving(". .", '"R> #', ". .") == '. . / "R^ # / . .'
    assert leaving('. "R> #') == '. "R^ #'


def test_a_robot_whose_hunt_ends_in_grass_leaves_it_before_it_patrols():
    match = level('R> "P^ . / # # # / Pv . .', dice=[1])
    after = [picture(play(match, moves)).split(" / ")[0] for moves in ("wait wait", "wait", "wait")]
    assert after == ['. "p^R> .', '. "p^ R>', '. "p^ Rv']


def test_a_robot_hunts_whom_it_sighted_last_and_stays_deadly_to_the_first():
    match = play(level("R> . P^ . P^", dice=[1, 1]), "wait wait")
    assert (picture(match), robot(match).hunting, robot(match).deadly_to) == (". . p^R> . P^", 1, [0, 1])


def test_a_hunter_spares_a_player_whom_it_has_not_sighted():
    match = play(level("R> . P^ . P^", dice=[6, 1]), "wait wait")
    assert (picture(match), robot(match).hunting) == (". . P^R> . P^", 0)


def test_a_hunt_ends_when_its_player_dies_by_another_robot():
    match = play(level("R> P^ . . . R< / #P^ . . . . .", dice=[1, 1]), "wait wait")
    assert (robot(match, 1).at, robot(match, 1).facing, robot(match, 1).hunting) == ([5, 0], "north", None)


def test_a_robot_kills_a_sighted_player_by_entering_their_tile():
    match = play(level("R> . P^", dice=[1]), "wait")
    assert (picture(match), happened(match, "died")) == (". . p^R>", [{"type": "died", "seat": 0, "robot": 0}])


def test_hiding_does_not_save_a_player_who_has_been_sighted():
    assert picture(play(level("R^ . P^", dice=[1]), "wait hide")) == ". . p^R>"


def test_a_sighted_player_dies_by_stepping_onto_the_robot_from_its_front():
    match = play(level("R> . P< / . . P^", dice=[1]), "step step")
    assert (picture(match), rolls(match), match.to_act()) == ("p<R> . . / . . P^", [(5, 1)], [1])


def test_climbing_down_onto_its_front_is_as_deadly():
    assert picture(play(level("R^ #P< P^", dice=[1]), "wait wait step")) == "p<R> # P^"


def test_death_ends_a_turn_that_has_a_move_left():
    match = play(level("R^ P< #P^", dice=[1]), "wait wait step")
    assert (picture(match), match.to_act(), match.view(1).moves) == ("p<R> . #P^", [1], 2)


def test_a_sighted_player_may_step_onto_the_robot_from_its_side():
    match = play(level('R^ " " P0v / P1v . . .', dice=[1]), "wait wait step right wait step right wait")
    assert (picture(match), robot(match).deadly_to) == ('. " "R> . / Pv . P^ .', [0])
    assert picture(play(match, "step")) == '. " "P^R> . / Pv . . .'
    assert picture(play(match, "wait")).startswith('. " "p^')


def test_an_unsighted_player_may_step_onto_a_robots_front_and_is_sighted_there():
    match = play(level("R> P<"), "step")
    assert (picture(match), rolls(match), robot(match).deadly_to) == ("P<R> .", [(7, None)], [0])


def test_a_player_first_sighted_on_the_robots_tile_dies_by_staying():
    assert picture(play(level("P> R^ ."), "step wait")) == ". p>R^ ."


def test_a_player_first_sighted_on_the_robots_tile_lives_by_leaving():
    assert picture(play(level("P> R^ ."), "step step")) == ". R> P>"


def test_a_robot_that_blunders_onto_a_player_kills_only_if_it_has_a_move_left():
    assert picture(play(level("R1> P^ ."), "wait")) == ". p^R> ."
    assert picture(play(level("R1> . P^"), "wait")) == ". . P^R>"


def test_a_hidden_player_can_let_a_robot_pass_over_them():
    assert picture(play(level("R1> P^ .", dice=[3, 5]), "hide")) == ". P^ R>"


def test_a_robot_whose_hunt_has_ended_is_no_longer_deadly():
    match = play(level("P> R< ."), "step step left left wait")
    assert (picture(match), robot(match).deadly_to) == (". Rv P<", [])
    assert picture(play(match, "wait wait wait step")) == ". P<R> ."
