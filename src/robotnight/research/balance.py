"""How hard or how fair some options are, by the sweeps that come with a game in its `balance*.json`."""

from collections.abc import Mapping
from fnmatch import fnmatch
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

from robotnight.kernel.manifest import Manifest


class Measured(Struct, frozen=True):
    players: int
    options: dict[str, Any]
    """These are the options that bear on the balance, and aren't the default."""
    games: int
    sides: dict[str, float]
    """This is each side's share of wins, with `sharp` in every seat."""


class Balance(Measured, frozen=True):
    exact: bool
    """When this is false, the figures are the nearest that were measured, and their options or cards differ."""


def bearing(game: Manifest, options: Mapping[str, Any]) -> dict[str, Any]:
    usual, given = msgspec.json.decode(msgspec.json.encode([game.types.options(), options]))
    bears = (name for name in given if name not in game.lab.balance_ignores)
    defaults = (usual, usual | dict(game.lab.options))
    return {name: given[name] for name in bears if all(given[name] != each.get(name) for each in defaults)}


def balance_of(game: Manifest, players: int, options: Mapping[str, Any], has_packs: bool) -> Balance | None:
    wanted = bearing(game, options)

    def differences(case: Measured) -> set[str]:
        return {name for name in wanted | case.options if wanted.get(name) != case.options.get(name)}

    alike = [case for case in _measured(game.lab.balance_in) if differences(case).isdisjoint(game.lab.balance_by)]
    nearest = min(alike, key=lambda case: (len(differences(case)), abs(case.players - players)), default=None)
    if nearest is None:
        return None
    return Balance(**msgspec.structs.asdict(nearest), exact=not differences(nearest) and not has_packs)


@cache
def _measured(package: str | None) -> list[Measured]:
    tables = [each for each in files(package).iterdir() if fnmatch(each.name, "balance*.json")] if package else []
    tables.sort(key=lambda each: each.name)
    return [case for table in tables for case in msgspec.json.decode(table.read_bytes(), type=list[Measured])]
