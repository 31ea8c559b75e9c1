import re
from collections import Counter

import pytest

from robotnight import Match
from robotnight.games.runaway_robot.rules.actions import Place
from tests.games.runaway_robot.tables import GAME, STANDARD
from tests.support.matches import offered

SIMPLE_CHART = ["5-4 5-5", "3-3-3 4-3-3", "3-2-2-2 3-3-2-2", "2-2-2-2-1 2-2-2-2-2"]
STANDARD_CHART = ["5-5 5-4", "4-3-3 3-3-3", "3-3-2-2 3-2-2-2", "2-2-2-2-2 2-2-2-2-1"]
CHARTS = {
    "simple": SIMPLE_CHART,
    "casual": SIMPLE_CHART,
    "standard": STANDARD_CHART,
    "expert": ["6-6 4-3", *STANDARD_CHART[1:]],
}
every_table = pytest.mark.parametrize(("mode", "players"), [(mode, n) for mode in CHARTS for n in range(2, 6)])


@every_table
def test_each_seat_gets_the_robots_and_helpers_of_the_chart(mode, players):
    match = Match(GAME, players, 1, {"mode": mode})
    rows = "-".join(str(len(row)) for row in match.view(None).rows)
    hands = "-".join(str(len(match.view(seat).hand)) for seat in range(players))
    assert f"{rows} {hands}" == CHARTS[mode][players - 2]


@every_table
def test_every_tile_is_dealt_once_and_rows_go_upwards(mode, players):
    deal = Match(GAME, players, 2, {"mode": mode}).deal()
    assert sorted([deal["runaway"], *(n for group in deal["rows"] + deal["hands"] for n in group)]) == [*range(1, 21)]
    assert all(list(row) == sorted(row) for row in deal["rows"])


@every_table
def test_turns_go_round_from_seat_0_until_every_helper_is_placed(mode, players):
    match = Match(GAME, players, 3, {"mode": mode})
    for turn in range({"simple": 10, "casual": 10}.get(mode, 7 if (mode, players) == ("expert", 2) else 9)):
        assert match.to_act() == [turn % players]
        match.act(turn % players, offered(match, turn % players, Place)[-1])
    view = match.view(None)
    assert (view.phase, view.hand_sizes, view.laid_out) == ("guessing", [0] * players, [])


def test_the_default_is_standard_without_hints():
    view = Match(GAME, 2).view(0)
    assert (view.mode, view.hints) == ("standard", None)


def test_any_tile_is_as_likely_to_run_away():
    runaways = Counter(Match(GAME, 2, seed).deal()["runaway"] for seed in range(1000))
    assert sum((runaways[number] - 50) ** 2 / 50 for number in range(1, 21)) < 43.8  # chi-squared, p = 0.001


def test_a_given_hand_may_come_in_any_order():
    deal = STANDARD | {"hands": [[20, 4, 10, 5, 8], [12, 14, 16, 17]]}
    assert Match(GAME, 2, deal=deal).view(0).hand == [4, 5, 8, 10, 20]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"runaway": 1}, "deal: tile 1 is in runaway, rows and hands 2 times"),
        ({"runaway": 0}, "deal.runaway:"),
        ({"rows": [[3, 1, 9, 15, 18], [2, 6, 11, 13, 19]]}, "deal.rows[0]:"),
        ({"rows": [[1, 3, 9, 15, 18]]}, "deal.rows: a standard game for 2 players has rows of 5-5"),
        ({"hands": [[12, 14, 16, 17], [4, 5, 8, 10, 20]]}, "deal.hands:"),
        ({"starter": 1}, "`starter`"),
    ],
)
def test_a_deal_that_no_shuffle_could_give_is_refused(change, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Match(GAME, 2, deal=STANDARD | change)
