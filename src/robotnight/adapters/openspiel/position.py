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


class Setup(NamedTuple):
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
    setup: Setup
    encoding: Encoding[Any]
    history: tuple[int | Redraw, ...] = ()
    """The history has every action, chance outcome and redraw that led here."""
    match: Match | None = None
    """The match is None until it is dealt. It is never changed, so positions share it."""
    rolling: int | None = None
    """This action waits for another die."""
    dice: tuple[int, ...] = ()

    @classmethod
    def opening(cls, setup: Setup) -> Self:
        trial = setup.match(0)
        return cls(setup, part_of(trial.game, "encodings")(trial.view(None)))

    @property
    def chance_outcomes(self) -> int:
        """Returns how many outcomes chance has here, all equally likely, or 0 if it isn't to move."""
        return BYTE_VALUES if self.match is None else 0 if self.rolling is None else DIE_FACES

    @property
    def numbers(self) -> list[int]:
        return [each for each in self.history if isinstance(each, int)]

    def after(self, number: int) -> Self:
        if not 0 <= number < (limit := self.chance_outcomes or len(self.encoding.actions)):
            raise ValueError(f"action: {number} is not from 0 to {limit - 1}.")
        history = (*self.history, number)
        if self.match is None:
            seed = [*self.numbers, number]
            dealt = self.setup.match(int.from_bytes(seed)) if len(seed) == SEED_BYTES else None
            return replace(self, history=history, match=dealt)
        action, dice = (number, ()) if self.rolling is None else (self.rolling, (*self.dice, number + 1))
        seat, *_ = *self.match.to_act(), 0
        if played := self.match.after_rolling(seat, self.encoding.actions[action], dice):
            return type(self)(self.setup, self.encoding, history, played)
        return type(self)(self.setup, self.encoding, history, self.match, action, dice)

    def redrawn(self, redraw: Redraw) -> Self:
        if self.match is None:
            return replace(self, history=tuple(redraw.seed.to_bytes(16)[-SEED_BYTES:][: len(self.history)]))
        twin = self.match.redrawn(redraw.seat, Chance(seed_bytes(redraw.seed)))
        return replace(self, history=(*self.history, redraw), match=twin)

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by copying its attributes deeply."""
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel serialises a state by pickling its attributes. Inputs are smaller than a state, and outlast it."""
        return replayed, (self.setup, self.history)


def replayed(setup: Setup, history: tuple[int | Redraw, ...]) -> Position:
    position = Position.opening(setup)
    for each in history:
        position = position.redrawn(each) if isinstance(each, Redraw) else position.after(each)
    return position


@lru_cache
def equally_likely(count: int) -> tuple[tuple[int, float], ...]:
    return tuple((outcome, 1 / count) for outcome in range(count))
