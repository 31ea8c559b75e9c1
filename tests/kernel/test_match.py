"""The public Python contract."""

import os
import re
import subprocess
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import robotnight
from robotnight import IllegalAction, Match

GAME = "runaway-robot"


@pytest.fixture
def match():
    return Match(GAME, players=3, seed=7, options={"mode": "simple"}, deal=None)


def test_the_game_is_installed():
    assert GAME in robotnight.game_ids()


def test_a_match_plays_to_an_outcome_through_the_public_names_alone(match):
    bots = [robotnight.bot(GAME, "sharp", seed=seat) for seat in range(3)]
    while match.outcome is None:
        seat = match.to_act()[0]
        match.act(seat, bots[seat].choose(match.view(seat), match.legal(seat)))
    assert set(msgspec.to_builtins(match.outcome)) == {"winners", "side", "reason"}
    assert Match.replay(match.record()).outcome == match.outcome


@pytest.mark.parametrize(
    "form", [msgspec.to_builtins, msgspec.json.encode, lambda action: msgspec.json.encode(action).decode()]
)
def test_an_action_in_its_json_form_does_what_the_typed_one_does(match, form):
    other, action = match.copy(), match.legal(0)[5]
    match.act(0, action)
    other.act(0, form(action))
    assert other.record() == match.record()


def test_a_seed_fixes_the_deal_and_no_seed_deals_afresh():
    assert Match(GAME, 2, 0).deal() == Match(GAME, 2, 0).deal() != Match(GAME, 2, 1).deal()
    assert Match(GAME, 2).deal() != Match(GAME, 2).deal()


def test_a_deal_overrules_the_seed(match):
    assert Match(GAME, 3, 99, {"mode": "simple"}, match.deal()).view(1) == match.view(1)


def test_a_copy_goes_its_own_way(match):
    before = match.record()
    match.copy().act(0, match.legal(0)[0])
    assert match.record() == before


def test_changing_what_a_match_handed_out_does_not_change_the_match(match):
    before = msgspec.json.encode([match.view(0), match.legal(0), match.to_act()])
    view = match.view(0)
    for handed_out in (view.hand, view.hand_answers[0][0], view.rows[0], match.legal(0), match.to_act()):
        handed_out.clear()
    assert msgspec.json.encode([match.view(0), match.legal(0), match.to_act()]) == before


def test_a_spectator_has_a_view_and_no_actions(match):
    assert (match.view(None).seat, list(match.legal(None))) == (None, [])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"game": "chess"}, "game: there is no game 'chess'. The games are:"),
        ({"game": ["runaway-robot"]}, "game:"),
        *(({"players": players}, "players: The Runaway Robot is for 2 to 5") for players in (1, 6, "3", 3.0, None)),
        *(({"seed": seed}, "seed:") for seed in (-1, 2**128, "7", 1.5, True)),
        ({"options": {"speed": 1}}, "options: there is no option 'speed'. The options are: mode, hints, puzzle."),
        ({"options": {"mode": "hard"}}, "options.mode: 'hard' is not one of casual, expert, simple, standard."),
        ({"options": {"mode": []}}, "options.mode:"),
        ({"options": {"mode": "\ud800"}}, "options.mode:"),
        ({"options": {"hints": "yes"}}, "options.hints: 'yes' is not one of false, true."),
        ({"options": {"hints": 1}}, "options.hints:"),
        ({"options": ["simple"]}, "options:"),
        ({"deal": 7}, "deal:"),
        ({"deal": {"runaway": 21, "rows": [], "hands": []}}, "deal.runaway:"),
        ({"deal": {"runaway": 1, "rows": [[2, "3"]], "hands": []}}, "deal.rows[0][1]:"),
    ],
)
def test_a_bad_set_up_is_refused_by_the_name_of_its_field(given, message):
    with pytest.raises(ValueError, match="^" + re.escape(message)):
        Match(**{"game": GAME, "players": 3} | given)


@pytest.mark.parametrize("seat", [-1, 3, "0", 0.0, True])
def test_a_seat_that_is_not_at_the_table_can_neither_look_nor_act(match, seat):
    for look in (match.view, match.legal):
        with pytest.raises(ValueError, match=r"^seat:"):
            look(seat)
    with pytest.raises(IllegalAction, match=r"^seat:"):
        match.act(seat, match.legal(0)[0])


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (None, "action:"),
        (object(), "action:"),
        (b"{", "action:"),
        (b"[" * 100_000, "action:"),
        ({"type": "dance"}, "action.type:"),
        ({"type": "guess"}, "`number`"),
        ({"type": "guess", "number": 21}, "action.number:"),
        ({"type": "flip", "seat": True, "slot": 0}, "action.seat:"),
        ({"type": "flip", "seat": 0, "slot": 0, "force": 1}, "`force`"),
    ],
    ids=lambda value: repr(value)[:20].partition(" object")[0],
)
def test_a_malformed_action_is_refused_by_the_name_of_its_field(match, action, message):
    with pytest.raises(IllegalAction, match=re.escape(message)):
        match.act(0, action)


def test_a_typed_action_is_checked_like_any_other(match):
    with pytest.raises(IllegalAction, match=r"action\.slot"):
        match.act(0, msgspec.structs.replace(match.legal(0)[0], slot="first"))


@pytest.mark.parametrize("name", ["two\nlines", "\x1b[2J", "x" * 10_000], ids=["newline", "escape", "long"])
def test_an_error_that_quotes_the_caller_is_one_short_printable_line(match, name):
    with pytest.raises(IllegalAction) as refusal:
        match.act(0, {"type": "guess", "number": 1, name: 0})
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 400


scalars = st.none() | st.booleans() | st.integers() | st.integers(-1, 21) | st.floats() | st.text(max_size=3)
near_actions = st.fixed_dictionaries(
    {"type": st.sampled_from(["place", "flip", "declare", "guess"])},
    optional=dict.fromkeys(["helper", "seat", "slot", "number"], scalars | st.lists(scalars, max_size=2)),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(scalars | near_actions)
def test_any_action_is_either_listed_or_refused_without_a_change(action):
    match = Match(GAME, 3, 7, {"mode": "casual"})
    before, legal = match.record(), msgspec.to_builtins(match.legal(0))
    try:
        match.act(0, action)
    except IllegalAction:
        assert match.record() == before
    else:
        assert action in legal


@pytest.mark.parametrize("name", ["genius", None, ["sharp"]])
def test_an_unknown_bot_is_answered_with_the_known_ones(name):
    with pytest.raises(ValueError, match=r"^bot: .* sharp, master, random"):
        robotnight.bot(GAME, name)


EVERY_GAME_PLAYED = """
import robotnight
from robotnight.kernel.registry import installed
from robotnight.lab.playout import play_out

for game in installed().values():
    for mode in game.modes:
        players = game.seats(robotnight.kernel.parsing.parse_options(mode, game.types.options))[0]
        match = robotnight.Match(game.id, players, 5, mode)
        play_out(match, [robotnight.bot(game.id, ("sharp", "random")[seat % 2], seat) for seat in range(players)])
        print(match.record(), match.view(0))
"""


def test_no_result_depends_on_the_hash_seed():
    first, second = (
        subprocess.check_output([sys.executable, "-c", EVERY_GAME_PLAYED], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second != b""
