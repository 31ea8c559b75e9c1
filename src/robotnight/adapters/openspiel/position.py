"""A match in which chance is a player: it names the bytes of the deal's seed, and then each die as it is rolled."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack
from robotnight.kernel.registry import part_of
from robotnight.research.encoding import Encoding

SEED_BYTES = 8
BYTE_VALUES, DIE_FACES = 256, 6


class Setting(NamedTuple):
    game: str
    players: int
    options: dict[str, Any]
    packs: tuple[Pack, ...]

    def match(self, seed: int) -> Match:
        return Match(self.game, self.players, seed, self.options, packs=self.packs)


class Redraw(NamedTuple):
    seat: int
    seed: int


@dataclass(frozen=True)
class Position:
    setting: Setting
    encoding: Encoding[Any]
    trail: tuple[int | Redraw, ...] = ()
    """All that led here."""
    match: Match | None = None
    """None until it is dealt. It is never changed, so positions share it."""
    rolling: int | None = None
    """An action that waits for another die."""
    dice: tuple[int, ...] = ()

    @classmethod
    def opening(cls, setting: Setting) -> Self:
        trial = setting.match(0)
        return cls(setting, part_of(trial.rules, "encodings")(trial.view(None)))

    @property
    def chances(self) -> int:
        """How many outcomes chance has here, all equally likely, or 0 if it isn't to move."""
        return BYTE_VALUES if self.match is None else 0 if self.rolling is None else DIE_FACES

    @property
    def numbers(self) -> list[int]:
        return [each for each in self.trail if isinstance(each, int)]

    def after(self, number: int) -> Self:
        if not 0 <= number < (limit := self.chances or len(self.encoding.actions)):
            raise ValueError(f"action: {number} is not from 0 to {limit - 1}.")
        trail = (*self.trail, number)
        if self.match is None:
            seed = [*self.numbers, number]
            dealt = self.setting.match(int.from_bytes(seed)) if len(seed) == SEED_BYTES else None
            return replace(self, trail=trail, match=dealt)
        action, dice = (number, ()) if self.rolling is None else (self.rolling, (*self.dice, number + 1))
        seat, *_ = *self.match.to_act(), 0
        if played := self.match.after_rolling(seat, self.encoding.actions[action], dice):
            return type(self)(self.setting, self.encoding, trail, played)
        return type(self)(self.setting, self.encoding, trail, self.match, action, dice)

    def redrawn(self, redraw: Redraw) -> Self:
        if self.match is None:
            return replace(self, trail=tuple(redraw.seed.to_bytes(16)[-SEED_BYTES:][: len(self.trail)]))
        twin = self.match.redrawn(redraw.seat, Chance(seed_bytes(redraw.seed)))
        return replace(self, trail=(*self.trail, redraw), match=twin)

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by copying its attributes deeply."""
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel serialises a state by pickling its attributes. Inputs are smaller than a state, and outlast it."""
        return replayed, (self.setting, self.trail)


def replayed(setting: Setting, trail: tuple[int | Redraw, ...]) -> Position:
    position = Position.opening(setting)
    for each in trail:
        position = position.redrawn(each) if isinstance(each, Redraw) else position.after(each)
    return position


@lru_cache
def equally_likely(count: int) -> tuple[tuple[int, float], ...]:
    return tuple((outcome, 1 / count) for outcome in range(count))
