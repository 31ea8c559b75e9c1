"""How the bots play. Their win rates are measured by `python -m benchmarks.lawns`."""

import pickle
from unittest import mock

import msgspec
import pytest

import robotnight
from robotnight.games.sneak_in_the_grass.bots import sharp
from robotnight.games.sneak_in_the_grass.bots.sharp import best_turn
from robotnight.games.sneak_in_the_grass.rules import events
from robotnight.games.sneak_in_the_grass.rules.actions import Attack, Step, Turn, Undo, Wait
from robotnight.lab.playout import play_out
from tests.support.lawns import FACINGS, GAME

each_bot = pytest.mark.parametrize("name", ["sharp", "rush", "random"])


def drawn(*rows, dice=(), **options):
    """Tiles are parted by spaces. `P>` is a player, `6^` a robot with its pattern, and `*` the warhead."""
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row.split())}
    pieces = [(cell[0], {"at": at, "facing": FACINGS[cell[1]]}) for at, cell in cells.items() if cell[1:]]
    deal = {
        "board": ["".join(cell if cell in '#"' else "." for cell in row.split()) for row in rows],
        "warhead": next(at for at, cell in cells.items() if "*" in cell),
        "players": [piece for kind, piece in pieces if kind == "P"],
        "robots": [{**piece, "pattern": int(kind)} for kind, piece in pieces if kind != "P"],
        "dice": dice,
    }
    return robotnight.Match(GAME, len(deal["players"]), 0, {"max_rounds": 60, **options}, deal)


class Idler:
    def choose(self, view, legal):
        return Wait() if Wait() in legal else None


def bot(name="sharp"):
    return robotnight.bot(GAME, name, 0)


def finished(match, *bots):
    play_out(match, bots)
    return match


def test_rush_takes_the_fewest_turns_rather_than_the_fewest_tiles():
    match = drawn(
        'P>  "  "  "  "  "  *  #  6>',
        " .  .  .  .  .  .  .  #  # ",
    )
    assert finished(match, bot("rush")).outcome.reason == "warhead"
    assert match.view(0).round == 12


def test_rush_walks_into_a_robot_that_sharp_goes_round():
    rows = ("P>  .  .  .  3<  .  *", ".  .  .  .  .  .  .")
    assert finished(drawn(*rows, dice=[1] * 9), bot("rush")).outcome.winners == []
    assert finished(drawn(*rows, dice=[1] * 9), bot()).outcome.winners == [0]


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_sharp_wins_a_shuffled_deal(seed):
    match = robotnight.Match(GAME, 1, seed, {"robots": 4, "max_rounds": 200})
    assert finished(match, bot()).outcome.winners == [0]


@each_bot
def test_a_bot_passes_out_of_turn_and_never_takes_a_move_back(name):
    match = drawn("P>  .  .  *  #  6>", "P>  .  .  .  #  #", take_back=True)
    assert bot(name).choose(match.view(1), match.legal(1)) is None
    match.act(0, Step())
    assert Undo() in match.legal(0)
    assert bot(name).choose(match.view(0), match.legal(0)) not in (None, Undo())
    match.act(0, Step())
    assert match.legal(0) == [Undo()]
    assert bot(name).choose(match.view(0), match.legal(0)) is None


@pytest.mark.parametrize("name", ["sharp", "rush"])
def test_a_bot_that_joins_in_mid_match_plays_as_one_that_was_there_all_along(name):
    match, veteran = robotnight.Match(GAME, 1, 3, {"robots": 6, "max_rounds": 8}), bot(name)
    while match.outcome is None:
        move = veteran.choose(match.view(0), match.legal(0))
        assert pickle.loads(pickle.dumps(bot(name))).choose(match.view(0), match.legal(0)) == move
        match.act(0, move)


def test_the_hint_is_the_rest_of_the_turn_whoever_looks():
    match = drawn("P>  .  *  #  6>")
    assert best_turn(match.view(0)) == best_turn(match.view(None)) == [Step(), Step()]
    match.act(0, Step())
    assert best_turn(match.view(0)) == [Step()]
    assert best_turn(finished(match, bot()).view(0)) == []


