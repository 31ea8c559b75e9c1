"""The options that a lobby chooses for the classic arena, and naming a friend at a catch."""

import msgspec
import pytest

from robotnight import Match
from robotnight.games.undercover.content.advice import advice
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.content.presets import PRESETS
from robotnight.games.undercover.room_policy import room_policy
from robotnight.games.undercover.rules.actions import Go, Ready, Step, Throw
from robotnight.games.undercover.rules.fair import CLASSIC_LOBBY, settled
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.role_counts import stealth_counts
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.conformance import seen_by
from robotnight.kernel.registry import find_game
from robotnight.research.balance import balance_of
from tests.support.gardens import GAME, START, Scene, assassin, card, officer, race, robot, stealth

STEALTH = ["stealth-coop", "stealth-competitive"]


def board(players, **options):
    return Match(GAME, players, 1, CLASSIC_LOBBY | {"mode": "stealth-coop"} | options).view(None).board


@pytest.mark.parametrize("mode", STEALTH)
def test_the_lobby_has_measured_a_fair_game_at_every_size(mode):
    for players in range(3, 31):
        measured = balance_of(find_game(GAME), players, CLASSIC_LOBBY | {"mode": mode}, False)
        assert (measured.players, measured.exact) == (players, True)
        assert 0.35 <= measured.sides["officers"] <= 0.65


def test_teams_change_neither_the_roles_nor_the_settings():
    for players in range(3, 31):
        coop, teams = (Options(mode, **CLASSIC_LOBBY) for mode in STEALTH)
        assert (cast := stealth_counts(players, coop)) == stealth_counts(players, teams)
        assert msgspec.structs.replace(settled(teams, cast), mode=coop.mode) == settled(coop, cast)


def test_the_hosts_own_settings_win_even_when_they_are_the_librarys():
    own = board(30, tap_seconds=22, alive_percent=50, officers=10, robots=20)
    assert (own.options.tap_seconds, own.alive_needed, own.cast.officers) == (22, 10, 10)
    assert board(30).options.tap_seconds > 22


def test_the_wait_follows_the_time_limit():
    assert board(6, minutes=4).options.tap_seconds == 2 * board(6).options.tap_seconds
    advised = advice(Garden(built_in().gardens[0].rows), 28).tap_seconds
    assert [board(28, place="ground", minutes=each).options.tap_seconds for each in (2, 4)] == [advised, 2 * advised]


@pytest.mark.parametrize(("strict", "letters"), [(False, "B"), (True, "")])
def test_under_strict_cover_a_move_by_another_card_lights_no_letter(strict, letters):
    scene = race("1 " * 20, [card("1"), card("2")], [0], strict_cover=strict).act(0, Go((0, 2)))
    scene.until(lambda: scene[0].moves)
    assert scene[0].moves[0].fits == letters


def is_secret_kept(scene):
    twins = (scene.match.redrawn(None, Chance(seed_bytes(seed))) for seed in range(5))
    return all(seen_by(twin, None) == seen_by(scene.match, None) for twin in twins)


def test_in_stealth_a_catch_names_the_friend_and_nobody_else():
    scene = stealth(officer(0, 0), assassin(8, 0), robot(16, 0)).to(START).act(0, Throw(1)).wait(9)
    assert scene[1].seat is None
    scene.wait(1).act(0, Throw(2)).wait(10)
    assert [piece.seat for piece in scene.view.pieces] == [0, 1, *[None] * 8]
    assert is_secret_kept(scene)


def test_in_a_race_a_hit_names_only_a_friend_whom_all_could_see_was_no_robot():
    scene = race("1 " * 20, humans=5, robots=11, keep_following=True).to(START).act(1, Step("south")).wait(10)
    scene.act(0, Throw(1), Throw(2)).act(3, Throw(0), Throw(9)).wait(10)
    assert [piece.seat for piece in scene.view.pieces] == [0, 1, *[None] * 14]
    assert "1" not in room_policy(Options()).predictions.choices(scene.view)
    assert is_secret_kept(scene)


def test_in_the_guided_race_the_way_back_takes_a_few_seconds():
    lesson = PRESETS["lesson"]
    scene = Scene(Match(GAME, 2, 1, lesson.options, lesson.deal))
    learner, rival = scene.people
    scene.act(learner, Ready()).wait(START).act(learner, Go((scene[learner].at[0], 54)))
    scene.until(lambda: scene[learner].at[1] == 54)
    scene.act(rival, Throw(learner))
    hit = scene.until(lambda: scene[learner].doing == "returning")
    assert scene.until(lambda: scene[learner].doing == "playing") - hit <= 65
