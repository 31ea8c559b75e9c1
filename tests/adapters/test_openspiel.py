import pickle
import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import robotnight.adapters.openspiel
from tests.support.packs import SAMPLES

TABLE, LAWN = "robotnight_runaway_robot", "robotnight_sneak_in_the_grass"
GAMES = [
    TABLE,
    f"{TABLE}(players=3,mode=casual,hints=True)",
    f"{LAWN}(max_rounds=4)",
    f"{LAWN}(players=2,robots=12,max_rounds=2)",
]


def decisions(state, seed=0):
    """Plays at random, pausing wherever a player is to move."""
    dice = random.Random(seed)
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        if not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))


def dealt(name, seed=0):
    return next(decisions(pyspiel.load_game(name).new_initial_state(), seed))


def known_to(state, player):
    return (
        state.current_player(),
        state.legal_actions(player),
        state.information_state_string(player),
        state.information_state_tensor(player),
        state.observation_string(player),
        state.observation_tensor(player),
    )


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=8, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_a_player_cannot_tell_a_resampled_state_from_the_true_one(name):
    sampler, others_could = random.Random(1).random, False
    for state in decisions(dealt(name)):
        for player in range(state.num_players()):
            twin = state.resample_from_infostate(player, sampler)
            assert known_to(twin, player) == known_to(state, player)
            assert twin.history() == []
            others_could |= str(twin) != str(state)
    assert others_could == name.startswith(TABLE)


def test_resampling_makes_every_unseen_tile_the_runaway_about_as_often():
    state, sampler = dealt(TABLE), random.Random(1).random
    twins = (state.resample_from_infostate(0, sampler) for _ in range(500))
    counts = Counter(twin._position.match.deal()["runaway"] for twin in twins)
    assert set(counts) == set(range(1, 21)) - set(state._position.match.view(0).seen)
    assert 25 < min(counts.values()) <= max(counts.values()) < 75


def test_a_resampled_state_survives_pickling():
    twin = dealt(TABLE).resample_from_infostate(0, random.Random(1).random)
    twin.apply_action(twin.legal_actions()[0])
    assert str(pickle.loads(pickle.dumps(twin))) == str(twin)


def searcher(game, simulations):
    chance = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, chance), 1.0, simulations, random_state=chance)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, chance.random))
    return bot


@pytest.mark.parametrize("name", [TABLE, f"{LAWN}(max_rounds=3)"])
def test_ismcts_plays_a_whole_game(name):
    state = dealt(name)
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(), 1.0, 8)
    while not state.is_terminal():
        action = random.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)
    assert set(state.returns()) in ({0}, {1})


def test_ismcts_finds_the_move_that_brings_the_warhead_home():
    state, sharp = dealt(f"{LAWN}(robots=1,max_rounds=30)"), robotnight.bot("sneak-in-the-grass", "sharp", 1)
    while not state.is_terminal():
        match, numbers = state._position.match, state._position.encoding.numbers
        if state.is_chance_node():
            state = state.child(5)
        else:
            last_choice, state = state, state.child(numbers[sharp.choose(match.view(0), match.legal(0))])
    wins = [action for action in last_choice.legal_actions() if last_choice.child(action).returns() == [1]]
    assert len(wins) < len(last_choice.legal_actions())
    assert searcher(state.get_game(), 40).step(last_choice) in wins


def test_each_die_is_a_chance_node_that_decides_what_happens():
    state = dealt(f"{LAWN}(robots=12)")
    while not state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    assert state.chance_outcomes() == [(face, 1 / 6) for face in range(6)]

    def settled(face):
        child = state.child(face)
        while child.is_chance_node():
            child.apply_action(face)
        return child.observation_string(0)

    assert settled(0) != settled(5)


def test_openspiels_learning_environment_runs_an_episode():
    env = rl_environment.Environment(TABLE, players=3)
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
    assert step.rewards in ([0, 0, 0], [1, 1, 1])


def test_a_pack_is_a_parameter():
    game = pyspiel.load_game(TABLE, {"pack": str(SAMPLES / "runaway-robot" / "faces.csv")})
    assert next(decisions(game.new_initial_state()))._position.match.content != dealt(TABLE)._position.match.content


@pytest.mark.parametrize(
    ("name", "error", "message"),
    [
        (f"{TABLE}(mood=easy)", pyspiel.SpielError, "Available parameters are: hints, mode, pack, players"),
        (f"{TABLE}(mode=easy)", ValueError, "simple, standard"),
        (f"{TABLE}(players=1)", ValueError, "2 to 5 players"),
        (f"{LAWN}(max_rounds=0)", ValueError, "options.max_rounds"),
        ("robotnight_undercover", pyspiel.SpielError, LAWN),
    ],
)
def test_a_bad_parameter_is_answered_with_the_good_ones(name, error, message):
    with pytest.raises(error, match=message):
        pyspiel.load_game(name)


@pytest.mark.parametrize(("action", "message"), [(230, "from 0 to 229"), (200, "every Helper has been placed")])
def test_a_refused_action_changes_nothing(action, message):
    state = dealt(TABLE)
    before = str(state), state.history()
    with pytest.raises(ValueError, match=message):
        state.apply_action(action)
    assert (str(state), state.history()) == before
