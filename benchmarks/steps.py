"""Steps a second of random play, against the peers' Hanabi: `python -m benchmarks.steps [--rounds N]`.

It needs `pip install ".[dev,rl]"`. Every game has two players and is driven from Python. A step asks who acts, what
they may do and what they see, and then acts. Setting up counts towards the time, as do Hanabi's chance steps and
PettingZoo's steps for finished agents, but none of those is a step. Times are CPU time, and the engines take turns, so
that a busy machine slows them alike.
"""

import argparse
import random
import time
from collections.abc import Callable
from importlib import import_module
from statistics import median
from typing import Any, NamedTuple

import robotnight

Engine = Callable[[random.Random], int]
"""Plays one game, and returns its steps."""


class Contest(NamedTuple):
    name: str
    ours: Engine
    peer: Engine
    target: float


def through_match(dice: random.Random) -> int:
    match = robotnight.Match("runaway-robot", 2, dice.getrandbits(64))
    steps = 0
    while seats := match.to_act():
        seat = seats[0]
        legal = match.legal(seat)
        match.view(seat)
        match.act(seat, dice.choice(legal))
        steps += 1
    return steps


def through_openspiel(game: Any) -> Engine:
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


def through_pettingzoo(env: Any) -> Engine:
    env.reset(seed=0)

    def play(dice: random.Random) -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, over, cut_short, _ = env.last()
            if over or cut_short:
                env.step(None)
            else:
                env.step(dice.choice(seen["action_mask"].nonzero()[0].tolist()))
                steps += 1
        return steps

    return play


def contests() -> list[Contest]:
    import_module("robotnight.adapters.pettingzoo")
    make, load = import_module("pettingzoo").make, import_module("pyspiel").load_game
    ours, hanabi = (make("aec", name, players=2) for name in ("robotnight/runaway_robot_v0", "classic/hanabi_v5"))
    return [
        Contest("Match / OpenSpiel's C++", through_match, through_openspiel(load("hanabi", {"players": 2})), 0.5),
        Contest("PettingZoo, both", through_pettingzoo(ours), through_pettingzoo(hanabi), 5),
    ]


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
        pairs = contests()
    except ImportError as error:
        parser.error(f'{error}\nThe peers come with: pip install ".[dev,rl]"')
    print(f"Steps a second: the medians of {rounds} rounds.")
    print(f"{'':24} The Runaway Robot   Hanabi  ratio  lowest  highest  target")
    for name, ours, peer, target in pairs:
        for engine in ours, peer:
            engine(random.Random(0))  # The first game pays for imports.
        rates = [(rate(ours, seed, 0.5), rate(peer, seed, 0.5)) for seed in range(rounds)]
        own, peers = map(median, zip(*rates, strict=True))
        ratios = [first / second for first, second in rates]
        spread = f"{median(ratios):6.2f} {min(ratios):7.2f} {max(ratios):8.2f}"
        print(f"{name:24} {own:17,.0f} {peers:8,.0f} {spread} {target:7}")


if __name__ == "__main__":
    main()
