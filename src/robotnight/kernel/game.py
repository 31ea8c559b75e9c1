"""The protocol that a game fills in: pure functions over immutable values."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from robotnight.kernel.chance import Chance
from robotnight.kernel.consultation import ModelBot
from robotnight.kernel.errors import IllegalAction as IllegalAction
from robotnight.kernel.house import HouseRules

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")

ASK_AGAIN_MS = 1000
"""How soon a bot that could act, and chose nothing, is asked again."""


class Outcome(Struct, frozen=True):
    winners: list[int]
    side: str | None
    reason: str


class Bot(Protocol):
    """Plays one seat of one match. It must survive pickling, since it thinks in a worker process."""

    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        """An action, or None for "nothing now"."""


class Preset(Struct, frozen=True):
    """A game that starts in one tap: one person, and these bots in the other seats."""

    bots: tuple[str, ...]
    options: dict[str, Any]
    deal: dict[str, Any] | None = None
    seat: int = 0
    """The person's."""


class Step(Struct, Generic[StateT, ActionT], frozen=True):
    """An action of a match, with the states on either side of it."""

    before: StateT
    seat: int
    action: ActionT
    after: StateT


def types_for_client(
    action: object,
    options: object,
    view: object,
    reference: object = None,
    preview: object = None,
    review: object = None,
) -> dict[str, Any]:
    """A game's `client_types`. The last three are what its methods of those names give."""
    return {
        "action": action,
        "options": options,
        "preview": preview,
        "reference": reference,
        "review": review,
        "view": view,
    }


