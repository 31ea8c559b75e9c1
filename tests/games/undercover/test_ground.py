"""The people are the first seats: in a race of ten, two Humans; in Stealth, an Officer and then two Assassins."""

import msgspec
import pytest

from robotnight import Match, Outcome
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.room_policy import room_policy
from robotnight.games.undercover.rules.actions import Asked, Begin, Bet, Finish, Ready, Shook, Throw
from robotnight.games.undercover.rules.options import Options
from robotnight.kernel.room_policy import SeatHolder
from tests.support.gardens import GAME, MODES
from tests.support.refusals import refuses

HOUSE = {"spree_seconds": 45, "minutes": 4, "alive_percent": 50}


def gathered(mode="race", players=10, **options):
    people = players // 4 if mode == "race" else players // 10 + players // 5
    deal = {"people": list(range(people)), "cards": ["moss", "daisy"]}
    deal |= {"teams": ["foxglove", "hemlock"]} if mode == "stealth-competitive" else {}
    return Match(GAME, players, 1, {"place": "ground", "mode": mode} | HOUSE | options, deal)


def played(match, *moves):
    """A move is a seat and its action, or a number of seconds that pass."""
    for move in moves:
        if isinstance(move, tuple):
            match.act(*move)
        else:
            match.advance(round(1000 * move))
    return match


def begun(match):
    return played(match, *((seat, Ready()) for seat in match.to_act()), 5)


def stealth(mode="stealth-coop", **options):
    return begun(gathered(mode, **options))


def told(match):
    return [(each.kind, each.piece, each.by, each.role) for each in match.view(None).log]


def test_the_game_begins_five_seconds_after_the_last_player_is_ready():
    match = played(gathered(), *((seat, Ready()) for seat in range(9)), 60)
    assert (match.to_act(), match.view(None).starts) == ([9], None)
    refuses(played(match, (9, Ready()), 4.9), 0, Finish(), "has not begun")
    assert played(match, 0.1).view(None).under_way
    refuses(match, 0, Ready(), "has begun")


def test_once_three_quarters_are_ready_one_of_them_can_begin():
    match = played(gathered(), *((seat, Ready()) for seat in range(7)))
    refuses(match, 0, Begin(), "three quarters")
    refuses(played(match, (7, Ready())), 9, Begin(), "must be ready first")
    assert Finish() in played(match, (0, Begin()), 5).legal(9)


@pytest.mark.parametrize(("seat", "side"), [(1, "human"), (7, "robot")])
def test_the_first_to_finish_wins_a_robot_too(seat, side):
    assert played(begun(gathered()), (seat, Finish()), 2).outcome == Outcome([seat], side, "finish")


def test_whoever_reports_within_two_seconds_of_the_first_shares_the_win():
    match = played(begun(gathered()), (7, Finish()), 1.9, (0, Finish()))
    refuses(match, 7, Finish(), "finished already")
    refuses(played(match, 0.1), 1, Finish(), "over")
    assert match.outcome == Outcome([0, 7], "human", "finish")


def test_each_heat_gets_ready_in_its_turn_and_has_its_winner_while_the_rest_bet():
    match = gathered(players=12)
    assert match.to_act() == [0, 2, 4, 6, 8, 10]
    refuses(begun(match), 1, Finish(), "not in play")
    refuses(match, 0, Throw(1), "in play")
    refuses(match, 0, Bet(2), "Only those who are out")
    assert played(match, (1, Bet(2)), (4, Finish()), 2).to_act() == [1, 3, 5, 7, 9, 11]
    reveal = played(begun(match), (3, Finish()), 2).view(None).reveal
    assert (match.outcome, reveal.finishers) == (Outcome([3, 4], "robot", "finish"), [[4], [3]])
    assert reveal.secrets[1].bets == (2,)


def test_an_abandoned_race_ends():
    assert played(gathered(), 3600).outcome == Outcome([], None, "time")


def test_in_a_race_a_hit_and_a_miss_each_cost_a_ball_and_announce_no_role():
    match = played(begun(gathered()), (0, Throw(5)), (1, Throw(None)))
    assert told(match) == [("hit", 5, 0, None), ("miss", 1, None, None)]
    assert [piece.balls for piece in match.view(None).pieces] == [0, 0, *[1] * 8]
    refuses(match, 0, Throw(1), "no ball left")
    assert Finish() in match.legal(5)


def test_robots_and_assassins_cannot_throw():
    refuses(begun(gathered()), 5, Throw(0), "Your role can't throw")
    for seat in (1, 5):
        refuses(stealth(), seat, Throw(6), "Your role can't throw")


def test_in_stealth_whoever_is_hit_announces_their_role_and_is_out():
    match = played(stealth(), (0, Throw(1)))
    assert (told(match), match.view(None).pieces[1].in_play) == ([("hit", 1, 0, "assassin")], False)
    assert match.legal(1) == [Bet(piece) for piece in range(2, 10)]
    refuses(match, 1, Shook(5, False), "not in play")
    refuses(match, 0, Throw(1), "in play")


