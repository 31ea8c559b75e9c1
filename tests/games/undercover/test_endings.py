"""Balls in Stealth, and how it is won. The Officers sit first, and then the Assassins."""

import pytest

from robotnight import Outcome
from robotnight.games.undercover.rules.actions import Ask, Bet, Feint, Follow, Step, Tap, Throw
from tests.support.gardens import START, assassin, officer, robot, stealth

TEAMS = {"mode": "stealth-competitive"}


def apart(**options):
    """An Officer with three balls, two Assassins and seven Robots, none within reach of another."""
    return stealth(officer(0, 0), assassin(9, 2), assassin(18, 6), robot(3, 9), **options).to(START)


@pytest.mark.parametrize(("piece", "role"), [(1, "assassin"), (3, "robot")])
def test_a_struck_piece_announces_its_role_and_leaves(piece, role):
    scene = apart().act(0, Throw(piece)).wait(9)
    assert (scene[piece].role, scene[0].balls) == (None, 2)
    assert (scene.wait(1)[piece].role, scene[piece].doing) == (role, "leaving")
    assert scene.told()[-1] == ("hit", piece, 0, role)
    scene.until(lambda: scene[piece].doing == "gone")
    assert 0 in scene[piece].at


def test_at_school_a_piece_leaves_facing_the_way_it_goes():
    scene = apart(school=True).act(0, Throw(1))
    assert (scene.path(1, 1), scene[1].facing, scene[1].backwards) == ([(9, 1)], "north", False)
    scene.refuses(2, Throw(3), "can't point anyone out")


def test_nobody_can_aim_at_an_officer_or_at_a_piece_that_is_leaving_or_has_a_ball_on_its_way():
    scene = stealth(officer(0, 0), officer(9, 0), robot(9, 9), robot(3, 9)).to(START)
    scene.act(0, Throw(2)).wait(10).act(0, Throw(3))
    assert scene.legal(1, Throw) == [Throw(piece) for piece in range(4, 10)]
    for piece in range(4):
        scene.refuses(1, Throw(piece), "Aim at someone else")


def test_an_assassin_has_no_ball_to_throw_or_feint_with_but_an_officer_can_feint():
    scene = apart()
    scene.refuses(1, Throw(3), "Your role can't throw")
    scene.refuses(1, Feint(), "can't fake a throw")
    assert scene.act(0, Feint()).wait(400)[0].swung == START + 1


def test_a_hit_ends_a_handshake_and_whoever_is_leaving_shakes_no_more_hands():
    scene = stealth(officer(0, 0), assassin(9, 9), assassin(9, 5)).to(START).act(0, Throw(1)).wait(5)
    assert scene.act(2, Step("south")).wait(4)[1].shaking == 2
    for _ in range(60):
        assert (scene.wait(1)[1].shaking, scene[2].shaking) == (None, None)


def test_a_robot_that_says_no_while_a_ball_flies_leaves_just_once():
    scene = stealth(officer(5, 4), assassin(5, 2), robot(6, 2)).to(START).act(1, Tap()).act(0, Throw(2), Ask(2))
    assert scene.steps(2, 2) == [(40, (6, 1)), (50, (6, 0))]


def test_whoever_is_out_makes_up_to_three_bets_and_can_take_one_back():
    scene = apart(minutes=1)
    scene.refuses(1, Bet(2), "Only those who are out")
    scene.act(0, Throw(1)).wait(10).refuses(1, Follow(), "You are out")
    assert scene.legal(1) == [Bet(piece) for piece in range(2, 10)]
    scene.refuses(1, Bet(0), "whose role is secret")
    scene.act(1, Bet(2), Bet(3), Bet(4)).refuses(1, Bet(5), "Take one back first")
    assert scene.act(1, Bet(3), Bet(5)).wait(600).view.reveal.secrets[1].bets == (2, 4, 5)


def test_the_game_ends_when_no_assassin_is_left():
    scene = apart().act(0, Throw(1), Throw(2))
    assert (scene.wait(9).outcome, scene.wait(1).outcome) == (None, Outcome([0], "officers", "no-assassin-left"))


def test_the_officers_lose_even_then_if_too_few_robots_are_alive():
    scene = apart(alive_percent=100).act(0, Throw(1), Throw(2), Throw(3)).wait(10)
    assert scene.outcome == Outcome([1, 2], "assassins", "no-assassin-left")


