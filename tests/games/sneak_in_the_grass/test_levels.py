"""The designed levels can be won by their tricks, and the lesson goes as its coach says."""

import pytest

import robotnight
from robotnight.games.sneak_in_the_grass.content.built_in import chapters
from robotnight.games.sneak_in_the_grass.content.presets import PRESETS
from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.actions import Hide, Step, Turn, Wait
from robotnight.lab.playout import play_out

GAME = "sneak-in-the-grass"
LEVELS = chapters()["The front lawn"]
each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.id)

STEP, RIGHT = Step(), Turn("right")
LESSON = [[STEP, STEP], [RIGHT, STEP], [STEP, STEP], [Hide()], [RIGHT, STEP], [STEP, RIGHT], [STEP, STEP], [STEP]]


def played(level, name, seed=0):
    match = robotnight.Match(GAME, 1, seed, {"level": level, "max_rounds": 40})
    play_out(match, [robotnight.bot(GAME, name, seed)])
    return match


def logged(match, kind):
    return [event for event in match.view(0).log if isinstance(event, kind)]


def lesson(turns):
    match = robotnight.Match(GAME, 1, 0, PRESETS["lesson"].options, PRESETS["lesson"].deal)
    for turn, moves in enumerate(turns, 1):
        assert match.view(0).round == turn
        for move in moves:
            match.act(0, move)
    return match


def test_there_are_ten_levels_for_one_player_that_fit_a_phone():
    assert len({level.id for level in LEVELS}) == len(LEVELS) == 10
    for level in LEVELS:
        assert len(level.deal.board) <= 6
        assert len(level.deal.board[0]) <= 9
        assert (len(level.deal.players), level.deal.dice) == (1, ())


@each_level
def test_sharp_wins_the_level(level):
    assert played(level.id, "sharp").outcome.winners == [0]


@each_level
def test_rush_mostly_loses_the_level(level):
    assert sum(bool(played(level.id, "rush", seed).outcome.winners) for seed in range(11)) <= 5


@pytest.mark.parametrize(
    "level", ["behind-its-back", "keep-your-distance", "count-to-four", "long-grass", "traffic-jam"]
)
def test_good_timing_needs_no_dice(level):
    assert logged(played(level, "sharp"), events.Looked) == []


@pytest.mark.parametrize(("level", "how"), [("lie-low", "hide"), ("out-of-reach", "climb_up")])
def test_sharp_makes_the_move_that_the_level_teaches(level, how):
    assert how in [move.how for move in logged(played(level, "sharp"), events.PlayerMoved)]


def test_sharp_attacks_from_behind():
    assert logged(played("from-behind", "sharp"), events.Attacked)


def test_sharp_lures_the_sentry_off_the_warhead():
    assert any(look.seen for look in logged(played("over-here", "sharp"), events.Looked))


def test_the_lesson_is_won_in_eight_turns_with_one_roll():
    match = lesson(LESSON)
    assert match.outcome.reason == "warhead"
    assert logged(match, events.Looked) == [events.Looked(robot=1, seat=0, needed=3, die=4, seen=False)]


def test_the_lessons_wall_hides_the_learner_on_the_second_turn():
    match = lesson(LESSON[:2])
    assert events.RobotMoved(0, (1, 3), "north") in match.view(0).log
    assert match.view(0).players[0].at == [1, 0]
    assert logged(match, events.Looked) == []


def test_hiding_in_the_lesson_saves_a_second_roll():
    assert len(logged(lesson(LESSON[:4]), events.Looked)) == 1
    assert len(logged(lesson([*LESSON[:3], [Wait()]]), events.Looked)) == 2


def test_the_lessons_warhead_is_picked_up_on_the_fifth_turn():
    assert [lesson(LESSON[:turns]).view(0).carrier for turns in (4, 5)] == [None, 0]


@pytest.mark.parametrize("turns", range(len(LESSON)))
def test_a_learner_who_dawdles_can_still_win_the_lesson(turns):
    match = lesson([*LESSON[:turns], [Wait()]])
    play_out(match, [robotnight.bot(GAME, "sharp", 0)])
    assert match.outcome.winners == [0]


def test_players_that_a_level_has_no_place_for_share_its_origin():
    players = robotnight.Match("sneak-in-the-grass", 3, options={"level": "lie-low"}).view(None).players
    assert len(players) == 3
    assert players[0] == players[1] == players[2]
