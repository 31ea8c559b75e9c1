"""What a bot needs words or judgement for. `sharp` has them from its script, and `llm` from a language model."""

from typing import Literal, NamedTuple, Protocol

from robotnight.games.inhuman_conditions.rules.actions import Reason
from robotnight.games.inhuman_conditions.rules.view import View

Occasion = Literal[
    "answer", "ask", "perform_penalty", "introduce", "make_amends", "parting_joke", "stump_speech", "challenge",
    "retort", "closing_remarks",
]  # fmt: skip


class Cue(NamedTuple):
    occasion: Occasion
    to: str = ""
    """This is the line that is being answered."""
    last_chance: bool = False


class Utterance(NamedTuple):
    text: str
    taps: tuple[int, ...] = ()
    """The line obliges or allows its speaker to tap these pads, in order."""


class Mind(Protocol):
    def words(self, view: View, cue: Cue) -> Utterance: ...

    def suspicions(self, view: View, seats: list[int]) -> list[float]:
        """Returns how likely each seat is to be a Robot, or with several cards, how many of them are Robots'."""

    def danger(self, view: View, seat: int) -> float:
        """Returns how likely the seat is to be a Violent Robot. This is asked often, so it must be cheap."""

    def reasons(self, view: View, robot: bool) -> tuple[Reason, ...]:
        """Returns the lines that decided an interview's stamp."""
