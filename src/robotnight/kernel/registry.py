"""Finding games and their bots by name."""

from functools import cache
from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import Any

from robotnight.kernel.chance import seed_bytes
from robotnight.kernel.game import AnyGame, Bot
from robotnight.kernel.parsing import shorten


@cache
def installed() -> dict[str, AnyGame]:
    points = sorted(entry_points(group="robotnight.games"), key=lambda point: point.name)
    return {point.name: point.load() for point in points}


def game_ids() -> list[str]:
    """The ids of the installed games."""
    return list(installed())


def find_game(game_id: str) -> AnyGame:
    if not isinstance(game_id, str) or game_id not in installed():
        raise ValueError(f"game: there is no game {shorten(repr(game_id))}. The games are: {', '.join(game_ids())}.")
    return installed()[game_id]


def part_of(game: AnyGame, group: str) -> Any:
    """Such as its `packs` or `kits`. They have entry points of their own, so that playing doesn't import them."""
    if (part := _part(game.id, group)) is None:
        raise ValueError(f"game: {game.title} has no {group}.")
    return part


def games_with(group: str) -> list[AnyGame]:
    return [game for game in installed().values() if _part(game.id, group) is not None]


@cache
def _part(game_id: str, group: str) -> Any:
    if path := find_game(game_id).parts.get(group):
        return resolve_name(path)
    return next((point.load() for point in entry_points(group=f"robotnight.{group}", name=game_id)), None)


def bot(game_id: str, name: str, seed: int | None = None) -> Bot:
    """A new bot for one seat of one match. The same seed makes the same choices."""
    game = find_game(game_id)
    check_bot(game, name)
    return game.bots[name](seed_bytes(seed))


def check_bot(game: AnyGame, name: str) -> None:
    if isinstance(name, str) and name in game.model_bots:
        raise ValueError(f"bot: {name} plays only in a room, on a server started with --llm-url and --llm-model.")
    if not isinstance(name, str) or name not in game.bots:
        raise ValueError(f"bot: {game.title} has no bot {shorten(repr(name))}. Its bots are: {', '.join(game.bots)}.")
