from typing import Annotated

import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from typer import Option

from robotnight.cli.arguments import GameId, GameOptions, PackFiles, Replace, options_in, packs_in
from robotnight.cli.mistakes import Mistake, bad_values_are_mistakes
from robotnight.kernel.match import Match
from robotnight.kernel.pack import options_with
from robotnight.kernel.parsing import parse_options
from robotnight.kernel.registry import check_bot, find_game
from robotnight.lab import simulation


def simulate(
    game: GameId,
    players: Annotated[int, Option(help="How many seats.")],
    option: GameOptions = None,
    pack: PackFiles = None,
    replace: Replace = False,
    bots: Annotated[str, Option(metavar="NAME[,NAME]...", help="One bot for all seats, or one a seat.")] = "sharp",
    games: Annotated[int, Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, Option(help="The same seed gives the same figures.")] = 0,
    jobs: Annotated[int | None, Option(min=1, show_default="all cores", help="How many processes.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play many games, and report who won."""
    names = [name.strip() for name in bots.split(",")]
    with bad_values_are_mistakes():
        rules = find_game(game)
        packs = packs_in(game, pack, replace)
        chosen = options_with(rules, packs, rules.lab_options, packs) | options_in(option)
        options = parse_options(chosen, rules.options_type, strict=False)
        Match(game, players, seed, options, packs=packs)
        for name in names:
            check_bot(rules, name)
    if len(names) not in (1, players):
        raise Mistake(f"--bots names {len(names)} bots for {players} seats. Name one for all, or one a seat.")
    plan = simulation.Plan(game, msgspec.to_builtins(options), names * (players // len(names)), seed, packs)

    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        bar = progress.add_task(rules.title, total=games)
        jobs = jobs or simulation.all_cores()
        summary = simulation.simulate(plan, games, jobs, lambda done: progress.update(bar, completed=done))

    if as_json:
        print(msgspec.json.encode(summary).decode())
        return
    print(f"{rules.title}: {summary.games} games, {summary.steps} steps, {summary.seconds:.1f} seconds")
    for seat, (name, rate) in enumerate(zip(summary.bots, summary.win_rate, strict=True)):
        print(f"  seat {seat} ({name}) won {rate:.1%}")
    for side, share in summary.sides.items():
        print(f"  side {side} won {share:.1%}")
