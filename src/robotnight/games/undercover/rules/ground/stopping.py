"""The end of a round or a heat. With the option `corrections`, its result waits until the host has checked it."""

from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.ground import reports
from robotnight.games.undercover.rules.ground.state import Check, Ground
from robotnight.games.undercover.rules.timing import LONGEST_GAME, TICKS_A_SECOND

COUNTDOWN = 50
CHECK = 120 * TICKS_A_SECOND
"""The result stands by itself when the host has done nothing for this long."""


def stop_if_over(ground: Ground) -> None:
    if ground.outcome or not ground.under_way:
        return
    if not (ground.tick >= ground.ends if ground.setup.track else ground.why_stealth_is_over(ground.tick)):
        return
    if ground.setup.track:
        ground.pending = ()  # These were made after the heat was won. In Stealth a report tells of what came before.
    if ground.options.corrections:
        ground.check = Check(ground.tick, ground.tick + CHECK)
    else:
        _conclude(ground, ground.tick)


def give_more_time(ground: Ground) -> None:
    if ground.check:
        ground.check = Check(ground.check.since, ground.tick + CHECK)


def confirm(ground: Ground) -> None:
    """Gives the result. If it was only a wrong report that stopped play, play goes on with the time that was left."""
    if ground.check is None:
        raise Errors.nothing_to_confirm()
    reports.count_due(ground, ground.tick + reports.UNDO)
    stopped, ground.check = ground.check.since, None
    if (ground.finishing or stopped >= ground.time_up) if ground.setup.track else ground.why_stealth_is_over(stopped):
        _conclude(ground, stopped)
        return
    ground.starts, ground.resumed = ground.tick + COUNTDOWN, True
    ground.time_up += ground.starts - stopped
    ground.ends = min(ground.ends + ground.starts - stopped, ground.time_up) if ground.spree else ground.time_up


def _conclude(ground: Ground, stopped: int) -> None:
    if not ground.setup.track:
        ground.settle_stealth(stopped)
        return
    ground.end_heat(list(ground.finishing))
    if ground.outcome is None:
        ground.starts, ground.ends, ground.finishing = None, ground.tick + LONGEST_GAME, ()
        ground.resumed = False
