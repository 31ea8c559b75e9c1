import pytest

from robotnight import Match
from robotnight.games.undercover.content.advice import Advice, advice, all_advice, most_people
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules.garden import Garden

GARDENS = {garden.id: Garden(garden.rows) for garden in built_in().gardens}
HUNDRED_SQUARE = GARDENS["hundred-square"]


def test_a_class_on_a_hundred_square_races_in_three_heats_and_shakes_hands_with_neighbours_only():
    assert advice(HUNDRED_SQUARE, 28) == Advice(people=28, heats=3, reach=1, tap_seconds=38)
    assert most_people(HUNDRED_SQUARE) >= 28


def test_teams_that_lose_an_odd_assassin_may_tap_sooner():
    assert advice(HUNDRED_SQUARE, 28, teams=True).tap_seconds == 26
    assert advice(HUNDRED_SQUARE, 20, teams=True) == advice(HUNDRED_SQUARE, 20)


def test_more_robots_to_an_assassin_shorten_the_wait():
    assert advice(HUNDRED_SQUARE, 14).tap_seconds < advice(HUNDRED_SQUARE, 10).tap_seconds


def test_a_roomy_garden_keeps_the_reach_of_the_rulebook():
    assert advice(GARDENS["long-garden"], 28).reach == 3


@pytest.mark.parametrize("garden", GARDENS)
def test_reach_shrinks_and_heats_grow_with_the_group(garden):
    advised = all_advice(GARDENS[garden])
    reaches, heats = [each.reach for each in advised], [each.heats for each in advised]
    assert [each.people for each in advised] == list(range(10, 61))
    assert reaches == sorted(reaches, reverse=True)
    assert heats == sorted(heats)


@pytest.mark.parametrize("teams", [False, True])
def test_every_group_has_time_for_three_taps_each(teams):
    assert all(10 <= each.tap_seconds < 60 for each in all_advice(HUNDRED_SQUARE, teams))


def test_the_advised_heats_are_the_ones_that_are_run():
    match = Match("undercover", 28, 1, {"place": "ground"})
    assert match.view(None).board.cast.heats == advice(HUNDRED_SQUARE, 28).heats
