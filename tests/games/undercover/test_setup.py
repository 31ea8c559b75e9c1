from math import ceil

import pytest

from robotnight import Match
from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.role_counts import race_counts, stealth_counts
from tests.support.gardens import GAME, MODES

COOP = {"mode": "stealth-coop", "robots": 7}
TEAMS = {"mode": "stealth-competitive", "robots": 7}


def test_in_an_arena_race_every_seat_is_a_human_with_a_second_ball_from_16_pieces():
    for players in range(2, 31):
        cast = race_counts(players, Options(robots=10), None)
        assert (cast.humans, cast.robots, cast.balls) == (players, 10, 1 if players < 6 else 2)


@pytest.mark.parametrize("mode", MODES[1:])
def test_in_the_arena_a_third_are_officers_and_so_is_an_assassin_left_over_from_the_teams(mode):
    for players in range(3, 31):
        cast = stealth_counts(players, Options(mode=mode))
        odd = mode == "stealth-competitive" and (players - players // 3) % 2
        assert (cast.officers, cast.people) == (players // 3 + odd, players)


def test_the_default_crowd_keeps_the_arena_between_10_and_60_pieces():
    casts = [race_counts(players, Options(), lanes) for players in range(2, 31) for lanes in (None, 10)]
    casts += [stealth_counts(players, Options(mode=mode)) for players in range(3, 31) for mode in MODES[1:]]
    assert all(10 <= cast.pieces <= 60 and cast.robots for cast in casts)


def test_on_the_ground_a_quarter_are_humans_or_a_tenth_officers_and_a_fifth_assassins():
    for players in range(10, 61):
        race = race_counts(players, Options(place="ground"), 10)
        coop, teams = (stealth_counts(players, Options(mode=mode, place="ground")) for mode in MODES[1:])
        assert (race.humans, race.heats) == (players // 4, ceil(players / 10))
        assert (coop.officers, coop.assassins) == (players // 10, players // 5)
        assert (teams.people, teams.assassins) == (coop.people, players // 10 * 2)
        assert race.pieces == coop.pieces == teams.pieces == players


@pytest.mark.parametrize(("officers", "assassins", "balls"), [(3, 1, 2), (2, 2, 2), (2, 3, 3), (1, 3, 4), (1, 9, 4)])
def test_only_officers_carry_balls_and_they_have_two_to_four(officers, assassins, balls):
    match = Match(GAME, officers + assassins, 1, COOP | {"officers": officers, "garden": "hundred-square"})
    carried = [(piece.role, piece.balls) for piece in match.view(None).pieces if piece.balls or piece.role]
    assert carried == [("officer", balls)] * officers


def test_the_teams_are_of_one_size():
    match = Match(GAME, 6, 1, TEAMS)
    assert sorted(match.view(seat).me.team for seat in range(2, 6)) == ["foxglove", "foxglove", "hemlock", "hemlock"]


@pytest.mark.parametrize(
    ("players", "options", "why"),
    [
        (1, {}, "players: .* 2 to 30"),
        (31, {}, "players: .* 2 to 30"),
        (2, {"mode": "stealth-coop"}, "players: .* 3 to 30"),
        (9, {"place": "ground"}, "players: .* 10 to 60"),
        (61, {"place": "ground"}, "players: .* 10 to 60"),
        (2, {"robots": 7}, "players: .* 3 to 30"),
        (11, {"robots": 50}, "players: .* 2 to 10"),
        (3, {"mode": "tag"}, "options.mode: .* is not one of race"),
        (3, {"garden": "moon"}, "options.garden: there is no garden moon. .* hundred-square"),
        (3, {"robots": 59}, "options.robots"),
        (3, {"cards": 0}, "options.cards"),
        (3, {"reach": 0}, "options.reach"),
        (3, {"alive_percent": 101}, "options.alive_percent"),
        (3, {"tap_seconds": -1}, "options.tap_seconds"),
        (10, COOP | {"robots": 0}, "options: robots must be at least 1"),
        (3, COOP | {"robots": 58}, "options: robots and officers leave no room"),
    ],
)
def test_a_bad_option_is_named(players, options, why):
    with pytest.raises(ValueError, match=why):
        Match(GAME, players, 1, options)


@pytest.mark.parametrize(
    ("options", "deal", "why"),
    [
        (COOP, {"cards": ["joker"]}, "deal.cards: there is no card joker"),
        (COOP, {"cards": ["moss", "moss"]}, "deal.cards: a card is listed twice"),
        (COOP, {"holds": []}, "deal.holds: it lists 0, and this game has 10 pieces"),
        (COOP, {"cards": ["moss"], "holds": [1] * 10}, "deal.holds: the cards are numbered 0 to 0"),
        (COOP, {"people": [0, 1]}, "deal.people: it lists 2, and this game has 3"),
        (COOP, {"people": [0, 1, 1]}, "deal.people: they must be different pieces"),
        (COOP, {"people": [0, 1, 10]}, "deal.people: .* from 0 to 9"),
        (COOP, {"starts": []}, "deal.starts: it lists 0"),
        (COOP, {"starts": [{"at": [-1, 0], "facing": "east"}] * 10}, r"deal.starts: \[-1, 0\] is not a tile"),
        (COOP, {"teams": ["hemlock"] * 2}, "deal.teams: it lists 2, and this game has 0"),
        (TEAMS, {"teams": ["hemlock"]}, "deal.teams: it lists 1, and this game has 2"),
        (TEAMS, {"teams": ["red", "blue"]}, r"deal.teams\[0\]"),
        (COOP, {"learner": 3}, "deal.learner"),
        ({"robots": 7}, {"starts": []}, "deal.starts: in a race each piece starts in its own lane"),
    ],
)
def test_a_bad_deal_is_named(options, deal, why):
    with pytest.raises(ValueError, match=why):
        Match(GAME, 3, 1, options | {"garden": "hundred-square"}, deal)
