"""The puzzle of the day. `days.jsonl` has a deal on each line, week by week from a Monday, and must never change."""

from datetime import date
from functools import cache
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from robotnight.games.sneak_in_the_grass.rules.options import Deal
from robotnight.kernel.grid import Spot, turned
from robotnight.kernel.manifest import Preset

_A_MONDAY = date(2024, 1, 1)


def puzzle_of(day: date) -> Deal:
    """When the puzzles run out they begin again, and every other time they lie the other way up."""
    lap, place = divmod((day - _A_MONDAY).days, len(_lines()))
    deal = msgspec.json.decode(_lines()[place], type=Deal)
    return _turned_about(deal) if lap % 2 else deal


def daily(day: date) -> Preset:
    deal = puzzle_of(day)
    return Preset((), {"robots": len(deal.robots)}, msgspec.to_builtins(deal))


@cache
def _lines() -> list[bytes]:
    return files(__package__).joinpath("days.jsonl").read_bytes().splitlines()


def _turned_about(deal: Deal) -> Deal:
    """A mirror would make another puzzle, since a sentry always turns right."""

    def opposite(at: Spot) -> Spot:
        return len(deal.board[0]) - 1 - at[0], len(deal.board) - 1 - at[1]

    return replace(
        deal,
        board=tuple(row[::-1] for row in reversed(deal.board)),
        warhead=opposite(deal.warhead),
        players=tuple(replace(it, at=opposite(it.at), facing=turned(it.facing, "back")) for it in deal.players),
        robots=tuple(replace(it, at=opposite(it.at), facing=turned(it.facing, "back")) for it in deal.robots),
    )