def test_sharp_attacks_the_last_robot():
    assert best_turn(drawn('P>  .  6>  "  "  "  "  "  *').view(0)) == [Step(), Attack()]


def test_sharp_attacks_a_robot_that_guards_the_warhead():
    match = drawn('P>  6>*  "  #  6>', dice=[6])
    assert best_turn(match.view(0)) == [Attack()]


def test_sharp_leaves_alone_a_robot_that_is_no_threat():
    assert Attack() not in best_turn(drawn("*  P>  3>  .  .  .  .  .  #  6>").view(0))


def test_sharp_fetches_the_warhead_when_its_partner_only_waits():
    match = drawn("P>  .  .  .  .  .  #  6>", ".  .  .  P>  *  .  #  #")
    assert finished(match, bot(), Idler()).outcome.reason == "warhead"


def test_sharp_takes_over_a_dropped_warhead():
    match = drawn("P>  *  .  .  3<  .  .  .  .", "P>  .  .  .  .  .  .  #  6>", dice=[1, 1])
    for seat, move in [(0, Step()), (0, Step()), (1, Wait())]:
        match.act(seat, move)
    assert (match.view(1).players[0].alive, match.view(1).carrier) == (False, None)
    assert finished(match, Idler(), bot()).outcome.reason == "warhead"


def test_sharp_draws_no_hunt_while_its_partner_carries():
    match = drawn(
        "P>  *  #  .  .  .  .",
        "#   #  #  .  .  .  .",
        ".   .  .  .  .  .  .",
        "P>  .  .  .  .  .  3<",
        max_rounds=10,
        dice=[1] * 9,
    )
    match.act(0, Step())
    log = finished(match, Idler(), bot()).view(1).log
    assert not [event for event in log if isinstance(event, events.Looked) and event.seat == 1]


def test_sharp_goes_after_the_robots_when_the_carrier_never_comes_home():
    match = drawn("P>  *  #  .  .  .", "#  #  #  .  6^  .", "P>  .  .  .  .  .", dice=[6] * 9, max_rounds=None)
    match.act(0, Step())
    assert finished(match, Idler(), bot()).outcome.reason == "all_disabled"


def test_sharp_stops_waiting_when_there_is_no_safe_way_and_no_limit(monkeypatch):
    monkeypatch.setattr(sharp, "OUT_OF_PATIENCE", 5)
    assert finished(drawn('P>  .  "  6<*  #  6>', max_rounds=None), bot()).view(0).round < 12


@pytest.mark.parametrize("seed", [1038, 1104])
def test_sharp_makes_a_way_where_waiting_would_open_none(seed):
    match = finished(robotnight.Match(GAME, 1, seed, {"robots": 4, "max_rounds": 200}), bot())
    assert (match.outcome.winners, match.view(0).round <= 60) == ([0], True)


def test_sharp_plays_on_the_largest_level():
    robots = [{"at": [x, y], "facing": "south", "pattern": 1 + x % 6} for x in range(20) for y in (8, 14)]
    players = [{"at": [0, 0], "facing": "north"}]
    match = robotnight.Match(
        GAME, 1, 0, deal={"board": ["." * 20] * 20, "warhead": [19, 19], "players": players, "robots": robots}
    )
    assert isinstance(best_turn(match.view(0))[0], Turn)


def test_hints_lose_patience_sooner_than_the_bot():
    deal = {"board": ["....."], "warhead": [4, 0], "players": [{"at": [0, 0], "facing": "east"}]}
    match = robotnight.Match(GAME, 1, 0, deal=deal | {"robots": [{"at": [4, 0], "facing": "east", "pattern": 6}] * 5})
    late = msgspec.structs.replace(match.view(0), round=80)
    with mock.patch("robotnight.games.sneak_in_the_grass.bots.sharp.rushed_turn", return_value="run"):
        assert (match.game.aids.hint(late), best_turn(late) == "run") == ("run", False)