@pytest.mark.parametrize(
    ("seat", "report", "alive"),
    [(5, Shook(1, False), True), (5, Shook(1, True), False), (5, Shook(6, True), False), (2, Shook(1, True), True)],
)
def test_only_a_robot_dies_of_a_tap_whoever_it_names_and_it_says_so_only_when_asked(seat, report, alive):
    match = played(stealth(), (seat, report))
    assert (match.view(seat).me.alive, told(match)) == (alive, [])
    played(match, (seat, Asked()))
    assert told(match) == [("yes", seat, None, None) if alive else ("no", seat, None, "robot")]
    assert match.view(None).pieces[seat].in_play == alive


def test_a_tap_counts_even_if_it_is_reported_after_the_assassin_is_out():
    match = played(stealth("stealth-competitive"), (0, Throw(1)), (5, Shook(1, True)), 240)
    assert match.view(None).reveal.kills == {"foxglove": 1, "hemlock": 0}


def test_the_team_with_more_first_taps_wins_and_a_wrong_name_is_nobodys_kill():
    reports = [(3, Shook(2, True)), (3, Shook(1, True)), *((seat, Shook(3, True)) for seat in range(4, 10))]
    match = played(stealth("stealth-competitive"), *reports)
    assert match.outcome == Outcome([2], "hemlock", "no-robot-alive")
    assert match.view(None).reveal.kills == {"foxglove": 0, "hemlock": 1}


def test_the_game_ends_when_no_assassin_is_left():
    assert played(stealth(), (0, Throw(1)), (0, Throw(2))).outcome == Outcome([0], "officers", "no-assassin-left")


@pytest.mark.parametrize(("by_the_book", "seconds"), [(False, 45), (True, 0)])
def test_the_last_ball_even_a_miss_starts_the_spree(by_the_book, seconds):
    match = played(stealth(by_the_book=by_the_book), *[(0, Throw(None))] * 3, 100)
    assert (match.outcome, match.now) == (Outcome([0], "officers", "last-ball"), 1000 * (5 + seconds))


def test_when_time_is_up_the_assassins_win_if_too_few_robots_are_alive():
    match = played(stealth(), *((seat, Shook(1, True)) for seat in range(3, 7)), 300)
    assert (match.outcome, match.now) == (Outcome([1, 2], "assassins", "time"), 245_000)


def test_an_assassin_a_robot_and_a_dead_robot_all_have_the_same_buttons():
    match = played(stealth(), (6, Shook(1, True)))
    for seat in (1, 5, 6):
        shakes = [Shook(other, tapped) for other in range(10) if other != seat for tapped in (False, True)]
        assert match.legal(seat) == [Asked(), *shakes]


@pytest.mark.parametrize("mode", MODES)
def test_everyone_has_a_card_and_a_view_that_differs_only_in_their_own_hand(mode):
    match = begun(gathered(mode))
    for seat in range(10):
        view = match.view(seat)
        assert (view.you, view.me.card) == (seat, match.deal()["holds"][seat])
        assert msgspec.structs.replace(view, you=None, me=None) == match.view(None)


def evening(options, players, rounds):
    """The seats with a special role in each round."""
    policy, badges = room_policy(options), [frozenset()] * players
    for seed in range(rounds):
        chosen = policy.options_for(options, built_in(), [SeatHolder(None, each) for each in badges])
        lawn = {"garden": [[y] * 10 for y in range(2)], "cards": ["moss"]}
        if not options.is_race:
            lawn["starts"] = [{"at": [0, 0], "facing": "east"}] * players
        match = played(Match(GAME, players, seed, chosen, lawn), 10**5)
        view = match.view(None)
        badges = [policy.tally.badges_after(view, match.outcome.reason, seat, each) for seat, each in enumerate(badges)]
        yield {secret.seat for secret in view.reveal.secrets if secret.role != "robot"}


@pytest.mark.parametrize("mode", MODES)
def test_at_school_everyone_has_a_special_role_within_four_rounds(mode):
    for players in range(10, 61):
        assert set().union(*evening(Options(mode, "ground", school=True), players, 4)) == set(range(players))


def test_once_everyone_has_had_a_role_the_queue_starts_again():
    rounds = list(evening(Options("race", "ground", school=True), 12, 8))
    assert set().union(*rounds[4:]) == set(range(12))


@pytest.mark.parametrize("options", [Options(place="ground"), Options(school=True)])
def test_there_is_no_queue_except_for_a_school_on_the_ground(options):
    queued = msgspec.structs.replace(options, owed_a_role=(1,))
    assert room_policy(queued).options_for(queued, built_in(), [SeatHolder(None, frozenset())] * 10).owed_a_role == ()


def test_a_hit_on_someone_who_is_walking_back_is_a_miss():
    match = played(begun(gathered(players=16, garden="long-garden")), (0, Throw(4)), 4, (1, Throw(4)), 1, (1, Throw(4)))
    assert [kind for kind, *_ in told(match)] == ["hit", "miss", "hit"]


def test_a_flood_of_answers_is_one_line_of_news():
    match = played(stealth(), (0, Throw(5)), *[(4, Asked())] * 30, 5, (4, Asked()))
    assert [kind for kind, *_ in told(match)] == ["hit", "yes", "yes"]
    assert match.view(5).pieces[5].blow.kind == "hit"
