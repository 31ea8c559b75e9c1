"""What a scenario fills in. Taps, typed talk, Sealed Files and the clock are the same in all, and are in `rules`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, Literal, NamedTuple

from msgspec import Struct

from robotnight.games.inhuman_conditions.rules.actions import Action, Channel
from robotnight.games.inhuman_conditions.rules.cards import Kind, Module, Penalty, Prompt
from robotnight.games.inhuman_conditions.rules.table import AnyTable, Held, StageT, Step, Table
from robotnight.kernel.chance import Chance
from robotnight.kernel.errors import IllegalAction

Role = Literal["investigator", "suspect", "android", "moderator", "candidate", "timekeeper", "audience", "go_between"]
Audiences = Mapping[Channel, frozenset[int] | None]

SKIP_MS = 45_000
"""This is about what a question and its answer take by voice."""
SAMPLE_LINE = "Let me think about that."


class PromptCard(Struct, frozen=True):
    module: str
    primary: bool
    prompt: Prompt


def prompt_cards(module: Module) -> list[PromptCard]:
    return [PromptCard(module.id, index < 3, card) for index, card in enumerate([*module.primary, *module.secondary])]


class Needs(NamedTuple):
    """The fewest cards that a scenario can be played with."""

    modules: int
    penalties: int
    backgrounds: int
    """This counts offers of Backgrounds, not cards."""


class Scenario(ABC, Generic[StageT]):
    seats: ClassVar[range]
    inducers: ClassVar[tuple[Kind, ...]] = ()
    """A deal may fix one of these. Each is listed as often as it is drawn."""
    skippable: ClassVar[tuple[Step, ...]] = ()

    @abstractmethod
    def set_up(self, table: AnyTable) -> Table[StageT]: ...

    @abstractmethod
    def needs(self, players: int) -> Needs: ...

    @abstractmethod
    def role(self, table: Table[StageT], seat: int) -> Role: ...

    @abstractmethod
    def to_act(self, table: Table[StageT]) -> list[int]: ...

    @abstractmethod
    def moves(self, table: Table[StageT], seat: int) -> list[Action]:
        """Returns all that the seat may do by this scenario's own rules, with a sample for any text."""

    @abstractmethod
    def apply(self, table: Table[StageT], seat: int, action: Action) -> Table[StageT]:
        """Applies an action, which is always one from `moves`, though its text may be any."""

    @abstractmethod
    def time_up(self, table: Table[StageT]) -> Table[StageT]: ...

    @abstractmethod
    def in_force(self, table: Table[StageT], seat: int) -> bool:
        """Tells whether the seat's Inducers bind it now."""

    @abstractmethod
    def prompts(self, table: Table[StageT], seat: int | None) -> list[PromptCard]: ...

    @abstractmethod
    def view(self, table: Table[StageT], seat: int | None) -> object: ...

    @abstractmethod
    def redraw(self, table: Table[StageT], seat: int | None, chance: Chance) -> Table[StageT]:
        """Draws afresh the Inducers, and the secrets in `stage`, that the seat can't know."""

    def next_event(self, table: Table[StageT]) -> int | None:
        """Returns when something happens by itself, other than the clock running out."""
        return None

    def event(self, table: Table[StageT]) -> Table[StageT]:
        return table

    def why_not(self, table: Table[StageT], seat: int, action: Action) -> IllegalAction | None:
        """Returns the reason for a refusal, where there is more to say than that it is not the moment."""
        return None

    def audiences(self, table: Table[StageT], seat: int) -> Audiences:
        """Returns where the seat may speak now, the usual place first, and who would hear."""
        return {"table": None}

    def penalty(self, table: Table[StageT], seat: int | None) -> Penalty | None:
        return table.penalty

    def keys(self, table: Table[StageT], seat: int | None) -> list[Module]:
        """Returns the modules whose answer keys the seat holds without an Inducer."""
        return []

    def has_maze(self, table: Table[StageT]) -> bool:
        """Tells whether those with an Inducer have a use for its maze now."""
        return table.step == "maze"

    def may_skip(self, table: Table[StageT]) -> bool:
        return table.step in self.skippable

    def topic_sealed(self, table: Table[StageT]) -> Table[StageT]:
        return table

    def cards_on_offer(self, table: Table[StageT], seat: int | None) -> list[Held]:
        return []

    def revealed(self, table: Table[StageT]) -> bool:
        """Tells whether the cards are face up."""
        return table.outcome is not None
