import pickle
from collections import Counter
from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

import robotnight
from benchmarks import undercover as balance
from robotnight import Match
from robotnight.games.undercover.bots.sharp import RookieBot, SharpBot
from robotnight.games.undercover.bots.watcher import Watcher
from robotnight.games.undercover.content.presets import PRESETS
from robotnight.games.undercover.rules.actions import Bet, Go, Ready, Throw
from robotnight.games.undercover.rules.arena.state import Move
from robotnight.games.undercover.rules.options import Deal, Options
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.lab.playout import play_out

GAME = "undercover"
STEALTH = Options("stealth-coop")


def moves(*fits):
    return tuple(Move(1, "straight", 1, 0, letters) for letters in fits)


def watch(fits, ticks, seed):
    """Whom a watcher looks at and is convinced of after each decision, if all last moves fit these cards."""
    view = Match(GAME, 12, 1, {"mode": "stealth-coop"}).view(0)
    view = replace(view, pieces=[replace(piece, moves=moves(*fits)) for piece in view.pieces])
    watcher = Watcher(SharpBot.attention, Chance(seed_bytes(seed)))
    for tick in range(view.starts, view.starts + ticks, SharpBot.attention.reaction):
        watcher.watch(replace(view, tick=tick))
        yield watcher.subject, set(watcher.convinced)


def run(match, bots, ticks):
    """Asks each bot on every tick, and returns what they did."""
    done = []
    while match.outcome is None and match.now < ticks * 100:
        for seat, bot in bots.items():
            if action := bot.choose(match.view(seat), match.legal(seat)):
                assert isinstance(action, Go) or action in match.legal(seat)
                match.act(seat, action)
                done.append((seat, action))
        match.advance(100)
    return done


def seated(name, players):
    return {seat: robotnight.bot(GAME, name, seat) for seat in range(players)}


def lesson(name, seed):
    preset = PRESETS[name]
    kinds = [SharpBot if seat == preset.seat else RookieBot for seat in range(len(preset.bots) + 1)]
    return balance.play(msgspec.convert(preset.options, Options), kinds, seed, msgspec.convert(preset.deal, Deal))


@pytest.mark.parametrize(
    ("fits", "broken"), [((), False), (("AB", "A", "AC"), False), (("A", "", "A"), True), (("A", "A", "B"), True)]
)
def test_a_cover_is_broken_when_no_one_card_fits_the_last_three_moves(fits, broken):
    piece = Match(GAME, 3, 1).view(None).pieces[0]
    assert replace(piece, moves=moves(*fits)).follows_no_card == broken


def test_a_watcher_reads_one_piece_in_about_two_and_a_half_seconds():
    seen = list(watch([""], 1000, seed=1))
    assert 35 <= sum(one != other for (one, _), (other, _) in pairwise(seen)) <= 45
    assert all(after - before <= {read} for (read, before), (_, after) in pairwise(seen))


def test_a_watcher_overlooks_some_broken_covers():
    seen = watch([""], 1000, seed=1)
    assert any(read != following and read not in after for (read, _), (following, after) in pairwise(seen))


def test_a_watcher_now_and_then_suspects_a_robot():
    *_, (_, convinced) = watch(["A"], 20_000, seed=1)
    assert 1 <= len(convinced) <= 10


def test_an_assassin_keeps_its_cover_until_it_has_tapped():
    arena = balance.play(STEALTH, [SharpBot] * 6, seed=1)
    taps, breaks = Counter(tap.by for tap in arena.taps), Counter(each.piece for each in arena.breaks)
    assert max(taps.values()) >= 3
    assert all(breaks[piece] >= count - 1 for piece, count in taps.items())
    assert breaks.total() <= 3 * taps.total()
    assert all(each.began > arena.starts + 100 for each in arena.breaks)


