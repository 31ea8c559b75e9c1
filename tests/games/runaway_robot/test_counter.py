from collections import Counter
from itertools import islice
from math import factorial, prod

import pytest

from robotnight import Match
from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.tiles import numbers_in, tile_set
from robotnight.games.runaway_robot.rules.view import known_from
from robotnight.kernel.chance import Chance
from tests.games.runaway_robot.brute_force import candidates, layouts
from tests.games.runaway_robot.tables import GAME, positions

MOST_LAYOUTS = 4000
every_count = pytest.mark.parametrize("players", range(2, 6))


def small_positions(players, games, most):
    """Positions from play, each with all the layouts that fit it: a game's last first, until there are too many."""
    for seed in range(games):
        game = list(positions(players, seed, mode=("standard", "casual", "expert", "simple")[seed % 4]))
        for seat in (seed % players, None):
            for match in reversed(game[: 1 - players]):
                view = match.view(seat)
                fitting = list(islice(layouts(candidates(view)), most + 1))
                if len(fitting) > most:
                    break
                yield known_from(view).rows, fitting


def by_spot(rows):
    return {(row, slot): value for row, values in enumerate(rows) for slot, value in enumerate(values)}


@every_count
def test_counts_and_possible_numbers_agree_with_brute_force(players):
    checked = 0
    for rows, fitting in small_positions(players, 12, MOST_LAYOUTS):
        total, counts = counter.count(rows)
        tally = Counter(pair for layout in fitting for pair in layout.items())
        assert total == len(fitting)
        assert by_spot(counts) == {spot: [tally[spot, n] for n in range(21)] for spot in fitting[0]}
        possible = {(spot, n) for spot, tiles in by_spot(counter.possible(rows)).items() for n in numbers_in(tiles)}
        assert possible == set(tally)
        checked += 1
    assert checked >= 30


class Fixed:
    def __init__(self, draw, limit):
        self.draw, self.limit = draw, limit

    def below(self, limit):
        assert limit == self.limit
        return self.draw


@every_count
def test_sampling_gives_each_layout_that_fits_for_exactly_one_draw(players):
    checked = 0
    for rows, fitting in small_positions(players, 12, 150):
        drawn = [by_spot(counter.sample(rows, Fixed(draw, len(fitting)))) for draw in range(len(fitting))]
        assert sorted(sorted(each.items()) for each in drawn) == sorted(sorted(each.items()) for each in fitting)
        checked += 1
    assert checked >= 5


@every_count
def test_before_any_clue_the_count_is_the_number_of_ways_to_deal_the_rows(players):
    view = Match(GAME, players, 0).view(None)
    total, counts = counter.count(known_from(view).rows)
    assert total == factorial(20) // factorial(9) // prod(factorial(len(row)) for row in view.rows)
    assert counts[-1][0][1:] == [total // 20] * 20


def test_rows_that_nothing_fits_have_no_layout():
    rows = [[tile_set([5]), tile_set([3, 4])], [tile_set([1, 2])]]
    assert (counter.count(rows).total, counter.possible(rows)) == (0, [[0, 0], [0]])
    with pytest.raises(ValueError, match="below 0"):
        counter.sample(rows, Chance(bytes(16)))
