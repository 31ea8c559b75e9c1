from collections import Counter
from itertools import islice

import msgspec
import pytest

from robotnight.games.sneak_in_the_grass.game import GAME
from robotnight.games.sneak_in_the_grass.rules import odds
from robotnight.games.sneak_in_the_grass.rules.events import Looked
from robotnight.games.sneak_in_the_grass.rules.outlook import outlook
from robotnight.games.sneak_in_the_grass.rules.view import lawn_in
from robotnight.kernel.chance import Chance
from tests.games.sneak_in_the_grass.brute_force import futures
from tests.support.lawns import action, level, play, positions

TRIALS = 400
# The board, the moves that lead to the position, the turn, and its chances: spotted, killed, wins.
BY_HAND = [
    ("R> # P^", "", "wait", (0, 0, 0)),
    ("P> R^", "", "step wait", (1, 1, 0)),
    ("R> . P^", "", "wait", (1 / 2, 1 / 2, 0)),
    ("R> . P^", "", "hide", (1 / 6, 1 / 6, 0)),
    ("R^ . P^", "", "wait", (1 / 2, 0, 0)),
    ("R> . P^ . R<", "", "wait", (3 / 4, 3 / 4, 0)),
    ("R1> . . . P^", "", "wait", (1 - 5 / 6 * 4 / 6 * 3 / 6, 0, 0)),
    ("R1> . P^", "", "wait", (1, 1 - 3 / 6 * 2 / 6, 0)),
    ("R> . . P<", "", "step step", (1 - 3 / 6 * 2 / 6, 1 - 3 / 6 * 2 / 6, 0)),
    # Half the attacks fail. Every new pattern then turns twice in place, sees the player, and needs a 5.
    ("P> R>", "", "attack", (1 / 2 * 4 / 6, 0, 1 / 2)),
    # The second player draws the sentry on with a 1, and it then can't miss the first.
    ("R> . P^ . P^", "", "wait", (1 / 2 + 1 / 2 * 1 / 6, 1 / 2 + 1 / 2 * 1 / 6 * 4 / 6, 0)),
    ("P> W", "step left", "left step", (0, 0, 1)),
]


def words(moves):
    return " ".join(move.get("side", move["type"]) for move in msgspec.to_builtins(moves))


def preview(match, word):
    return GAME.aids.preview(match.view(match.to_act()[0]), match.parse_action(action(word)))


def shown_for(match, turn):
    return next(each for each in preview(match, turn.split()[0]) if words(each.moves) == turn)


def chances(shown):
    return shown.spotted, shown.killed, shown.wins


def frequencies(match, turn, trials=TRIALS):
    """Plays the turn and the rest of the round under many seeds."""
    before, counts = match.view(None), [0, 0, 0]
    seat = before.turn
    for trial in range(trials):
        twin, left = match.redrawn(None, Chance(b"trial", trial)), turn.split()
        while not twin.outcome and twin._state.lawn.round == before.round:
            play(twin, left.pop(0) if left and twin.to_act() == [seat] else "wait")
        after = twin._state  # A view for each trial would take as long again.
        new = after.log[before.logged - after.logged :]
        counts[0] += any(isinstance(event, Looked) and event.seen and event.seat == seat for event in new)
        counts[1] += not after.lawn.players[seat].alive
        counts[2] += bool(twin.outcome and twin.outcome.winners)
    return [count / trials for count in counts]


def agree(shown, found, trials=TRIALS):
    """Within four standard errors, which a true figure misses about once in 15,000. A 0 or a 1 must be met exactly."""
    return all(abs(p - f) <= 4 * (p * (1 - p) / trials) ** 0.5 for p, f in zip(shown, found, strict=True))


@pytest.mark.parametrize(("board", "before", "turn", "expected"), BY_HAND)
def test_the_chances_shown_are_those_worked_out_by_hand_and_met_in_simulation(board, before, turn, expected):
    match = play(level(board), before)
    shown = shown_for(match, turn)
    assert (chances(shown), shown.exact) == (pytest.approx(expected, abs=1e-6), True)
    assert agree(chances(shown), frequencies(match, turn))


def test_a_chance_that_is_wrong_by_one_face_of_the_die_fails_the_simulation():
    found = frequencies(level("R> . P^"), "wait")
    assert [agree((faces / 6, 1 / 2, 0), found) for faces in (2, 3, 4)] == [False, True, False]


