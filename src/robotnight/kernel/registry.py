"""Finding games and their bots by name."""

from functools import cache
from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import Any

from robotnight.kernel.bots import Bot
from robotnight.kernel.chance import seed_bytes
from robotnight.kernel.game import Game
from robotnight.kernel.manifest import Manifest, Part
from robotnight.kernel.parsing import shorten


@cache
def installed() -> dict[str, Manifest]:
    points = sorted(entry_points(group="robotnight.games"), key=lambda point: point.name)
    games = {point.name: point.load() for point in points}
    return {name: game.manifest() if isinstance(game, Game) else game for name, game in games.items()}


def game_ids() -> list[str]:
    """Returns the ids of the installed games."""
    return list(installed())


def find_game(game_id: str) -> Manifest:
    if not isinstance(game_id, str) or game_id not in installed():
        raise ValueError(f"game: there is no game {shorten(repr(game_id))}. The games are: {', '.join(game_ids())}.")
    return installed()[game_id]


def part_of(game: Manifest, name: Part) -> Any:
    """Loads a part of the game, such as its pack format, or raises ValueError if it has none."""
    if (path := _path_to(game, name)) is None:
        raise ValueError(f"game: {game.title} has no {name}.")
    return resolve_name(path)


def games_with(name: Part) -> list[Manifest]:
    return [game for game in installed().values() if _path_to(game, name)]


@cache
def _path_to(game: Manifest, name: Part) -> str | None:
    """A game that subclasses `Game` has an entry point for each part."""
    points = () if name in game.parts else entry_points(group=f"robotnight.{name}", name=game.id)
    return next((point.value for point in points), game.parts.get(name))


def bot(game_id: str, name: str, seed: int | None = None) -> Bot:
    """Returns a new bot for one seat of one match. The same seed makes the same choices."""
    game = find_game(game_id)
    check_bot(game, name)
    return game.bots[name](seed_bytes(seed))


def check_bot(game: Manifest, name: str) -> None:
    if isinstance(name, str) and name in game.model_bots:
        raise ValueError(f"bot: {name} plays only in a room, on a server started with --llm-url and --llm-model.")
    if not isinstance(name, str) or name not in game.bots:
        raise ValueError(f"bot: {game.title} has no bot {shorten(repr(name))}. Its bots are: {', '.join(game.bots)}.")
