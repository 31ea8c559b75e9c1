from robotnight.games.undercover.room_policy import room_policy
from robotnight.games.undercover.rules.actions import Ask, Tap, Throw
from robotnight.games.undercover.rules.options import Options
from robotnight.kernel.room_policy import Progress
from tests.support.gardens import START, assassin, officer, race, robot, stealth

POLICY = room_policy(Options())
TRACK = "1 " * 20


def suspects(scene):
    return [int(piece) for piece in POLICY.predictions.choices(scene.view)]


def test_a_racer_who_has_thrown_is_no_choice_and_the_last_one_closes_the_betting():
    scene = race(TRACK).to(START)
    assert suspects(scene) == list(range(10))
    assert suspects(scene.act(0, Throw(5)).wait(20)) == list(range(1, 10))
    assert suspects(scene.act(1, Throw(6)).wait(1)) == []


def test_the_choices_change_only_with_a_tick():
    scene = race(TRACK).to(START)
    assert suspects(scene) == suspects(scene.act(0, Throw(5))) != suspects(scene.wait(1))

    scene = stealth(officer(6, 0), assassin(2, 0), robot(3, 0))
    scene.until(lambda: scene.legal(1, Tap) and scene[1].shaking == 2)
    scene.act(1, Tap()).until(lambda: Ask(2) in scene.legal(0))
    assert suspects(scene) == suspects(scene.act(0, Ask(2))) != suspects(scene.wait(1))


def test_there_is_no_bet_where_every_piece_is_a_person():
    assert suspects(race(TRACK, humans=10, robots=0)) == []


def test_an_officer_and_a_piece_that_was_struck_are_no_choice_but_a_bet_on_an_assassin_stands():
    scene = stealth(officer(0, 0), assassin(8, 0), robot(16, 0)).to(START)
    assert suspects(scene) == list(range(1, 10))
    scene.act(0, Throw(1)).wait(20).act(0, Throw(2)).wait(20)
    assert suspects(scene) == list(range(3, 10))
    assert POLICY.tables.progress(scene.view) == Progress("hunting", 1, 2)
    scene.until(lambda: scene.outcome, patience=2500)
    assert POLICY.predictions.came_true(scene.view) == ["1", "9"]


def test_the_best_size_gives_way_to_the_options():
    assert [room_policy(Options(robots=robots)).tables.best_size for robots in (None, 0, 55)] == [8, 10, 5]
