"""A room's log. This is a stored format: add to it, but never change what a released entry means.

An event holds what was decided, not what was asked, so that a change of policy can't change an old room.
"""

from typing import Any, Literal

from msgspec import Struct

from robotnight.kernel.pack import Pack
from robotnight.kernel.record import Record

Overflow = Literal["turns", "teams"]


class _Event(Struct, frozen=True, omit_defaults=True):
    """Each kind has its stored tag written out, so that renaming its class can't change the log."""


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


class AddressSet(_Event, frozen=True, tag="AddressSet"):
    url: str | None


class Locked(_Event, frozen=True, tag="Locked"):
    locked: bool
    by_stand_in: bool = False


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


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    players: tuple[str, ...]
    stand_in: str | None = None
    stand_in_bot: str | None = None
    until_back: bool = False
    """The stand-in has it only until its owner's device next connects."""


class Started(_Event, frozen=True, tag="Started"):
    replay_id: str
    record: Record
    seats: tuple[Seat, ...]
    preset: str | None = None


class Acted(_Event, frozen=True, tag="Acted"):
    seat: int
    action: Any


class Noted(_Event, frozen=True, tag="Noted"):
    seat: int
    key: str
    value: str | None


class Predicted(_Event, frozen=True, tag="Predicted"):
    player: str
    choice: str


class ModelFailed(_Event, frozen=True, tag="ModelFailed"):
    """A scripted bot plays the seat for the rest of the match."""

    seat: int
    fault: str


class Paused(_Event, frozen=True, tag="Paused"):
    paused: bool


class Handed(_Event, frozen=True, tag="Handed"):
    seat: int
    player: str | None = None
    bot: str | None = None
    until_back: bool = False


class Skipped(_Event, frozen=True, tag="Skipped"):
    seat: int


class Stopped(_Event, frozen=True, tag="Stopped"):
    """Back to the lobby."""


_ReturnEvent = Reunited | Separated | ToldApart | LetBack
PeopleEvent = Joined | Renamed | Watching | Moved | Removed | HostChanged | Said | _ReturnEvent
PlayEvent = Acted | Noted | Predicted | ModelFailed | Paused | Handed | Skipped
_SetUpEvent = Configured | PackAdded | PackRemoved | TableSet | AddressSet | Locked
Event = _SetUpEvent | Started | Stopped | PeopleEvent | PlayEvent


class Entry(Struct, frozen=True, omit_defaults=True):
    """What one command did, stored whole or not at all.

    With no events, it notes that time has passed, or that a server process has taken the room over.
    """

    events: list[Event]
    at: int = 0
    """Game time."""
    by: str | None = None
    id: str | None = None
