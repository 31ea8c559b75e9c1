"""Playing batches on a Dask cluster. Its scheduler gives a dead worker's batches to another."""

import logging
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from robotnight.kernel.parsing import shorten
from robotnight.lab.batch import MOST_DEATHS, Batch, LabError, Results
from robotnight.lab.plan import Plan, Tally, play_batch
from robotnight.system.extras import require

_CONNECT_SECONDS = 10
_LOOK_AGAIN_SECONDS = 2
_AHEAD = 3
"""This many batches are out at once for each of the cluster's threads."""


def on_cluster(batches: Iterator[Batch], address: str) -> Results:
    require("distributed", "lab", "--scheduler")
    import distributed

    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # What matters of it comes back as an exception.
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError, TypeError):
        raise LabError(shorten(f"No Dask scheduler answers at {address}. Start one with: dask scheduler")) from None
    try:
        with client:
            yield from _results(client, batches)
    except (OSError, distributed.CancelledError, distributed.client.ClosedClientError):
        raise LabError(shorten(f"The scheduler at {address} has gone.")) from None


def _results(client: Any, batches: Iterator[Batch]) -> Results:
    import distributed

    running: dict[Any, Batch] = {}
    deaths: Counter[tuple[int, range]] = Counter()
    said_idle = False

    def submit(batch: Batch) -> None:
        running[client.submit(_play_checked, batch.plan, batch.numbers, batch.plan.fingerprint(), pure=False)] = batch

    while True:
        threads = sum(client.nthreads().values())
        for batch in islice(batches, max(0, _AHEAD * max(1, threads) - len(running))):
            submit(batch)
        if not running:
            return
        if not threads and not said_idle:
            print("The cluster has no worker. Waiting for one.", file=sys.stderr)
        said_idle = not threads
        try:
            done = distributed.wait(list(running), _LOOK_AGAIN_SECONDS, "FIRST_COMPLETED").done
        except TimeoutError:
            continue
        for future in done:
            try:
                tally = future.result(_LOOK_AGAIN_SECONDS)
            except TimeoutError:
                continue  # Its worker died holding the result, so it is being played again.
            except ImportError:
                raise LabError("A worker can't import Robot Night. Install it wherever one runs.") from None
            except distributed.KilledWorker:
                batch = running.pop(future)
                deaths[batch.case, batch.numbers] += 1
                if max(deaths.values()) >= MOST_DEATHS:
                    raise LabError("Workers keep dying over the same games. Is their memory short?") from None
                submit(batch)
            else:
                yield running.pop(future), tally


def _play_checked(plan: Plan, numbers: range, fingerprint: str) -> Tally:
    if plan.fingerprint() != fingerprint:
        raise LabError("A worker has another version of Robot Night. Install the same one everywhere.")
    return play_batch(plan, numbers)
