"""uvicorn's WebSocket protocol, with a way to send that never waits, and with limits on what one peer can cost.

A frame that went through ASGI would need a task and a queue for each socket.
"""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from struct import pack
from time import monotonic
from typing import Any, TypeVar

from starlette.types import Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import Frame
from websockets.protocol import State

from robotnight.server import limits
from robotnight.server.cpu_budget import CpuBudget

T = TypeVar("T")

_SLICE = 1024
"""Bytes parsed at a time. A read may hold thousands of tiny frames, and every room would wait for them all."""
_MOST_FRAGMENTS = 256
_SLOWEST_START, _SLOWEST_BYTE = 0.0002, 0.000002
"""In seconds. Any more was the collector's doing, or another thread's."""
_HEADER_IN_USE = re.compile(
    rb"(host|origin|upgrade|connection|sec-websocket-[\w-]+|forwarded|x-forwarded-(for|proto)):", re.IGNORECASE
)


class Line(WebSocketsSansIOProtocol):
    """A route finds it as `state.line`."""

    def __init__(self, *arguments: Any, app_state: dict[str, Any], **named: Any) -> None:
        super().__init__(*arguments, app_state=app_state | {"line": self}, **named)  # type: ignore[misc]
        self._cpu_budget = CpuBudget(limits.SOCKET_CPU_SHARE, limits.SOCKET_CPU_BURST)
        self._unread = bytearray()
        self._has_request = False
        self._unsent: list[bytes] = []
        self._routes, self.app = self.app, self._serve
        self.conversation: Callable[[], Awaitable[None]] | None = None
        """A route leaves it here and returns, so that no middleware is kept in memory, or woken for every frame."""

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._routes(scope, receive, send)
        conversation, self.conversation = self.conversation, None
        if conversation:
            await conversation()
            self._flush()
            with suppress(OSError, RuntimeError):  # The peer may go at any moment.
                await send({"type": "websocket.close"})

    async def next_frame(self) -> bytes | None:
        """None once the socket has closed."""
        message: Any = await self.receive()
        if message["type"] != "websocket.receive":
            return None
        return message.get("bytes") or (message.get("text") or "").encode()

    def post(self, *pieces: bytes) -> None:
        """It goes when the rooms that are ready have all had their turn, since system calls cost less together."""
        if not self._unsent:
            self.loop.call_soon(self._flush)
        self._unsent.append(_head_of(sum(map(len, pieces))))
        self._unsent += pieces

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if unsent and self.conn.state is State.OPEN and not self.transport.is_closing() and not self._drop_if_behind():
            self.transport.write(b"".join(unsent))

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading after every frame, which costs system calls. Stopping at the second is enough."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def handle_cont(self, event: Frame) -> None:
        """The limit on a frame's size doesn't count its fragments, which may be empty."""
        if len(self.frames) >= _MOST_FRAGMENTS:
            self.frames = [b"".join(self.frames)]
        super().handle_cont(event)

    def paying_for(self, reading: Callable[[bytes], T], data: bytes) -> T:
        began = monotonic()
        try:
            return reading(data)
        finally:
            self._cpu_budget.charge(min(monotonic() - began, len(data) * _SLOWEST_BYTE + _SLOWEST_START))

    def data_received(self, data: bytes) -> None:
        if not self._has_request:  # uvicorn has read the HTTP request already, and hands it over in one piece.
            self._has_request, data = True, _without_unused_headers(data)
        waiting = bool(self._unread)
        self._unread += data
        if len(self._unread) > limits.UNREAD_BYTES:
            self.transport.abort()
        elif waiting:
            self.transport.pause_reading()  # Dropping it would only bring it back with a fresh bucket.
        else:
            self._read_on()

    def _read_on(self) -> None:
        while self._unread and not self.transport.is_closing() and not self._drop_if_behind():
            if wait := self._cpu_budget.seconds_to_wait():
                self.loop.call_later(wait, self._resume)
                return
            some = bytes(self._unread[:_SLICE])
            del self._unread[:_SLICE]
            try:
                self.paying_for(super().data_received, some)
            except InvalidState:  # uvicorn answers bad text with a close, even if the peer's own came with it.
                self.transport.abort()

    def _resume(self) -> None:
        self._read_on()
        if not (self._unread or self.read_paused or self.transport.is_closing()):
            self.transport.resume_reading()

    def _drop_if_behind(self) -> bool:
        if behind := self.transport.get_write_buffer_size() >= limits.UNSENT_BYTES:
            self.transport.abort()
        return behind


def _without_unused_headers(request: bytes) -> bytes:
    """The library refuses a header over 8 KB, and a browser sends the cookies of every program on the same host."""
    first_line, *headers = request.split(b"\r\n")
    return b"\r\n".join([first_line, *filter(_HEADER_IN_USE.match, headers), b"", b""])


def _head_of(length: int) -> bytes:
    """Of a whole text frame from a server, by RFC 6455. The library's general way is slow for so hot a path."""
    if length < 126:
        return pack("!BB", 0x81, length)
    return pack("!BBH", 0x81, 126, length) if length < 2**16 else pack("!BBQ", 0x81, 127, length)
