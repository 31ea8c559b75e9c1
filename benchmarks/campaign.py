"""Proves and grades Sneak in the Grass's levels and puzzles of the day: `python -m benchmarks.campaign [--weeks N]`.

It exits with an error if a par is not the least, or if a chapter or a weekday is no harder than the one before. Harder
means more traps, or as many and a longer par.
"""

import argparse
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import pairwise
from statistics import mean
from time import process_time

import msgspec

import robotnight
from robotnight.games.sneak_in_the_grass.content.built_in import chapters
from robotnight.games.sneak_in_the_grass.content.daily import daily, puzzle_of
from robotnight.games.sneak_in_the_grass.research.gambles import can_force
from robotnight.games.sneak_in_the_grass.research.grading import Grade, grade
from robotnight.games.sneak_in_the_grass.rules.lawn import Lawn
from robotnight.games.sneak_in_the_grass.rules.options import Deal, Options
from robotnight.lab.playout import play_out

GAME = "sneak-in-the-grass"
MONDAY = date(2024, 1, 1)


def proven(deal: Deal) -> Grade | None:
    """Returns None for a board that has no sure win."""
    lawn = Lawn.dealt(deal, Options())
    graded = grade(lawn)
    if graded and (graded.par != deal.par or (not deal.sure_attacks and can_force(lawn, graded.par - 1))):
        raise SystemExit(f"This board's par is not the least: {deal}")
    return graded


def rush_wins(deal: Deal, seed: int) -> bool:
    match = robotnight.Match(GAME, 1, seed, {"max_rounds": 60}, msgspec.to_builtins(deal))
    play_out(match, [robotnight.bot(GAME, "rush", seed)])
    return bool(match.outcome and match.outcome.winners)


def report(groups: Mapping[str, Sequence[Deal]], games: int) -> None:
    print(f"{'':18} boards  sure   par  traps   bits  rush wins  its best board")
    hardness = []
    for name, deals in groups.items():
        grades = [graded for deal in deals if (graded := proven(deal))]
        rush = [mean(rush_wins(deal, at * games + game) for game in range(games)) for at, deal in enumerate(deals)]
        par, traps, odds, _ = map(mean, zip(*grades, strict=True))
        figures = f"{par:5.1f} {traps:6.1f} {odds:6.1f} {mean(rush):10.3f} {max(rush):15.2f}"
        print(f"{name:18} {len(deals):6} {len(grades):5} {figures}", flush=True)
        hardness.append((traps, par))
    if not all(earlier < later for earlier, later in pairwise(hardness)):
        raise SystemExit("A row is no harder than the one before.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=6, help="weeks of puzzles of the day")
    if (weeks := parser.parse_args().weeks) < 1:
        parser.error("--weeks must be 1 or more")
    start = process_time()
    daily(MONDAY)
    print(f"The first puzzle of the day took {1000 * (process_time() - start):.1f} ms of CPU to look up.")
    report({title: [level.deal for level in levels] for title, levels in chapters().items()}, games=50)
    days = [MONDAY + timedelta(place) for place in range(7)]
    report({f"{day:%A}": [puzzle_of(day + timedelta(weeks=week)) for week in range(weeks)] for day in days}, games=4)


if __name__ == "__main__":
    main()
