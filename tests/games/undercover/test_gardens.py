from collections import Counter

import pytest

from robotnight import Match
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules.garden import Garden
from tests.support.gardens import GAME, card, drawn, with_content

STEALTH = {"mode": "stealth-coop", "robots": 9}
HORSESHOE = Garden(
    drawn("""
    1 . 1
    1 . 1
    1 1 1
    """)
)


def board(players=2, seed=1, deal=None, **options):
    return Match(GAME, players, seed, options, deal).view(None).board


def test_the_default_garden_is_16_by_30_with_each_digit_equally_often():
    rows = board(robots=8).garden
    assert (len(rows[0]), len(rows)) == (16, 30)
    assert Counter(number for row in rows for number in row) == dict.fromkeys(range(10), 48)


def test_the_default_garden_is_laid_from_the_seed():
    assert board(seed=1).garden == board(seed=1).garden != board(seed=2).garden


def test_the_ground_uses_a_hundred_square_whose_last_digits_are_read():
    shown = board(10, place="ground")
    assert [list(row) for row in shown.garden] == [list(range(first, first + 10)) for first in range(1, 100, 10)]
    assert [line.n for line in shown.cards[0].table] == list(range(10))


@pytest.mark.parametrize(("whole", "steps"), [(False, {0: 0, 2: 2, 5: 5}), (True, {10: 10, 12: 12, 22: 22, 35: 35})])
def test_cards_read_the_last_digit_unless_the_garden_says_whole(whole, steps):
    garden = {"id": "own", "title": "Own", "whole": whole, "rows": [[10, 12], [22, 35]]}
    (shown,) = with_content(2, {"garden": "own", "cards": 1}, None, [card("n")], [garden]).view(None).board.cards
    assert {line.n: line.steps for line in shown.table} == steps


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ("1 1 . 1 1", "deal.garden: every tile must be joined"),
        ("1 1 . .\n. . 1 1", "deal.garden: every tile must be joined"),
        ("1 1 1", "deal.garden: a garden needs at least 4 tiles"),
        (". .", "deal.garden: a garden needs at least 4 tiles"),
        ("1 1 1 -1", r"deal.garden\[0\]\[3\]"),
        ("1 " * 61, r"deal.garden\[0\]"),
    ],
)
def test_a_garden_that_cannot_be_played_on_is_refused(rows, why):
    with pytest.raises(ValueError, match=why):
        board(deal={"garden": drawn(rows)})


@pytest.mark.parametrize("options", [{"robots": 8}, STEALTH])
@pytest.mark.parametrize("rows", ["1 2 3 4", "0 0\n0 0", "1\n2 3 4\n. . 5"])
def test_a_tiny_or_ragged_garden_can_be_walked_on(rows, options):
    match = Match(GAME, 3, 1, options, {"garden": drawn(rows)})
    match.advance(20_000)
    assert any(piece.since > 0 for piece in match.view(None).pieces)


def test_a_route_has_one_corner_and_takes_the_longer_leg_first():
    assert Garden(drawn("1 1 1\n" * 3)).route((0, 0), (1, 2)) == [(0, 1), (0, 2), (1, 2)]


def test_a_route_goes_round_a_hole():
    assert HORSESHOE.route((0, 0), (2, 0)) == [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]


def test_a_column_with_a_hole_in_it_is_no_lane():
    assert HORSESHOE.painted_track == ("south", 3, [(0, 0), (2, 0)])


def test_a_painted_garden_is_raced_along_the_way_that_its_digits_vary():
    track = board(garden="hundred-square").track
    assert (track.facing, track.length, track.lanes) == ("east", 10, tuple((0, y) for y in range(10)))
    assert board(deal={"garden": [[y] * 10 for y in range(5)]}).track.facing == "south"


@pytest.mark.parametrize(("robots", "width"), [(8, 16), (14, 16), (15, 17), (58, 60)])
def test_a_laid_garden_widens_until_each_piece_has_a_lane_on_the_first_row(robots, width):
    view = Match(GAME, 2, 1, {"robots": robots}).view(None)
    assert (len(view.board.garden[0]), view.board.cast.heats, view.board.track.length) == (width, 1, 30)
    assert len({piece.spot for piece in view.pieces}) == robots + 2
    assert {(piece.at[1], piece.facing) for piece in view.pieces} == {(0, "south")}


def test_a_painted_garden_races_in_even_heats_that_share_out_the_humans():
    match = Match(GAME, 28, 1, {"place": "ground", "garden": "hundred-square"})
    heats = [[piece for piece in match.view(None).pieces if piece.heat == heat] for heat in range(3)]
    assert [len({tuple(piece.at) for piece in heat}) for heat in heats] == [10, 9, 9]
    assert sorted(sum(match.view(piece.id).me.role == "human" for piece in heat) for heat in heats) == [2, 2, 3]


def tiles_circled(rows, table, piece):
    """Walks a card by the rules alone, until it is somewhere it has been before."""
    tiles = {complex(x, y): n % 10 for y, row in enumerate(rows) for x, n in enumerate(row) if n is not None}
    turns = {"left": -1j, "right": 1j, "straight": 1}
    at, way, stood = complex(*piece.at), {"east": 1, "south": 1j, "west": -1, "north": -1j}[piece.facing], False
    seen, walked = {}, []
    while (at, way, stood) not in seen:
        seen[at, way, stood] = len(walked)
        steps = 1 if stood else table[tiles[at]].steps
        for _ in range(steps):
            while at + way not in tiles:
                way *= turns["left" if tiles[at] % 2 else "right"]
            walked.append(at := at + way)
        way, stood = way * turns[table[tiles[at]].turn], not steps
    return len(set(walked[seen[at, way, stood] :]))


@pytest.mark.parametrize("garden", [None, *(each.id for each in built_in().gardens)])
def test_nobody_under_cover_starts_into_a_loop_of_20_tiles_or_fewer_and_officers_start_on_the_edge(garden):
    for seed in range(12):
        match = Match(GAME, 3, seed, STEALTH | {"garden": garden, "card_level": "mixed"})
        view, holds = match.view(None), match.deal()["holds"]
        assert len({piece.spot for piece in view.pieces}) == 12
        for piece in view.pieces:
            if piece.role == "officer":
                assert len(Garden(view.board.garden).ways_from(piece.spot)) < 4
            else:
                assert tiles_circled(view.board.garden, view.board.cards[holds[piece.id]].table, piece) > 20
