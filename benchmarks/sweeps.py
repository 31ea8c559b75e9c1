"""The memory that a sweep takes at ten times the games, and how long a designer waits for a plot."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

_QUESTION = "undercover --players 6 --option mode=stealth-coop --vary officers=1..3 --games 60"
_MANY = "runaway-robot --bots random --vary players=2,3 --games {} --jobs {}"


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak of its largest process."""


def run(words: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "robotnight", "sweep", *words.split(), "--out", folder]
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise RuntimeError(f"robotnight sweep {words} failed.")
        return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


if __name__ == "__main__":
    for jobs in (1, 2):
        few, many = (run(_MANY.format(games, jobs)).megabytes for games in (1000, 10_000))
        print(f"{jobs} job(s): {few:.0f} MB at 2,000 games, {many:.0f} MB at 20,000, a ratio of {many / few:.2f}")
    cost = run(_QUESTION)
    print(f"Three Officers: {cost.seconds:.0f} s, and {cost.cpu_seconds:.0f} s of CPU time")
