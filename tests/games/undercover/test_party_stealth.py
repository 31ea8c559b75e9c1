"""The party style's Stealth. With three seats, seat 0 is the Officer."""

import pytest

from robotnight import IllegalAction
from robotnight.games.undercover.rules.party.tiles import SPOTS, straight_from, true_move
from robotnight.kernel.grid import steps_between
from tests.support.parties import STEALTH, TEAMS, after, beat, choose, lies, own, party, true_to, until_a_kill


def kinds(view):
    return [event.kind for event in view.log]


def robot_in(match):
    people = {match.view(seat).you for seat in range(match.players)}
    return next(each.id for each in match.view(None).pieces if each.id not in people and each.did != "benched")


@pytest.mark.parametrize("seed", range(5))
def test_the_arrows_make_one_tour_of_every_tile(seed):
    tiles, path = party(STEALTH, seed=seed).view(None).tiles, [(0, 0)]
    for _ in SPOTS:
        path.append(true_move(tiles, path[-1]))
    assert (path[-1], set(path)) == (path[0], set(SPOTS))


def test_robots_walk_truly_and_leave_a_shared_tile_one_at_a_time():
    match, shared = party(STEALTH), 0
    while not match.outcome:
        view = beat(match)
        walkers = [each for each in view.pieces if each.did == "walked"]
        assert all(each.at == true_move(view.tiles, each.was) for each in walkers)
        assert len({each.was for each in walkers}) == len(walkers)
        shared += len({each.was for each in view.pieces}) < len(view.pieces)
    assert shared
    assert (view.played, match.outcome.side, match.outcome.reason) == (30, "officers", "time")


def test_only_a_handshake_after_a_false_move_is_a_tap_and_the_next_must_wait_two_beats():
    match, honest_handshakes = party(STEALTH), 0
    for _ in range(10):
        match = after(match, 1, "walk", to=true_to(match, 1))
        honest_handshakes += own(match, 1).shaking is not None
    assert honest_handshakes
    assert not match.view(1).me.taps
    match = until_a_kill(match, 1)
    assert match.view(1).me.taps[0].piece == own(match, 1).shaking
    for _ in range(2):
        tries = [after(match, 1, "walk", to=to) for to in lies(match, 1)]
        assert {len(each.view(1).me.taps) for each in tries} == {1}
        match = tries[0]
    assert match.view(1).me.taps_from == match.view(None).beat


def test_a_torch_follows_its_piece_from_the_beat_on_and_only_lit_pieces_leave_footprints():
    match = party(STEALTH)
    before = match.view(None)
    choose(match, 0, "shine", piece=7)
    assert match.view(None) == before
    for _ in range(4):
        view = beat(match)
        assert (view.torches[0].piece, view.torches[0].at) == (7, view.pieces[7].at)
        for each in view.pieces:
            assert bool(each.prints) == (each.did == "walked" and steps_between(each.at, view.pieces[7].at) <= 2)


def test_a_dead_robot_says_no_and_a_catch_repairs_it_and_the_assassin_comes_back_as_another():
    match = until_a_kill(party(STEALTH), 1)
    victim, old = own(match, 1).shaking, own(match, 1).id
    choose(match, 0, "question", piece=victim)
    assert [(each.piece, each.why) for each in beat(match).bench] == [(victim, "tapped")]
    with pytest.raises(IllegalAction, match="every third beat"):
        choose(match, 0, "question", piece=old)
    choose(match, 0, "aim", piece=old)
    view = beat(match)
    assert kinds(view) == ["no", "catch", "repair"]
    assert (view.log[1].seat, view.players[0].balls, view.pieces[victim].did) == (1, 2, "returned")
    beat(match, 3)
    assert (match.view(1).you, match.legal(1)) == (None, [])
    assert beat(match).began - view.began == 12_000
    assert match.view(1).you not in (None, old, match.view(2).you)
    assert (match.view(None).bench, own(match, 1).seat, match.view(None).pieces[old].seat) == ((), None, None)
    for seat in (2, 1):
        choose(match, 0, "aim", piece=match.view(seat).you)
        end = beat(match)
    assert (match.outcome.reason, end.reveal.alive) == ("catches", end.board.cast.robots)
    officer, killer, _ = end.reveal.stories
    assert (officer.deeds.catches, officer.deeds.found, killer.deeds.kills, killer.deeds.caught) == (3, 1, 1, 2)
    assert (officer.best_catch.kind, killer.boldest_lie.kind) == ("catch", "caught_lie")


def test_a_struck_robot_is_dead_and_an_officer_with_no_ball_gets_one_after_twelve_seconds():
    match = party(STEALTH)
    for _ in range(2):
        choose(match, 0, "aim", piece=robot_in(match))
        view = beat(match)
    assert [each.why for each in view.bench] == ["struck"] * 2
    assert [beat(match).players[0].balls for _ in range(5)] == [0, 0, 0, 1, 1]
    assert beat(match, 23).reveal.alive == view.board.cast.robots - 2


def test_the_team_with_more_kills_than_catches_wins_if_the_officers_do_not():
    match = until_a_kill(party(TEAMS, 4), 3)
    while not match.outcome:
        if match.view(0).players[0].balls:
            choose(match, 0, "aim", piece=robot_in(match))
        view = beat(match)
    assert view.reveal.alive < view.board.alive_needed
    assert (match.outcome.side, match.outcome.winners) == ("hemlock", [3])
    caught = until_a_kill(party(TEAMS), 2)
    caught = after(caught, 0, "aim", piece=own(caught, 2).id)
    caught = after(caught, 0, "aim", piece=own(caught, 1).id)
    assert beat(caught, 30).reveal.teams == {"foxglove": -1, "hemlock": 0}


def test_an_assassin_may_go_up_to_three_tiles_in_a_straight_line():
    match = party(STEALTH)
    x, y = own(match, 1).at
    assert {true_to(match, 1), *lies(match, 1)} == set(straight_from((x, y)))
    for to in [(x + 1, y + 1), (x, y + 4), (-1, y)]:
        with pytest.raises(IllegalAction, match="straight line"):
            choose(match, 1, "walk", to=to)
