"""How long The Runaway Robot's puzzles take to make, and what they are like: `python -m benchmarks.puzzles`."""

import argparse
import random
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from statistics import fmean, median
from typing import Any, TypeVar

from robotnight import Match
from robotnight.games.runaway_robot.content.daily import daily
from robotnight.games.runaway_robot.rules.actions import Hint
from robotnight.games.runaway_robot.rules.puzzles.making import RECIPES

T = TypeVar("T")

GAME = "runaway-robot"
MONDAY = date(2027, 1, 4)


def timed(job: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return job(), (time.process_time() - start) * 1000


def of_grade(grade: str, seed: int) -> Match:
    return Match(GAME, 1, seed, {"puzzle": grade})


def of_day(weekday: int, week: int) -> Match:
    """Makes the deal, and proves it again as a room does."""
    preset = daily(MONDAY + timedelta(weeks=week, days=weekday))
    return Match(GAME, 1, 0, preset.options, preset.deal)


def clues_unused(opening: Any, chain: list[Any]) -> int:
    """Counts the clues on tiles that no step uses or pencils on."""
    touched = {note.tile for step in chain for note in step.notes} | {tile for step in chain for tile in step.uses}
    slots = (slot for row in opening.rows for slot in row)
    return sum(len(slot.clues) for tile, slot in enumerate(slots) if tile not in touched)


def measure(name: str, make: Callable[[int], Match], count: int) -> None:
    dice, making, hinting, steps, unused, wins = random.Random(0), [], [], [], [], 0
    for number in range(count):
        match, ms = timed(partial(make, number))
        making.append(ms)
        hinting.append(timed(partial(match.copy().act, 0, Hint()))[1])
        opening = match.view(0)
        while match.outcome is None:
            match.act(0, dice.choice([action for action in match.legal(0) if not isinstance(action, Hint)]))
        wins += bool(match.outcome.winners)
        steps.append(len(chain := match.view(0).puzzle.chain))
        unused.append(clues_unused(opening, chain))
    times = f"{median(making):.1f}, {sorted(making)[count * 99 // 100]:.0f}, {max(making):.0f}"
    print(f"| {name} | {times} | {max(hinting):.0f} | {fmean(steps):.1f} | {fmean(unused):.2f} | {wins / count:.1%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="puzzles of each kind")
    parser.add_argument("--daily", action="store_true", help="measure each day of the week, in place of each grade")
    given = parser.parse_args()
    of_grade("easy", given.count)
    print("| puzzle | ms to make: median, 99%, worst | worst ms for a hint | steps | unused clues | won blindly |")
    print("| --- | --- | --- | --- | --- | --- |")
    for weekday in range(7) if given.daily else ():
        measure(f"{MONDAY + timedelta(weekday):%A}", partial(of_day, weekday), given.count)
    for grade in () if given.daily else RECIPES:
        measure(grade, partial(of_grade, grade), given.count)


if __name__ == "__main__":
    main()
