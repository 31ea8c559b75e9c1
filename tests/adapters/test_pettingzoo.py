import random

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, render_test, seed_test

import robotnight
from robotnight.adapters.pettingzoo import runaway_robot_v0, sneak_in_the_grass_v0, undercover_v0
from robotnight.games.runaway_robot.rules.actions import Guess
from robotnight.kernel.chance import Chance, seed_bytes
from tests.support.copies import DUPLICATES
from tests.support.packs import SAMPLES

# PettingZoo excuses its own games with action masks from these, by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably should be"
)

BY_TURNS = [
    (runaway_robot_v0, {}),
    (runaway_robot_v0, {"players": 5, "options": {"mode": "expert"}}),
    (runaway_robot_v0, {"players": 3, "options": {"mode": "casual", "hints": True}}),
    (sneak_in_the_grass_v0, {"max_cycles": 30}),
    (sneak_in_the_grass_v0, {"players": 3, "options": {"take_back": True, "max_rounds": 4}}),
]
AT_ONCE = [
    {"players": 2, "options": {"mode": "race"}, "max_cycles": 40},
    {"players": 4, "options": {"mode": "stealth-coop"}, "max_cycles": 40},
    {"players": 4, "options": {"mode": "stealth-competitive", "know_team": True}, "max_cycles": 40},
]


def allowed(seen):
    return seen["action_mask"].nonzero()[0].tolist()


def same(one, other):
    return all(np.array_equal(one[key], other[key]) for key in ("observation", "action_mask"))


def turns(env, seed=0):
    """Plays at random, pausing before each step, and stops before the finished agents leave."""
    dice = random.Random(seed)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, _, over, cut_short, _ = env.last()
        if over or cut_short:
            return
        yield agent, seen
        env.step(dice.choice(allowed(seen)))


@pytest.mark.parametrize(("module", "settings"), [*BY_TURNS, *((undercover_v0, each) for each in AT_ONCE)])
def test_pettingzoos_own_tests_pass(module, settings):
    api_test(module.env(**settings), num_cycles=200)
    seed_test(lambda: module.env(**settings), num_cycles=100)


@pytest.mark.parametrize("settings", AT_ONCE)
def test_pettingzoos_own_parallel_tests_pass(settings):
    parallel_api_test(undercover_v0.parallel_env(**settings), num_cycles=50)
    parallel_seed_test(lambda: undercover_v0.parallel_env(**settings), num_cycles=20)


@pytest.mark.parametrize("module", [runaway_robot_v0, sneak_in_the_grass_v0, undercover_v0])
def test_pettingzoos_own_render_test_passes(module, capsys):
    render_test(module.env)
    assert capsys.readouterr().out


def test_the_registry_has_the_versioned_names():
    assert str(pettingzoo.make("aec", "robotnight/runaway_robot_v0", players=3)) == "runaway_robot_v0"
    assert pettingzoo.make("parallel", "robotnight/undercover_v0").metadata["name"] == "undercover_v0"


@pytest.mark.parametrize(("module", "settings"), BY_TURNS)
def test_the_mask_is_the_legal_actions(module, settings):
    env = module.env(**settings)
    for agent, seen in turns(env):
        assert {env.actions[number] for number in allowed(seen)} == set(env.match.legal(int(agent[-1])))
        assert not any(allowed(env.observe(other)) for other in env.agents if other != agent)
    assert robotnight.Match.replay(env.match.record()).view(None) == env.match.view(None)


@pytest.mark.parametrize(("module", "settings"), BY_TURNS)
def test_an_observation_stays_the_same_when_all_that_its_agent_cannot_know_is_redrawn(module, settings):
    env, chance, changed = module.raw_env(**settings), Chance(seed_bytes(1)), False
    for _ in turns(env):
        match, truth = env.match, [env.observe(agent) for agent in env.agents]
        for seat in range(match.players):
            env.match = match.redrawn(seat, chance)
            redrawn = [same(env.observe(agent), seen) for agent, seen in zip(env.agents, truth, strict=True)]
            assert redrawn[seat]
            changed |= not all(redrawn)
        env.match = match
    assert changed == (module is runaway_robot_v0)


