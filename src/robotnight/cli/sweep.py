import shlex
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated

from typer import Option

from robotnight.cli.arguments import GameId, GameOptions, PackFiles, Replace, options_in, packs_in, warn, write
from robotnight.cli.lab_arguments import Bots, Jobs, Scheduler, Seed, bots_in, progress_bar
from robotnight.cli.mistakes import Mistake, bad_values_are_mistakes
from robotnight.kernel.registry import find_game
from robotnight.lab import sweep as sweeping
from robotnight.lab.cases import Fixed, axes_in, cases_of
from robotnight.lab.executors import all_cores
from robotnight.lab.spreadsheet import as_csv
from robotnight.system.extras import MissingExtra, require

MOST_GAMES = 10_000_000
_HOW_TO_RESUME = " What was played is kept: run the same command to go on."
_VARY = "An option, players, bots (one a seat with +) or pack (a file, or none). Repeat it for more."


def sweep(
    game: GameId,
    vary: Annotated[list[str], Option(metavar="KEY=A,B,C", help=_VARY)],
    out: Annotated[Path, Option(metavar="DIR", help="For results.csv and report.html.")],
    players: Annotated[int | None, Option(show_default="the fewest", help="How many seats.")] = None,
    option: GameOptions = None,
    pack: PackFiles = None,
    replace: Replace = False,
    bots: Bots = "sharp",
    games: Annotated[int, Option(min=1, max=MOST_GAMES, help="How many games of each case.")] = 100,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Play every combination of some settings, and write a spreadsheet and a report with plots."""
    with bad_values_are_mistakes():
        title, axes = find_game(game).title, axes_in(vary, game)
        fixed = Fixed(game, players, options_in(option), bots_in(bots), packs_in(game, pack, replace), seed)
        cases, left_out = cases_of(fixed, axes, lambda file: packs_in(game, [Path(file)], replace))
    try:
        require("matplotlib", "lab", "A sweep's report")
    except MissingExtra as error:
        raise Mistake(str(error)) from None
    warn(left_out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        with progress_bar(title, games * len(cases), _HOW_TO_RESUME) as show:
            on_progress = show if sys.stderr.isatty() else _log_progress(games * len(cases))
            results = sweeping.sweep(cases, games, out, jobs or all_cores(), scheduler, on_progress)
    except OSError as error:
        raise Mistake(f"Can't write in {out}: {error.strerror}.") from None
    except KeyboardInterrupt:
        print(f"Stopped.{_HOW_TO_RESUME}", file=sys.stderr)
        raise

    idle_keys = sweeping.without_effect(results)
    idle = [f"Varying {key} changed no figure. Does it apply with these settings?" for key in idle_keys]
    warn(idle)

    from robotnight.lab.report import report  # It imports the extra.

    given = {
        "players": [players],
        "option": option,
        "pack": pack,
        "vary": vary,
        "bots": [bots],
        "games": [games],
        "seed": [seed],
    }
    write(out / "results.csv", as_csv(results).encode())
    write(out / "report.html", report(results, [*left_out, *idle], _command(game, given, replace)).encode())
    readers = sweeping.rates_in(results)
    for result in results:
        rates = ((who, rate) for who, read in readers.items() if (rate := read(result)))
        shares = (f"{who} {rate.share:.0%} ({rate.low:.0%} to {rate.high:.0%})" for who, rate in rates)
        print(f"{result.case.name}: {', '.join(shares)}")
    print(f"Wrote {out / 'results.csv'} and {out / 'report.html'}.")


def _log_progress(total: int) -> Callable[[int], None]:
    """Returns a function that prints a line at each tenth of the games."""
    last = -1

    def log(done: int) -> None:
        nonlocal last
        if 10 * done // total > last:
            last = 10 * done // total
            print(f"{done}/{total} games", file=sys.stderr, flush=True)

    return log


def _command(game: str, given: Mapping[str, Iterable[object] | None], replace: bool) -> str:
    """Returns the command with only what bears on the figures, so that the report is the same wherever it ran."""
    flags = [
        word for name, values in given.items() for v in values or () if v is not None for word in (f"--{name}", str(v))
    ]
    return shlex.join(["robotnight", "sweep", game, *flags, *["--replace"] * replace, "--out", "DIR"])
