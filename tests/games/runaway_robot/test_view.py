"""Who knows what: views, hints, previews and redraws. The table is the one drawn in test_rules.py."""

import msgspec
import pytest

from robotnight import Match
from robotnight.games.runaway_robot.rules.actions import Declare, Flip, Guess, Place
from robotnight.kernel.chance import Chance
from robotnight.kernel.conformance import seen_by
from tests.games.runaway_robot.brute_force import can_be, candidates, layouts
from tests.games.runaway_robot.tables import GAME, SIMPLE, STANDARD, casual, positions, standard, to_the_guessing
from tests.support.matches import played


def numbers(view):
    return [[slot.number for slot in row] for row in view.rows]


def preview(match, place):
    return [(each.numbers, each.chance) for each in match.game.aids.preview(match.view(0), place).answers]


def test_a_seat_sees_its_own_row_and_hand_and_no_other():
    view = standard().view(1)
    assert (numbers(view), view.hand, view.reveal) == ([[None] * 5, [2, 6, 11, 13, 19]], [12, 14, 16, 17], None)


def test_a_spectator_sees_no_tile():
    view = standard().view(None)
    assert (numbers(view), view.hand, view.seen, view.hand_sizes) == ([[None] * 5] * 2, [], [], [5, 4])


def test_the_board_crosses_out_ones_own_tiles_played_helpers_and_flipped_robots():
    match = standard(Place(8, 1, 1), Place(16, 1, 1), Flip(1, 1))
    assert match.view(0).seen == [1, 3, 4, 5, 6, 8, 9, 10, 15, 16, 18, 20]
    assert match.view(None).seen == [6, 8, 16]


def test_a_guess_is_secret_until_the_last_is_in():
    right, wrong = (played(to_the_guessing(standard()), Guess(number)) for number in (7, 2))
    assert [seen_by(right, seat) for seat in (1, None)] == [seen_by(wrong, seat) for seat in (1, None)]
    assert (right.view(0).guess, wrong.view(0).guess) == (7, 2)


def test_the_end_shows_everything_to_everyone():
    view = played(to_the_guessing(standard()), Guess(7), Guess(2)).view(None)
    assert (view.phase, numbers(view), view.reveal.runaway, view.reveal.guesses) == (
        "over",
        STANDARD["rows"],
        7,
        [7, 2],
    )


def test_a_wrong_declaration_shows_the_hands_too():
    view = casual(Declare(1, 0, 3)).view(None)
    assert (view.reveal.hands, view.reveal.guesses, view.log[-1].right) == (SIMPLE["hands"], [None, None], False)


def test_hints_use_the_viewers_own_tiles_and_the_order_of_a_row():
    hints = standard(Place(5, 1, 1), hints=True).view(0).hints  # Seat 0 can't see 2 6 7 11 12 13 14 16 17 19.
    assert hints.rows[0] == [[1], [3], [9], [15], [18]]
    assert hints.rows[1][:3] == [[2, 6], [6, 7], [7, 11, 12, 13, 14, 16]]
    assert hints.runaway == [2, 6, 7, 11, 12, 13, 14, 16, 17, 19]


@pytest.mark.parametrize("players", range(2, 6))
def test_hints_are_exactly_what_still_fits(players):
    for match in list(positions(players, 1, hints=True))[::3]:
        for view in (match.view(None), match.view(1)):
            spots = candidates(view)
            hinted = [each for row in [*view.hints.rows, [view.hints.runaway]] for each in row]
            assert hinted == [[n for n in spots[spot] if can_be(spots, spot, [n])] for spot in spots]


def test_without_hints_a_preview_leaves_the_deducing_to_the_player():
    assert preview(standard(), Place(5, 1, 0)) == [
        ([2], None),
        ([6, 7], None),
        ([11], None),
        ([12, 13, 14, 16, 17, 19], None),
    ]


def test_a_preview_keeps_to_the_robots_earlier_clues():
    match = standard(Place(8, 1, 1), Place(12, 0, 0))  # a circle
    assert [numbers for numbers, _ in preview(match, Place(5, 1, 1))] == [[], [6], [11], [16]]


