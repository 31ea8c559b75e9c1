import msgspec
from rich.console import Console
from rich.markup import escape

from robotnight.kernel.parsing import option_choices, spelled
from robotnight.kernel.registry import installed


def games() -> None:
    """List the games, with their options and bots."""
    console = Console(highlight=False, soft_wrap=True)
    for game in installed().values():
        seats, defaults = game.every_seat_count(), msgspec.to_builtins(game.types.options())
        console.print(
            f"[bold]{game.id}[/]  {game.title}, {seats[0]} to {seats[-1]} players, {game.about.minutes} minutes"
        )
        console.print(f"  {escape(game.about.pitch)}")
        console.print(
            f"  bots: {', '.join([*game.bots, *(f'{name} (with serve --llm-url)' for name in game.model_bots)])}"
        )
        for name, choices in option_choices(game.types.options).items():
            listed = f"  ({', '.join(map(spelled, choices))})" if choices else ""
            console.print(escape(f"  --option {name}={spelled(defaults.get(name))}{listed}"))
