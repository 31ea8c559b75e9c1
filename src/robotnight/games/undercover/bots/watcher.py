"""Spotting people as a person must: one piece at a time, from its last three moves, and not always rightly."""

from collections.abc import Callable

from msgspec import Struct

from robotnight.games.undercover.rules.arena.state import Piece
from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.kernel.chance import Chance


class Attention(Struct, frozen=True):
    look: int
    """Picking a piece out and reading its moves takes this many ticks, on average."""
    misses: int
    """The bot overlooks this many broken covers in a hundred."""
    false_alarms: int
    """The bot misreads this many sound covers in a thousand."""
    reaction: int
    """This many ticks pass between one decision and the next."""


class Watcher:
    def __init__(self, attention: Attention, chance: Chance) -> None:
        self.convinced: set[int] = set()
        self.subject: int | None = None
        """The subject is the piece that the bot is looking at."""
        self._attention, self._chance = attention, chance
        self._looked_at: dict[int, int] = {}
        self._verdict_at = 0

    def watch(self, view: ArenaView, interest: Callable[[Piece], float] = lambda piece: 1) -> None:
        """`interest` weighs the time since a piece was last looked at."""
        if view.tick < self._verdict_at:
            return
        if self.subject is not None:
            self._judge(view.pieces[self.subject])
            self._looked_at[self.subject] = view.tick

        def pull(piece: Piece) -> float:
            unwatched = view.tick - self._looked_at.get(piece.id, view.starts or 0) + 1
            return unwatched * interest(piece)

        skipped = {view.you, *self.convinced}
        crowd = [each for each in view.pieces if each.doing == "playing" and not each.role and each.id not in skipped]
        first = self._chance.below(len(crowd) or 1)  # Or all watchers would break ties alike.
        self.subject = max(crowd[first:] + crowd[:first], key=pull).id if crowd else None
        # It notices that a look is over only at its next decision, on average half a reaction late.
        shortest = (self._attention.look - self._attention.reaction + 1) // 2
        self._verdict_at = view.tick + shortest + self._chance.below(self._attention.look + 1)

    def distract(self, ticks: int) -> None:
        self._verdict_at += ticks

    def _judge(self, piece: Piece) -> None:
        if piece.follows_no_card:
            suspects = self._chance.below(100) >= self._attention.misses
        else:
            suspects = self._chance.below(1000) < self._attention.false_alarms
        if suspects:
            self.convinced.add(piece.id)
