"""Many matches on many cores. The figures depend on the seed alone, not on how the work is shared."""

import multiprocessing
import os
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack
from robotnight.kernel.registry import bot
from robotnight.lab.playout import play_out

_BATCH = 20


class Plan(Struct, frozen=True):
    game: str
    options: dict[str, Any]
    bots: list[str]
    """One a seat."""
    seed: int
    packs: list[Pack] = []


class Summary(Struct, frozen=True):
    game: str
    players: int
    options: dict[str, Any]
    bots: list[str]
    seed: int
    games: int
    steps: int
    seconds: float
    win_rate: list[float]
    sides: dict[str, float]


@dataclass
class _Tally:
    games: int = 0
    steps: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    sides: Counter[str] = field(default_factory=Counter)

    def add(self, other: "_Tally") -> None:
        self.games += other.games
        self.steps += other.steps
        self.wins += other.wins
        self.sides += other.sides


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(plan: Plan, games: int, jobs: int, on_progress: Callable[[int], object] = lambda done: None) -> Summary:
    started = time.perf_counter()
    total = _Tally()
    for tally in _batches(plan, games, jobs):
        total.add(tally)
        on_progress(total.games)
    return Summary(
        game=plan.game,
        players=len(plan.bots),
        options=plan.options,
        bots=plan.bots,
        seed=plan.seed,
        games=total.games,
        steps=total.steps,
        seconds=round(time.perf_counter() - started, 3),
        win_rate=[total.wins[seat] / games for seat in range(len(plan.bots))],
        sides={side: wins / games for side, wins in sorted(total.sides.items())},
    )


def _batches(plan: Plan, games: int, jobs: int) -> Iterator[_Tally]:
    starts = range(0, games, _BATCH)
    batches = (range(start, min(start + _BATCH, games)) for start in starts)
    workers = min(jobs, len(starts))
    if workers == 1:
        yield from (_play(plan, batch) for batch in batches)
        return
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), signal.signal, ignore_ctrl_c) as pool:
        running: set[Future[_Tally]] = set()
        for batch in batches:
            # Handing out little at a time keeps memory flat, and lets Ctrl+C end the run at once.
            if len(running) >= 2 * workers:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
            running.add(pool.submit(_play, plan, batch))
        yield from (future.result() for future in running)


def _play(plan: Plan, numbers: range) -> _Tally:
    tally = _Tally()
    for number in numbers:
        chance = Chance(seed_bytes(plan.seed), "simulation", number)
        match = Match(plan.game, len(plan.bots), chance.seed(), plan.options, packs=plan.packs)
        tally.steps += play_out(match, [bot(plan.game, name, chance.seed()) for name in plan.bots])
        outcome = match.outcome
        assert outcome is not None
        tally.games += 1
        tally.wins.update(outcome.winners)
        tally.sides.update([outcome.side] if outcome.side else [])
    return tally
