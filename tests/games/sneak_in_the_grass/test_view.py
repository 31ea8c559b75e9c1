import msgspec
import pytest

from robotnight.games.sneak_in_the_grass.rules import events, turns
from robotnight.games.sneak_in_the_grass.rules.dice import RealDice
from robotnight.games.sneak_in_the_grass.rules.state import LOG_KEPT
from robotnight.games.sneak_in_the_grass.rules.view import lawn_in
from tests.support.lawns import action, level, play, positions, robot


@pytest.fixture(scope="module")
def plays():
    """The view before an action, the action, the view after it, and the events between."""
    found = []
    for match, word in [*positions(1, 12, range(14)), *positions(3, 12, range(6))]:
        before, after = match.view(None), play(match, word).view(None)
        found.append((before, match.parse_action(action(word)), after, after.log[before.logged - after.logged :]))
    return found


def watched(tiles):
    return {each.at: each.needed for each in tiles}


def of_kind(log, kind):
    return [event for event in log if isinstance(event, kind)]


def test_a_robot_shows_the_die_needed_on_each_tile_in_its_sight():
    assert watched(robot(level('R> . " # .')).sight) == {(0, 0): 7, (1, 0): 5, (2, 0): 3, (3, 0): 3}


def test_a_robot_shows_its_coming_moves_and_the_worst_die_needed_during_them():
    shown = robot(level("R1> . / . ."))
    assert shown.coming == [((1, 0), "east"), ((1, 0), "south")]
    assert watched(shown.sweep) == {(1, 0): 7, (1, 1): 5, (1, 2): 4}


def test_a_hunter_shows_its_way_to_where_it_saw_the_player():
    assert robot(play(level("R> . . P^", dice=[1]), "left")).coming == [((1, 0), "east"), ((2, 0), "east")]


def test_a_wreck_shows_no_sight_and_no_moves():
    shown = robot(play(level("P> R1> . # R>"), "attack"))
    assert (shown.sight, shown.coming, shown.sweep) == ([], [], [])


def test_every_seat_and_a_spectator_see_the_same():
    match = play(level("R> . P^ P^"), "wait")
    assert match.view(None) == msgspec.structs.replace(match.view(1), seat=None)


def test_every_roll_is_one_that_the_sight_or_the_sweep_showed(plays):
    checked = set()
    for before, _, after, log in plays:
        moved, upset = set(), False
        for event in log:
            if isinstance(event, events.RobotMoved):
                moved.add(event.robot)
            if isinstance(event, events.Looked) and not upset:
                shown = before.robots[event.robot]
                tiles = watched(shown.sweep if event.robot in moved else shown.sight)
                hiding = event.seat == before.turn and log[0].how == "hide"
                hiding |= event.seat != before.turn and before.players[event.seat].hiding
                worst = tiles[tuple(after.players[event.seat].at)] - 2 * hiding
                assert event.needed <= worst if event.robot in moved else event.needed == worst
                checked.add(event.robot in moved)
            upset |= isinstance(event, events.Attacked | events.Died) or getattr(event, "seen", False)
    assert checked == {False, True}


def test_the_robots_make_the_moves_shown_unless_something_upsets_them(plays):
    hunts = 0
    for before, _, _, log in plays:
        moves = of_kind(log, events.RobotMoved)
        upsets = [*of_kind(log, events.Attacked | events.Died), *(e for e in of_kind(log, events.Looked) if e.seen)]
        if moves and not upsets:
            shown = [(index, *pose) for index, each in enumerate(before.robots) for pose in each.coming]
            assert [(move.robot, move.at, move.facing) for move in moves] == shown
            hunts += any(each.hunting is not None for each in before.robots)
    assert hunts > 3


def test_the_lawn_in_a_view_plays_on_as_the_match_does(plays):
    for before, move, after, log in plays:
        dice = [die for event in log for die in (getattr(event, "die", None), getattr(event, "pattern", None)) if die]
        lawn = lawn_in(before)
        turns.play(lawn, move, RealDice(b"", tuple(dice), 0))
        assert lawn.happened == log
        assert (lawn.players, lawn.robots) == (lawn_in(after).players, lawn_in(after).robots)
        assert (lawn.carrier, lawn.round, lawn.turn, lawn.moves) == (
            after.carrier,
            after.round,
            after.turn,
            after.moves,
        )


def test_the_lawn_in_a_view_knows_the_carrier_and_the_origin():
    match = play(level("P> W"), "step left left")
    turns.play(lawn := lawn_in(match.view(0)), match.parse_action(action("step")), RealDice(b"", (), 0))
    assert lawn.outcome.reason == "warhead"


def test_the_log_tells_what_happened_in_order():
    log = msgspec.to_builtins(play(level("R> . W P<", dice=[1]), "step wait").view(0).log)
    assert [event["type"] for event in log] == [
        *("player_moved", "took_warhead", "looked", "player_moved"),
        *("robot_moved", "looked", "robot_moved", "died"),
    ]


def test_the_log_tells_a_climb_from_a_step():
    log = play(level("P> # # ."), "step step wait step").view(0).log
    assert [event.how for event in of_kind(log, events.PlayerMoved)] == ["climb_up", "step", "wait", "climb_down"]


def test_the_log_keeps_the_latest_events_and_counts_them_all():
    view = play(level("R^"), "wait " * LOG_KEPT + "left").view(0)
    assert (len(view.log), view.logged, view.log[-1].how) == (LOG_KEPT, 2 * LOG_KEPT + 1, "left")


def test_the_count_tells_which_events_are_new_even_after_moves_are_taken_back():
    match = play(level("P> . .", take_back=True), "step step")
    known = match.view(0).logged
    view = play(match, "undo undo left").view(0)
    assert [type(each) for each in view.log[known - view.logged :]] == [events.TookBack] * 2 + [events.PlayerMoved]