@pytest.mark.parametrize("settings", AT_ONCE)
def test_an_arena_shows_an_agent_the_same_when_the_others_secrets_are_redrawn(settings):
    env, dice, chance = undercover_v0.parallel_env(**settings, ticks=20), random.Random(1), Chance(seed_bytes(1))
    truth, _ = env.reset(seed=1)
    changed = False
    while env.agents:
        match, seat = env.match, dice.randrange(len(env.agents))
        env.match = match.redrawn(seat, chance)
        redrawn = [same(seen, truth[agent]) for agent, seen in env._observations().items()]
        assert redrawn[seat]
        changed |= not all(redrawn)
        env.match = match
        truth, *_ = env.step({agent: dice.choice(allowed(seen)) for agent, seen in truth.items()})
    assert changed


def test_the_parts_of_an_observation_say_what_the_view_says():
    env = runaway_robot_v0.env()
    for agent, seen in turns(env):
        view, parts = env.match.view(int(agent[-1])), env.parts(seen["observation"])
        slots = [slot for row in view.rows for slot in row]
        assert (parts["hand"].nonzero()[0] + 1).tolist() == view.hand
        assert (parts["numbers"] @ np.arange(1, 21)).tolist() == [slot.number or 0 for slot in slots]
        for row, slot in zip(parts["allowed"], slots, strict=True):
            assert set(row.nonzero()[0] + 1) == set(range(1, 21)).intersection(*(clue.allows for clue in slot.clues))


@pytest.mark.parametrize("seed", range(4))
def test_what_lies_ahead_on_the_lawn_is_at_the_top_of_nearby(seed):
    env = sneak_in_the_grass_v0.env(max_cycles=40)
    for _, seen in turns(env, seed):
        parts, me = env.parts(seen["observation"]), env.match.view(0).players[0]
        across, down = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}[me.facing]
        padded = np.pad(parts["lawn"], ((0, 0), (1, 1), (1, 1)))
        assert parts["nearby"][:, 2, 3].tolist() == padded[:, me.at[1] + down + 1, me.at[0] + across + 1].tolist()


def test_a_seed_deals_the_kernels_match_and_fixes_the_later_ones():
    def records(env):
        return [(env.reset(seed=seed), env.match.record())[1] for seed in (np.int64(7), None, None)]

    first = records(runaway_robot_v0.env())
    assert first == records(runaway_robot_v0.env())
    assert first[0] == robotnight.Match("runaway-robot", 2, 7).record()
    assert len(set(first)) == 3


def test_a_win_pays_one_and_a_bot_can_be_the_partner():
    env, me = runaway_robot_v0.env(bots={0: "sharp"}), robotnight.bot("runaway-robot", "sharp", 1)
    env.reset(seed=1)
    assert env.agents == ["player_1"]
    while not env.terminations["player_1"]:
        assert env.last()[1] == 0
        env.step(env.actions.index(me.choose(env.match.view(1), env.match.legal(1))))
    assert env.last()[1:] == (1, True, False, {"side": "players", "reason": "caught"})


def test_an_arena_is_played_to_its_end_against_bots():
    env = undercover_v0.parallel_env(players=2, bots={1: "sharp"}, ticks=200)
    seen, _ = env.reset(seed=2)
    while env.agents:
        assert env.observation_space("player_0").contains(seen["player_0"])
        seen, rewards, over, cut_short, infos = env.step({})
    assert env.match.outcome.winners == [1]
    assert (rewards, over, cut_short) == ({"player_0": 0}, {"player_0": True}, {"player_0": False})
    assert infos["player_0"]["reason"] == env.match.outcome.reason
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})


def test_an_episode_is_cut_short_after_max_cycles():
    env = runaway_robot_v0.env(max_cycles=2)
    assert len(list(turns(env))) == 4
    assert env.last()[1:] == (0, False, True, {})


