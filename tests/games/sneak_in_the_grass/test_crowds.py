"""How `sharp` plays alone against many mowers."""

import pytest

import robotnight
from robotnight.games.sneak_in_the_grass.bots.crowd import choice
from robotnight.games.sneak_in_the_grass.bots.crowd.falls import falls_of
from robotnight.games.sneak_in_the_grass.bots.crowd.worths import worth_of
from robotnight.games.sneak_in_the_grass.bots.forecast import Scene
from robotnight.games.sneak_in_the_grass.bots.goals import goal_of
from robotnight.games.sneak_in_the_grass.bots.poses import pose_graph
from robotnight.games.sneak_in_the_grass.bots.solver.lines import plainest_turns, played
from robotnight.games.sneak_in_the_grass.bots.solver.patrols import Patrol
from robotnight.games.sneak_in_the_grass.bots.values import value_tables
from robotnight.games.sneak_in_the_grass.rules.actions import Step
from robotnight.games.sneak_in_the_grass.rules.board import board_of
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn, Player, Robot
from robotnight.games.sneak_in_the_grass.rules.odds import futures, odds
from robotnight.games.sneak_in_the_grass.rules.options import Options
from robotnight.games.sneak_in_the_grass.rules.view import lawn_in
from robotnight.lab.playout import play_out
from tests.support.lawns import FACINGS, GAME


def brutal(seed, rounds=200):
    return robotnight.Match(GAME, 1, seed, {"robots": 12, "max_rounds": rounds})


def in_round(number, rows, player, warhead, carrier, robots):
    """Each robot is four characters: its column, row, facing and pattern. A fifth is its count of steps."""
    robots = [
        Robot((int(x), int(y)), FACINGS[way], int(pattern), count=int(*count))
        for x, y, way, pattern, *count in robots.split()
    ]
    return Lawn(board_of(rows), Options(max_rounds=200), [player], robots, warhead, carrier, number, 0, 2, {}, [])


@pytest.mark.parametrize(("seed", "carrier", "hunters"), [(0, None, 0), (1, 0, 0), (2, None, 4)])
def test_the_fast_plan_gives_each_pose_the_worth_that_the_plain_one_does(seed, carrier, hunters):
    lawn = lawn_in(brutal(seed).view(0))
    lawn.carrier = carrier
    for index in range(hunters):
        lawn.sight(index, 0)
    goal = goal_of(lawn)
    fast = [worth_of(Patrol.on(lawn), goal, *pose) for pose in pose_graph(lawn.board).poses]
    assert fast == pytest.approx(value_tables(Scene.of(lawn, 0), goal)[-1], abs=0.005)


@pytest.mark.parametrize("seed", range(4))
def test_a_turn_falls_as_the_rules_say_whether_or_not_it_rolls_a_die(seed):
    lawn = lawn_in(brutal(seed).view(0))
    for moves in plainest_turns(lawn):
        lived = [way for way in futures(lawn, moves, 8) if way.lawn.players[0].alive]
        assert [(fall.chance, fall.player, fall.patrol) for fall in falls_of(lawn, moves)] == [
            (way.chance, way.lawn.players[0], Patrol.on(way.lawn)) for way in lived
        ]


def test_sharp_keeps_out_of_a_corner_where_a_hunt_would_catch_it_a_step_from_home():
    rows = ('.."##."".', '"....#.#.', '.""..""..', '.....#.""', '......"##', '#.".".#..')
    robots = "03>1 10>3 34v1 75>1 24v1 02^4 63v2 43^41 55^4 21v3 80<2 31^42"
    lawn = in_round(112, rows, Player((5, 1), "north", (6, 0)), (5, 1), 0, robots)
    cornered = played(lawn, [Step()]).after
    cornered = played(cornered, choice.turn_in_a_crowd(cornered)).after
    assert all(odds(cornered, moves, 600).killed > 0.5 for moves in plainest_turns(cornered))
    assert choice.turn_in_a_crowd(lawn) != [Step()]


def test_sharp_does_not_tire_of_waiting_and_step_into_a_mowers_reach():
    rows = ('".""".#".', '"#.."#...', '#"#....".', '..#".....', '#""....#.', '...#.."..')
    robots = "31>1 54<1 71^5 03v3 50^5 81<6 43<1 25>1 10>5 61<6 45>3 05<6"
    lawn = in_round(69, rows, Player((1, 2), "south", (6, 4)), (1, 3), None, robots)
    exposed = played(lawn, [Step()]).after
    assert odds(exposed, choice.turn_in_a_crowd(exposed), 600).killed > 0.3
    assert choice.turn_in_a_crowd(lawn) != [Step()]


def test_sharp_walks_to_a_lure_that_is_several_turns_away(monkeypatch):
    def is_home_by_round_35():
        match, bot = brutal(1008), robotnight.bot(GAME, "sharp", 0)
        while match.outcome is None and match.view(0).round <= 35:
            match.act(0, bot.choose(match.view(0), match.legal(0)))
        return bool(match.outcome and match.outcome.winners)

    assert is_home_by_round_35()
    monkeypatch.setattr(choice, "MOST_STIRS", 0)
    assert not is_home_by_round_35()


def test_sharp_plays_on_to_the_last_round_of_a_game_too_short_to_win():
    match = brutal(3, rounds=3)
    play_out(match, [robotnight.bot(GAME, "sharp", 0)])
    assert match.outcome.reason == "out_of_rounds"
