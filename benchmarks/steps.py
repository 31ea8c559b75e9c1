"""Steps a second of random play, against OpenSpiel's Hanabi: `python -m benchmarks.steps [--rounds N]`.

It needs `pip install open_spiel`. Both games have two players and are driven from Python. A step asks who acts, what
they may do and what they see, and then acts. Setting up counts towards the time, as do Hanabi's chance steps, but
neither is a step. Times are CPU time, and the engines take turns, so that a busy machine slows them alike.
"""

import argparse
import random
import time
from collections.abc import Callable
from importlib import import_module
from statistics import median

import robotnight

TARGET_RATIO = 0.5
OURS, PEER = "Robot Night, The Runaway Robot", "OpenSpiel, Hanabi (C++)"

Engine = Callable[[random.Random], int]
"""Plays one game, and returns its steps."""


def runaway_robot(dice: random.Random) -> int:
    match = robotnight.Match("runaway-robot", 2, dice.getrandbits(64))
    steps = 0
    while seats := match.to_act():
        seat = seats[0]
        legal = match.legal(seat)
        match.view(seat)
        match.act(seat, dice.choice(legal))
        steps += 1
    return steps


def hanabi() -> Engine:
    game = import_module("pyspiel").load_game("hanabi", {"players": 2})

    def play(dice: random.Random) -> int:
        state = game.new_initial_state()
        steps = 0
        while not state.is_terminal():
            if state.is_chance_node():
                # Hanabi's cards aren't equally likely, but weighing them in Python would only slow the peer.
                state.apply_action(dice.choice(state.legal_actions()))
            else:
                seat = state.current_player()
                legal = state.legal_actions(seat)
                state.observation_tensor(seat)
                state.apply_action(dice.choice(legal))
                steps += 1
        return steps

    return play


def rate(engine: Engine, seed: int, seconds: float) -> float:
    dice, steps = random.Random(seed), 0
    started = time.process_time()
    while (spent := time.process_time() - started) < seconds:
        steps += sum(engine(dice) for _ in range(10))
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="Turns of half a second for each engine")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be 1 or more")
    try:
        engines: dict[str, Engine] = {OURS: runaway_robot, PEER: hanabi()}
    except ModuleNotFoundError:
        parser.error("the peer is missing. Install it with `pip install open_spiel`")
    for engine in engines.values():
        engine(random.Random(0))  # The first game pays for imports.
    rates: dict[str, list[float]] = {name: [] for name in engines}
    for seed in range(rounds):
        for name, engine in engines.items():
            rates[name].append(rate(engine, seed, 0.5))
    print(f"Medians of {rounds} rounds. The target for Robot Night is a ratio of {TARGET_RATIO} or more.")
    print(f"{'engine':32} steps a second  ratio to Hanabi  lowest  highest")
    for name, found in rates.items():
        ratios = [own / peer for own, peer in zip(found, rates[PEER], strict=True)]
        print(f"{name:32} {median(found):14,.0f} {median(ratios):16.2f} {min(ratios):7.2f} {max(ratios):8.2f}")


if __name__ == "__main__":
    main()
