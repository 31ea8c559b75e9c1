"""Playing a puzzle: guesses, questions and hints."""

import msgspec
import pytest

from robotnight import IllegalAction, Match
from robotnight.games.runaway_robot.rules.actions import Flip, Guess, Hint, Place
from robotnight.games.runaway_robot.rules.puzzles.making import RECIPES
from robotnight.games.runaway_robot.rules.reasons import Case, LeftOver, Mistake, Note, Question
from robotnight.lab.transcript import transcript
from tests.support.paper_room import PaperRoom

# Missing: 5, 8, 13, 15.   A (red) < B (6 to 10) < C (hexagon)
EASY = {"runaway": 13, "rows": [[5, 8, 15]], "hands": [[]], "clues": [[1, 0, 0], [2, 0, 1], [3, 0, 2]]}
# Missing: 5, 8, 13, 15.   A (red) < B (6 to 10) < C, with a Helper that asks for a colour.
ASKING = EASY | {"hands": [[6]], "clues": [[1, 0, 0], [2, 0, 1]]}


def easy(**changes):
    return Match("runaway-robot", 1, 0, {"puzzle": "easy"}, EASY | changes)


def asking(**changes):
    return Match("runaway-robot", 1, 0, {"puzzle": "one-question"}, ASKING | changes)


def hint(match, *notes, crossed_out=()):
    match.act(0, Hint(notes, crossed_out))
    return match.view(0).puzzle.hints[-1]


@pytest.mark.parametrize(("number", "reason"), [(13, "caught"), (15, "escaped")])
def test_the_first_guess_ends_it_and_only_then_is_the_chain_shown(number, reason):
    match = easy()
    assert (match.view(0).puzzle.chain, match.view(0).reveal) == ([], None)
    assert [slot.number for slot in match.view(0).rows[0]] == [None] * 3
    match.act(0, Guess(number))
    assert match.outcome.reason == reason
    notes = [step.notes for step in match.view(0).puzzle.chain]
    assert notes == [[Note(1, [8])], [Note(0, [5])], []]


def test_the_right_question_lets_the_runaway_be_named():
    match = asking()
    match.act(0, Place(6, 0, 2))
    hint(match)
    match.act(0, Guess(13))
    assert match.outcome.winners == [0]
    assert "places Helper 6 on row 0, slot 2: it is one of 3, 7, 11, 15, 19" in str(transcript(match.to_record()))


def test_a_wrong_question_loses_and_is_shown_the_answer_that_would_leave_doubt():
    match = asking()
    match.act(0, Place(6, 0, 0))
    assert match.outcome.reason == "wrong_question"
    assert match.view(0).puzzle.miss == Case([5], [13, 15])
    assert [step.tile for step in match.view(0).puzzle.chain if isinstance(step, Question)] == [2]


@pytest.mark.parametrize(
    ("match", "action", "key"),
    [
        (easy, Guess(1), "in_sight"),
        (easy, Place(6, 0, 0), "nothing_to_ask"),
        (easy, Flip(0, 1), "not_in_a_puzzle"),
        (easy, Hint(((5,), (), (), ())), "too_many_notes"),
        (asking, Guess(13), "ask_first"),
        (asking, Place(7, 0, 0), "not_in_hand"),
        (asking, Place(6, 0, -1), "no_such_robot"),
        (lambda: Match("runaway-robot", 2), Hint(), "hint_outside_a_puzzle"),
    ],
)
def test_what_is_refused(match, action, key):
    with pytest.raises(IllegalAction) as refusal:
        match().act(0, action)
    assert refusal.value.key == f"runaway-robot.{key}"


def test_a_hint_is_the_first_step_that_the_notes_do_not_hold():
    assert hint(easy()).notes == [Note(1, [8])]
    assert hint(easy(), (), (8,)).notes == [Note(0, [5])]
    assert isinstance(hint(easy(), (5,), (8,)), LeftOver)


def test_a_hint_minds_what_is_crossed_out():
    assert hint(easy(), crossed_out=(5, 8, 15)) == LeftOver(uses=[], notes=[])


def test_a_hint_points_at_a_wrong_note_and_counts_once_however_often_it_is_given():
    match = easy()
    assert hint(match, (13,)) == hint(match, (13,)) == Mistake(0, uses=[], notes=[])
    assert hint(match, crossed_out=(13,)).tile is None
    assert len(match.view(0).puzzle.hints) == 2


def test_a_lucky_note_counts_as_wrong_so_that_a_hint_tells_no_secret():
    assert hint(asking(), (), (), (15,)) == hint(asking(), (), (), (13,)) == Mistake(2, uses=[], notes=[])


@pytest.mark.parametrize("grade", RECIPES)
@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_lead_to_the_end_and_each_is_new(grade, seed):
    match, given = Match("runaway-robot", 1, seed, {"puzzle": grade}), []
    spots = [(row, slot) for row, slots in enumerate(match.view(0).rows) for slot in range(len(slots))]
    while not isinstance(step := hint(match), LeftOver):
        assert step not in given
        given.append(step)
        if isinstance(step, Question):
            match.act(0, Place(step.helper, *spots[step.tile]))
    assert match.view(0).phase == "guessing"
    assert len(given) >= 5


@pytest.mark.parametrize(
    ("match", "changes", "message"),
    [
        (easy, {"clues": [[1, 0, 0], [2, 0, 1]]}, "the Runaway could be any of 13, 15"),
        (asking, {"hands": [[7]]}, "no question is sure to tell which"),
        (asking, {"clues": EASY["clues"]}, "grade is easy, not one-question"),
        (easy, {"hands": [[6]]}, "the number of tiles in it is 0"),
        (easy, {"clues": [[1, 0, 3]]}, "no slot 3 in row 0"),
        (easy, {"clues": [[1, 0, 0], [2, 0, 0], [3, 0, 0]]}, "has 3, and the most is 2"),
        (easy, {"clues": [[5, 0, 0]]}, "tile 5 is in runaway, rows, hands and clues 2 times"),
        (easy, {"rows": []}, "1 to 3 rows"),
        (easy, {"rows": [[8, 5, 15]]}, "from its smallest number"),
        (easy, {"rows": [[1, 2, 3], [4, 5, 6], [7, 8, 9]], "clues": []}, "16800 ways to fill the rows"),
    ],
)
def test_a_deal_that_is_no_puzzle_of_its_grade_is_refused(match, changes, message):
    with pytest.raises(ValueError, match=message):
        match(**changes)


def test_other_matches_say_nothing_of_puzzles():
    match = Match("runaway-robot", 2)
    assert b"puzzle" not in match.record() + msgspec.json.encode([match.view(0), match.deal()])


def test_a_room_plays_a_puzzle_with_no_bot_and_can_then_go_back_to_the_game():
    room = PaperRoom("Ada").do("Ada", "start", preset="easy").finish().do("Ada", "start", preset="puzzle-hard")
    assert [seat.name for seat in room.state.plays[0].seats] == ["Ada"]
    room.finish().do("Ada", "lobby").do("Ada", "configure", options={"puzzle": None}).join("Ben")
    assert room.do("Ada", "start").state.plays[0].match.players == 2


def test_an_evening_that_follows_a_puzzle_seats_everyone():
    room = PaperRoom("Ada").do("Ada", "start", preset="daily").finish().do("Ada", "lobby")
    room.join("Ben")
    room.do("Ada", "plan_evening", minutes=30).do("Ada", "start")
    assert (room.state.config.game, room.state.plays[0].match.players) == ("runaway-robot", 2)
