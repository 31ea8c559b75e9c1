"""A room's log. This is a stored format: add to it, but never change what a released entry means.

An event holds what was decided, not what was asked, so that a change of policy can't change an old room.
"""

from typing import Any

from msgspec import Struct

from robotnight.kernel.pack import Pack
from robotnight.kernel.record import Record
from robotnight.server.commands import Overflow


class _Event(Struct, frozen=True, omit_defaults=True, tag=True):
    pass


class Configured(_Event, frozen=True):
    game: str
    options: dict[str, Any]
    deal: dict[str, Any] | None = None
    deal_seats: tuple[int, ...] = ()
    """The player counts that the deal fits."""


class PackAdded(_Event, frozen=True):
    """It takes the place of one with its game and name."""

    pack: Pack


class PackRemoved(_Event, frozen=True):
    game: str
    name: str


class TableSet(_Event, frozen=True):
    overflow: Overflow
    turn_seconds: int


class AddressSet(_Event, frozen=True):
    url: str | None


class Locked(_Event, frozen=True):
    locked: bool


class Joined(_Event, frozen=True):
    player: str
    name: str
    device: str | None = None
    bot: str | None = None
    token_hash: str | None = None


class Renamed(_Event, frozen=True):
    player: str
    name: str


class Watching(_Event, frozen=True):
    player: str
    watching: bool


class Moved(_Event, frozen=True):
    player: str
    to: int


class Removed(_Event, frozen=True):
    player: str


class HostChanged(_Event, frozen=True):
    player: str


class Reunited(_Event, frozen=True):
    """`player` takes over the newcomer's token, and the newcomer is no more."""

    player: str
    newcomer: str


class Said(_Event, frozen=True):
    player: str
    text: str


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    players: tuple[str, ...]
    stand_in: str | None = None
    stand_in_bot: str | None = None


class Started(_Event, frozen=True):
    replay_id: str
    record: Record
    seats: tuple[Seat, ...]
    preset: str | None = None


class Acted(_Event, frozen=True):
    seat: int
    action: Any


class Noted(_Event, frozen=True):
    seat: int
    key: str
    value: str | None


class Predicted(_Event, frozen=True):
    player: str
    choice: str


class ModelFailed(_Event, frozen=True):
    """A scripted bot plays the seat for the rest of the match."""

    seat: int
    fault: str


class Paused(_Event, frozen=True):
    paused: bool


class Handed(_Event, frozen=True):
    seat: int
    player: str | None = None
    bot: str | None = None


class Skipped(_Event, frozen=True):
    seat: int


class Stopped(_Event, frozen=True):
    """Back to the lobby."""


PeopleEvent = Joined | Renamed | Watching | Moved | Removed | HostChanged | Reunited | Said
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
