import random
from collections import Counter

import msgspec
import pytest

from robotnight import Match
from robotnight.games.undercover.rules.actions import (
    Away,
    Bet,
    Feint,
    Follow,
    Go,
    Ready,
    Shook,
    Stand,
    Step,
    Tap,
    Throw,
)
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.conformance import seen_by
from tests.support.gardens import GAME, MODES, START, assassin, card, officer, race, robot, stealth

WATCHER = 0


def twins(mode, keep_following):
    """Two matches that differ only in which pieces the people after the watcher play."""
    options = {"mode": mode, "robots": 7, "minutes": 1, "keep_following": keep_following, "garden": "courtyard"}
    deal = Match(GAME, 3, 5, options).deal()
    return [Match(GAME, 3, 5, options, deal | {"people": people}) for people in ([0, 1, 2], [0, 7, 4])]


def first_difference(matches, press):
    """The tick at which the spectator or the watcher can first tell them apart. The watcher throws at piece 1."""
    one, other = matches
    for tick in range(3000):
        for match in matches:
            for seat in (1, 2):
                press(match, seat, tick)
            if tick == 100 and one.options.is_race:
                match.act(WATCHER, Throw(1))
            match.advance(100)
        if one.outcome or other.outcome:
            ends = [msgspec.structs.replace(match.view(None), reveal=None) for match in matches]
            assert tick > 150
            return None if ends[0] == ends[1] and one.outcome and other.outcome else tick + 1
        if any(seen_by(one, viewer) != seen_by(other, viewer) for viewer in (None, WATCHER)):
            return tick + 1
    raise AssertionError("The game did not end.")


@pytest.mark.parametrize("mode", MODES)
def test_a_person_who_only_presses_follow_whenever_they_like_cannot_be_told_from_a_robot(mode):
    whim = random.Random(1)

    def press(match, seat, tick):
        if whim.random() < 0.2:
            match.act(seat, Follow())

    assert first_difference(twins(mode, True), press) is None


@pytest.mark.parametrize("mode", MODES)
def test_nor_can_one_who_must_press_for_each_move_and_does_so_in_time(mode):
    whim = random.Random(1)

    def press(match, seat, tick):
        if not match.view(seat).me.following and (tick % 4 == 0 or whim.random() < 0.3):
            match.act(seat, Follow())

    assert first_difference(twins(mode, False), press) is None


@pytest.mark.parametrize("mode", MODES)
def test_one_stray_step_does_show(mode):
    def press(match, seat, tick):
        if (seat, tick) == (2, 40):
            match.act(seat, next(action for action in match.legal(seat) if isinstance(action, Step)))
            match.act(seat, Follow())

    assert first_difference(twins(mode, True), press) in range(41, 120)


@pytest.mark.parametrize("mode", MODES)
def test_a_robots_every_move_fits_its_own_card(mode):
    for seed, garden in enumerate(["pond", "hundred-square", "courtyard"]):
        match = Match(GAME, 3, seed, {"mode": mode, "robots": 7, "garden": garden, "card_level": "mixed", "minutes": 1})
        holds, checked = match.deal()["holds"], set()
        while not match.outcome:
            match.advance(1000)
            if match.now == 6000 and not match.outcome:
                match.act(0, next(action for action in match.legal(0) if isinstance(action, Throw)))
            checked |= {(each.id, move) for each in match.view(None).pieces if not each.role for move in each.moves}
        assert len(checked) > 9
        assert all("ABCDEF"[holds[piece]] in move.fits for piece, move in checked)
        assert match.view(None).reveal.breaks == []


@pytest.mark.parametrize("mode", MODES[:2])
def test_a_persons_id_start_and_card_are_as_likely_as_any_robots(mode):
    """Among the pieces under cover, sorted by each trait, the last seat's is as often in one third as in another."""
    options = {"mode": mode, "robots": 7, "garden": "hundred-square", "cards": 3}
    ties, thirds = random.Random(0), Counter()
    for seed in range(150):
        match = Match(GAME, 3, seed, options)
        view, holds = match.view(2), match.deal()["holds"]
        hiding = [piece for piece in view.pieces if not piece.role]
        traits = {piece.id: (piece.id, *piece.at, piece.facing, holds[piece.id]) for piece in hiding}
        for trait in range(5):
            order = [piece for *_, piece in sorted((own[trait], ties.random(), piece) for piece, own in traits.items())]
            thirds[trait, int(3 * (order.index(view.you) + ties.random()) / len(order))] += 1
    assert len(thirds) == 15
    assert all(30 <= count <= 70 for count in thirds.values())  # 50, give or take 3.5 standard deviations.