def hunted(match, word):
    return any(each.hunting is not None for each in match.view(None).robots)


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("wanted", [hunted, lambda match, word: word == "attack"], ids=["hunt", "attack"])
def test_the_chances_shown_in_shuffled_games_are_met_in_simulation(players, wanted):
    turns = ((m, preview(m, word)[0]) for m, word in positions(players, 8, range(500)) if wanted(m, word))
    risky = list(islice(((match, shown) for match, shown in turns if 0.1 < shown.spotted < 0.9), 2))
    assert len(risky) == 2
    for match, shown in risky:
        assert agree(chances(shown), frequencies(match, words(shown.moves), 250), 250)


def one_by_one(lawn, moves):
    total = [0, 0, 0]
    for chance, future in futures(lawn, moves, most=100_000):
        looks = [event for event in future.happened if isinstance(event, Looked)]
        total[0] += chance * any(look.seen and look.seat == lawn.turn for look in looks)
        total[1] += chance * (not future.players[lawn.turn].alive)
        total[2] += chance * bool(future.outcome and future.outcome.winners)
    return pytest.approx(total, abs=1e-6)


@pytest.mark.parametrize(("players", "robots", "games"), [(1, 12, 12), (2, 12, 4), (4, 6, 3)])
def test_merging_futures_gives_the_same_chances_as_playing_each_one_out(players, robots, games):
    for match, word in positions(players, robots, range(games)):
        shown = preview(match, word)[0]
        assert chances(shown) == one_by_one(lawn_in(match.view(None)), shown.moves)


@pytest.mark.parametrize(("players", "robots", "games"), [(1, 12, 8), (2, 8, 3)])
def test_the_futures_that_a_bot_plays_on_from_are_those_that_the_rules_give(players, robots, games):
    def spread(ends):
        chance_of = Counter()
        for chance, lawn in ends:
            chance_of[*lawn.robots, *(player.alive for player in lawn.players)] += chance
        return dict(chance_of)

    for match, word in positions(players, robots, range(games)):
        lawn, moves = lawn_in(match.view(None)), preview(match, word)[0].moves
        merged = [(each.chance, each.lawn) for each in odds.futures(lawn, moves, most=100_000)]
        assert spread(merged) == pytest.approx(spread(futures(lawn, moves, most=100_000)))


@pytest.mark.parametrize(
    ("board", "before", "turn"),
    [
        ("R^ . P1^ W P0<", "step step wait", "hide"),
        ("R> . P0^ P1^ . R<", "hide hide", "wait"),
        ("R> P1^ . R< . / . . . P0^ .", "", "wait"),
        ("R> . P< / . . P^", "", "step step"),
        (". . . . . . . . R1< / . . . . . . . . # / P> . . . . . . . R1<", "", "step step"),
        (". . . . . . . R1v . / . . . . . . . . . / P> . . . . . . . R1<", "", "step step"),
        ("R3v . P0^ P1^", "hide hide", "wait"),
    ],
)
def test_merging_allows_for_hand_overs_deaths_and_distant_robots(board, before, turn):
    match = play(level(board), before)
    shown = shown_for(match, turn)
    assert chances(shown) == one_by_one(lawn_in(match.view(None)), shown.moves)


def test_with_too_many_futures_the_chances_are_marked_as_estimates():
    match = level("R> . . P0^P1^ . . R< / R> . . . . . R< / . . . R^ . . .")
    lawn, moves = lawn_in(match.view(0)), [match.parse_action(action("wait"))]
    rough, full = outlook(lawn, moves, effort=1), outlook(lawn, moves, effort=10_000)
    assert (rough.exact, full.exact) == (False, True)
    assert chances(rough) == pytest.approx(chances(full), abs=0.15)


def test_a_first_move_is_shown_with_every_way_to_finish_the_turn():
    shown = {words(each.moves): each.path for each in preview(level("P> . R>"), "step")}
    assert list(shown) == ["step step", "step left", "step right", "step attack", "step wait"]
    assert shown["step left"] == [((1, 0), "east"), ((1, 0), "north")]


def test_the_chances_do_not_depend_on_the_dice_to_come():
    assert preview(level("R> . P^", dice=[1]), "wait") == preview(level("R> . P^", dice=[6]), "wait")


def test_taking_back_has_no_chances():
    assert preview(play(level("P> .", take_back=True), "step"), "undo") == []
