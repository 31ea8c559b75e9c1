"""Many matches of one plan. The figures depend on the seed alone, not on how the work is shared."""

import time
from collections.abc import Callable
from math import ceil
from typing import Any

from msgspec import Struct

from robotnight.lab.batch import Batch
from robotnight.lab.executors import play_all
from robotnight.lab.plan import BATCH, Plan, Tally, batches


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


def simulate(
    plan: Plan,
    games: int,
    jobs: int,
    on_progress: Callable[[int], object] = lambda done: None,
    scheduler: str | None = None,
) -> Summary:
    started, total = time.perf_counter(), Tally()
    work = (Batch(0, plan, numbers) for numbers in batches(games))
    for _, tally in play_all(work, min(jobs, ceil(games / BATCH)), scheduler):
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
        win_rate=[total.wins.get(seat, 0) / games for seat in range(len(plan.bots))],
        sides={side: wins / games for side, wins in total.sides.items()},
    )
