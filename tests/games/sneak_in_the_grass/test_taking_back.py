import msgspec
import pytest

from robotnight import IllegalAction, Match
from robotnight.kernel.chance import Chance
from tests.support.lawns import action, level, open_to, picture, play, positions, robot, rolls

UNDO = action("undo")


def standing(match):
    return msgspec.structs.replace(match.view(None), log=[], logged=0), match.to_act(), match.turn()


def refused(match, seat, reason):
    assert "undo" not in open_to(match, seat)
    with pytest.raises(IllegalAction, match=reason):
        match.act(seat, UNDO)


def test_moves_are_taken_back_one_by_one_across_the_robots_moves_to_the_start():
    match, before = level("P> W . . / # # # # / R4> . . .", take_back=True), []
    for word in ("step", "step", "hide", "left", "wait"):
        before.append(standing(match))
        play(match, word)
    while before:
        assert standing(play(match, "undo")) == before.pop()
    refused(match, 0, "No move has been made")


@pytest.mark.parametrize(
    ("board", "word"), [("R> . P^", "left"), ("R^ . P^", "wait"), ("P> R> # R>", "attack")], ids=str
)
@pytest.mark.parametrize("die", [1, 6])
def test_a_move_that_led_to_a_roll_stands_whatever_was_rolled(board, word, die):
    refused(play(level(board, dice=[die, 1], take_back=True), word), 0, "die has been rolled")


def test_moves_after_a_roll_are_taken_back_only_as_far_as_the_roll():
    match = play(level("R> . P> .", take_back=True), "left right undo")
    assert picture(match) == "R> . P^ ."
    refused(match, 0, "die has been rolled")


def test_taking_back_does_not_bring_a_second_roll_in_the_turn():
    assert rolls(play(level("R> . P> .", take_back=True), "left right undo right")) == [(4, 6)]


def test_a_certain_sighting_can_be_taken_back():
    match = play(level("P> R>", take_back=True), "step")
    assert robot(match).hunting == 0
    assert robot(play(match, "undo")).deadly_to == []


def test_a_player_takes_back_only_their_own_last_move_even_after_their_turn():
    match = play(level("P> . P>", take_back=True), "step step")
    refused(match, 1, "someone else's")
    refused(play(match, "left"), 0, "someone else's")
    match.act(1, UNDO)
    match.act(0, UNDO)
    assert (picture(match), match.to_act()) == (". P> P>", [0])


@pytest.mark.parametrize(("board", "moves"), [("P> W", "step left left step"), ("P> R>", "step wait")])
def test_nothing_is_taken_back_after_the_end(board, moves):
    refused(play(level(board, take_back=True), moves), 0, "over")


def test_detours_that_were_taken_back_change_no_die():
    for seed in range(8):
        straight, winding = (level("R> . . . / . . . P^", seed=seed, take_back=True) for _ in range(2))
        play(winding, "left left undo undo right undo")
        assert rolls(play(winding, "step")) == rolls(play(straight, "step")) != []


def test_a_move_that_can_be_taken_back_shows_nothing_of_the_dice():
    tried = 0
    for match, word in positions(2, 8, range(10), take_back=True):
        seat, twin = match.to_act()[0], match.redrawn(None, Chance(b"other"))
        before = standing(match)
        if "undo" in open_to(play(match, word), seat):
            assert play(twin, word).view(None) == match.view(None)
            match.act(seat, UNDO)
            assert standing(match) == before
            tried += 1
    assert tried > 30


def test_a_record_with_moves_taken_back_replays():
    match = play(level("R1> . . . . / . . . . P^", seed=3, take_back=True), "left undo hide undo step wait")
    assert Match.replay(match.record()).view(0) == match.view(0)


@pytest.mark.parametrize("moves", ["step", "undo step"])
def test_redrawing_changes_the_dice_to_come_and_nothing_that_shows(moves):
    match = play(level("R> . . . / . . . P^", dice=[6], take_back=True), "left" if "undo" in moves else "")
    twins = [match.redrawn(0, Chance(b"seed", count)) for count in range(40)]
    assert all(twin.view(0) == match.view(0) and twin.legal(0) == match.legal(0) for twin in twins)
    assert {rolls(play(twin, moves))[0][1] for twin in twins} == {1, 2, 3, 4, 5, 6}