def test_an_assassin_that_needs_no_step_to_tap_again_walks_by_its_card():
    options = Options("stealth-coop", garden="hundred-square", robots=20, tap_seconds=0, minutes=1)
    arena = balance.play(options, [SharpBot] * 3, seed=1)
    assert sum(tap.tick < 200 for tap in arena.taps) > 2
    assert not [each for each in arena.breaks if each.began < 200]


def test_a_racer_keeps_its_cover_at_first_and_runs_at_the_end():
    for seed in range(4):
        arena = balance.play(Options(), [SharpBot] * 3, seed)
        assert arena.breaks
        assert min(each.began for each in arena.breaks) > arena.starts + 50


def test_a_human_who_sprints_from_the_start_is_struck_and_loses():
    arenas = [balance.play(Options(), [balance.Sprinter, SharpBot, SharpBot], seed) for seed in range(6)]
    assert sum(0 in arena.outcome.winners for arena in arenas) <= 1


def test_both_sides_win_races():
    sides = Counter(balance.result(Options(), [SharpBot] * 3, seed).side for seed in range(16))
    assert sides["human"] > sides["robot"] > 0


def test_both_sides_win_in_stealth_but_not_assassins_who_never_break_cover():
    assert {balance.result(STEALTH, [SharpBot] * 3, seed).side for seed in range(6)} == {"officers", "assassins"}
    assert {balance.result(STEALTH, [balance.Timid] * 3, seed).side for seed in range(2)} == {"officers"}


@pytest.mark.parametrize("name", ["sharp", "rookie"])
@pytest.mark.parametrize(
    ("players", "options"),
    [
        (4, {"garden": "hundred-square", "robots": 10}),
        (2, {"garden": "pond", "keep_following": False, "school": True, "card_level": "tricky"}),
        (3, {"mode": "stealth-coop", "garden": "pond", "keep_following": False, "tap_seconds": 2}),
        (3, {"mode": "stealth-coop", "garden": "hundred-square", "by_the_book": True, "school": True}),
        (5, {"mode": "stealth-competitive", "garden": "courtyard", "robots": 5, "know_team": True, "reach": 1}),
    ],
)
def test_a_bot_that_takes_over_in_mid_match_acts_legally(name, players, options):
    match = Match(GAME, players, 2, options)
    run(match, seated("random", players), 60)
    assert run(match, seated(name, players), 450)


def test_a_bot_plays_the_same_after_pickling():
    match, bots = Match(GAME, 3, 1, {"mode": "stealth-coop"}), seated("sharp", 3)
    run(match, bots, 150)
    twin, twins = match.copy(), pickle.loads(pickle.dumps(bots))
    assert run(match, bots, 350) == run(twin, twins, 350) != []


def test_a_bot_that_is_out_bets_once():
    match = Match(GAME, 3, 1, {"mode": "stealth-coop", "robots": 7})
    match.advance(3000)
    match.act(0, Throw(match.view(1).you))
    done = run(match, {1: robotnight.bot(GAME, "sharp", 1), 2: robotnight.bot(GAME, "random", 2)}, 700)
    assert sum(isinstance(action, Bet) for seat, action in done if seat == 1) == 1


def test_on_the_ground_a_bot_only_says_that_it_is_ready():
    match = Match(GAME, 10, 1, {"place": "ground"})
    assert run(match, seated("sharp", 10), 50) == [(seat, Ready()) for seat in range(10)]


def test_a_rookie_racer_breaks_cover_early_and_often_and_does_not_win():
    arena = lesson("lesson", seed=1)
    assert sum(each.piece == arena.piece_of[1] and each.ended < arena.starts + 300 for each in arena.breaks) >= 3
    assert 1 not in arena.outcome.winners


@pytest.mark.parametrize("name", ["lesson-as-assassin", "lesson-as-officer"])
def test_a_good_learner_wins_a_lesson_in_stealth(name):
    assert PRESETS[name].seat in lesson(name, seed=1).outcome.winners


def test_rookies_finish_the_easy_game():
    match = Match(GAME, 3, 1, PRESETS["easy"].options)
    assert play_out(match, list(seated("rookie", 3).values()))
