"""One socket, as a room sees it: somewhere to put frames without waiting."""

import asyncio

import msgspec

from robotnight.server import limits
from robotnight.server.frames import ErrorFrame, ServerFrame, StateFrame
from robotnight.server.refusal import Refusal


class Connection:
    def __init__(self) -> None:
        self.token_hash: str | None = None
        self.device: str | None = None
        """The player whose token it gave. None is a spectator."""
        self.wants_ticks = False
        self.dropped = asyncio.Event()
        self.last_states: dict[int | None, StateFrame] = {}
        self.last_content: object = None
        self.last_line = 0
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._unsent = 0

    def send(self, frame: ServerFrame) -> None:
        if self._unsent >= limits.UNSENT_BYTES:
            self.dropped.set()
        else:
            data = msgspec.json.encode(frame)
            self._unsent += len(data)
            self._outbox.put_nowait(data)

    def refuse(self, frame_id: str | None, refusal: Refusal) -> None:
        self.send(ErrorFrame(frame_id, refusal.code, refusal.message))

    def end(self) -> None:
        """Closes the socket, after what has been sent so far."""
        self._outbox.put_nowait(b"")

    async def next_frame(self) -> str:
        """Empty at the end."""
        data = await self._outbox.get()
        self._unsent -= len(data)
        return data.decode()
