"""How long `sharp` thinks about a move of The Runaway Robot: `python -m benchmarks.bots [--games N]`.

Times are CPU time. The peer is `random`'s guess on the same deals, which is one count of the deals that fit a view, so
the ratio holds on other machines.
"""

import argparse
import time
from collections.abc import Sequence
from statistics import median, quantiles
from typing import Any

import robotnight
from robotnight.games.runaway_robot.actions import Guess, Place
from robotnight.lab.playout import play_out

GAME = "runaway-robot"
TARGET_MS = 50


class Timed:
    """A bot that notes each move that it makes, and the milliseconds that it took."""

    def __init__(self, bot: robotnight.Bot, moves: list[tuple[object, float]]) -> None:
        self._bot, self._moves = bot, moves

    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        started = time.process_time()
        action = self._bot.choose(view, legal)
        self._moves.append((action, (time.process_time() - started) * 1000))
        return action


def timed_moves(name: str, players: int, games: int) -> list[tuple[object, float]]:
    moves: list[tuple[object, float]] = []
    for seed in range(games):
        bots = [Timed(robotnight.bot(GAME, name, seed * players + seat), moves) for seat in range(players)]
        play_out(robotnight.Match(GAME, players, seed), bots)
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="Standard deals for each player count")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    print(f"CPU ms for a placement or guess by sharp, over {games} Standard deals. The target is under {TARGET_MS}.")
    print("players   moves  median     99%   worst  random's guess  ratio of medians")
    for players in range(2, 6):
        # Flips take no thought, and would only flatter the median.
        sharp = [ms for action, ms in timed_moves("sharp", players, games) if isinstance(action, Place | Guess)]
        peer = median(ms for action, ms in timed_moves("random", players, games) if isinstance(action, Guess))
        usual, slow = median(sharp), quantiles(sharp, n=100, method="inclusive")[-1]
        ratio = f"{usual / peer:.1f}" if peer else "-"  # The CPU clock on Windows ticks only every 16 ms.
        print(f"{players:7} {len(sharp):7} {usual:7.2f} {slow:7.2f} {max(sharp):7.2f} {peer:15.2f} {ratio:>17}")


if __name__ == "__main__":
    main()
