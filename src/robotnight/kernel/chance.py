"""Chance that is the same for a seed on every Python, and that tells nothing about its seed."""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

SEED_BYTES = 16
_DRAW_BYTES = 16
_DRAW_RANGE = 1 << 8 * _DRAW_BYTES


def seed_bytes(seed: int | None) -> bytes:
    """Returns the 128-bit key for a whole number, or a fresh secret one for None."""
    if seed is None:
        return secrets.token_bytes(SEED_BYTES)
    if isinstance(seed, bool) or not isinstance(seed, int) or not 0 <= seed < 1 << 8 * SEED_BYTES:
        raise ValueError(f"seed: {seed!r} is not a whole number from 0 to 2**128 - 1.")
    return seed.to_bytes(SEED_BYTES, "big")


class Chance:
    """One stream of draws: keyed BLAKE2b over its labels and a counter.

    Streams with different labels are independent, so a game keeps only the seed in its state and opens
    `Chance(seed, "roll", 7)` when it needs one.
    """

    def __init__(self, seed: bytes, *labels: str | int) -> None:
        self._seed = seed
        self._prefix = "".join(f"{label}\0" for label in labels).encode()
        self._drawn = 0

    def seed(self) -> int:
        """Returns 128 fresh bits, fit to seed something else."""
        message = self._prefix + self._drawn.to_bytes(8, "big")
        self._drawn += 1
        return int.from_bytes(blake2b(message, key=self._seed, digest_size=_DRAW_BYTES).digest(), "big")

    def below(self, limit: int) -> int:
        """Returns a whole number from 0 to `limit - 1`, each as likely as the next."""
        if not 0 < limit <= _DRAW_RANGE:
            raise ValueError(f"Can't draw a number below {limit}.")
        fair = _DRAW_RANGE - _DRAW_RANGE % limit
        while (draw := self.seed()) >= fair:
            pass
        return draw % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