def test_with_hints_a_preview_gives_each_answers_chance():
    # The lowest of five tiles out of ten is the first in 126 of 252 ways, the next in 70, then 35, 15, 5 and 1.
    assert preview(standard(hints=True), Place(5, 1, 0)) == [
        ([2], 126 / 252),
        ([6, 7], 105 / 252),
        ([11], 15 / 252),
        ([12, 13], 6 / 252),
    ]


def test_a_preview_on_ones_own_robot_is_certain():
    assert preview(standard(hints=True), Place(5, 0, 2)) == [([], 0), ([], 0), ([9], 1), ([], 0)]


def test_only_a_placement_has_a_preview():
    match = casual()
    assert match.game.aids.preview(match.view(0), Declare(1, 0, 2)) is None


@pytest.mark.parametrize("mode", ["standard", "casual", "expert"])
@pytest.mark.parametrize("players", range(2, 6))
def test_a_redrawn_deal_played_from_the_start_looks_the_same_to_the_seat(players, mode):
    """Stronger than comparing the two states, which would miss a secret worked into a field that both share."""
    chance = Chance(bytes(16))
    for match in positions(players, 4, mode=mode, hints=True):
        for seat in (None, 0, players - 1):
            twin = match.redrawn(seat, chance)
            again = Match(GAME, players, 0, match.options, twin.deal())
            for given in match.to_record().inputs:
                guessed = isinstance(given.action, Guess)
                again.act(given.seat, Guess(twin.view(given.seat).guess) if guessed else given.action)
            assert seen_by(again, seat) == seen_by(match, seat)
            assert all(seen_by(again, other) == seen_by(twin, other) for other in range(players))


def test_a_redraw_changes_every_secret_and_nothing_that_the_seat_holds():
    match, chance = Match(GAME, 3, 0), Chance(bytes(16))
    deals = [match.redrawn(0, chance).deal() for _ in range(20)]
    for field in ("rows", "hands"):
        assert [len({deal[field][seat] for deal in deals}) > 5 for seat in range(3)] == [False, True, True]
        assert {deal[field][0] for deal in deals} == {match.deal()[field][0]}
    assert len({deal["runaway"] for deal in deals}) > 5


def test_a_redraw_reaches_every_runaway_that_fits():
    match, chance = to_the_guessing(standard()), Chance(bytes(16))
    fitting = {layout[2, 0] for layout in layouts(candidates(match.view(0)))}
    assert {match.redrawn(0, chance).deal()["runaway"] for _ in range(100)} == fitting != {7}


def test_a_redraw_changes_another_seats_guess():
    match, chance = played(to_the_guessing(standard()), Guess(7)), Chance(bytes(16))
    assert len({match.redrawn(1, chance).view(0).guess for _ in range(20)}) > 5


def test_the_log_tells_each_public_move():
    log = casual(Place(8, 1, 1), Place(16, 1, 1), Flip(1, 1), Declare(1, 0, 2)).view(None).log
    assert msgspec.to_builtins(log)[1:] == [
        {"type": "placed", "by": 1, "seat": 1, "slot": 1, "helper": 16},
        {"type": "flipped", "by": 0, "seat": 1, "slot": 1, "number": 6},
        {"type": "declared", "by": 0, "seat": 1, "slot": 0, "number": 2, "right": True},
    ]


def test_a_lost_game_tells_how_many_robots_the_clues_left_for_whoever_guessed_wrong():
    match = to_the_guessing(standard(hints=True))
    runaway, left = match.deal()["runaway"], match.view(1).hints.runaway
    won = match.copy()
    for seat, number in enumerate((runaway, next(each for each in left if each != runaway))):
        match.act(seat, Guess(number))
        won.act(seat, Guess(runaway))
    assert match.view(0).reveal.doubts == [0, len(left)]
    assert won.view(0).reveal.doubts == [0, 0]
