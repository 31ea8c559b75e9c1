"""A module for each game that has an encoding, with the functions that PettingZoo's own modules have."""

import sys
from functools import partial
from types import ModuleType
from typing import Any

import pettingzoo
from pettingzoo.utils import parallel_to_aec
from pettingzoo.utils.conversions import parallel_to_aec_wrapper

from robotnight.adapters.pettingzoo.aec_env import AECGameEnv
from robotnight.adapters.pettingzoo.base_env import versioned_name
from robotnight.adapters.pettingzoo.order_enforcing import FastOrderEnforcingWrapper
from robotnight.adapters.pettingzoo.parallel_env import ParallelGameEnv
from robotnight.adapters.settings import construct
from robotnight.kernel.registry import games_with


def register(package: str) -> dict[str, ModuleType]:
    modules = {}
    for game in games_with("encodings"):
        name = versioned_name(game)
        if game.turn_based:
            makers = {"env": _aec, "raw_env": _raw_aec}
        else:
            makers = {"env": _parallel_as_aec, "raw_env": _raw_parallel_as_aec, "parallel_env": _parallel}
        module = modules[name] = sys.modules[f"{package}.{name}"] = ModuleType(f"{package}.{name}", game.about.pitch)
        vars(module).update({function: partial(maker, game.id) for function, maker in makers.items()})
        pettingzoo.register("aec", f"robotnight/{name}", module.env)
        if not game.turn_based:
            pettingzoo.register("parallel", f"robotnight/{name}", module.parallel_env)
    return modules


def _aec(game: str, /, **settings: Any) -> Any:
    # It does the work of TerminateIllegalWrapper itself: every wrapper slows every attribute that is read through it.
    return FastOrderEnforcingWrapper(construct(AECGameEnv, settings, game, True))


def _raw_aec(game: str, /, **settings: Any) -> Any:
    return construct(AECGameEnv, settings, game, False)


def _parallel(game: str, /, **settings: Any) -> Any:
    return construct(ParallelGameEnv, settings, game)


def _parallel_as_aec(game: str, /, **settings: Any) -> Any:
    return parallel_to_aec(_parallel(game, **settings))


def _raw_parallel_as_aec(game: str, /, **settings: Any) -> Any:
    return parallel_to_aec_wrapper(_parallel(game, **settings))
