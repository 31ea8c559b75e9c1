from typing import Annotated

import msgspec
from typer import Option

from robotnight.cli.arguments import GameId, GameOptions, PackFiles, Replace, options_in, packs_in
from robotnight.cli.lab_arguments import Bots, Jobs, Scheduler, Seed, bots_in, progress_bar
from robotnight.cli.mistakes import bad_values_are_mistakes
from robotnight.kernel.registry import find_game
from robotnight.lab import simulation
from robotnight.lab.executors import all_cores
from robotnight.lab.plan import make_plan


def simulate(
    game: GameId,
    players: Annotated[int, Option(help="How many seats.")],
    option: GameOptions = None,
    pack: PackFiles = None,
    replace: Replace = False,
    bots: Bots = "sharp",
    games: Annotated[int, Option(min=1, help="How many games to play.")] = 100,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play many games, and report who won."""
    with bad_values_are_mistakes():
        title = find_game(game).title
        plan = make_plan(game, players, options_in(option), bots_in(bots), packs_in(game, pack, replace), seed)
    with progress_bar(title, games) as show:
        summary = simulation.simulate(plan, games, jobs or all_cores(), show, scheduler)

    if as_json:
        print(msgspec.json.encode(summary).decode())
        return
    print(f"{title}: {summary.games} games, {summary.steps} steps, {summary.seconds:.1f} seconds")
    for seat, (name, rate) in enumerate(zip(summary.bots, summary.win_rate, strict=True)):
        print(f"  seat {seat} ({name}) won {rate:.1%}")
    for side, share in summary.sides.items():
        print(f"  side {side} won {share:.1%}")
