import contextlib

import pytest

from robotnight import IllegalAction, Match
from robotnight.games.undercover.rules import actions
from robotnight.games.undercover.rules.actions import Ask, Bet, Follow, Go, Step, Tap, Throw
from tests.support.gardens import GAME, START, assassin, card, officer, race, robot, stealth
from tests.support.refusals import refuses

LONG = "1 " * 30
NO_SUCH = [-1, -10, 10, 2**63, 10**30]


@pytest.mark.parametrize(
    "action", [Step("north"), Step("east"), Step("west"), Go((0, 1)), Go((1, 5)), Go((0, 32)), Go((0, 10**30))]
)
def test_a_racer_cannot_go_backwards_sideways_or_beyond_the_finish(action):
    race(LONG).act(0, Go((0, 2))).to(50).refuses(0, action, "only go forwards")


def test_there_is_no_tapping_or_asking_in_a_race():
    scene = race(LONG).to(START)
    scene.refuses(0, Tap(), "Your role can't tap")
    scene.refuses(0, Ask(1), "Only an Officer")


def test_pieces_and_tiles_that_do_not_exist_are_refused():
    scene = stealth(officer(0, 0), assassin(9, 9)).to(START).act(0, Throw(1)).wait(10)
    scene.refuses(0, Throw(None), "Aim at someone")
    for number in NO_SUCH:
        scene.refuses(0, Throw(number), "Aim at someone")
        scene.refuses(0, Ask(number), "You can ask someone in play")
        scene.refuses(0, Go((3 * number, 0)), "not a tile")
        scene.refuses(1, Bet(number), "Bet on someone")


@pytest.mark.parametrize(
    "action",
    [
        {"type": "go", "to": [1]},
        {"type": "go", "to": [0.5, 1]},
        {"type": "step", "facing": "up"},
        {"type": "throw", "piece": True},
        {"type": "throw"},
        {"type": "follow", "speed": 2},
    ],
)
def test_a_malformed_action_is_refused(action):
    race(LONG).to(START).refuses(0, action, "^action")


@pytest.mark.parametrize("action", [actions.Begin(), actions.Shook(1, True), actions.Asked(), actions.Finish()])
def test_the_grounds_actions_are_refused_in_the_arena(action):
    race(LONG).to(START).refuses(0, action, "for a game on real tiles")


@pytest.mark.parametrize("mode", ["race", "stealth-coop"])
def test_the_ground_refuses_the_arenas_actions_the_other_modes_and_players_who_do_not_exist(mode):
    match = Match(GAME, 10, 1, {"place": "ground", "mode": mode})
    for seat in range(10):
        match.act(seat, actions.Ready())
    match.advance(5000)
    thrower = match.deal()["people"][0]
    arena = [Follow(), Step("east"), Go((0, 0)), actions.Stand(), actions.Feint(), Tap(), Ask(1), actions.Away()]
    for action in arena + ([actions.Shook(1, True), actions.Asked()] if mode == "race" else [actions.Finish()]):
        refuses(match, thrower, action, "no part in this game")
    for number in [*NO_SUCH, thrower]:
        refuses(match, thrower, Throw(number), "Name someone else")
        refuses(match, thrower, actions.Shook(number, True), "Name the player|no part")


def test_a_seat_can_act_15_times_a_second_but_can_always_drop_out():
    scene = race(LONG).to(START).act(0, *[Follow()] * 15).wait(9)
    scene.refuses(0, Follow(), "Slow down")
    assert scene.act(1, Follow()).act(0, actions.Away()).wait(1).legal(0, Follow)


def flooded(scene, piece, ticks, *flood):
    for _ in range(ticks):
        for action in flood:
            with contextlib.suppress(IllegalAction):
                scene.act(piece, action)
        scene.wait(1)
    return scene


@pytest.mark.parametrize("flood", [[Step("south")] * 20, [actions.Stand(), Go((0, 30))], [Follow(), Step("south")]])
def test_a_flood_of_steering_is_no_faster_than_asking_once(flood):
    scene = flooded(race(LONG, [card("9")], [0]).act(1, Go((1, 30))), 0, START + 40, *flood)
    assert 0 < scene[0].at[1] <= scene[1].at[1] == 9


def test_a_flood_of_follows_skips_no_wait():
    flood, calm = (race(LONG, [card("1", wait=2)], [0], keep_following=True) for _ in range(2))
    assert flooded(flood, 0, 100, *[Follow()] * 3).view == calm.wait(100).view


def test_a_flood_neither_adds_a_tap_nor_breaks_a_hold():
    scene = stealth(assassin(5, 5), robot(6, 5), by_the_book=True).to(START)
    flooded(scene, 0, 9, Tap(), Step("north"))
    assert (len(scene.me(0).tapped), scene[0].at) == (1, [5, 5])


def test_only_three_steps_can_be_queued():
    assert race(LONG).act(0, *[Step("south")] * 9).wait(100)[0].at == [0, 3]
