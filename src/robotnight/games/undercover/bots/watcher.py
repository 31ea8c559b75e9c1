"""Spotting people as a person must: one piece at a time, from its last three moves, and not always rightly."""

from collections.abc import Callable

from msgspec import Struct

from robotnight.games.undercover.arena.state import Piece
from robotnight.games.undercover.arena.view import ArenaView
from robotnight.kernel.chance import Chance


class Attention(Struct, frozen=True):
    look: int
    """Ticks to pick a piece out and read its moves, on average."""
    misses: int
    """How many broken covers in a hundred it overlooks."""
    false_alarms: int
    """How many sound covers in a thousand it misreads."""
    reaction: int
    """Ticks from something happening to acting on it."""


def follows_no_card(piece: Piece) -> bool:
    return bool(piece.moves) and not set.intersection(*(set(move.fits) for move in piece.moves))


class Watcher:
    def __init__(self, attention: Attention, chance: Chance) -> None:
        self.convinced: set[int] = set()
        self._attention, self._chance = attention, chance
        self._looked_at: dict[int, int] = {}
        self._subject: int | None = None
        self._verdict_at = 0

    def watch(self, view: ArenaView, interest: Callable[[Piece], float]) -> None:
        """`interest` weighs the time since a piece was last looked at."""
        if view.tick < self._verdict_at:
            return
        if self._subject is not None:
            self._judge(view.pieces[self._subject])
            self._looked_at[self._subject] = view.tick

        def pull(piece: Piece) -> float:
            unwatched = view.tick - self._looked_at.get(piece.id, 0)
            return unwatched * interest(piece) * (50 + self._chance.below(100))

        skipped = {view.you, *self.convinced}
        crowd = [each for each in view.pieces if each.doing == "playing" and not each.role and each.id not in skipped]
        self._subject = max(crowd, key=pull).id if crowd else None
        self._verdict_at = view.tick + self._attention.look // 2 + self._chance.below(self._attention.look + 1)

    def distract(self, ticks: int) -> None:
        self._verdict_at += ticks

    def _judge(self, piece: Piece) -> None:
        if follows_no_card(piece):
            suspects = self._chance.below(100) >= self._attention.misses
        else:
            suspects = self._chance.below(1000) < self._attention.false_alarms
        if suspects:
            self.convinced.add(piece.id)
