"""What is on the table in every scenario. A scenario keeps what is its own in `stage`."""

from typing import Any, Generic, Literal, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules.actions import Channel
from robotnight.games.inhuman_conditions.rules.cards import Background, Content, Inducer, Module, Penalty
from robotnight.games.inhuman_conditions.rules.options import Deal, Options
from robotnight.kernel.rules import Outcome

StageT = TypeVar("StageT")

Step = Literal[
    "consent", "penalty", "module", "maze_question", "maze", "background", "over",
    # The interview
    "calibration", "assign_background", "name", "cover", "ready", "interview", "final_question", "final_answer",
    "verdict",
    # Calibration Night
    "draft", "conversation", "final_statement", "vote", "tie_break",
    # The Great Debate
    "platform", "call_speaker", "speech", "call_questioner", "spotlight", "spinal_tap", "election", "casting_vote",
    # Two Roombas and a Broom
    "penalty_vote", "between_rounds", "round", "decision",
]  # fmt: skip
LineKind = Literal["said", "question", "sealed", "yielded"]


class Held(Struct, frozen=True):
    module: str
    card: Inducer


class Line(Struct, frozen=True):
    seat: int
    kind: LineKind
    """A `question` is the Final Question, or a turn's question on Calibration Night."""
    text: str | None
    step: Step
    channel: Channel
    at: int | None
    """This is in milliseconds since the cards came into force."""


class Spoken(Struct, frozen=True):
    line: Line
    audience: frozenset[int] | None
    """None is everyone, spectators too."""


class Tapped(Struct, frozen=True):
    pad: int
    at: int
    after: int
    """This says how many lines had been spoken."""


class Span(Struct, frozen=True):
    start: int
    end: int


class Table(Struct, Generic[StageT], frozen=True):
    """Its times are the table's own: game time, plus what was skipped, less the waits for consent."""

    options: Options
    content: Content
    deal: Deal
    seed: bytes
    players: int
    stage: StageT
    step: Step = "penalty"
    modules: tuple[Module, ...] = ()
    hands: dict[int, tuple[Held, ...]] = {}
    taps: dict[int, tuple[Tapped, ...]] = {}
    malfunctioned: frozenset[int] = frozenset()

    penalty_draft: tuple[Penalty, ...] = ()
    drafters: tuple[int, ...] = ()
    """This says who has still to discard, the holder first."""
    penalty: Penalty | None = None
    background_offers: dict[int, tuple[Background, ...]] = {}
    backgrounds: dict[int, Background] = {}
    lines: tuple[Spoken, ...] = ()
    lines_by: dict[int, int] = {}

    now: int = 0
    """This is the time of the last input or deadline, which may be a secret one."""
    ahead: int = 0
    """This is the table's time less game time."""
    clock: Span | None = None
    began: int | None = None
    skips: int = 0
    agreeing: frozenset[int] = frozenset()
    """This says who has still to agree to Sealed Files. Until they have, time stands."""
    sealed_at: dict[int, int] = {}
    outcome: Outcome | None = None

    @property
    def typed(self) -> bool:
        return self.options.talk == "text"

    @property
    def seats(self) -> range:
        return range(self.players)

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def staged(self, **changes: Any) -> Self:
        return replace(self, stage=replace(self.stage, **changes))  # type: ignore[type-var]

    def at(self, step: Step, seconds: int | None = None) -> Self:
        """Moves on to a step, with a clock if it is given one."""
        return replace(self, step=step, clock=None if seconds is None else Span(self.now, self.now + seconds * 1000))

    def begun(self) -> Self:
        """The Inducers come into force, unless they have already."""
        return self if self.began is not None else replace(self, began=self.now)

    def ended(self, winners: list[int], side: str | None, reason: str) -> Self:
        return replace(self.at("over"), outcome=Outcome(sorted(winners), side, reason), agreeing=frozenset())


AnyTable: TypeAlias = Table[Any]
TableT = TypeVar("TableT", bound=AnyTable)
