"""A game as numbered actions and arrays."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import prod
from typing import Any, ClassVar, Generic, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from robotnight.kernel.rules import ViewT

Array: TypeAlias = NDArray[np.float32]
Shapes: TypeAlias = Mapping[str, tuple[int, ...]]


class Layout:
    """Named parts, laid end to end in one flat array."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = dict(shapes)
        *starts, self.size = accumulate(map(prod, shapes.values()), initial=0)
        self.starts = dict(zip(shapes, starts, strict=True))

    def blank(self) -> Array:
        return np.zeros(self.size, np.float32)

    def parts(self, flat: Array) -> dict[str, Array]:
        """Returns the named parts, which share the flat array's memory."""
        return {
            name: flat[start : start + prod(shape)].reshape(shape)
            for (name, shape), start in zip(self.shapes.items(), self.starts.values(), strict=True)
        }


class Encoding(ABC, Generic[ViewT]):
    """An encoding serves every match with the same players, options and packs. It gets no state, so it can't leak."""

    version: ClassVar[int] = 0
    """Any change to the numbers, the arrays or the rules raises this, since trained agents depend on them."""
    cooperative: ClassVar[bool] = False
    played_in_the_open: ClassVar[bool] = False
    """This says whether everyone sees every action and every die."""
    endless_options: ClassVar[tuple[str, ...]] = ()
    """With these, a match has no longest length."""

    longest_match = 0
    """This is the most actions that a game with turns can take, when it is played with its `lab.options`."""
    most_dice = 0

    @abstractmethod
    def __init__(self, opening: ViewT) -> None:
        """Takes a spectator's view of any such match. Options that it can't encode raise ValueError."""

    def lay_out(self, actions: Iterable[Any], shapes: Shapes, memory: Shapes | None = None) -> None:
        self.actions: Sequence[Any] = tuple(actions)
        """These go by number. In a game without turns the first is None, for doing nothing."""
        self.numbers: Mapping[Any, int] = {action: number for number, action in enumerate(self.actions)}
        self.layout = Layout(shapes)
        self.recall_layout = Layout({**shapes, **(memory or {})})

    @abstractmethod
    def observe(self, view: ViewT) -> Array:
        """Returns a new array in the `layout`, with values from 0 to 1."""

    def recall(self, view: ViewT) -> Array:
        """Returns an array in the `recall_layout`: the observation, and then whatever of the past still matters."""
        return self.observe(view)

    @abstractmethod
    def text(self, view: ViewT) -> str: ...

    def recall_text(self, view: ViewT) -> str:
        return self.text(view)


def action_name(action: object) -> str:
    """Returns a name such as `place 20 1 3`."""
    return " ".join(map(str, msgspec.to_builtins(action).values()))


def one_hot(value: object, values: Iterable[object]) -> list[bool]:
    return [value == each for each in values]
