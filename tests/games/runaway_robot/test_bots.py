from collections import Counter

import pytest

import robotnight
from robotnight.games.runaway_robot.rules.actions import Declare, Flip, Guess, Place
from robotnight.lab.simulation import Plan, simulate
from tests.games.runaway_robot.brute_force import candidates, layouts
from tests.games.runaway_robot.tables import GAME, casual, positions, standard

either_bot = pytest.mark.parametrize("name", ["random", "sharp"])


def choice(name, match, seat, seed=0):
    return robotnight.bot(GAME, name, seed).choose(match.view(seat), match.legal(seat))


@pytest.mark.parametrize(("players", "at_least"), [(2, 0.86), (3, 0.72), (4, 0.60), (5, 0.50)])
def test_sharp_wins_most_standard_deals(players, at_least):
    summary = simulate(Plan(GAME, {"mode": "standard"}, ["sharp"] * players, seed=0), games=200, jobs=1)
    assert summary.sides["players"] >= at_least


@either_bot
def test_a_bot_waits_when_it_is_not_its_turn(name):
    assert choice(name, standard(), 1) is None
    assert choice(name, casual(), 1) is None


@either_bot
def test_a_bot_that_starts_at_the_guessing_names_the_likeliest_number(name):
    for seed in range(10):
        *_, match = positions(2, seed)
        runaways = Counter(layout[2, 0] for layout in layouts(candidates(match.view(1))))
        assert choice(name, match, 1) in [Guess(n) for n, count in runaways.items() if count == max(runaways.values())]


def test_random_may_make_any_placement_and_risks_no_declaration():
    match = casual()
    chosen = {choice("random", match, 0, seed) for seed in range(500)}
    assert chosen == {action for action in match.legal(0) if isinstance(action, Place)}


def test_sharp_leaves_a_flip_to_people_for_a_round_and_wastes_no_helper_on_it():
    match, sharp = standard(Place(8, 1, 1), Place(16, 1, 1)), robotnight.bot(GAME, "sharp")
    first = sharp.choose(match.view(0), match.legal(0))
    assert isinstance(first, Place)
    assert (first.seat, first.slot) != (1, 1)
    match.act(0, first)
    assert sharp.choose(match.view(0), match.legal(0)) is None
    match.act(1, Place(12, 0, 4))
    assert sharp.choose(match.view(0), match.legal(0)) == Flip(1, 1)


def test_sharp_declares_what_its_own_tiles_make_certain():
    match = casual(Place(5, 1, 0))  # It is 1 to 3, and seat 0 has the 1 and the 3.
    assert choice("sharp", match, 0) == Declare(1, 0, 2)


@pytest.mark.parametrize("players", range(2, 6))
def test_sharp_never_declares_wrongly(players):
    for seed in range(5):
        for match in positions(players, seed, mode="casual"):
            for seat in range(players):
                if isinstance(action := choice("sharp", match, seat), Declare):
                    assert match.deal()["rows"][action.seat][action.slot] == action.number
