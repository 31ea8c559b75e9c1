"""One socket, as a room sees it: somewhere to put frames without waiting."""

from collections.abc import Callable

import msgspec

from robotnight.server.frames import ErrorFrame, ServerFrame, StateFrame
from robotnight.server.refusal import Refusal

_encode = msgspec.json.Encoder().encode


class Connection:
    def __init__(self, post: Callable[..., None], end: Callable[[], None]) -> None:
        self.post = post
        """Sends a frame that has been encoded already, in any number of pieces."""
        self.end = end
        """Closes the socket, after what has been sent so far."""
        self.token_hash: str | None = None
        self.device: str | None = None
        """The player whose token it gave. None is a spectator."""
        self.wants_ticks = False
        self.last_states: dict[int | None, StateFrame | tuple[bytes, bytes]] = {}
        """By seat. They are kept as JSON, which is small and quick to compare, unless patches are made from them."""
        self.last_content: object = None
        self.last_line = 0

    def send(self, frame: ServerFrame) -> None:
        self.post(_encode(frame))

    def refuse(self, frame_id: str | None, refusal: Refusal) -> None:
        self.send(ErrorFrame(frame_id, refusal.code, refusal.message))
