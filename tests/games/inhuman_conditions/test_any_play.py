"""Whatever is played, the game ends; and whatever is sent, the worst that comes of it is a refusal."""

import contextlib
import random
from typing import get_args

import msgspec
import pytest

from robotnight import IllegalAction, Match
from robotnight.games.inhuman_conditions.rules.actions import Action
from robotnight.kernel.conformance import seen_by
from tests.games.inhuman_conditions.scenes import SMALLEST, listed, new, positions, viewers

ADVANCED = {"continuous_catalyzation": True, "perma_penalty": True, "mark_of_shame": True, "skip_ahead": True}
MODES = {
    "voice": {},
    "text": {"talk": "text"},
    "advanced": {"talk": "text", "sealed_files": True, **ADVANCED},
}
TABLES = [*SMALLEST.items(), ("great-debate", 6), ("two-roombas", 7)]
every_mode = pytest.mark.parametrize("mode", MODES)

POLICIES = {
    "first": lambda moves, dice: moves[0],
    "last": lambda moves, dice: moves[-1],
    "first of the last seat": lambda moves, dice: next(move for move in moves if move[0] == moves[-1][0]),
    "last of the first seat": lambda moves, dice: [move for move in moves if move[0] == moves[0][0]][-1],
    "random": lambda moves, dice: dice.choice(moves),
}

NUMBERS = [0, 1, 2, 3, 5, -1, 2**31, 2**64, -(10**40)]
TEXTS = [None, "", " ", "A", "BC", "BCD", "kitchen", "apologise", "{}", "x" * 5000, "a\x00\u202eb", "a\ud800", "\udfff"]
VALUES = {
    **dict.fromkeys(["pad", "seat"], NUMBERS),
    **dict.fromkeys(["counts", "leaving"], (True, False)),
    "channel": [None, "table", "a", "b", "investigators", "a-aside", "b-aside"],
    "room": ["a", "b"],
    "asks": ["after", "before", "between"],
    "verdict": ["human", "robot"],
    "reaction": ["cheer", "boo"],
    "penalties": [[], ["apologise"], ["\ud800"] * 3],
}
JUNK = [None, True, 1.5, float("nan"), 10**400, [], {}, [[]], b"\xff", "\ud800", '{"type":', '{"type":"\\ud800"}']


def nonsense(dice):
    if dice.random() < 0.03:
        return dice.choice(JUNK)
    kind = dice.choice(get_args(Action))
    fields = {name: dice.choice(VALUES.get(name, TEXTS)) for name in kind.__struct_fields__}
    if dice.random() < 0.15:
        fields[dice.choice([*fields, "type", "extra"])] = dice.choice(JUNK)
    return {"type": kind.__struct_config__.tag, **fields}


@every_mode
@pytest.mark.parametrize(("scenario", "players"), TABLES)
def test_picking_listed_actions_while_time_passes_always_ends_the_game(scenario, players, mode):
    for seed, (name, policy) in enumerate(POLICIES.items()):
        match, dice = new(scenario, players, seed, **MODES[mode]), random.Random(seed)
        for _ in range(1000):
            if moves := listed(match):
                match.act(*policy(moves, dice))
            match.advance(14_000)
            if match.outcome:
                break
        assert match.outcome, f"The policy '{name}' is stuck at {match.view(None).step}."


@every_mode
@pytest.mark.parametrize(("scenario", "players"), TABLES)
def test_a_malformed_or_untimely_action_is_refused_or_else_leaves_a_sound_match(scenario, players, mode):
    dice, accepted = random.Random(f"{scenario} {players} {mode}"), []
    for match in positions(new(scenario, players, **MODES[mode]), seed=4):
        for _ in range(30):
            with contextlib.suppress(IllegalAction):
                trial, action = match.copy(), nonsense(dice)
                trial.act(dice.choice([*range(players)] * 4 + [-1, players, None]), action)
                msgspec.json.encode([action, trial.view(0), trial.legal(1)])
                accepted.append(trial)
    assert accepted
    for trial in dice.choices(accepted, k=2):
        again = Match.replay(trial.record())
        assert [seen_by(again, seat) for seat in viewers(trial)] == [seen_by(trial, seat) for seat in viewers(trial)]
