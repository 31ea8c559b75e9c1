"""What a room's socket needs from the network, and a plain ASGI WebSocket that provides it."""

import asyncio
from contextlib import suppress
from typing import Protocol

from starlette.types import Receive
from starlette.websockets import WebSocket, WebSocketDisconnect

from robotnight.server import limits


class Transport(Protocol):
    async def next_frame(self) -> bytes | None:
        """Gives None once the socket has closed."""

    def post(self, text: bytes) -> None:
        """Sends a text frame without waiting. A peer that falls too far behind is dropped."""

    def charge(self, began: float, size: int) -> None:
        """Counts the time since `began`, spent parsing so many bytes, against the socket's share of the CPU."""


async def next_frame(receive: Receive) -> bytes | None:
    message = await receive()
    if message["type"] != "websocket.receive":
        return None
    return message.get("bytes") or (message.get("text") or "").encode()


class AsgiTransport:
    """It works under any ASGI server. It can't see raw bytes, so it leaves limiting the cost of those to the server."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._unsent_bytes = socket, 0
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._sending = asyncio.create_task(self._send())

    async def next_frame(self) -> bytes | None:
        """The socket counts as closed as soon as sending has ended, as it does when the peer is dropped."""
        receiving = asyncio.create_task(next_frame(self._socket.receive))
        try:
            await asyncio.wait([receiving, self._sending], return_when=asyncio.FIRST_COMPLETED)
            return None if self._sending.done() else receiving.result()
        finally:
            receiving.cancel()

    def post(self, text: bytes) -> None:
        if self._unsent_bytes >= limits.UNSENT_BYTES:
            self._sending.cancel()
        else:
            self._unsent_bytes += len(text)
            self._unsent.put_nowait(text)

    def charge(self, began: float, size: int) -> None:
        pass

    async def close(self) -> None:
        """Sends what is left, and then closes the socket."""
        self._unsent.put_nowait(None)
        await asyncio.wait([self._sending])

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The peer may go at any moment.
            while (text := await self._unsent.get()) is not None:
                await self._socket.send_text(text.decode())
                self._unsent_bytes -= len(text)
            await self._socket.close()
