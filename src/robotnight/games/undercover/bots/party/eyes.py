"""How much a bot can take in on one beat, and how often it is wrong."""

from collections.abc import Mapping
from typing import NamedTuple

from robotnight.games.undercover.rules.party.public import PartyPiece
from robotnight.games.undercover.rules.party.tiles import Tiles
from robotnight.kernel.chance import Chance

OWN_MOVE_MS = 1000
"""Reading its own tile and pressing takes this much of a beat."""
_FINE_ENOUGH = 2**16


class Limits(NamedTuple):
    """The chances are in thousandths."""

    look_ms: int
    """It takes this long to read one piece."""
    overlooks: int
    """It reads false footprints as true."""
    imagines: int
    """It reads true footprints as false."""
    sees_in_the_dark: int
    """It notices the false move of a piece that it watches, with no footprints to help."""
    slips: int
    """It presses the wrong move."""
    dawdles: int
    """It presses too late, and so stands."""
    misreads: int
    """It miscounts a way ahead, its own or a Robot's."""


SHARP = Limits(look_ms=1500, overlooks=200, imagines=8, sees_in_the_dark=300, slips=20, dawdles=40, misreads=120)
ROOKIE = Limits(look_ms=3000, overlooks=550, imagines=15, sees_in_the_dark=50, slips=50, dawdles=120, misreads=300)


class Eyes:
    def __init__(self, limits: Limits, chance: Chance) -> None:
        self.limits, self.chance = limits, chance
        self._spare_ms = chance.below(limits.look_ms)
        self._drawn = self._range = 0

    def _below(self, limit: int) -> int:
        """Cuts many small draws from one large one, which takes most of the time."""
        if self._range < limit * _FINE_ENOUGH:
            self._drawn, self._range = self.chance.seed(), 2**128
        self._range //= limit
        self._drawn, draw = divmod(self._drawn, limit)
        return draw

    def happens(self, thousandths: int) -> bool:
        return self._below(1000) < thousandths

    def looks(self, ms: int) -> int:
        """Gives how many pieces it can read in this time. A look that it has begun carries over to the next beat."""
        count, self._spare_ms = divmod(self._spare_ms + ms, self.limits.look_ms)
        return count

    def pick(self, weights: Mapping[int, int], count: int) -> list[int]:
        """Draws different pieces, each as likely as it is eye-catching."""
        left, picked = dict(weights), list[int]()
        while left and len(picked) < count:
            draw = self._below(sum(left.values()))
            for piece, weight in left.items():
                if (draw := draw - weight) < 0:
                    picked.append(piece)
                    break
            del left[picked[-1]]
        return picked

    def reads_a_lie(self, piece: PartyPiece, tiles: Tiles) -> bool:
        if any(each.is_false(tiles) for each in piece.prints):
            return not self.happens(self.limits.overlooks)
        return self.happens(self.limits.imagines)
