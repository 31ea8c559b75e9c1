"""Where batches are played: here, in other processes, or on a Dask cluster. Each batch's result comes back once."""

import multiprocessing
import os
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from robotnight.lab.batch import MOST_DEATHS, Batch, LabError, Results
from robotnight.lab.cluster import on_cluster
from robotnight.lab.plan import Tally, play_batch
from robotnight.system.processes import follow_the_parent, pool_size

_KEEP_DYING = f"Worker processes died {MOST_DEATHS} times over the same games. Is memory short?"


def all_cores() -> int:
    """Returns how many cores one pool of workers can use."""
    return pool_size(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def play_all(batches: Iterable[Batch], jobs: int, scheduler: str | None = None) -> Results:
    """Yields tallies in any order. Handing out little at a time keeps memory flat, and lets Ctrl+C work at once."""
    if scheduler is not None:
        return on_cluster(iter(batches), scheduler)
    if jobs == 1:
        return ((batch, play_batch(batch.plan, batch.numbers)) for batch in batches)
    return _in_processes(iter(batches), pool_size(jobs))


def _in_processes(batches: Iterator[Batch], jobs: int) -> Results:
    """When one process dies its pool is broken, so all that the pool still owed goes to a new one."""
    pending: deque[Batch] = deque()
    deaths: Counter[tuple[int, range]] = Counter()
    other_children = set(multiprocessing.active_children())  # Before Python 3.14 a pool can't end its own workers.
    while True:
        running: dict[Future[Tally], Batch] = {}
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), follow_the_parent)
        try:
            while True:
                pending.extend(islice(batches, max(0, 2 * jobs - len(running) - len(pending))))
                if not (pending or running):
                    return
                while pending:
                    running[pool.submit(play_batch, pending[0].plan, pending[0].numbers)] = pending[0]
                    pending.popleft()
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    tally = future.result()
                    yield running.pop(future), tally
        except BrokenProcessPool:
            pending.extend(running.values())
            deaths.update((batch.case, batch.numbers) for batch in pending)
            if max(deaths.values()) >= MOST_DEATHS:
                raise LabError(_KEEP_DYING) from None
        finally:
            for process in set(multiprocessing.active_children()) - other_children if running else ():
                process.terminate()  # Or an interruption would wait for their batches.
            pool.shutdown(cancel_futures=True)
