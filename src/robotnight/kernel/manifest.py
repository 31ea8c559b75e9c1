"""A game's manifest: its rules, and everything else that Robot Night needs to know of it."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from importlib.resources import files
from typing import Any, Literal

import msgspec
from msgspec import Struct

from robotnight.kernel.bots import Bot, ModelBot
from robotnight.kernel.evening import EveningPart
from robotnight.kernel.room_policy import RoomPolicy
from robotnight.kernel.rules import AnyRules, Rules, Step

Part = Literal["packs", "kits", "encodings", "text_plays"]

DAILY = "daily"
FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2999, 12, 31)
"""A game with a puzzle of the day has one for each of these days, and for all between."""


class About(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    pitch: str
    minutes: int

    @classmethod
    def read(cls, package: str) -> "About":
        """Reads the package's `about.json`. The client is built from the same file."""
        return msgspec.json.decode(files(package).joinpath("about.json").read_bytes(), type=cls)


class Types(Struct, frozen=True, kw_only=True):
    """Input is checked against the first four. The client's types are generated from all but `deal` and `content`."""

    options: type[Struct]
    deal: type[Struct]
    content: type[Struct]
    action: Any
    view: Any
    reference: Any = None
    preview: Any = None
    review: Any = None
    query: Any = None
    """A query is checked against this, and then given to `Aids.answer`."""
    answer: Any = None


class Preset(Struct, frozen=True):
    """A game that starts in one tap: one person in `seat`, and these bots in the other seats."""

    bots: tuple[str, ...]
    options: dict[str, Any]
    deal: dict[str, Any] | None = None
    seat: int = 0


def _no_hint(view: object) -> None:
    return None


class Aids(Struct, frozen=True):
    """What helps people to play, and to look back. Those used during a match get no state, so they can't leak."""

    reference: Callable[[Any], object] = lambda content: None
    """This returns the part of the cards that anyone may look up. A client is sent it once."""
    preview: Callable[[Any, Any], object] = lambda view, action: None
    """This returns what a seat can already know of a legal action's result."""
    hint: Callable[[Any], object] = _no_hint
    """This returns advice for a seat that the game waits for. It is pickled to a worker, where it may search."""
    review: Callable[[Sequence[Step[Any, Any]]], object] = lambda steps: None
    describe: Callable[[Step[Any, Any]], str] = lambda step: msgspec.json.encode(step.action).decode()
    """This returns one line for `robotnight replay`, to follow the seat's name."""
    answer: Callable[[Any, Any], object] = lambda view, query: None
    """This answers a seat's query from its view, on any turn. It is pickled to a worker, where it may search."""


class Fitting(Struct, frozen=True):
    """How options, cards and deals are fitted to each other before a match."""

    options: Callable[[Any, Any, Any], Any] = lambda options, content, added: options
    """This returns the nearest options that the content can be played with. A pack has just brought `added`."""
    cards_in_play: Callable[[Any, Any], Any] = lambda options, content: content
    """This returns the part of the content that a match can use. A deal that is passed on takes it along."""
    cards_on_record: Callable[[Any, Any], Any] = lambda options, content: content
    """This returns the cards that a new match keeps, and so its record. They must include those in play."""
    seats_for_deal: Callable[[Any, Any, Any], list[int] | None] = lambda options, content, deal: None
    """This returns the player counts that a sound deal fits, in a game that is too slow to set up at each."""


class LabSettings(Struct, frozen=True):
    options: Mapping[str, Any] = {}
    """A simulation plays with these unless it is told otherwise, so that every game ends."""
    balance_in: str | None = None
    """This package holds the game's `balance.json`."""
    balance_by: Sequence[str] = ()
    """These options make it another game, so that figures for one value say nothing of another."""
    balance_ignores: Sequence[str] = ()
    """These options change nothing for bots."""


class Manifest(Struct, frozen=True, kw_only=True, eq=False):
    """A game's entry point in the group `robotnight.games` names one of these."""

    about: About
    types: Types
    rules: AnyRules | Callable[[Any], AnyRules]
    """A game with several sets of rules gives a function that picks one by the options."""
    rules_version: int
    earlier_version: "Callable[[int], Manifest | None]" = lambda version: None
    """A game that raises its rules version returns its old manifests here, so that old records still replay."""
    seats: Callable[[Any], range]
    """This returns the player counts that some options allow."""
    modes: Sequence[Mapping[str, Any]] = ({},)
    """These options between them reach every rule. The conformance suite plays them all."""
    puzzle_modes: Sequence[Mapping[str, Any]] = ()
    """The suite plays these too. They make a puzzle for one, and don't count towards the game's number of players."""
    content: Callable[[], Any]
    """This returns the cards that come with the game."""
    turn_based: bool = True
    """A turn-based game can wait for anyone, so seats can share a device, and turns can be timed or skipped."""

    bots: Mapping[str, Callable[[bytes], Bot]]
    """Each takes a seed. `random` and `sharp` are required."""
    unlisted_bots: frozenset[str] = frozenset()
    """These bots are for presets, and a lobby doesn't offer them."""
    model_bots: Mapping[str, Callable[[bytes], ModelBot]] = {}
    """These bots need a language model, and so play only on a server that has been given one."""
    bot_pace_ms: int = 1500
    """A bot in a room lets people look at one move for this long before it makes the next."""
    presets: Mapping[str, Preset] = {}
    daily: Callable[[date], Preset] | None = None
    """This returns a day's puzzle, which is the preset `daily`. The match's seed is the day's ordinal."""
    lobby_options: Mapping[str, Any] = {}
    """A lobby starts with these, where they suit people better than the defaults, which can never change."""
    for_children: bool = True
    """A room that is set up for children offers the game only if this is true, or its host allows all games."""
    school_options: Mapping[str, Any] = {}
    """Such a room gives the game these options."""

    room_policy: Callable[[Any], RoomPolicy] = lambda options: RoomPolicy()
    evening: EveningPart = EveningPart()
    aids: Aids = Aids()
    fitting: Fitting = Fitting()
    lab: LabSettings = LabSettings()
    parts: Mapping[Part, str] = {}
    """Each is named as `module:name` and loaded when first needed, so that playing imports no PDF or array library."""

    @property
    def id(self) -> str:
        return self.about.id

    @property
    def title(self) -> str:
        return self.about.title

    @property
    def easiest_options(self) -> dict[str, Any]:
        """These are the lobby's options, under those of the easiest round that the game offers for an evening."""
        easiest = min(self.evening.offers, key=lambda offer: offer.difficulty, default=None)
        return {**self.lobby_options, **(easiest.options if easiest else {})}

    @property
    def preset_names(self) -> list[str]:
        return [*self.presets, DAILY] if self.daily else [*self.presets]

    def rules_for(self, options: Any) -> AnyRules:
        return self.rules if isinstance(self.rules, Rules) else self.rules(options)

    def every_seat_count(self) -> list[int]:
        """Returns the player counts that any of the modes allows."""
        return sorted({count for mode in self.modes for count in self.seats(msgspec.convert(mode, self.types.options))})

    def at_version(self, version: int) -> "Manifest":
        """Returns the game as it was under a rules version, or raises ValueError."""
        if game := self if version == self.rules_version else self.earlier_version(version):
            return game
        raise ValueError(
            f"rules_version: this Robot Night plays version {self.rules_version} of {self.title}, not {version}."
        )