def unseen(match, seat, action):
    others = [None, *(other for other in range(match.players) if other != seat)]
    before = [seen_by(match, other) for other in others]
    match.act(seat, action)
    return [seen_by(match, other) for other in others] == before


@pytest.mark.parametrize("action", [Follow(), Step("south"), Go((0, 4)), Stand(), Feint(), Away()])
def test_nobody_else_sees_a_racers_input_before_the_next_tick(action):
    assert unseen(race("1 " * 9, keep_following=True).to(START + 1).match, 0, action)


@pytest.mark.parametrize("partner", [robot(6, 5), assassin(6, 5), officer(6, 5)])
def test_nobody_else_sees_a_tap_before_the_next_tick(partner):
    assert unseen(stealth(assassin(5, 5), partner).to(START).match, 1, Tap())


def test_nobody_else_sees_a_bet_but_all_see_a_throw():
    scene = stealth(officer(0, 0), assassin(5, 5)).to(START)
    assert not unseen(scene.match, 0, Throw(1))
    assert unseen(scene.wait(10).match, 1, Bet(3))


def on_the_ground(mode, players=20):
    match = Match(GAME, players, 1, {"place": "ground", "mode": mode, "garden": "long-garden", "minutes": 1})
    for seat in match.to_act():
        match.act(seat, Ready())
    match.advance(5000)
    return match


def test_nobody_else_sees_a_handshake_reported():
    match = on_the_ground("stealth-coop", 10)
    assert all(unseen(match, seat, Shook((seat + 1) % 10, seat < 5)) for seat in range(10))


def test_only_its_own_seat_is_shown_a_piece_and_nobody_the_reveal_before_the_end():
    scene = stealth(officer(0, 0), assassin(5, 5)).to(START).act(0, Throw(1)).wait(10)
    assert (scene.view.you, scene.view.me, scene.view.reveal, scene.match.view(1).you) == (None, None, None, 1)
    assert [(piece.id, piece.seat) for piece in scene.view.pieces if piece.seat is not None] == [(0, 0), (1, 1)]


def redrawn_secrets(match, seat):
    """For each piece, the secrets that it has in some redraws. Each redraw must look the same to the seat."""
    chance = Chance(seed_bytes(1), "test")
    redraws = [match.redrawn(seat, chance) for _ in range(40)]
    assert {seen_by(each, seat) for each in redraws} == {seen_by(match, seat)}
    return list(zip(*(each._state.secrets for each in redraws), strict=True))


def varying(secrets):
    return {field for field in secrets[0].__struct_fields__ if len({getattr(each, field) for each in secrets}) > 1}


def test_a_redraw_of_the_arena_changes_all_that_a_seat_cannot_know_and_nothing_of_its_own():
    placed = officer(0, 0), assassin(5, 5), robot(6, 5, card=card("1")), assassin(12, 9)
    scene = stealth(*placed, robots=5, mode="stealth-competitive").to(START).act(1, Tap()).act(0, Throw(3)).wait(10)
    secrets = redrawn_secrets(scene.act(3, Bet(2)).match, 1)
    assert varying(secrets[1]) == set()
    assert varying(secrets[2]) == {"role", "seat", "card", "team", "alive"}
    assert varying(secrets[3]) == {"card", "team"}, "Whoever is caught is named, but their team is not."
    assert {(each.killer, each.bets) for each in secrets[2] + secrets[3]} == {(None, ())}


def test_a_redraw_leaves_a_thrower_human_but_changes_who_plays_them_and_what_comes_next():
    match = race("1 " * 9, humans=3).to(START).act(0, Throw(5)).match
    assert varying(redrawn_secrets(match, None)[0]) == {"seat", "card"}
    futures = [match.redrawn(None, Chance(seed_bytes(seed), "test")) for seed in range(2)]
    for future in futures:
        future.advance(15_000)
    assert seen_by(futures[0], None) != seen_by(futures[1], None)


def test_a_redraw_of_the_ground_changes_roles_but_not_seats():
    match = on_the_ground("stealth-competitive")
    own, other = match.deal()["people"][-2:]
    secrets = redrawn_secrets(match, own)
    assert (varying(secrets[own]), varying(secrets[other])) == (set(), {"role", "card", "team", "alive"})
