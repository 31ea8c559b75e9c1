"""Playing every case of a sweep, with each batch noted on disk, so that it can go on after an interruption."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, sqrt
from operator import methodcaller
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

import msgspec
from msgspec import Struct

from robotnight.lab.batch import Batch
from robotnight.lab.cases import Case, name_of
from robotnight.lab.executors import play_all
from robotnight.lab.plan import BATCH, Tally, batches

PROGRESS_FILE = "progress.jsonl"
_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, games: int) -> "Rate":
        """Returns the share of wins with Wilson's 95% interval, which is sound near 0 and 1 too."""
        middle = (wins + _Z**2 / 2) / (games + _Z**2)
        half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        return cls(wins / games, 0.0 if wins == 0 else middle - half, 1.0 if wins == games else middle + half)


class Result(NamedTuple):
    case: Case
    tally: Tally

    def rate(self, wins: int) -> Rate:
        return Rate.of(wins, self.tally.games)

    def side(self, name: str) -> Rate:
        return self.rate(self.tally.sides.get(name, 0))

    def seat(self, number: int) -> Rate | None:
        return self.rate(self.tally.wins.get(number, 0)) if number < len(self.case.plan.bots) else None


def sides_in(results: Sequence[Result]) -> list[str]:
    return sorted({side for result in results for side in result.tally.sides})


def rates_in(results: Sequence[Result]) -> dict[str, Callable[[Result], Rate | None]]:
    """Returns a function that reads a result's win rate for each side, or in a game without sides for each seat."""
    if sides := sides_in(results):
        return {side: methodcaller("side", side) for side in sides}
    return {f"seat {seat}": methodcaller("seat", seat) for seat in range(most_seats(results))}


def most_seats(results: Sequence[Result]) -> int:
    return max(len(result.case.plan.bots) for result in results)


def without_effect(results: Sequence[Result]) -> list[str]:
    """Returns the varied settings that changed no figure at all. They probably belong to another mode."""
    idle = []
    for key in results[0].case.values:
        groups: dict[str, list[Tally]] = {}
        for case, tally in results:
            groups.setdefault(name_of({**case.values, key: ""}), []).append(tally)
        if len(groups) < len(results) and all(each == group[0] for group in groups.values() for each in group):
            idle.append(key)
    return idle


class _SavedBatch(Struct, frozen=True):
    plan: str
    """This is the plan's fingerprint, so a folder can serve for more games or other cases without mixing them."""
    start: int
    tally: Tally


def sweep(
    cases: Sequence[Case],
    games: int,
    folder: Path,
    jobs: int,
    scheduler: str | None = None,
    on_progress: Callable[[int], object] = lambda done: None,
) -> list[Result]:
    """`on_progress` is told first of the games that the folder had already."""
    fingerprints = [case.plan.fingerprint() for case in cases]
    tallies = {each: Tally() for each in fingerprints}
    done = {each: bytearray(ceil(games / BATCH)) for each in fingerprints}

    def count(saved: _SavedBatch) -> None:
        number = saved.start // BATCH
        wanted = (
            saved.plan in done and 0 <= saved.start < games and saved.tally.games == min(BATCH, games - saved.start)
        )
        if wanted and not done[saved.plan][number]:
            done[saved.plan][number] = True
            tallies[saved.plan].add(saved.tally)

    def report_progress() -> None:
        on_progress(sum(tallies[each].games for each in fingerprints))

    for saved in _saved_batches(folder / PROGRESS_FILE):
        count(saved)
    report_progress()
    firsts = [fingerprints.index(each) for each in tallies]  # Two spellings of one plan are played once.
    work = (
        Batch(case, cases[case].plan, numbers)
        for numbers in batches(games)
        for case in firsts
        if not done[fingerprints[case]][numbers.start // BATCH]
    )
    left = sum(each.count(False) for each in done.values())
    with (folder / PROGRESS_FILE).open("ab", buffering=0) as file:
        for batch, tally in play_all(work, min(jobs, left), scheduler) if left else ():
            saved = _SavedBatch(fingerprints[batch.case], batch.numbers.start, tally)
            file.write(b"\n" + msgspec.json.encode(saved))  # The line before may have been cut short.
            count(saved)
            report_progress()
    return [Result(case, tallies[each]) for case, each in zip(cases, fingerprints, strict=True)]


def _saved_batches(path: Path) -> Iterator[_SavedBatch]:
    if path.exists():
        with path.open("rb") as file:
            for line in file:
                try:
                    yield msgspec.json.decode(line, type=_SavedBatch)
                except (msgspec.DecodeError, UnicodeError, RecursionError):
                    continue  # Its batch is played again.
