"""A room's log. This is a stored format: add to it, but never change what a released entry means.

An event holds what was decided, not what was asked, so that a change of policy can't change an old room.
"""

from datetime import date
from typing import Any, Literal

from msgspec import Struct, json

from robotnight.kernel.pack import Pack
from robotnight.kernel.record import Record
from robotnight.server.feed import Award, Safeguards

Overflow = Literal["turns", "teams", "tables"]


class _Event(Struct, frozen=True, omit_defaults=True):
    """Each kind has its stored tag written out, so that renaming its class can't change the log."""


class TableEvent(_Event, frozen=True, kw_only=True):
    """Something that happens to the match on one table."""

    table: int = 0


class Configured(_Event, frozen=True, tag="Configured"):
    game: str
    options: dict[str, Any]
    deal: dict[str, Any] | None = None
    deal_seats: tuple[int, ...] = ()
    """The player counts that the deal fits."""


class PackAdded(_Event, frozen=True, tag="PackAdded"):
    """It takes the place of one with its game and name."""

    pack: Pack


class PackRemoved(_Event, frozen=True, tag="PackRemoved"):
    game: str
    name: str


class TableSet(_Event, frozen=True, tag="TableSet"):
    overflow: Overflow
    turn_seconds: int
    table_size: int | None = None
    same_deal: bool = False
    overflow_chosen: bool = False


class Groups(Struct, frozen=True, omit_defaults=True):
    """Who sits together, from one round to the next."""

    tables: tuple[tuple[str, ...], ...]
    size: int
    """The size that they were made for. They are made afresh when another is wanted."""
    left_out: tuple[str, ...] = ()
    rounds: int = 0
    """How many they have played of a game that mixes people."""


class Grouped(_Event, frozen=True, tag="Grouped"):
    groups: Groups


class PutOnTv(_Event, frozen=True, tag="PutOnTv"):
    table: int | None


class ClassSet(_Event, frozen=True, tag="ClassSet"):
    safeguards: Safeguards


class NameNoted(_Event, frozen=True, tag="NameNoted"):
    player: str
    real_name: str | None


class AddressSet(_Event, frozen=True, tag="AddressSet"):
    url: str | None


class Locked(_Event, frozen=True, tag="Locked"):
    locked: bool
    by_stand_in: bool = False


class ReactionsAllowed(_Event, frozen=True, tag="ReactionsAllowed"):
    allowed: bool


class Joined(_Event, frozen=True, tag="Joined"):
    player: str
    name: str
    device: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    namesakes: tuple[str, ...] = ()
    """Those of the same name who were away, and whom this may be on a new device."""
    was: str | None = None
    """The player whose token this device had, until a newcomer was taken for them."""
    robot: str | None = None


class RobotChosen(_Event, frozen=True, tag="RobotChosen"):
    player: str
    robot: str


class Renamed(_Event, frozen=True, tag="Renamed"):
    player: str
    name: str


class Watching(_Event, frozen=True, tag="Watching"):
    player: str
    watching: bool
    until_back: bool = False
    """It ends when the player's device next connects."""


class Moved(_Event, frozen=True, tag="Moved"):
    player: str
    to: int


class Removed(_Event, frozen=True, tag="Removed"):
    player: str
    barred: bool = False
    """Whoever shows their token may not join again."""


class LetBack(_Event, frozen=True, tag="LetBack"):
    """The player who was barred may join again."""

    player: str


class HostChanged(_Event, frozen=True, tag="HostChanged"):
    player: str


class Reunited(_Event, frozen=True, tag="Reunited"):
    """`player` takes over the newcomer's token, and the newcomer is no more."""

    player: str
    newcomer: str
    provisional: bool = False
    """A stand-in said so of the host, whose own token can still take the room back."""


class Separated(_Event, frozen=True, tag="Separated"):
    """`player` has an earlier token again, and the newcomer who was last taken for them is back in the room."""

    player: str
    token_hash: str


class ToldApart(_Event, frozen=True, tag="ToldApart"):
    """The newcomer is not `player`."""

    player: str
    newcomer: str


class Said(_Event, frozen=True, tag="Said"):
    player: str
    text: str


class SaidAtTable(TableEvent, frozen=True, tag="SaidAtTable"):
    player: str
    text: str


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    players: tuple[str, ...]
    stand_in: str | None = None
    stand_in_bot: str | None = None
    until_back: bool = False
    """The stand-in has it only until its owner's device next connects."""
    bot: str | None = None
    """The bot that makes up a short table, in a seat that has no players."""


