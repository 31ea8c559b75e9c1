"""A `Transport` that extends uvicorn's WebSocket protocol. It is cheaper than ASGI, and limits what one peer can cost.

The methods that it overrides are no part of uvicorn's public interface, so pyproject.toml caps uvicorn's version.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from struct import pack
from time import monotonic
from typing import Any

from starlette.types import Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import Frame
from websockets.protocol import State

from robotnight.server import limits
from robotnight.server.cpu_budget import CpuBudget, parsing_seconds
from robotnight.server.web import transport

_SLICE = 1024
"""Bytes parsed at a time. A read may hold thousands of tiny frames, and every room would wait for them all."""
_MOST_FRAGMENTS = 256
_PING = b"\x89\x00"
_HEADER_IN_USE = re.compile(
    rb"(host|origin|upgrade|connection|sec-websocket-[\w-]+|forwarded|x-forwarded-(for|proto)):", re.IGNORECASE
)


class _Inbox(list[Any]):
    """As much of `asyncio.Queue` as uvicorn uses, in a twentieth of the memory. It holds a few frames at most."""

    _waiter: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self

    def put_nowait(self, message: object) -> None:
        self.append(message)
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def get(self) -> Any:
        if not self:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return self.pop(0)


class TunedTransport(WebSocketsSansIOProtocol):
    """A route finds it as `state.tuned_transport`."""

    def __init__(self, *arguments: Any, app_state: dict[str, Any], **named: Any) -> None:
        super().__init__(*arguments, app_state=app_state | {"tuned_transport": self}, **named)  # type: ignore[misc]
        self.queue = _Inbox()  # type: ignore[assignment]
        self._cpu_budget = CpuBudget(limits.SOCKET_CPU_SHARE, limits.SOCKET_CPU_BURST)
        self._unread = bytearray()
        self._has_request = False
        self._silent_seconds = 0
        self._unsent: list[bytes] = []
        self._routes, self.app = self.app, self._serve
        self.session: Callable[[], Awaitable[None]] | None = None
        """A route leaves it here and returns, so that no middleware is kept in memory, or woken for every frame."""

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._routes(scope, receive, send)
        finally:
            del scope["state"]["tuned_transport"]
        session, self.session = self.session, None
        if session:
            for handshake in (self.request.headers, self.response.headers, scope):
                handshake.clear()  # It is no longer needed, and would be a sixth of a room's memory.
            await session()
            self._flush()
            with suppress(OSError, RuntimeError):  # The peer may go at any moment.
                await send({"type": "websocket.close"})

    def connection_lost(self, exc: Exception | None) -> None:
        """Undoes the reference cycles, so that the socket is freed without a full collection."""
        super().connection_lost(exc)
        self.app = self._routes
        self.app_state.clear()
        self.conn.parser.close()
        self.transport.set_protocol(asyncio.Protocol())  # Windows' transports don't let go of it by themselves.

    async def next_frame(self) -> bytes | None:
        return await transport.next_frame(self.receive)  # type: ignore[arg-type]

    def post(self, text: bytes) -> None:
        """It goes out when the rooms that are ready have all had their turn, as system calls cost less together."""
        if not self._unsent:
            self.loop.call_soon(self._flush)
        self._unsent += _head_of(len(text)), text

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if unsent and self.conn.state is State.OPEN and not self.transport.is_closing() and not self._drop_if_behind():
            self.transport.write(b"".join(unsent))

    def keep_alive(self) -> None:
        """The server calls this regularly. Counting calls, and not time, lets a socket outlast a freeze."""
        self._silent_seconds += limits.SILENCE_CHECKED_SECONDS
        if self._silent_seconds == limits.PING_SECONDS and self.conn.state is State.OPEN:
            self.transport.write(_PING)
        elif self._silent_seconds >= limits.SILENT_SECONDS:
            self.transport.abort()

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

    def handle_parser_exception(self) -> None:
        """uvicorn expects a close to have been sent, but none is if bad bytes come before the socket is open."""
        if self.conn.close_sent is None:
            self.transport.abort()
        else:
            super().handle_parser_exception()

    def charge(self, began: float, size: int) -> None:
        self._cpu_budget.charge(parsing_seconds(began, size))

    def data_received(self, data: bytes) -> None:
        if not self._has_request:  # uvicorn has read the HTTP request already, and hands it over in one piece.
            self._has_request, data = True, _without_unused_headers(data)
        waiting, self._silent_seconds = bool(self._unread), 0
        self._unread += data
        if len(self._unread) > limits.UNREAD_BYTES:
            self.transport.abort()
        elif waiting:
            self.transport.pause_reading()  # Dropping it would only bring it back with a fresh budget.
        else:
            self._read_on()

    def _read_on(self) -> None:
        while self._unread and not self.transport.is_closing() and not self._drop_if_behind():
            if wait := self._cpu_budget.seconds_to_wait():
                self.loop.call_later(wait, self._resume)
                return
            some = bytes(self._unread[:_SLICE])
            del self._unread[:_SLICE]
            began = monotonic()
            try:
                super().data_received(some)
            except InvalidState:  # uvicorn answers bad text with a close, even if the peer's own came with it.
                self.transport.abort()
            self.charge(began, len(some))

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
    """Gives the header of a whole text frame, by RFC 6455. The library's general way is slow for so hot a path."""
    if length < 126:
        return pack("!BB", 0x81, length)
    return pack("!BBH", 0x81, 126, length) if length < 2**16 else pack("!BBQ", 0x81, 127, length)