@pytest.mark.parametrize(
    ("options", "spree"), [({"spree_seconds": 7}, 70), ({"spree_seconds": 0}, 0), ({"by_the_book": True}, 0)]
)
def test_the_game_goes_on_for_the_spree_after_the_last_ball_lands(options, spree):
    scene = apart(**options).act(0, Throw(3), Throw(4)).wait(5).act(0, Throw(5)).wait(9)
    assert not scene.view.spree
    scene.refuses(0, Throw(6), "no ball left")
    assert (scene.wait(200).view.tick, scene.outcome) == (START + 15 + spree, Outcome([0], "officers", "last-ball"))


def test_there_is_no_spree_while_another_officer_has_a_ball():
    scene = stealth(officer(0, 0), officer(9, 0), by_the_book=True).to(START).act(0, Throw(2), Throw(3)).wait(20)
    assert (scene[0].balls, scene.view.spree, scene.outcome) == (0, False, None)


def test_the_game_lasts_at_most_its_minutes_spree_or_not():
    assert (scene := apart(minutes=1).wait(700)).outcome == Outcome([0], "officers", "time")
    assert scene.view.tick == START + 600
    assert apart(minutes=1, spree_seconds=99).act(0, Throw(3), Throw(4), Throw(5)).wait(10).view.ends == START + 600


@pytest.mark.parametrize("options", [{"minutes": 0}, {"minutes": 1, "by_the_book": True}])
def test_a_game_with_no_time_limit_is_called_after_20_minutes(options):
    assert apart(**options).view.ends == START + 12_000


@pytest.mark.parametrize(("percent", "side"), [(50, "officers"), (57, "officers"), (58, "assassins")])
def test_the_officers_need_the_alive_percent_and_struck_robots_are_not_alive(percent, side):
    scene = apart(alive_percent=percent, by_the_book=True).act(0, Throw(3), Throw(4), Throw(5)).wait(10)
    assert (scene.view.reveal.alive, scene.outcome.side) == (4, side)


def pairs(robots=3, **options):
    """Assassins 1, 2 and 3 each have a Robot by the hand: 4, 5 and 6. They sit in the seats of those numbers."""
    teams = ["foxglove", "hemlock", "foxglove"]
    assassins = [assassin(6 * place, 8, team=team) for place, team in enumerate(teams)]
    victims = [robot(6 * place + 1, 8) for place in range(3)]
    return stealth(officer(0, 0), *assassins, *victims, robots=robots, minutes=1, **options).to(START)


def test_exactly_half_alive_is_enough_for_the_officers():
    assert pairs(robots=4).act(1, Tap()).act(2, Tap()).wait(600).outcome.side == "officers"


def test_the_game_ends_when_no_robot_is_alive_and_all_assassins_win_together():
    scene = pairs().act(1, Tap()).act(2, Tap()).act(3, Tap()).wait(1)
    assert scene.outcome == Outcome([1, 2, 3, 4, 5, 6], "assassins", "no-robot-alive")


def test_the_team_with_more_kills_wins():
    scene = pairs(**TEAMS).act(1, Tap()).act(2, Tap()).act(3, Tap()).wait(1)
    assert scene.outcome == Outcome([1, 3, 5], "foxglove", "no-robot-alive")
    assert scene.view.reveal.kills == {"foxglove": 2, "hemlock": 1}


def test_a_tie_is_shared_and_a_struck_robot_is_a_kill_only_if_it_was_dead_already():
    scene = pairs(**TEAMS).act(1, Tap()).act(2, Tap()).act(0, Throw(4), Throw(6)).wait(10)
    assert scene.view.reveal.kills == {"foxglove": 1, "hemlock": 1}
    assert scene.outcome == Outcome([1, 2, 3, 4, 5, 6], "assassins", "no-robot-alive")


def test_no_team_wins_if_enough_robots_are_alive():
    assert pairs(**TEAMS).act(1, Tap()).wait(600).outcome == Outcome([0], "officers", "time")


@pytest.mark.parametrize(("know_team", "mates"), [(False, []), (True, [3, 8])])
def test_an_assassin_knows_their_teams_name_and_its_members_only_with_know_team(know_team, mates):
    scene = pairs(know_team=know_team, **TEAMS)
    assert (scene.me(1).team, scene.me(1).mates) == ("foxglove", mates)
    assert (scene.me(0).team, scene.me(0).mates) == (None, [])
