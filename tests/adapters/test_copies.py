"""Games, states and environments are copied for searches, and pickled for other processes."""

import copy
import shutil
import sys

import pyspiel
import pytest
import textarena

import robotnight.adapters.openspiel
import robotnight.adapters.textarena  # noqa: F401
from robotnight.adapters.pettingzoo import runaway_robot_v0, sneak_in_the_grass_v0, undercover_v0
from robotnight.games.undercover.rules.actions import Follow, Stand
from tests.support.copies import DUPLICATES, in_a_fresh_process
from tests.support.packs import SAMPLES

GAMES = ["robotnight_runaway_robot(players=3,mode=casual,hints=True)", "robotnight_sneak_in_the_grass(robots=12)"]


def under_way(game):
    state = game.new_initial_state()
    for _ in range(10):
        state.apply_action(state.legal_actions()[1])
    return state


def told(state):
    return str(state), state.history(), state.move_number(), state.observation_tensor(0), str(state.get_game())


@pytest.mark.parametrize("duplicate", [copy.copy, *DUPLICATES])
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_of_an_openspiel_game_plays_the_same(name, duplicate):
    game = pyspiel.load_game(name)
    assert told(under_way(duplicate(game))) == told(under_way(game))


@pytest.mark.parametrize("duplicate", [copy.copy, *DUPLICATES])
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_of_an_openspiel_state_goes_its_own_way(name, duplicate):
    state = under_way(pyspiel.load_game(name))
    twin, before, action = duplicate(state), told(state), state.legal_actions()[0]
    twin.apply_action(action)
    assert (told(state), told(twin.clone())) == (before, told(state.child(action)))


def test_openspiel_games_and_states_reach_a_fresh_process_with_their_packs(tmp_path):
    pack = tmp_path / "faces, new (2).csv"
    shutil.copy(SAMPLES / "runaway-robot" / "faces.csv", pack)
    games = [*map(pyspiel.load_game, GAMES), pyspiel.load_game("robotnight_runaway_robot", {"pack": str(pack)})]
    pack.unlink()
    pairs = [(game, under_way(game)) for game in games]
    there = in_a_fresh_process(pairs, "[(g.new_initial_state(), s.child(s.legal_actions()[0])) for g, s in subject]")
    for (game, state), (opening, child) in zip(pairs, there, strict=True):
        assert told(child) == told(state.child(state.legal_actions()[0]))
        assert under_way(opening.get_game())._position.match.content == under_way(game)._position.match.content


def test_pettingzoo_environments_reach_a_fresh_process_even_after_a_long_episode():
    envs = [runaway_robot_v0.env(), sneak_in_the_grass_v0.env(), undercover_v0.parallel_env(players=8, ticks=1)]
    for env in envs:
        env.reset(seed=1)
    arena = envs[-1]
    stand, follow = arena.actions.index(Stand()), arena.actions.index(Follow())
    for action in [stand, follow] * 70:
        arena.step(dict.fromkeys(arena.agents, action))
    assert len(arena.match.to_record().inputs) > sys.getrecursionlimit()
    there = in_a_fresh_process(envs, "[env.match.record() for env in subject]")
    assert there == [env.match.record() for env in envs]


@pytest.mark.parametrize("duplicate", DUPLICATES)
@pytest.mark.parametrize("name", ["InhumanConditions-v0", "RunawayRobot-v0"])
def test_a_copy_of_a_textarena_environment_remembers_what_was_said(name, duplicate):
    env = textarena.make(name)
    env.reset(2, 1)
    env.get_observation()
    twin = duplicate(env)
    for each in env, twin:
        each.step("say Well?")
    assert twin.get_observation() == env.get_observation()
    assert twin.is_wrapped_with(textarena.wrappers.LLMObservationWrapper)


def test_a_textarena_environment_reaches_a_fresh_process():
    env = textarena.make("InhumanConditions-v0")
    env.reset(2, 1)
    there = in_a_fresh_process(env, "subject.step('say Well?'), subject.get_observation()")
    assert there == (env.step("say Well?"), env.get_observation())
