"""Every combination of what a sweep varies."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from robotnight.kernel.pack import Pack
from robotnight.kernel.parsing import option_choices, option_value, shorten
from robotnight.kernel.registry import find_game
from robotnight.lab.plan import Plan, make_plan

MOST_CASES = 1000
NO_PACK = "none"


class Fixed(NamedTuple):
    """These settings hold in every case, unless they are varied."""

    game: str
    players: int | None = None
    options: Mapping[str, object] = {}
    bots: Sequence[str] = ("sharp",)
    packs: Sequence[Pack] = ()
    seed: int = 0


class Case(NamedTuple):
    values: dict[str, str]
    """Each varied setting has its value here, as it was typed."""
    plan: Plan

    @property
    def name(self) -> str:
        return name_of(self.values)


def name_of(values: Mapping[str, str]) -> str:
    return ", ".join(f"{key}={value}" for key, value in values.items())


def axes_in(given: Sequence[str], game_id: str) -> dict[str, list[str]]:
    """Returns each key's values, from texts like KEY=A,B,C. `2..5` is each whole number from one to the other."""
    known = ["players", "bots", "pack", *option_choices(find_game(game_id).types.options)]
    axes: dict[str, list[str]] = {}
    for text in given:
        key, _, listed = (part.strip() for part in text.partition("="))
        key = {"packs": "pack", "bot": "bots"}.get(key, key)
        values = [each for part in re.findall(r"(?:\[[^\]]*\]|[^,])+", listed) for each in _expand_range(part.strip())]
        if not values:
            raise ValueError(f"--vary takes KEY=A,B,C, such as players=2,3,4, not {shorten(repr(text))}.")
        if key not in known:
            raise ValueError(f"--vary: there is no {shorten(repr(key))}. It can vary: {', '.join(known)}.")
        if key in axes:
            raise ValueError(f"--vary: {key} is given twice. List all its values in one.")
        axes[key] = list(dict.fromkeys(values))
    if (count := prod(map(len, axes.values()))) > MOST_CASES:
        raise ValueError(f"--vary: a sweep can have {MOST_CASES} cases, and that makes {count}.")
    return axes


def _expand_range(value: str) -> list[str]:
    if not (ends := re.fullmatch(r"([0-9]{1,6})\.\.([0-9]{1,6})", value)):
        return [value] * bool(value)
    low, high = sorted(map(int, ends.groups()))
    return [str(number) for number in range(low, min(high, low + MOST_CASES) + 1)]


def cases_of(
    fixed: Fixed, axes: Mapping[str, Sequence[str]], packs_named: Callable[[str], Sequence[Pack]] = lambda name: ()
) -> tuple[list[Case], list[str]]:
    """Returns the cases, and why any combination was left out. A value that fits in none raises ValueError."""
    packs = {name: [] if name == NO_PACK else list(packs_named(name)) for name in axes.get("pack", ())}
    cases, faults = [], []
    for combination in product(*axes.values()):
        values = dict(zip(axes, combination, strict=True))
        try:
            cases.append(Case(values, _plan(fixed, values, packs)))
        except ValueError as error:
            faults.append((values, str(error)))
    for values, fault in faults:
        if any(all(case.values[key] != value for case in cases) for key, value in values.items()):
            raise ValueError(fault)
    return cases, [f"{shorten(name_of(values))} is left out. {fault}" for values, fault in faults]


def _plan(fixed: Fixed, values: Mapping[str, str], packs: Mapping[str, Sequence[Pack]]) -> Plan:
    players = values.get("players")
    if players is not None and not re.fullmatch("[0-9]{1,6}", players):
        raise ValueError(f"players: {shorten(repr(players))} is not a whole number.")
    options = {key: option_value(value) for key, value in values.items() if key not in ("players", "bots", "pack")}
    bots = [name.strip() for name in values["bots"].split("+")] if "bots" in values else fixed.bots
    added = packs[values["pack"]] if "pack" in values else ()
    seats = fixed.players if players is None else int(players)
    return make_plan(fixed.game, seats, {**fixed.options, **options}, bots, [*fixed.packs, *added], fixed.seed)
