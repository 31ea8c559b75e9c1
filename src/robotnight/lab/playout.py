"""One match between bots, in game time."""

from collections.abc import Sequence
from typing import Any

from robotnight.kernel.bots import ASK_AGAIN_MS, Bot
from robotnight.kernel.match import Match

MAX_ROUNDS = 1_000_000


def play_out(match: Match, bots: Sequence[Bot]) -> int:
    """Plays to the end, and returns how many actions that took.

    As in a room, a bot is asked when its view changes, and again each second while it could act. Seats that the game
    is not waiting for are asked first, or they would never get a word in.
    """
    asked: dict[int, tuple[Any, int]] = {}
    views: dict[int, tuple[Any, Any]] = {}
    steps = 0
    for _ in range(MAX_ROUNDS):
        if match.outcome is not None:
            return steps
        waited_for = match.to_act()
        for seat in sorted(range(match.players), key=waited_for.__contains__):
            if seat not in views:
                views[seat] = match.view(seat), match.legal(seat)
            view, legal = views[seat]
            if seat in asked and asked[seat][0] == (view, legal) and (not legal or match.now < asked[seat][1]):
                continue
            asked[seat] = (view, legal), match.now + ASK_AGAIN_MS
            if (action := bots[seat].choose(view, legal)) is not None:
                match.act(seat, action)
                views.clear()
                steps += 1
                break
        else:
            due = match.deadline()
            match.advance(ASK_AGAIN_MS if due is None else min(ASK_AGAIN_MS, due - match.now))
            if due is not None and due <= match.now:
                views.clear()
    raise RuntimeError(f"The bots did not finish a match of {match.game.title} in {MAX_ROUNDS} rounds.")