def test_an_illegal_action_forfeits_but_in_the_raw_environment_raises():
    env, raw = runaway_robot_v0.env(), runaway_robot_v0.raw_env()
    env.reset(seed=1)
    raw.reset(seed=1)
    env.step(env.actions.index(Guess(1)))
    assert (env.rewards, all(env.terminations.values())) == ({"player_0": -1, "player_1": 0}, True)
    with pytest.raises(robotnight.IllegalAction):
        raw.step(raw.actions.index(Guess(1)))
    assert not any(raw.terminations.values())


@pytest.mark.parametrize("duplicate", DUPLICATES)
@pytest.mark.parametrize("module", [runaway_robot_v0, sneak_in_the_grass_v0, undercover_v0])
def test_an_environment_can_be_sent_to_another_process(module, duplicate):
    env = module.env()
    env.reset(seed=1)
    twin = duplicate(env)
    for each in env, twin:
        each.step(allowed(each.last()[0])[-1])
    assert same(env.last()[0], twin.last()[0])


def test_a_packs_level_shapes_the_observation():
    pack = robotnight.load_pack("sneak-in-the-grass", SAMPLES / "sneak-in-the-grass" / "level.csv")
    (level,) = pack.content["levels"]
    env = sneak_in_the_grass_v0.env(packs=[pack], options={"level": level["id"]})
    env.reset()
    board = env.match.view(None).deal.board
    assert env.parts(env.last()[0]["observation"])["lawn"].shape == (8, len(board), len(board[0]))


@pytest.mark.parametrize(
    ("make", "settings", "message"),
    [
        (runaway_robot_v0.env, {"options": {"mood": "easy"}}, "The options are: mode, hints"),
        (runaway_robot_v0.env, {"options": {"mode": "easy"}}, "simple, standard"),
        (runaway_robot_v0.env, {"mode": "simple"}, "The settings are: .*options.* go in `options`"),
        (runaway_robot_v0.env, {"players": 9}, "2 to 5 players"),
        (runaway_robot_v0.env, {"bots": {1: "genius"}}, "Its bots are: sharp"),
        (runaway_robot_v0.env, {"bots": {2: "sharp"}}, "The seats are 0 to 1"),
        (runaway_robot_v0.env, {"bots": ["sharp"]}, "a name for each seat"),
        (runaway_robot_v0.env, {"bots": {0: "sharp", 1: "sharp"}}, "at least one seat"),
        (runaway_robot_v0.env, {"render_mode": "rgb_array"}, "ansi, human"),
        (runaway_robot_v0.env, {"max_cycles": 0}, "max_cycles: 0"),
        (undercover_v0.parallel_env, {"ticks": 0.5}, "ticks: 0.5"),
        (undercover_v0.parallel_env, {"tick": 1}, "The settings are: .*ticks"),
        (undercover_v0.parallel_env, {"options": {"place": "ground"}}, "must be arena"),
    ],
)
def test_a_bad_setting_is_answered_with_the_good_ones(make, settings, message):
    with pytest.raises(ValueError, match=message):
        make(**settings)


@pytest.mark.parametrize("action", [-1, 230, 1.5, "3", None])
def test_an_action_must_be_a_number_in_the_space(action):
    env = runaway_robot_v0.env()
    env.reset()
    with pytest.raises(ValueError, match="from 0 to 229"):
        env.step(action)


def test_an_unknown_agent_is_answered_with_the_agents():
    env = undercover_v0.parallel_env()
    env.reset()
    with pytest.raises(ValueError, match="The agents are: player_0, player_1"):
        env.step({"player_2": 0})


def test_nothing_can_be_read_before_reset():
    with pytest.raises(AttributeError, match="before reset"):
        runaway_robot_v0.env().last()


def test_an_unknown_version_is_answered_with_the_environments():
    with pytest.raises(ImportError, match="runaway_robot_v0, sneak_in_the_grass_v0, undercover_v0"):
        from robotnight.adapters.pettingzoo import runaway_robot_v9  # noqa: F401
