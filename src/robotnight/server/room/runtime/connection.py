"""One socket, as a room sees it: somewhere to put frames without waiting."""

from collections.abc import Callable

import msgspec

from robotnight.server.protocol.errors import Refusal
from robotnight.server.protocol.frames import Ack, ErrorFrame, ServerFrame
from robotnight.server.room.decide.table import Receivers
from robotnight.server.room.runtime.differ import Differ
from robotnight.server.room.views.projection import Following

_encode = msgspec.json.Encoder().encode


class Connection:
    def __init__(self, post: Callable[[bytes], None], end: Callable[[], None]) -> None:
        self._post = post
        self.end = end
        """Closes the socket, after what has been sent so far."""
        self.token_hash: str | None = None
        self.device: str | None = None
        """The player whose token it gave. None is a spectator."""
        self.is_tv = False
        self.following: Following | None = None
        self.table: int | None = None
        """The one that it is shown."""
        self.differ = Differ()

    def send(self, frame: ServerFrame) -> None:
        self._post(_encode(frame))

    def is_among(self, receivers: Receivers) -> bool:
        return {"every socket": True, "sockets with patches": self.differ.patches, "TVs": self.is_tv}[receivers]

    def acknowledge(self, frame_id: str | None) -> None:
        if frame_id:
            self.send(Ack(frame_id))

    def refuse(self, frame_id: str | None, refusal: Refusal) -> None:
        self.send(ErrorFrame(frame_id, refusal.code, refusal.message, refusal.key, dict(refusal.params)))
