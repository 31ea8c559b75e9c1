from collections import Counter
from itertools import product

import pytest

from robotnight import Match
from tests.support.lawns import GAME, deal

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


@pytest.fixture(scope="module")
def deals():
    counts = list(product(range(1, 5), range(1, 13))) * 3
    return [(*count, Match(GAME, count[0], seed, {"robots": count[1]}).deal()) for seed, count in enumerate(counts)]


def ground(dealt, at):
    return dealt["board"][at[1]][at[0]]


def steps(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def test_the_board_is_a_whole_deck_with_two_jokers_nine_wide_and_six_high(deals):
    deck = sorted([rank + suit for rank in RANKS for suit in "SHCD"] + ["joker"] * 2)
    for *_, dealt in deals:
        assert [len(row) for row in dealt["cards"]] == [len(row) for row in dealt["board"]] == [9] * 6
        assert sorted(card for row in dealt["cards"] for card in row) == deck


def test_the_thirteen_clubs_are_grass_and_the_nine_other_court_cards_are_walls(deals):
    for *_, dealt in deals:
        tiles = list(zip((card for row in dealt["cards"] for card in row), "".join(dealt["board"]), strict=True))
        assert {card for card, tile in tiles if tile == '"'} == {rank + "C" for rank in RANKS}
        assert {card for card, tile in tiles if tile == "#"} == {rank + suit for rank in "JQK" for suit in "SHD"}


def test_any_number_of_players_and_robots_get_a_tile_each(deals):
    for players, robots, dealt in deals:
        assert (len(dealt["players"]), len(dealt["robots"])) == (players, robots)
        spots = {dealt["warhead"], *(piece["at"] for piece in dealt["players"] + dealt["robots"])}
        assert len(spots) == 1 + players + robots


def test_the_warhead_and_the_players_may_be_dealt_into_grass_and_robots_only_onto_open_ground(deals):
    assert {ground(dealt, dealt["warhead"]) for *_, dealt in deals} == {".", '"'}
    assert {ground(dealt, each["at"]) for *_, dealt in deals for each in dealt["players"]} == {".", '"'}
    assert {ground(dealt, each["at"]) for *_, dealt in deals for each in dealt["robots"]} == {"."}


def test_players_begin_six_steps_or_more_from_the_warhead_and_three_from_any_robot(deals):
    starts = [(player["at"], dealt) for *_, dealt in deals for player in dealt["players"]]
    assert min(steps(at, dealt["warhead"]) for at, dealt in starts) == 6
    assert min(steps(at, robot["at"]) for at, dealt in starts for robot in dealt["robots"]) == 3


@pytest.mark.parametrize(
    ("pieces", "field", "ways"), [("players", "facing", 4), ("robots", "facing", 4), ("robots", "pattern", 6)]
)
def test_facings_and_patterns_fall_evenly(deals, pieces, field, ways):
    counts = Counter(piece[field] for *_, dealt in deals for piece in dealt[pieces])
    even = counts.total() / ways
    assert len(counts) == ways
    assert all(abs(count - even) < 4 * even**0.5 for count in counts.values())


def test_a_game_has_four_robots_and_each_player_begins_on_their_origin():
    view = Match(GAME, 3, 1).view(0)
    assert len(view.robots) == 4
    assert [player.origin for player in view.players] == [player.at for player in view.players]


def test_a_seed_decides_the_deal():
    assert Match(GAME, 2, 1).deal() == Match(GAME, 2, 1).deal() != Match(GAME, 2, 2).deal()


def test_a_matchs_deal_lays_out_the_same_game_under_another_seed():
    match = Match(GAME, 2, 1)
    assert Match(GAME, 2, 2, deal=match.deal()).view(0) == match.view(0)


def test_a_matchs_deal_and_view_leave_out_the_dice():
    loaded, plain = (Match(GAME, 1, 1, deal=deal("P> W R>", dice=dice)) for dice in ([3, 1], []))
    assert "dice" not in loaded.deal()
    assert loaded.view(0) == plain.view(0)


def test_a_level_may_be_twenty_by_twenty_and_ignore_the_spacing():
    view = Match(GAME, 1, deal=deal("P>R> W" + " ." * 18, *[". " * 20] * 19)).view(0)
    assert (view.players[0].at, view.robots[0].at, view.warhead) == ([0, 0], [0, 0], [1, 0])
