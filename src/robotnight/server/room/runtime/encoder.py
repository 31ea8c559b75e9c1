"""Turning the large parts of a state frame into JSON, so that a socket need keep only their hashes."""

from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from robotnight.server.protocol.frames import RoomView, StateFrame

_encode = msgspec.json.Encoder().encode
_replace: Any = replace
"""What is put into a frame here has the JSON of its fields' types, or stands for it, but is not of them."""


class Encoder:
    """It serves one layout, and encodes each of that layout's rooms only once."""

    def __init__(self) -> None:
        self._rooms: list[tuple[RoomView, bytes]] = []

    def encoded(self, frame: StateFrame, now: int) -> tuple[StateFrame, StateFrame]:
        """Gives the frame to send, with its room, view and actions as JSON, and one to compare, with their hashes."""
        room, view, legal = self._room(frame.room), _encode(frame.view), _encode(frame.legal)
        return (
            _replace(frame, room=Raw(room), view=Raw(view), legal=Raw(legal), now=now),
            _replace(frame, room=hash(room), view=hash(view), legal=hash(legal)),
        )

    def _room(self, room: RoomView) -> bytes:
        """A room is known by its identity, since all the frames of a layout hold the very same object."""
        for known, json in self._rooms:
            if known is room:
                return json
        self._rooms.append((room, json := _encode(room)))
        return json
