"""Turning the large parts of a state frame into JSON, so that it is small to keep and quick to compare."""

from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from robotnight.server.protocol.frames import RoomView, StateFrame

_encode = msgspec.json.Encoder().encode


class Encoder:
    """It serves one layout, and encodes each of that layout's rooms only once."""

    def __init__(self) -> None:
        self._rooms: list[tuple[RoomView, Raw]] = []

    def encoded(self, frame: StateFrame) -> StateFrame:
        """Gives a frame with the same JSON, whose room, view and actions are JSON already."""
        view: Any = Raw(_encode(frame.view))
        legal: Any = Raw(_encode(frame.legal))
        return replace(frame, room=self._room(frame.room), view=view, legal=legal)

    def _room(self, room: RoomView) -> Any:
        """A room is known by its identity, since all the frames of a layout hold the very same object."""
        for known, json in self._rooms:
            if known is room:
                return json
        self._rooms.append((room, json := Raw(_encode(room))))
        return json
