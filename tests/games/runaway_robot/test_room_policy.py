import pytest
from msgspec.structs import replace

from robotnight.games.runaway_robot.room_policy import ROOM_POLICY
from robotnight.games.runaway_robot.rules.actions import Declare, Flip, Guess, Place
from robotnight.games.runaway_robot.rules.view import Hints
from robotnight.kernel.room_policy import Progress
from tests.games.runaway_robot.tables import casual, positions, standard, to_the_guessing
from tests.support.matches import played

TABLES, PREDICTIONS = ROOM_POLICY.tables, ROOM_POLICY.predictions


@pytest.mark.parametrize(("mode", "helpers"), [("standard", 9), ("casual", 10)])
@pytest.mark.parametrize("players", [2, 4])
def test_progress_depends_only_on_how_many_helpers_have_been_played(mode, helpers, players):
    expected = [*(Progress("asking", done, helpers) for done in range(helpers)), Progress("guessing")]
    for seed in range(12):
        for match in positions(players, seed, mode=mode, hints=True):
            view = match.view(None)
            asked = sum(len(slot.clues) for row in view.rows for slot in row)
            assert TABLES.progress(view) == expected[asked]


def every_robot_declared():
    rows = casual().deal()["rows"]
    match = casual()
    for seat, row in enumerate(rows):
        for slot, number in enumerate(row):
            match.act(1 - seat, Declare(seat, slot, number))
    return match


def test_progress_does_not_tell_that_the_guessing_came_early():
    view = every_robot_declared().view(None)
    assert (view.phase, TABLES.progress(view)) == ("guessing", Progress("asking", 0, 10))


def test_the_score_counts_wrong_guesses_and_then_robots_not_flipped():
    match = to_the_guessing(standard(Place(20, 0, 2), Place(16, 0, 2), Flip(0, 2)))
    score = TABLES.score(played(match, Guess(7), Guess(8)).view(None))
    assert list(score.items()) == [("wrong guesses", 1), ("robots not flipped", 9)]


def test_a_wrong_declaration_is_a_wrong_guess_for_everyone():
    assert TABLES.score(casual(Declare(1, 0, 1)).view(None))["wrong guesses"] == 2


def test_a_watcher_picks_from_the_robots_that_are_not_in_plain_sight():
    choices = PREDICTIONS.choices(standard(Place(20, 0, 2)).view(None))
    assert choices == [str(number) for number in range(1, 20)]


def test_a_watcher_can_guess_until_the_last_player_has():
    match = played(to_the_guessing(standard()), Guess(7))
    assert "7" in PREDICTIONS.choices(match.view(None))
    view = played(match, Guess(8)).view(None)
    assert (PREDICTIONS.choices(view), PREDICTIONS.came_true(view)) == ([], ["7"])


def test_nobody_guesses_once_the_public_board_shows_one_robot():
    assert PREDICTIONS.choices(every_robot_declared().view(None)) == []
    assert PREDICTIONS.choices(replace(standard().view(None), hints=Hints([7], []))) == []
