"""A module for each game that has an encoding, with the functions that PettingZoo's own modules have."""

import sys
from functools import partial
from types import ModuleType
from typing import Any

import pettingzoo
from pettingzoo.utils import parallel_to_aec
from pettingzoo.utils.conversions import parallel_to_aec_wrapper

from robotnight.adapters.pettingzoo.at_once import AtOnceEnv
from robotnight.adapters.pettingzoo.by_turns import ByTurnsEnv
from robotnight.adapters.pettingzoo.in_order import InOrder
from robotnight.adapters.pettingzoo.seating import versioned_name
from robotnight.adapters.settings import made
from robotnight.kernel.registry import games_with


def registered(package: str) -> dict[str, ModuleType]:
    modules = {}
    for game in games_with("encodings"):
        name = versioned_name(game)
        if game.turn_based:
            makers = {"env": _by_turns, "raw_env": _raw_by_turns}
        else:
            makers = {"env": _at_once_by_turns, "raw_env": _raw_at_once_by_turns, "parallel_env": _at_once}
        module = modules[name] = sys.modules[f"{package}.{name}"] = ModuleType(f"{package}.{name}", game.pitch)
        vars(module).update({function: partial(maker, game.id) for function, maker in makers.items()})
        pettingzoo.register("aec", f"robotnight/{name}", module.env)
        if not game.turn_based:
            pettingzoo.register("parallel", f"robotnight/{name}", module.parallel_env)
    return modules


def _by_turns(game: str, /, **settings: Any) -> Any:
    # It does the work of TerminateIllegalWrapper itself: every wrapper slows every attribute that is read through it.
    return InOrder(made(ByTurnsEnv, settings, game, True))


def _raw_by_turns(game: str, /, **settings: Any) -> Any:
    return made(ByTurnsEnv, settings, game, False)


def _at_once(game: str, /, **settings: Any) -> Any:
    return made(AtOnceEnv, settings, game)


def _at_once_by_turns(game: str, /, **settings: Any) -> Any:
    return parallel_to_aec(_at_once(game, **settings))


def _raw_at_once_by_turns(game: str, /, **settings: Any) -> Any:
    return parallel_to_aec_wrapper(_at_once(game, **settings))
