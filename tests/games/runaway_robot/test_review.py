import pytest

import robotnight
from robotnight import Match
from robotnight.games.runaway_robot.bots import lookahead
from robotnight.games.runaway_robot.rules.actions import Declare, Flip, Guess, Place
from robotnight.games.runaway_robot.rules.state import Placed
from robotnight.lab.playout import play_out
from tests.games.runaway_robot.brute_force import runaway_odds
from tests.games.runaway_robot.tables import GAME, casual, standard, to_the_guessing
from tests.support.matches import played


@pytest.fixture(autouse=True)
def _a_shorter_look(monkeypatch):
    monkeypatch.setattr(lookahead, "DEALS", 256)


def review(match):
    record = match.to_record()
    return match.game.aids.review(list(Match.at_start(record).play(record)))


def odds(match):
    return pytest.approx([runaway_odds(match.view(seat), 7) for seat in (0, 1)], abs=0.0001)


def after(match, steps):
    return standard(*(given.action for given in match.to_record().inputs[:steps]))


@pytest.fixture(scope="module")
def wasteful():
    """A flip at step 3, and then every Helper goes on the same robot."""
    return played(to_the_guessing(standard(Place(8, 1, 1), Place(16, 1, 1), Flip(1, 1))), Guess(7), Guess(2))


def test_at_the_start_every_tile_out_of_sight_is_as_likely(wasteful):
    assert review(wasteful).start == [0.1, 0.0909]


def test_each_placement_and_flip_has_every_seats_odds_after_it(wasteful):
    moves = review(wasteful).moves
    assert [(each.step, each.move) for each in moves] == list(enumerate(wasteful.view(None).log, start=1))
    assert len(moves) == 10
    for each in moves:
        assert each.odds == odds(after(wasteful, each.step))


def test_a_better_placement_was_legal_and_would_have_raised_the_odds(wasteful):
    improvable = [each for each in review(wasteful).moves if each.better]
    assert improvable
    for each in improvable:
        assert each.better.place == each.master
        assert each.better.odds == odds(played(after(wasteful, each.step - 1), each.better.place))
        assert sum(each.better.odds) > sum(each.odds)


@pytest.mark.parametrize("players", [2, 5])
def test_it_names_masters_own_placements_and_never_faults_them_with_hindsight(players):
    match = Match(GAME, players, 1)
    play_out(match, [robotnight.bot(GAME, "master", seat) for seat in range(players)])
    for each in review(match).moves:
        move = each.move
        assert each.master == (Place(move.helper, move.seat, move.slot) if isinstance(move, Placed) else None)
        assert each.better is None


def test_a_game_lost_on_its_first_move_has_a_review():
    (only,) = review(casual(Declare(1, 0, 3))).moves
    assert (only.step, only.move.right, only.better) == (1, False, None)