class Started(_Event, frozen=True, tag="Started"):
    replay_id: str
    record: Record
    seats: tuple[Seat, ...]
    preset: str | None = None
    day: date | None = None


class TableStart(Struct, frozen=True):
    """All that differs between the matches of a round. The cards are stored only once."""

    replay_id: str
    seats: tuple[Seat, ...]
    options: dict[str, Any]
    seed: str


class RoundStarted(_Event, frozen=True, tag="RoundStarted"):
    """A room that is split starts a match at each table."""

    record: Record
    """The first table's."""
    tables: tuple[TableStart, ...]
    groups: Groups
    contest: bool = False


class PlayedAgain(TableEvent, frozen=True, tag="PlayedAgain"):
    start: TableStart


class Acted(TableEvent, frozen=True, tag="Acted"):
    seat: int
    action: Any


class Noted(TableEvent, frozen=True, tag="Noted"):
    seat: int
    key: str
    value: str | None


class Predicted(TableEvent, frozen=True, tag="Predicted"):
    player: str
    choice: str


class ModelFailed(TableEvent, frozen=True, tag="ModelFailed"):
    """A scripted bot plays the seat for the rest of the match."""

    seat: int
    fault: str


class Paused(TableEvent, frozen=True, tag="Paused"):
    paused: bool


class Handed(TableEvent, frozen=True, tag="Handed"):
    seat: int
    player: str | None = None
    bot: str | None = None
    until_back: bool = False


class Skipped(TableEvent, frozen=True, tag="Skipped"):
    seat: int


class Stopped(_Event, frozen=True, tag="Stopped"):
    """Back to the lobby."""


class PlannedRound(Struct, frozen=True, omit_defaults=True):
    game: str
    options: dict[str, Any]
    minutes: int
    offer: str | None = None
    """Which of the game's offers it is. It is None where the host set the options."""
    chosen: bool = False
    """The host wants it, so it isn't proposed afresh. Such rounds come before any others."""
    lesson: bool = False


def planned_round(config: Configured, minutes: int) -> PlannedRound:
    """The options are taken through JSON, so that they are the same before and after they are stored."""
    return PlannedRound(config.game, json.decode(json.encode(config.options)), minutes)


class Plan(Struct, frozen=True):
    """The rounds of an evening that are still to come, and the time that there is for them."""

    rounds: tuple[PlannedRound, ...]
    minutes: int


class EveningPlanned(_Event, frozen=True, tag="EveningPlanned"):
    """It begins a new evening, unless one with a plan is going on."""

    plan: Plan


class EveningRoundBegun(_Event, frozen=True, tag="EveningRoundBegun"):
    """The matches that start next are this round."""

    round: PlannedRound
    rest: Plan


class EveningEnded(_Event, frozen=True, tag="EveningEnded"):
    awards: dict[str, Award]


EveningEvent = EveningPlanned | EveningRoundBegun | EveningEnded
_ReturnEvent = Reunited | Separated | ToldApart | LetBack
_LookEvent = Renamed | NameNoted | RobotChosen
PeopleEvent = Joined | Watching | Moved | Removed | HostChanged | Said | _LookEvent | _ReturnEvent
PlayEvent = Acted | Noted | Predicted | SaidAtTable | ModelFailed | Paused | Handed | Skipped
RoundEvent = Started | RoundStarted | PlayedAgain | Stopped
_SetUpEvent = Configured | PackAdded | PackRemoved | TableSet | Grouped | PutOnTv | ClassSet | AddressSet | Locked
Event = _SetUpEvent | ReactionsAllowed | RoundEvent | PeopleEvent | PlayEvent | EveningEvent


class Entry(Struct, frozen=True, omit_defaults=True):
    """What one command did, stored whole or not at all.

    With no events, it notes that time has passed, or that a server process has taken the room over.
    """

    events: list[Event]
    at: int = 0
    """Game time at the first table."""
    by: str | None = None
    id: str | None = None
    others_at: dict[int, int] = {}
    """Game time at each other table that the entry concerns."""

    @classmethod
    def dated(cls, events: list[Event], times: dict[int, int], by: str | None = None, id: str | None = None) -> "Entry":
        return cls(events, times.get(0, 0), by, id, {table: at for table, at in times.items() if table})
