"""Where batches are played: here, in other processes, or on a Dask cluster. Each batch's result comes back once."""

import multiprocessing
import os
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from robotnight.kernel.processes import follow_the_parent, pool_size
from robotnight.lab.batch import MOST_DEATHS, Batch, LabError, Results
from robotnight.lab.cluster import on_cluster
from robotnight.lab.plan import Tally, play_batch


def all_cores() -> int:
    """Returns how many cores one pool of workers can use."""
    return pool_size(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def play_all(batches: Iterable[Batch], jobs: int, scheduler: str | None = None) -> Results:
    """In any order. Little is handed out at a time, which keeps memory flat and lets Ctrl+C end the run at once."""
    if scheduler is not None:
        return on_cluster(iter(batches), scheduler)
    if jobs == 1:
        return ((batch, play_batch(batch.plan, batch.numbers)) for batch in batches)
    return _in_processes(iter(batches), pool_size(jobs))


def _in_processes(batches: Iterator[Batch], jobs: int) -> Results:
    """When one process dies its pool is broken, so all that the pool still owed goes to a new one."""
    pending: deque[Batch] = deque()
    deaths: Counter[tuple[int, range]] = Counter()
    while True:
        running: dict[Future[Tally], Batch] = {}
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), follow_the_parent)
        try:
            while running or pending or _refill(pending, batches, 1):
                _refill(pending, batches, 2 * jobs - len(running) - len(pending))
                while pending:
                    running[pool.submit(play_batch, pending[0].plan, pending[0].numbers)] = pending[0]
                    pending.popleft()
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    tally = future.result()
                    yield running.pop(future), tally
            return
        except BrokenProcessPool:
            pending.extend(running.values())
            deaths.update((batch.case, batch.numbers) for batch in pending)
            if max(deaths.values()) >= MOST_DEATHS:
                raise LabError(
                    f"Worker processes died {MOST_DEATHS} times over the same games. Is memory short?"
                ) from None
        finally:
            for process in list(pool._processes.values()) if running else ():
                process.terminate()  # Or an interruption would wait for their batches.
            pool.shutdown(cancel_futures=True)


def _refill(pending: deque[Batch], batches: Iterator[Batch], count: int) -> bool:
    pending.extend(islice(batches, max(0, count)))
    return bool(pending)
