"""One process with 100, 300 and 1,000 rooms of four: `python -m benchmarks.crowds [--database-url URL]`.

Each room makes a move every 5 seconds, and each socket pings every 4, as a browser does. A move's delay counts from
when it was due. Then everyone leaves, and the rooms have their two minutes to leave memory. Run it with
PYTHONMALLOC=malloc too, as the files in deploy/ do.
"""

import argparse
import time

from benchmarks.rig import ROUND_HEADING, rig
from robotnight.server.settings import Settings

CROWDS, PACE = (100, 300, 1000), 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=40, choices=range(10, 301), metavar="10..300")
    parser.add_argument("--database-url", help="One that may be filled with rooms. Its own CPU time is not counted.")
    given = parser.parse_args()
    with rig("robotnight", *(["--database-url", given.database_url] if given.database_url else [])) as ours:
        ours.open(5)
        ours.play(3, pace=0.05)
        print(f"With 5 rooms it has {ours.kilobytes() / 1024:.0f} MB.")
        print(f"{'rooms':>6}{ROUND_HEADING} {'MB':>6}")
        for rooms in CROWDS:
            ours.open(rooms)
            ours.play(4, pace=0.4)  # So that games end, and begin, while it is measured.
            played = ours.play(given.seconds, PACE, pings=True)
            print(f"{rooms:6}{played} {ours.kilobytes() / 1024:6.0f}", flush=True)
        ours.close()
        time.sleep(Settings.idle_seconds + 10)
        print(f"After they have all left it has {ours.kilobytes() / 1024:.0f} MB.")
        ours.open(CROWDS[-1])
        ours.play(4, pace=0.4)
        print(f"With {CROWDS[-1]} new rooms it has {ours.kilobytes() / 1024:.0f} MB.")


if __name__ == "__main__":
    main()
