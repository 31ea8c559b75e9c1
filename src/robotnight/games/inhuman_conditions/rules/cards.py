"""The cards, in the pack format."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from robotnight.games.inhuman_conditions.rules.checks import Check
from robotnight.kernel.cards import Id, check_unique, find_card
from robotnight.kernel.text import as_sentence

LONGEST_TITLE, LONGEST_TEXT = 60, 400
MOST_TIMES = 9

Title = Annotated[str, Meta(min_length=1, max_length=LONGEST_TITLE)]
Text = Annotated[str, Meta(min_length=1, max_length=LONGEST_TEXT)]
Example = Annotated[str, Meta(max_length=LONGEST_TEXT)]
"""A pack may leave it empty."""
TwoTexts = Annotated[list[Text], Meta(min_length=2, max_length=2)]
Kind = Literal["human", "patient", "violent"]


class _Card(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Rule(_Card, frozen=True):
    """A restriction or a drive."""

    text: Text
    example: Example = ""
    """This is a line that counts: it breaks the restriction, or serves the drive."""
    counterexample: Example = ""
    checks: list[Check] = []
    times: Annotated[int, Meta(ge=1, le=MOST_TIMES)] = 1
    """This is how often a drive must be served."""


class Human(_Card, frozen=True, tag="human"):
    title: Title
    text: Text
    tallies: TwoTexts
    """These are harmless things to count, so that a Human's thumb is as busy as a Robot's."""


class Patient(_Card, frozen=True, tag="patient"):
    title: Title
    text: Text
    restriction: Rule


class Violent(_Card, frozen=True, tag="violent"):
    title: Title
    text: Text
    drives: Annotated[list[Rule], Meta(min_length=2, max_length=2)]
    """The third is a rule of the game: perform the Penalty twice."""

    @property
    def both_drives(self) -> str:
        return " ".join(as_sentence(drive.text) for drive in self.drives)


Inducer = Human | Patient | Violent


class Prompt(_Card, frozen=True):
    directive: Text
    questions: TwoTexts


class Module(_Card, frozen=True, omit_defaults=True):
    """`deeper` is written only if true, and `easy` always, so that a released pack reads as it did."""

    id: Id
    title: Title
    pitch: Text
    cover: Text
    """This is what the Investigator reads out before the clock starts."""
    primary: Annotated[list[Prompt], Meta(min_length=3, max_length=3)]
    secondary: Annotated[list[Prompt], Meta(min_length=3, max_length=3)]
    patient: Annotated[list[Patient], Meta(min_length=3, max_length=3)]
    violent: Annotated[list[Violent], Meta(min_length=3, max_length=3)]
    human: Annotated[list[Human], Meta(min_length=6, max_length=6)]
    easy: bool = field(default_factory=bool)
    """This is the one for a first game."""
    deeper: bool = False
    """It asks how someone thinks and feels, so it is played by choice, and dealt only when nothing else is left."""

    def inducers(self, kind: Kind) -> list[Inducer]:
        return [*(self.human if kind == "human" else self.patient if kind == "patient" else self.violent)]


class Penalty(_Card, frozen=True):
    id: Id
    text: Text
    example: Example = ""
    counterexample: Example = ""
    checks: list[Check] = []
    needs: Literal["voice", "body"] | None = None
    """A typed game leaves these out."""


class Background(_Card, frozen=True):
    id: Id
    text: Title


class Platform(_Card, frozen=True):
    """What The Great Debate is about."""

    office: Title
    value: Title


class Content(_Card, frozen=True):
    modules: list[Module] = []
    backgrounds: list[Background] = []
    penalties: list[Penalty] = []
    platforms: list[Platform] = []
    handshakes: list[Text] = []
    """This is how a Robot that was stamped HUMAN may shake hands."""
    perma_penalty: Penalty | None = None
    sealed_file: Background | None = None


def performed(card: Rule | Penalty) -> str:
    """Returns a line that counts. For a card with no example, it is a stage direction."""
    return card.example or f"({card.text[: LONGEST_TEXT - 2]})"


def modules_chosen(content: Content, ids: Sequence[str]) -> list[Module]:
    """Returns the modules that are named, or all of them if none is."""
    for wanted in ids:
        find_card(content.modules, wanted, "options.modules", "module")
    return [module for module in content.modules if not ids or module.id in ids]


def check_ids(content: Content) -> None:
    check_unique("modules", (card.id for card in content.modules))
    check_unique("backgrounds", (card.id for card in content.backgrounds))
    check_unique("penalties", (card.id for card in content.penalties))
