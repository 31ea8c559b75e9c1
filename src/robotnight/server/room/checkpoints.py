"""Logging the game time now and then, and taking it up again after a restart.

The log's last entry may be a secret action. So nothing that others see after a restart may depend on when it was.
"""

from typing import NamedTuple

from robotnight.kernel.match import Match
from robotnight.server.room.state import RoomState

CHECKPOINT_MS = 5000
"""The game time is logged this often, which bounds what a crash gives back."""


class Resumption(NamedTuple):
    clock: int
    earliest: int
    """No input is dated before this. The match can't go back to the clock's time, so it goes on to a public one."""


def keeps_time(state: RoomState) -> bool:
    """A game without turns always does: whether a deadline is coming may itself be a secret."""
    return state.live is not None and (not state.game.turn_based or state.next_deadline() is not None)


def next_alarm(state: RoomState) -> int | None:
    if state.live is None or not keeps_time(state):
        return None
    checkpoint, due = _last_checkpoint(state.live.match) + CHECKPOINT_MS, state.next_deadline()
    return checkpoint if due is None else min(due, checkpoint)


def resumption(state: RoomState) -> Resumption:
    if state.live is None or state.live.paused or not keeps_time(state):
        now = state.play.match.now if state.play else 0
        return Resumption(now, now)
    match = state.live.match.copy()
    checkpoint, seen = _last_checkpoint(match), in_plain_sight(match)
    while (due := match.deadline()) is not None and due < checkpoint + CHECKPOINT_MS:
        match.advance(due - match.now)
        if match.outcome or in_plain_sight(match) != seen:
            return Resumption(checkpoint, due - 1)  # What all can see coming waits for the clock.
    return Resumption(checkpoint, checkpoint + CHECKPOINT_MS - 1)


def in_plain_sight(match: Match) -> object:
    return match.view(None), match.to_act()


def _last_checkpoint(match: Match) -> int:
    return match.now - match.now % CHECKPOINT_MS
