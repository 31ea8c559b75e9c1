from robotnight.games.sneak_in_the_grass.room_policy import ROOM_POLICY
from robotnight.kernel.room_policy import Progress
from tests.support.lawns import level, play, positions

TABLES, PREDICTIONS = ROOM_POLICY.tables, ROOM_POLICY.predictions
EARLY = ["home", "lost"]


def calls(match):
    return PREDICTIONS.choices(match.view(None))


def rounds(*numbers):
    return [f"round-{number}" for number in numbers]


def test_progress_is_the_round_whatever_the_board_and_whatever_happens_on_it():
    views = [match.view(None) for match, _ in positions(2, 8, range(12))]
    assert any(not player.alive for view in views for player in view.players)
    assert {(view.round, TABLES.progress(view)) for view in views} == {
        (done + 1, Progress("sneaking", done, 8)) for done in range(8)
    }


def test_the_call_closes_after_three_rounds_and_a_latecomer_names_the_last_round():
    match = play(level("P> . W"), "wait wait")
    assert calls(match) == EARLY
    assert calls(play(match, "wait")) == rounds(6, 7, 8, 9, 10, 11)


def test_the_call_closes_when_the_warhead_is_picked_up():
    assert calls(play(level("P> W"), "step")) == rounds(3, 4, 5, 6, 7, 8)


def test_the_call_closes_when_someone_dies():
    match = play(level("R1> P< # P> . W", dice=[1, 1, 1]), "wait wait")
    assert [player.alive for player in match.view(None).players] == [False, True]
    assert not set(EARLY) & set(calls(match))


def test_nobody_can_call_what_the_round_limit_has_settled():
    assert calls(play(level("P> . W", max_rounds=2), "wait")) == []
    assert calls(play(level("P> . W", max_rounds=8), "wait wait wait")) == rounds(6, 7)


def test_a_win_is_scored_by_its_rounds_and_then_its_losses():
    view = play(level("P> W"), "step left left step").view(None)
    assert list(TABLES.score(view).items()) == [("rounds to win", 2), ("players lost", 0)]
    assert PREDICTIONS.came_true(view) == ["home", "round-2"]


def test_wrecking_every_mower_counts_as_getting_home():
    assert PREDICTIONS.came_true(play(level("P> R> . W"), "attack").view(None)) == ["home", "round-1"]


def test_losing_sooner_is_no_better():
    views = [play(level("P> W", max_rounds=limit), "step" + " wait" * limit).view(None) for limit in (1, 3)]
    assert [TABLES.score(view) for view in views] == [{"players lost": 0}] * 2
    assert PREDICTIONS.came_true(views[1]) == ["lost", "round-3"]
