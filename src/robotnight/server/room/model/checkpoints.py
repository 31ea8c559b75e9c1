"""Logging the game time now and then, and taking it up again after a restart.

The log's last entry may be a secret action. So nothing that others see after a restart may depend on when it was.
"""

from typing import NamedTuple

from robotnight.kernel.match import Match
from robotnight.server.room.model.play import Play

CHECKPOINT_MS = 5000
"""The game time is logged this often, which bounds what a crash gives back."""
TICKING_CHECKPOINT_MS = 1000
"""The same for a match that ticks. It is taken up just before the next one, which nobody can have seen."""


class Resumption(NamedTuple):
    clock: int
    earliest: int
    """No input is dated before this. The match can't go back to the clock's time, so it goes on to a public one."""


def keeps_time(play: Play) -> bool:
    """Says whether a match has a clock. One without turns always has, since a deadline may be a secret."""
    return not play.over and (not play.match.game.turn_based or play.next_deadline() is not None)


def next_alarm(play: Play) -> int | None:
    if not keeps_time(play):
        return None
    checkpoint, due = next_checkpoint(play.match), play.next_deadline()
    return checkpoint if due is None else min(due, checkpoint)


def needs_entry(play: Play, now: int) -> bool:
    """Says whether time's passing to `now` must be logged."""
    return not (play.ticks and now < next_checkpoint(play.match))


def resumption(play: Play) -> Resumption:
    if play.paused or not keeps_time(play):
        return Resumption(play.match.now, play.match.now)
    match = play.match.copy()
    if play.ticks:
        match.advance(next_checkpoint(match) - 1 - match.now)
        now = match.now - 1 if match.outcome else match.now  # The end waits for the clock.
        return Resumption(now, now)
    checkpoint, seen = next_checkpoint(match) - CHECKPOINT_MS, in_plain_sight(match)
    while (due := match.deadline()) is not None and due < checkpoint + CHECKPOINT_MS:
        match.advance(due - match.now)
        if match.outcome or in_plain_sight(match) != seen:
            return Resumption(checkpoint, due - 1)  # What all can see coming waits for the clock.
    return Resumption(checkpoint, checkpoint + CHECKPOINT_MS - 1)


def in_plain_sight(match: Match) -> object:
    return match.view(None), match.to_act()


def next_checkpoint(match: Match) -> int:
    apart = TICKING_CHECKPOINT_MS if match.tick_ms else CHECKPOINT_MS
    return match.now - match.now % apart + apart
