from typing import Annotated, Literal

from msgspec import Meta, Struct

from robotnight.games.inhuman_conditions.rules.cards import Kind
from robotnight.kernel.cards import Id

ScenarioId = Literal["interview", "calibration-night", "great-debate", "two-roombas"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    scenario: ScenarioId = "interview"
    talk: Literal["voice", "text"] = "voice"
    modules: Annotated[tuple[Id, ...], Meta(max_length=100)] = ()
    """These modules are in play, or all if none is named. A scenario that needs more takes the rest from the box."""
    quick_start: bool = False
    """An interview's Penalty and module are dealt, not chosen."""
    continuous_catalyzation: bool = False
    """This applies only to an interview."""
    perma_penalty: bool = False
    sealed_files: bool = False
    mark_of_shame: bool = False
    """An interview's Suspect wears it. In a room, the evening decides this."""
    skip_ahead: bool = False
    """The clock may be moved on, for someone who plays alone with bots."""
    cards_first: tuple[Id, ...] = ()
    """These modules, Penalties and Backgrounds are dealt first. A room fills it in with those from its packs."""


class Deal(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each field fixes one thing, and changes nothing else."""

    inducer: Kind | None = None
    """This is the Suspect's kind of card, or in The Great Debate the Robot's."""
    card: Annotated[int, Meta(ge=0, le=2)] | None = None
    """This is which of the module's cards of that kind."""
    module: Id | None = None
    """This is the first of the modules that are dealt, rather than chosen."""
    penalty: Id | None = None
    """This is the top card of the Penalty deck."""
