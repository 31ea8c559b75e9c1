import pytest

from robotnight import IllegalAction
from tests.support.lawns import level, open_to, picture, play

ONE_MOVE = [
    ("P> .", "step", ". P>"),
    (". P<", "step", "P< ."),
    (". / P^", "step", "P^ / ."),
    ("Pv / .", "step", ". / Pv"),
    ("#P> #", "step", "# #P>"),
    ("P>", "left", "P^"),
    ("P>", "right", "Pv"),
    ("#P^", "left", "#P<"),
    ("#P<", "right", "#P^"),
]
TWO_MOVES = [
    ('P> "', "step", '. "P>'),
    ('"P> "', "step", '" "P>'),
    ('"P> .', "step", '" P>'),
    ('"P>', "left", '"P^'),
    ('"P>', "right", '"Pv'),
    ("P> #", "step", ". #P>"),
    ("#P> .", "step", "# P>"),
    ('"P> #', "step", '" #P>'),
    ('#P> "', "step", '# "P>'),
    ("P>", "hide", "P>"),
    ('"P>', "hide", '"P>'),
    ("#P>", "hide", "#P>"),
]


def clock(match):
    view = match.view(0)
    return view.round, view.moves


@pytest.mark.parametrize(("before", "move", "after"), ONE_MOVE)
def test_a_step_on_the_level_or_a_turn_outside_grass_takes_one_move(before, move, after):
    match = play(level(before), move)
    assert (picture(match), clock(match)) == (after, (1, 1))


@pytest.mark.parametrize(("before", "move", "after"), TWO_MOVES)
def test_grass_climbing_and_hiding_take_the_whole_turn(before, move, after):
    match = play(level(before), move)
    assert (picture(match), clock(match)) == (after, (2, 2))


@pytest.mark.parametrize(
    ("moves", "after"),
    [("step step", ". . P>"), ("step left", ". P^ ."), ("left left", "P< . ."), ("step wait", ". P> .")],
)
def test_a_turn_ends_after_any_two_moves(moves, after):
    match = play(level("P> . ."), moves)
    assert (picture(match), clock(match)) == (after, (2, 2))


def test_waiting_ends_the_turn_and_saves_up_nothing():
    assert clock(play(level("P>"), "wait")) == (2, 2)


@pytest.mark.parametrize(
    ("board", "move", "what"),
    [
        ('P> . "', "step", "Moving in grass"),
        ("P> . #", "step", "Climbing"),
        ("#P> # .", "step", "Climbing"),
        ("P> . .", "hide", "Hiding"),
    ],
)
def test_the_last_move_does_not_pay_for_what_takes_two(board, move, what):
    match = play(level(board), "step")
    assert move not in open_to(match, 0)
    with pytest.raises(IllegalAction, match=f"{what} takes two moves"):
        play(match, move)


def test_players_share_tiles_with_each_other_and_with_robots():
    assert picture(play(level("P> P^R> ."), "step")) == ". P>P^R> ."


def test_the_seats_play_in_order_and_then_the_robots():
    match = level("P^ P^ P^ R1> . .")
    for seat in range(3):
        assert (match.to_act(), picture(match)) == ([seat], "P^ P^ P^ R> . .")
        assert [bool(match.legal(each)) for each in range(3)] == [each == seat for each in range(3)]
        play(match, "wait")
    assert (match.to_act(), picture(match)) == ([0], "P^ P^ P^ . . R>")


@pytest.mark.parametrize(("dead", "order"), [(0, [1, 2, 1, 2]), (1, [0, 2, 0, 2]), (2, [0, 1, 0, 1])])
def test_the_dead_have_no_turn(dead, order):
    match = play(level(" ".join("P^R^" if seat == dead else "#P^" for seat in range(3))), "wait wait wait")
    with pytest.raises(IllegalAction, match="You have been mown down"):
        match.act(dead, {"type": "wait"})
    for seat in order:
        assert match.to_act() == [seat]
        play(match, "wait")
