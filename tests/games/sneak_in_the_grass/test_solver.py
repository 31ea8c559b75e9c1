"""The solver finds the quickest win that no die can spoil."""

import pytest

from robotnight.games.sneak_in_the_grass.bots.solver.lines import safe_turns, sure_line, sure_turn
from robotnight.games.sneak_in_the_grass.bots.solver.search import fewest_rounds
from robotnight.games.sneak_in_the_grass.research.gambles import can_force
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.options import Deal, Options, RobotStart, Start
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.grid import FACINGS

CORRIDOR = Deal(("....", "####", "...."), (3, 0), (Start((0, 0), "east"),), (RobotStart((0, 2), "east", 3),))


def small_lawn(seed, players, sure_attacks):
    chance = Chance(seed_bytes(seed))
    spots = chance.shuffled((x, y) for x in range(4) for y in range(3))
    rough = {spots.pop(): tile for tile in '#""'}
    deal = Deal(
        board=tuple("".join(rough.get((x, y), ".") for x in range(4)) for y in range(3)),
        players=tuple(Start(spots.pop(), chance.choice(FACINGS)) for _ in range(players)),
        robots=tuple(RobotStart(spots.pop(), chance.choice(FACINGS), 1 + chance.below(6)) for _ in range(2)),
        warhead=chance.choice([*spots, *rough]),
        sure_attacks=sure_attacks,
    )
    return Lawn.dealt(deal, Options())


def by_brute_force(lawn, most):
    """Tries every turn under the real rules."""
    lawns = [lawn]
    while lawns and lawns[0].round <= most:
        later = [turn.after for each in lawns for turn in safe_turns(each)]
        if any(each.outcome for each in later):
            return lawns[0].round
        lawns = list({(*each.players, *each.robots, each.carrier): each for each in later}.values())
    return None


@pytest.mark.parametrize(
    ("players", "sure_attacks", "boards", "most"), [(1, False, 12, 9), (1, True, 10, 7), (2, True, 9, 3)]
)
def test_it_agrees_with_trying_every_turn(players, sure_attacks, boards, most):
    lawns = [small_lawn(seed, players, sure_attacks) for seed in range(boards)]
    found = [fewest_rounds(lawn, most) for lawn in lawns]
    assert found == [by_brute_force(lawn, most) for lawn in lawns]
    assert len(set(found)) > 1


def test_a_line_must_fit_the_round_limit():
    assert len(sure_line(Lawn.dealt(CORRIDOR, Options(max_rounds=4)))) == 4
    assert sure_turn(Lawn.dealt(CORRIDOR, Options(max_rounds=3))) is None


def test_it_gives_up_when_its_effort_is_spent():
    assert fewest_rounds(Lawn.dealt(CORRIDOR, Options()), effort=2) is None


@pytest.mark.parametrize(("lane", "forced"), [("....", True), ("..##", False)])
def test_an_attack_that_can_miss_forces_a_win_only_if_every_miss_does_too(lane, forced):
    """A miss turns the sentry on the warhead into a patrol, which leaves only if it has somewhere to go."""
    robots = (RobotStart((1, 0), "east", 6), *CORRIDOR.robots)
    lawn = Lawn.dealt(Deal((lane, *CORRIDOR.board[1:]), (1, 0), CORRIDOR.players, robots), Options())
    assert (fewest_rounds(lawn), can_force(lawn, 8)) == (None, forced)
