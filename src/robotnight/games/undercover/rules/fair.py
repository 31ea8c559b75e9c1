"""The wait after a tap and the share of Robots that give both sides of Stealth a fair chance."""

from math import ceil
from typing import Any

from msgspec.structs import replace

from robotnight.games.undercover.rules.options import LONGEST_TAP_SECONDS, Options
from robotnight.games.undercover.rules.role_counts import RoleCounts

CLASSIC_LOBBY: dict[str, Any] = {
    "balanced": True,
    "tap_seconds": None,
    "alive_percent": None,
    "strict_cover": True,
    "corrections": True,
}
"""A lobby starts with these options. The library's defaults are those that old records were played with."""

USUAL_MINUTES, USUAL_PERCENT = 2, 50
_TAPS_A_KILL, _TAPS_SPARED = 2.75, 2.6
"""These fit simulated fair games on the ground: the taps that an Assassin needs time for, against its kills."""

_IN_THE_ARENA = {
    3: (22, 50),
    4: (22, 60),
    5: (27, 50),
    6: (23, 50),
    7: (22, 50),
    8: (25, 50),
    9: (24, 50),
    10: (23, 52),
    11: (24, 50),
    12: (24, 52),
    14: (26, 45),
    16: (26, 47),
    20: (26, 48),
    24: (32, 41),
    25: (32, 42),
    28: (40, 38),
}
"""This gives the wait and the share from so many seats up. Records replay by it, so a change needs a rules version.

The wait is one that leaves about half of the Robots alive among bots, and the share is the median of what it leaves.
"""


def settled(options: Options, cast: RoleCounts) -> Options:
    """Fills in the wait and the share, where they were left null."""
    if options.tap_seconds is not None and options.alive_percent is not None:
        return options
    if options.is_race:
        wait, percent = 0, USUAL_PERCENT
    elif options.place == "ground":
        wait, percent = wait_on_the_ground(cast), USUAL_PERCENT
    else:
        wait, percent = _IN_THE_ARENA[max(seats for seats in _IN_THE_ARENA if seats <= cast.people)]
    return replace(
        options,
        tap_seconds=stretched(wait, options.minutes) if options.tap_seconds is None else options.tap_seconds,
        alive_percent=options.alive_percent or percent,
    )


def wait_on_the_ground(cast: RoleCounts) -> int:
    """Returns the fair wait for the usual time limit."""
    kills = cast.robots - robots_needed(cast, USUAL_PERCENT) + 0.5  # Between a loss and a win.
    return round(USUAL_MINUTES * 60 / (_TAPS_A_KILL * kills / cast.assassins - _TAPS_SPARED))


def stretched(wait: int, minutes: int) -> int:
    """Returns the wait that allows as many taps in this time limit as `wait` does in the usual one."""
    return min(LONGEST_TAP_SECONDS, ceil(wait * (minutes or USUAL_MINUTES) / USUAL_MINUTES))


def robots_needed(cast: RoleCounts, percent: int | None) -> int:
    """Returns the fewest living Robots with which the Officers win."""
    return ceil(cast.robots * (percent or USUAL_PERCENT) / 100)
