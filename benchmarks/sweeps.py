"""The memory that a sweep takes at ten times the games, and how long a designer waits for a plot."""

import os
import subprocess
import sys
import tempfile
import time

_QUESTION = "undercover --players 6 --option mode=stealth-coop --vary officers=1..3 --games 60"
_MANY = "runaway-robot --bots random --vary players=2,3 --games {} --jobs {}"


def run(words: str) -> tuple[float, float]:
    """Seconds, and the peak megabytes of its largest process."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "robotnight", "sweep", *words.split(), "--out", folder]
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise RuntimeError(f"robotnight sweep {words} failed.")
        return time.perf_counter() - started, usage.ru_maxrss / 1024


if __name__ == "__main__":
    for jobs in (1, 2):
        few, many = (run(_MANY.format(games, jobs))[1] for games in (1000, 10_000))
        print(f"{jobs} job(s): {few:.0f} MB at 2,000 games, {many:.0f} MB at 20,000, a ratio of {many / few:.2f}")
    print(f"Three Officers: {run(_QUESTION)[0]:.0f} s")
