"""One socket, as a room sees it: somewhere to put frames without waiting."""

import asyncio

import msgspec

from robotnight.server import limits
from robotnight.server.frames import ErrorFrame, ServerFrame, StateFrame
from robotnight.server.refusal import Refusal


class Connection:
    def __init__(self) -> None:
        self.device: str | None = None
        """The player whose token it gave. None is a spectator."""
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        """None ends the socket, after what is before it."""
        self.dropped = asyncio.Event()
        self.last_states: dict[int | None, StateFrame] = {}
        self.last_content: object = None
        self.last_line = 0

    def send(self, frame: ServerFrame) -> None:
        if self.outbox.qsize() >= limits.UNSENT_FRAMES:
            self.dropped.set()
        else:
            self.outbox.put_nowait(msgspec.json.encode(frame).decode())

    def refuse(self, frame_id: str | None, refusal: Refusal) -> None:
        self.send(ErrorFrame(frame_id, refusal.code, refusal.message))

    def end(self) -> None:
        self.outbox.put_nowait(None)