class Game(ABC, Generic[StateT, ActionT, ViewT]):
    """No method does I/O, reads a clock, or changes a value that it is given."""

    id: ClassVar[str]
    title: ClassVar[str]
    pitch: ClassVar[str]
    minutes: ClassVar[int]
    rules_version: ClassVar[int]

    turn_based: ClassVar[bool] = True
    """Whether it can wait for anyone, so that seats can share a device and turns can be timed or skipped."""
    bot_pace_ms: ClassVar[int] = 1500
    """How long a bot in a room lets people look at one move before it makes the next."""
    house: ClassVar[HouseRules] = HouseRules()

    options_type: ClassVar[type[Struct]]
    deal_type: ClassVar[type[Struct]]
    content_type: ClassVar[type[Struct]]
    action_type: ClassVar[Any]
    client_types: ClassVar[Mapping[str, Any]] = {}
    """What the game's client folder needs TypeScript types for, by name."""

    bots: ClassVar[Mapping[str, Callable[[bytes], Bot]]]
    """Each takes a seed. `random` and `sharp` are required."""
    model_bots: ClassVar[Mapping[str, Callable[[bytes], ModelBot]]] = {}
    """Bots that need a language model, and so play only on a server that has been given one."""
    presets: ClassVar[Mapping[str, Preset]] = {}
    parts: ClassVar[Mapping[str, str]] = {}
    """Where each part that is loaded only when needed is, as `module:name`."""
    lab_options: ClassVar[Mapping[str, Any]] = {}
    """What a simulation plays with unless it is told otherwise, so that every game ends."""
    balance_by: ClassVar[Sequence[str]] = ()
    """Options that make it another game, so that figures for one value say nothing of another."""
    balance_ignores: ClassVar[Sequence[str]] = ()
    """Options that change nothing for bots."""
    modes: ClassVar[Sequence[Mapping[str, Any]]] = ({},)
    """Options that between them reach every rule. The conformance suite plays them all."""

    @abstractmethod
    def seats(self, options: Any) -> range:
        """The player counts that these options allow."""

    @abstractmethod
    def content(self) -> Any:
        """The cards that come with the game."""

    @abstractmethod
    def set_up(self, players: int, options: Any, content: Any, deal: Any, seed: bytes) -> StateT:
        """The first state. A deal or content that doesn't fit raises ValueError, naming the field."""

    @abstractmethod
    def deal_of(self, state: StateT) -> Any:
        """The deal that sets up this match again."""

    @abstractmethod
    def to_act(self, state: StateT, /) -> list[int]: ...

    @abstractmethod
    def legal(self, state: StateT, /, seat: int) -> Sequence[ActionT]: ...

    @abstractmethod
    def apply(self, state: StateT, /, seat: int, action: ActionT, now: int) -> StateT:
        """The next state, or IllegalAction."""

    @abstractmethod
    def view(self, state: StateT, /, seat: int | None) -> ViewT:
        """Built by naming what the seat may know. None is a spectator."""

    def views(self, state: StateT, /, seats: Sequence[int | None]) -> list[ViewT]:
        """Equal to `view` for each. They are only encoded, so a game may save time by letting them share parts."""
        return [self.view(state, seat) for seat in seats]

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def redraw(self, state: StateT, /, seat: int | None, chance: Chance) -> StateT:
        """A state that the seat can't tell from this one, with all that it can't know drawn afresh."""

    def seats_for_deal(self, /, options: Any, content: Any, deal: Any) -> list[int] | None:
        """The player counts that a sound deal fits, for a game that is too slow to set up at each. Otherwise None."""
        return None

    def fit_options(self, /, options: Any, content: Any, added: Any) -> Any:
        """The nearest options that this content can be played with. `added` is what a pack has just brought."""
        return options

    def cards_in_play(self, /, options: Any, content: Any) -> Any:
        """The part of the content that a match with these options can use. A deal that is passed on takes it along."""
        return content

    def turn(self, state: StateT) -> int:
        """A public number that changes when a new turn begins. Turn timers and skips last until it does."""
        return 0

    def tick_ms(self, options: Any) -> int | None:
        """For a match whose deadlines are a steady beat.

        A room then sends the changes at each one, stores only the inputs, and asks the bots itself: they must choose in
        microseconds.
        """
        return None

    def deadline(self, state: StateT, /) -> int | None:
        """The game time of the next thing that happens by itself."""
        return None

    def pass_deadline(self, state: StateT, /) -> StateT:
        """Lets that thing happen. Time reaches a game only here, so how it is cut up can't matter."""
        raise NotImplementedError(f"{self.id} has a deadline, so it needs pass_deadline.")

    def rolls(self, state: StateT, /) -> int:
        """How many six-sided dice have been rolled, in a game whose only chance after the deal is dice."""
        return 0

    def loaded(self, state: StateT, /, dice: tuple[int, ...]) -> StateT:
        """The same state, in which the next dice to be rolled show these faces."""
        return state

    def reference(self, content: Any) -> object:
        """The part of the cards that anyone may look up. A client is sent it once."""
        return None

    def preview(self, view: ViewT, action: ActionT) -> object:
        """What a seat can already know of a legal action's result. It gets no state, so it can't leak."""
        return None

    def hint(self, view: ViewT) -> object:
        """Advice for a seat that the game waits for, or None. It runs in a worker, so it may search."""
        return None

    def review(self, steps: Sequence[Step[StateT, ActionT]]) -> object:
        """Looks back over a finished match."""
        return None

    def describe(self, step: Step[StateT, ActionT]) -> str:
        """One line for `robotnight replay`, following the seat's name."""
        return msgspec.json.encode(step.action).decode()

    def every_seat_count(self) -> list[int]:
        """The player counts that any of the modes allows."""
        return sorted({count for mode in self.modes for count in self.seats(msgspec.convert(mode, self.options_type))})

    def with_rules(self, version: int) -> "AnyGame":
        """The game as it was under an earlier rules version. A game that raises its version overrides this."""
        if version != self.rules_version:
            raise ValueError(
                f"rules_version: this Robot Night plays version {self.rules_version} of {self.title}, not {version}."
            )
        return self


AnyGame: TypeAlias = Game[Any, Any, Any]
