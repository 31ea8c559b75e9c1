"""Trains MaskablePPO to play Sneak in the Grass alone, and compares it with our bots on fresh deals.

Run it with `make train`, or `pip install ".[rl,train]"` and `python examples/train.py`.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import robotnight
from robotnight.adapters.pettingzoo import sneak_in_the_grass_v0

GAME, AGENT = "sneak-in-the-grass", "player_0"
OPTIONS = {"robots": 2, "max_rounds": 60}
FRESH_SEEDS = 10**6
"""Training draws its deals from 128-bit seeds, so it never meets those from here on."""
TILES = 20
"""The compass counts in twentieths."""

Features = NDArray[np.float32]


class Solo(gymnasium.Env[Features, np.int64]):
    """The one agent as a Gymnasium environment. It sees only what is around it, and is paid for making progress."""

    def __init__(self) -> None:
        self.game = sneak_in_the_grass_v0.raw_env(players=1, options=OPTIONS)
        self.action_space = self.game.action_space(AGENT)
        self.observation_space = gymnasium.spaces.Box(0, 1, self.reset()[0].shape, np.float32)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Features, dict[str, Any]]:
        super().reset(seed=seed)
        self.game.reset(seed=seed)
        return self._look(), {}

    def step(self, action: np.int64) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        distance, carrying = self._distance, self._carrying
        self.game.step(action)
        features = self._look()
        _, won, over, cut_short, _ = self.game.last(observe=False)
        progress = 0.1 * (distance - self._distance) if carrying == self._carrying else 0.5
        return features, progress + 2 * won - (over and not won), over, cut_short, {"won": bool(won)}

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask

    def _look(self) -> Features:
        seen = self.game.observe(AGENT)
        parts = self.game.parts(seen["observation"])
        self._mask: NDArray[np.bool_] = seen["action_mask"].astype(bool)
        self._carrying: int = int(parts["status"][1])
        goal = parts["compass"][self._carrying] * TILES
        self._distance: float = float(goal.sum())
        close_by = parts["nearby"][:, 1:-1, 1:-1].ravel()
        return np.concatenate([close_by, goal > 0, np.minimum(goal / 4, 1), parts["status"]], dtype=np.float32)


def agent_wins(policy: Callable[[Features, NDArray[np.bool_]], Any], deals: int) -> list[bool]:
    env, wins = Solo(), []
    for seed in range(FRESH_SEEDS, FRESH_SEEDS + deals):
        features, info = env.reset(seed=seed)
        over = cut_short = False
        while not (over or cut_short):
            features, _, over, cut_short, info = env.step(policy(features, env.action_masks()))
        wins.append(info["won"])
    return wins


def bot_wins(name: str, deals: int) -> list[bool]:
    wins = []
    for seed in range(FRESH_SEEDS, FRESH_SEEDS + deals):
        match, bot = robotnight.Match(GAME, 1, seed, OPTIONS), robotnight.bot(GAME, name, seed)
        while (outcome := match.outcome) is None:
            match.act(0, bot.choose(match.view(0), match.legal(0)))
        wins.append(bool(outcome.winners))
    return wins


def report(name: str, wins: list[bool]) -> None:
    share, z = sum(wins) / len(wins), 1.96
    spread = z * z / len(wins)
    middle = (share + spread / 2) / (1 + spread)
    half = (spread * share * (1 - share) + spread * spread / 4) ** 0.5 / (1 + spread)
    print(f"{name:12} wins {share:.3f} ({max(middle - half, 0):.3f} to {middle + half:.3f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=150_000)
    parser.add_argument("--deals", type=int, default=1000, help="How many to evaluate on")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.steps < 1 or given.deals < 1:
        parser.error("--steps and --deals must be 1 or more")
    try:
        import torch
        from sb3_contrib import MaskablePPO
        from stable_baselines3.common.vec_env import DummyVecEnv
    except ModuleNotFoundError as error:
        parser.error(f'{error.name} is missing. Run `make train`, or `pip install ".[rl,train]"` in a clone')

    torch.set_num_threads(1)
    started = time.process_time()
    settings = {"n_steps": 128, "batch_size": 256, "n_epochs": 4, "learning_rate": 1e-3, "gamma": 0.95}
    model = MaskablePPO("MlpPolicy", DummyVecEnv([Solo] * 16), ent_coef=0.01, seed=given.seed, device="cpu", **settings)
    model.learn(given.steps)
    print(f"Trained for {model.num_timesteps:,} steps, in {time.process_time() - started:.0f} s of CPU time.")
    print(f"On {given.deals} fresh deals, with 95% Wilson intervals:")
    report("MaskablePPO", agent_wins(lambda seen, mask: model.predict(seen, action_masks=mask)[0], given.deals))
    for name in "random", "rush":
        report(name, bot_wins(name, given.deals))


if __name__ == "__main__":
    main()
