"""How often the bots win Sneak in the Grass, and how long `sharp` thinks: `python -m benchmarks.lawns [--games N]`.

Times are CPU time. The peer is `rush` on the same deals, so the ratio holds on other machines.
"""

import argparse
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import ceil
from statistics import mean, quantiles

import robotnight
from benchmarks.bots import Timed
from robotnight.lab.playout import play_out

GAME = "sneak-in-the-grass"
MAX_ROUNDS = 200
TARGET_MS = 200
DIFFICULTIES = (2, 4, 8, 12)
TEAMS = ((2, 8), (2, 12), (4, 12))
"""Players and robots. They get a quarter as many deals, since their games are long."""


def one_deal(name: str, players: int, robots: int, seed: int) -> tuple[bool, list[float]]:
    """Whether the players won, and the milliseconds that each of their moves took."""
    moves: list[tuple[object, float]] = []
    match = robotnight.Match(GAME, players, seed, {"robots": robots, "max_rounds": MAX_ROUNDS})
    play_out(match, [Timed(robotnight.bot(GAME, name, seed * players + seat), moves) for seat in range(players)])
    return bool(match.outcome and match.outcome.winners), [ms for action, ms in moves if action is not None]


def measure(pool: Executor, name: str, players: int, robots: int, games: int) -> tuple[float, list[float]]:
    results = list(pool.map(partial(one_deal, name, players, robots), range(games)))
    return mean(won for won, _ in results), [ms for _, times in results for ms in times]


def describe(times: list[float]) -> str:
    return f"{mean(times):7.1f} {quantiles(times, n=100, method='inclusive')[-1]:7.1f} {max(times):7.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="deals for each row")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    print(f"Shares of {games} deals won, and CPU ms for a move by sharp. The target is under {TARGET_MS}.")
    print("players  robots   sharp    rush  random    mean     99%   worst  rush's mean  ratio of means")
    with ProcessPoolExecutor() as pool:
        for robots in DIFFICULTIES:
            (sharp, times), (rush, peer_times), (at_random, _) = (
                measure(pool, name, 1, robots, games) for name in ("sharp", "rush", "random")
            )
            peer = mean(peer_times)
            ratio = f"{mean(times) / peer:.0f}" if peer else "-"  # The CPU clock on Windows ticks only every 16 ms.
            shares = f"{sharp:7.3f} {rush:7.3f} {at_random:7.3f}"
            print(f"{1:7} {robots:7} {shares} {describe(times)} {peer:12.2f} {ratio:>15}", flush=True)
        for players, robots in TEAMS:
            sharp, times = measure(pool, "sharp", players, robots, ceil(games / 4))
            print(f"{players:7} {robots:7} {sharp:7.3f} {'-':>7} {'-':>7} {describe(times)}", flush=True)


if __name__ == "__main__":
    main()
