"""Unless a test deals its own, the Runaway is 7 and the table is:

seat 0   row 1 3 9 15 18    hand 4 5 8 10 20
seat 1   row 2 6 11 13 19   hand 12 14 16 17     (in Casual, the 19 is in the hand)
"""

import msgspec
import pytest

from robotnight import Match, Outcome
from robotnight.games.runaway_robot.rules.actions import Declare, Flip, Guess, Place
from tests.games.runaway_robot.brute_force import can_be, candidates
from tests.games.runaway_robot.tables import GAME, SIMPLE, casual, positions, standard, to_the_guessing
from tests.support.matches import offered, played
from tests.support.refusals import refuses

A_YELLOW_CIRCLE = (Place(8, 1, 1), Place(16, 1, 1))


def test_any_helper_in_hand_may_go_on_any_robot_even_ones_own():
    every = {Place(helper, seat, slot) for helper in (4, 5, 8, 10, 20) for seat in (0, 1) for slot in range(5)}
    assert set(standard().legal(0)) == every
    assert standard().legal(1) == []


def test_a_placed_helper_leaves_the_hand_answers_in_public_and_passes_the_turn():
    match = standard({"type": "place", "helper": 10, "seat": 1, "slot": 4})
    slot = msgspec.to_builtins(match.view(None))["rows"][1][4]
    assert slot == {"number": None, "face_up": False, "clues": [{"helper": 10, "allows": [18, 19, 20]}]}
    assert (match.view(0).hand, match.to_act()) == ([4, 5, 8, 20], [1])


def test_a_robot_may_be_asked_more_than_once():
    assert [clue.helper for clue in standard(*A_YELLOW_CIRCLE).view(None).rows[1][1].clues] == [8, 16]


@pytest.mark.parametrize(
    ("seat", "action", "why"),
    [
        (1, Place(12, 0, 0), "not your turn"),
        (0, Place(12, 0, 0), "not in your hand"),
        (0, Place(4, 2, 0), "no seat 2"),
        (0, Place(4, -1, 0), "no seat -1"),
        (0, Place(4, 0, 5), "no slot 5"),
        (0, Place(4, 0, -1), "no slot -1"),
        (0, Flip(0, 0), "more than one possible number"),
        (0, Guess(7), "when every Helper has been placed"),
    ],
)
def test_a_refusal_says_why(seat, action, why):
    refuses(standard(), seat, action, why)


@pytest.mark.parametrize("seat", [0, 1])
def test_anyone_may_flip_a_robot_that_the_clues_pin_down_and_it_takes_no_turn(seat):
    match = standard(*A_YELLOW_CIRCLE)
    turn = match.turn()
    match.act(seat, Flip(1, 1))
    slot = match.view(None).rows[1][1]
    assert (slot.number, slot.face_up, match.to_act(), match.turn()) == (6, True, [0], turn)


def test_a_robot_stays_face_down_until_someone_flips_it():
    match = standard(*A_YELLOW_CIRCLE, Place(4, 1, 1))
    assert match.view(0).rows[1][1].number is None
    assert Flip(1, 1) in match.legal(0)


@pytest.mark.parametrize("action", [Place(4, 1, 1), Flip(1, 1)])
def test_a_face_up_robot_is_left_alone(action):
    refuses(standard(*A_YELLOW_CIRCLE, Flip(1, 1)), 0, action, "already face up")


def test_helpers_count_towards_a_flip_once_they_are_played_and_not_while_in_hand():
    match = standard(Place(20, 0, 2), Place(12, 1, 0), Place(8, 1, 0), Place(14, 1, 0))  # 8 to 10, and 8 is played
    refuses(match, 0, Flip(0, 2), "more than one")
    played(match, Place(10, 1, 0))
    assert Flip(0, 2) in match.legal(1)


def test_the_order_of_a_row_counts_towards_a_flip():
    match = standard(Place(5, 0, 1), Place(16, 0, 0), Place(8, 0, 4))  # the second is 1 to 3, and the first is red
    assert offered(match, 0, Flip) == [Flip(0, 0)]


