"""Runs the sweeps behind each game's balance page and its line in the lobby, and writes both."""

import sys
import textwrap
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import msgspec

from robotnight.cli.arguments import options_in
from robotnight.kernel.registry import find_game
from robotnight.lab.cases import Fixed, axes_in, cases_of
from robotnight.lab.executors import all_cores
from robotnight.lab.plots import plots_of
from robotnight.lab.sweep import Rate, Result, rates_in, sweep
from robotnight.research.balance import Measured, bearing

ROOT = Path(__file__).parent.parent
PAGES = ROOT / "docs" / "playing" / "balance"


class Study(NamedTuple):
    title: str
    games: int
    vary: str
    option: str = ""
    players: int | None = None
    plotted: str | None = None
    """The side whose wins are drawn."""
    note: str = ""
    """What a reader needs in order to read its table."""


_LEVELS = ",".join(level.id for level in find_game("sneak-in-the-grass").content().levels[:10])
"""These are the first chapter. The solver proves that the later levels can always be won."""
_STEALTH = "mode=stealth-coop"
_ZIGZAG = (
    "The line zigzags because a third of the players are Officers, rounded down. These are the library's defaults, "
    "which are unfair to the Officers at most sizes. A lobby [chooses fair settings](undercover-lobby.md) instead."
)
STUDIES = {
    "runaway-robot": [
        Study(
            "Modes",
            400,
            "players=2..5 mode=simple,casual,standard,expert",
            plotted="players",
            note="The players win or lose together. A win for `runaway` is a game that they lost.",
        ),
    ],
    "inhuman-conditions": [
        Study(
            "The interview",
            200,
            "perma_penalty=false,true continuous_catalyzation=false,true",
            note="`humans` wins when a Human is stamped HUMAN, which is a win for both players. `investigator` wins "
            "when a Robot is caught. The first two columns turn advanced rules on and off. The bot Investigator knows "
            "the bot Suspect's script, so expect Robots to do better among people.",
        ),
        Study(
            "The Great Debate",
            200,
            "players=4,6",
            "scenario=great-debate",
            note="Players after the fourth only vote in the election, which doesn't decide whether the Moderator or "
            "the Robot wins. So both rows are the same.",
        ),
        Study("Two Roombas and a Broom", 40, "players=6,7,8,10", "scenario=two-roombas", plotted="investigators"),
        Study("Calibration Night", 60, "players=3,4", "scenario=calibration-night"),
    ],
    "undercover": [
        Study("Race", 100, "players=2,3,4,6,8,12,20", "mode=race", plotted="human"),
        Study("Stealth", 100, "players=3,4,5,6,8,12,20", _STEALTH, plotted="officers", note=_ZIGZAG),
        Study(
            "Stealth in teams",
            60,
            "players=3,4,6,8,12",
            "mode=stealth-competitive",
            note="`foxglove` and `hemlock` are the Assassins' teams, and `assassins` is a win that they share.",
        ),
        Study("More or fewer Officers", 60, "officers=1..4", _STEALTH, 8, "officers"),
        Study(
            "The wait after a tap",
            60,
            "tap_seconds=0,10,40",
            _STEALTH,
            6,
            note="`tap_seconds` is how long an Assassin must wait between two taps in Stealth. 0 turns that rule off.",
        ),
        Study(
            "By the book",
            60,
            "players=3,6,12",
            f"{_STEALTH} by_the_book=true",
            note="This is Stealth with all three of our house rules turned off.",
        ),
    ],
    "sneak-in-the-grass": [
        Study(
            "Shuffled boards",
            40,
            "robots=2,4,8,12 players=1,2,4",
            plotted="players",
            note="`robots` are the mowers, and more of them make the game harder. There are too few games here to show "
            "whether the number of players matters. A game that reaches 200 rounds counts as lost.",
        ),
        Study(
            "Levels",
            40,
            f"level={_LEVELS}",
            players=1,
            note="This shows that each level of the first chapter can be won reliably, and not how hard the way is to "
            "find. Every later level has a [sure win](../sneak-campaign.md#stars-and-par), which `sharp` follows.",
        ),
    ],
}


def run(game: str, study: Study, jobs: int) -> list[Result]:
    cases, _ = cases_of(Fixed(game, study.players, options_in(study.option.split())), axes_in(study.vary.split(), game))
    (folder := ROOT / ".balance").mkdir(exist_ok=True)
    return sweep(cases, study.games, folder, jobs)


def section(game: str, study: Study, results: list[Result]) -> str:
    flags = [f"--players {study.players}"] * bool(study.players)
    flags += [
        *(f"--option {each}" for each in study.option.split()),
        *(f"--vary {each}" for each in study.vary.split()),
    ]
    parts = [
        f"## {study.title}",
        *([_wrapped(study.note)] if study.note else []),
        f"```sh\nrobotnight sweep {game} {' '.join(flags)} --games {study.games} --out sweep\n```",
    ]
    if study.plotted:
        (plot,) = plots_of(results, study.plotted)
        name = f"{game}-{study.title.lower().replace(' ', '-')}.svg"
        (PAGES / name).write_text(plot.svg, "utf-8")
        parts.append(f"![{plot.title}, as in the table]({name})")
    readers = rates_in(results)
    head = [*results[0].case.values, *(f"wins for {who}" for who in readers)]
    rows = [[*each.case.values.values(), *(_cell(read(each)) for read in readers.values())] for each in results]
    return "\n\n".join([*parts, "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])])


def _wrapped(paragraph: str) -> str:
    return textwrap.fill(paragraph, 120, break_on_hyphens=False)


def _cell(rate: Rate | None) -> str:
    return f"{rate.share:.2f} ({rate.low:.2f} to {rate.high:.2f})" if rate else ""


def write(game_id: str, jobs: int) -> None:
    game = find_game(game_id)
    studies = {study: run(game_id, study, jobs) for study in STUDIES[game_id]}
    opening = f"# {game.title}: balance\n\n" + _wrapped(
        f"This page shows how often each side wins {game.title} when the bot `sharp` plays every seat. Each figure is "
        "a share of the games, with its 95% interval in brackets. People play differently, so use the figures only to "
        f"compare settings. The [manual](../{game_id}.md) has the rules, and says how the bots play. Each table comes "
        "from the command above it, and [the lab](../../developing/lab.md) explains how to run your own. "
        "`make balance` writes this page."
    )
    PAGES.mkdir(exist_ok=True)
    sections = [section(game_id, study, results) for study, results in studies.items()]
    (PAGES / f"{game_id}.md").write_text("\n\n".join([opening, *sections]) + "\n", "utf-8")
    table = [
        Measured(
            len(plan.bots),
            bearing(game, plan.options),
            tally.games,
            {k: round(n / tally.games, 3) for k, n in tally.sides.items()},
        )
        for results in studies.values()
        for (_, plan), tally in results
    ]
    folder = Path(str(files(game.lab.balance_in or "")))
    (folder / "balance.json").write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, table)) + b"\n]\n")


if __name__ == "__main__":
    for each in sys.argv[1:] or STUDIES:
        write(each, all_cores())
        print(f"Wrote docs/playing/balance/{each}.md", flush=True)
