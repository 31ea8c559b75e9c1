"""How the bots do at The Runaway Robot: `python -m benchmarks.bots [--games N] [--seed N] [--table MODE:PLAYERS]...`.

`master` and `sharp` play the same deals, which are those of `robotnight simulate` with the same seed. Times are CPU
time. The peer is `random`'s guess on those deals, which is one count of the deals that fit a view, so the ratio holds
on other machines.
"""

import argparse
import time
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, median, stdev
from typing import Any, NamedTuple

import robotnight
from robotnight.games.runaway_robot.rules.actions import Guess, Place
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.lab.playout import play_out

GAME = "runaway-robot"
TARGET_MS = {"sharp": 50, "master": 2000}
TARGET_WINS = {"standard:2": 0.92, "standard:3": 0.79, "expert:2": 0.72}
TABLES = [f"{mode}:{players}" for mode in ("standard", "expert", "simple", "casual") for players in range(2, 6)]


class Timed:
    """A bot that notes each move that it makes, and the milliseconds that it took."""

    def __init__(self, bot: robotnight.Bot, moves: list[tuple[object, float]]) -> None:
        self._bot, self._moves = bot, moves

    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        started = time.process_time()
        action = self._bot.choose(view, legal)
        self._moves.append((action, (time.process_time() - started) * 1000))
        return action


class Run(NamedTuple):
    won: list[int]
    moves: list[tuple[object, float]]


def play(name: str, table: str, games: int, seed: int) -> Run:
    mode, players = table.split(":")
    run = Run([], [])
    for number in range(games):
        chance = Chance(seed_bytes(seed), "simulation", number)
        match = robotnight.Match(GAME, int(players), chance.seed(), {"mode": mode})
        play_out(match, [Timed(robotnight.bot(GAME, name, chance.seed()), run.moves) for _ in range(match.players)])
        run.won.append(int(bool(match.outcome and match.outcome.winners)))
    return run


def with_error(values: Sequence[int]) -> str:
    return f"{fmean(values):6.3f} ± {stdev(values) / sqrt(len(values)):.3f}"


def times(run: Run, peer: float) -> str:
    # Flips take no thought, and would only flatter the median.
    thought = [ms for action, ms in run.moves if isinstance(action, Place | Guess)]
    ratio = f"{median(thought) / peer:.1f}" if peer else "-"  # The CPU clock on Windows ticks only every 16 ms.
    return f"{median(thought):7.1f} {max(thought):6.1f} {ratio:>6}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="Deals for each table")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--table", action="append", choices=TABLES, metavar="MODE:PLAYERS")
    given = parser.parse_args()
    if given.games < 2 or given.seed < 0:
        parser.error("--games must be 2 or more, and --seed 0 or more")
    print(f"Shares of {given.games} deals won, with one standard error. The gain is paired, deal by deal.")
    print("Then CPU ms for a placement or guess: median, worst, and the median as a multiple of the peer's.")
    print("The targets for the worst are", ", ".join(f"{ms} for {name}" for name, ms in TARGET_MS.items()) + ".")
    print(f"{'table':10} target {'master':>14} {'sharp':>14} {'gain':>14} {'master ms':>21} {'sharp ms':>21}")
    for table in given.table or TABLES[:5]:
        master, sharp, at_random = (
            play(name, table, given.games, given.seed) for name in ("master", "sharp", "random")
        )
        peer = median(ms for action, ms in at_random.moves if isinstance(action, Guess))
        gain = [ours - theirs for ours, theirs in zip(master.won, sharp.won, strict=True)]
        shares = " ".join(map(with_error, (master.won, sharp.won, gain)))
        print(
            f"{table:10} {TARGET_WINS.get(table, '-'):>6} {shares} {times(master, peer)} {times(sharp, peer)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