@pytest.mark.parametrize("players", range(2, 6))
def test_a_robot_may_be_flipped_exactly_when_no_other_number_fits_what_is_public(players):
    flips = 0
    for seed in range(12):
        for match in positions(players, seed, mode=("standard", "casual", "expert")[seed % 3]):
            view, rows = match.view(None), match.deal()["rows"]
            if view.phase == "placing":
                spots = candidates(view)
                pinned = [
                    Flip(seat, slot)
                    for seat, row in enumerate(rows)
                    for slot, number in enumerate(row)
                    if not view.rows[seat][slot].face_up
                    and not can_be(spots, (seat, slot), set(spots[seat, slot]) - {number})
                ]
                assert all(offered(match, seat, Flip) == pinned for seat in range(players))
                flips += len(pinned)
    assert flips > 20


@pytest.mark.parametrize("action", [Flip(1, 1), Declare(1, 1, 6), Place(4, 0, 0)])
def test_after_the_last_helper_nothing_is_left_but_to_guess(action):
    refuses(to_the_guessing(casual(*A_YELLOW_CIRCLE)), 0, action, "All that remains is to guess")


def test_everyone_guesses_once_in_any_order():
    match = to_the_guessing(standard())
    assert (match.to_act(), match.legal(1)) == ([0, 1], [Guess(number) for number in range(1, 21)])
    match.act(1, Guess(3))
    assert (match.to_act(), match.outcome) == ([0], None)
    refuses(match, 1, Guess(7), "already in")


@pytest.mark.parametrize("mode", ["simple", "standard", "casual", "expert"])
@pytest.mark.parametrize("players", range(2, 6))
def test_two_right_guesses_win_for_everyone_but_expert_needs_them_all(mode, players):
    start = to_the_guessing(Match(GAME, players, 0, {"mode": mode}))
    runaway, needed = start.deal()["runaway"], players if mode == "expert" else 2
    assert start.view(None).needed == needed
    for right in range(players + 1):
        match = played(start.copy(), *[Guess(runaway % 20 + 1)] * (players - right), *[Guess(runaway)] * right)
        won, lost = Outcome([*range(players)], "players", "caught"), Outcome([], "runaway", "escaped")
        assert match.outcome == (won if right >= needed else lost)


def test_nothing_can_be_done_after_the_end():
    refuses(played(to_the_guessing(standard()), Guess(7), Guess(7)), 0, Guess(7), "game is over")


def test_a_right_declaration_flips_the_robot_and_takes_no_turn():
    match = casual()
    match.act(1, Declare(0, 3, 15))
    assert (match.view(None).rows[0][3].number, match.to_act(), match.outcome) == (15, [0], None)
    refuses(match, 1, Declare(0, 3, 15), "already face up")


def test_a_wrong_declaration_loses_at_once():
    assert casual(Declare(1, 0, 3)).outcome == Outcome([], "runaway", "wrong_declaration")


def test_a_declared_robot_counts_towards_a_flip():
    match = casual()
    match.act(1, Declare(0, 1, 3))
    match.act(0, Declare(1, 0, 2))
    assert offered(match, 0, Flip) == [Flip(0, 0)]  # below 3, and the 2 is in another row


def test_nobody_declares_their_own_robot():
    refuses(casual(), 0, Declare(0, 0, 1), "another player's")


@pytest.mark.parametrize("mode", ["simple", "standard", "expert"])
def test_only_casual_has_declarations(mode):
    refuses(Match(GAME, 2, 0, {"mode": mode}), 0, Declare(1, 0, 2), "only in a Casual game")


def test_with_no_robot_left_face_down_the_helpers_are_laid_out_and_the_guessing_starts():
    match = casual(Place(4, 0, 0))
    for seat, row in enumerate(SIMPLE["rows"]):
        for slot, number in enumerate(row):
            match.act(1 - seat, Declare(seat, slot, number))
    view = match.view(None)
    assert (view.phase, view.hand_sizes, match.to_act()) == ("guessing", [0, 0], [0, 1])
    assert view.laid_out == [5, 8, 10, 12, 14, 16, 17, 19, 20]
    assert set(range(1, 21)) - set(view.seen) == {7}
