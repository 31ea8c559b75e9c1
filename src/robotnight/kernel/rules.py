"""The rules of a game: pure functions over immutable states."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from robotnight.kernel.chance import Chance

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")


class Outcome(Struct, frozen=True):
    winners: list[int]
    side: str | None
    reason: str


class Step(Struct, Generic[StateT, ActionT], frozen=True):
    """An action of a match, with the states on either side of it."""

    before: StateT
    seat: int
    action: ActionT
    after: StateT


class Rules(ABC, Generic[StateT, ActionT, ViewT]):
    """No method does I/O, reads a clock, or changes a value that it is given."""

    @abstractmethod
    def set_up(self, /, players: int, options: Any, content: Any, deal: Any, seed: bytes) -> StateT:
        """Returns the first state. A deal or content that doesn't fit raises ValueError, naming the field."""

    @abstractmethod
    def deal_of(self, state: StateT, /) -> Any:
        """Returns the deal that sets up this match again."""

    @abstractmethod
    def to_act(self, state: StateT, /) -> list[int]:
        """Returns the seats that the game waits for. Others may have legal actions too."""

    @abstractmethod
    def legal(self, state: StateT, /, seat: int) -> Sequence[ActionT]: ...

    @abstractmethod
    def apply(self, state: StateT, /, seat: int, action: ActionT, now: int) -> StateT:
        """Returns the next state, or raises IllegalAction."""

    @abstractmethod
    def view(self, state: StateT, /, seat: int | None) -> ViewT:
        """Builds a view by naming what the seat may know. The seat None is a spectator."""

    @abstractmethod
    def outcome(self, state: StateT, /) -> Outcome | None: ...

    @abstractmethod
    def redraw(self, state: StateT, /, seat: int | None, chance: Chance) -> StateT:
        """Returns a state that the seat can't tell from this one, with all that it can't know drawn afresh."""

    def views(self, state: StateT, /, seats: Sequence[int | None]) -> list[ViewT]:
        """Returns each seat's `view`. They are only encoded, so a game may save time by letting them share parts."""
        return [self.view(state, seat) for seat in seats]

    def turn(self, state: StateT, /) -> int:
        """Returns a public number that changes when a new turn begins. Turn timers and skips last until it does."""
        return 0

    def deadline(self, state: StateT, /) -> int | None:
        """Returns the game time of the next thing that happens by itself."""
        return None

    def pass_deadline(self, state: StateT, /) -> StateT:
        """Lets that thing happen. Time reaches a game only here, so how it is cut up can't matter."""
        raise NotImplementedError(f"{type(self).__name__} has a deadline, so it needs pass_deadline.")

    def tick_ms(self, options: Any, /) -> int | None:
        """Returns the time between deadlines, if they are a steady beat.

        A room then sends the changes at each one, stores only the inputs, and asks the bots itself: they must choose in
        microseconds.
        """
        return None

    def rolls(self, state: StateT, /) -> int:
        """Returns how many six-sided dice have been rolled, in a game whose only chance after the deal is dice."""
        return 0

    def loaded(self, state: StateT, /, dice: tuple[int, ...]) -> StateT:
        """Returns the same state, in which the next dice to be rolled show these faces."""
        return state


AnyRules: TypeAlias = Rules[Any, Any, Any]
