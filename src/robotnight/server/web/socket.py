"""A room's WebSocket."""

import asyncio
import json
from contextlib import suppress
from typing import Any

import msgspec
from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket, WebSocketDisconnect

from robotnight.server import codes, limits
from robotnight.server.limits import TokenBucket
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Refusal
from robotnight.server.protocol.frames import Ack, Pong
from robotnight.server.room.runtime.connection import Connection
from robotnight.server.room.runtime.differ import Differ
from robotnight.server.room.runtime.room import Room
from robotnight.server.web.context import site_of
from robotnight.server.web.rate_limits import too_many_guesses
from robotnight.server.web.reading import decode
from robotnight.server.web.tuned_transport import Line
from robotnight.storage.database import StorageError

_ENDS_THE_SOCKET = ("room_reloading", "too_many_sockets")
"""What it has sent is then left unanswered, so that the client sends it again."""


async def room_socket(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The peer may go at any moment.
        await socket.accept()
    socket.state.line.conversation = _Conversation(HTTPConnection(socket.scope)).run


class _Conversation:
    def __init__(self, socket: HTTPConnection) -> None:
        self._socket, self._site = socket, site_of(socket)
        self._line: Line = socket.state.line
        self._connection = Connection(self._line.post, self._end)
        self._patience: asyncio.Timeout | None = None
        self._greeted = self._ended = False
        self._frames = TokenBucket(limits.FRAMES_A_SECOND, limits.FRAME_BURST)
        self._excess = TokenBucket(1, limits.FRAMES_TOO_FAST)
        self._chats = TokenBucket(limits.CHATS_A_SECOND, limits.CHAT_BURST)
        self._hints = TokenBucket(limits.HINTS_A_SECOND, limits.HINT_BURST)

    async def run(self) -> None:
        rate_limits = self._site.rate_limits
        try:
            with rate_limits.socket(self._socket):
                if rate_limits.is_guessing(self._socket):
                    await self._admit_only_a_player()
                else:
                    async with rate_limits.visit(self._socket) as room:
                        await self._listen(room)
        except Refusal as refusal:
            self._refuse(None, refusal)
        except StorageError:
            self._refuse(None, Refusal("storage_failed", "The server can't use its database just now."))
        except TimeoutError:
            if not self._ended:
                self._refuse(None, Refusal("hello_first", f"No hello came in {limits.HELLO_SECONDS} seconds."))

    def _end(self) -> None:
        if self._patience and not self._ended and not self._patience.expired():
            self._ended = True
            self._patience.reschedule(0)

    async def _admit_only_a_player(self) -> None:
        """One joker on a school's network must not shut out the rest of the class."""
        first = await asyncio.wait_for(self._line.next_frame(), limits.HELLO_SECONDS)
        hello = _frame_in(first or b"")
        if isinstance(hello, commands.Hello) and hello.token:
            try:
                async with self._site.registry.visit(self._socket.path_params["code"]) as room:
                    if room.state.standing_of(codes.hashed(hello.token)) == "inside":
                        return await self._listen(room, first)
            except Refusal as refusal:
                if refusal.code != "unknown_room":
                    raise
        raise too_many_guesses()

    async def _listen(self, room: Room, first: bytes | None = None) -> None:
        """The time for a hello starts here, so a room that is slow to load doesn't use it up."""
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS) as self._patience:
                data = first or await self._line.next_frame()
                while data is not None and not self._ended:
                    try:
                        await self._take(room, data)
                    except Refusal as refusal:
                        if refusal.code in _ENDS_THE_SOCKET or (refusal.code == "too_fast" and not self._excess.take()):
                            raise
                        self._refuse(self._line.paying_for(_id_of, data), refusal)
                        await asyncio.sleep(0)  # A flood of bad frames must leave other rooms their turn.
                    data = await self._line.next_frame()
        finally:
            self._patience = None
            room.disconnect(self._connection)

    async def _take(self, room: Room, data: bytes) -> None:
        if not self._frames.take():
            raise Refusal("too_fast", f"A connection can send {limits.FRAMES_A_SECOND} frames a second. Slow down.")
        frame: commands.ClientFrame = self._line.paying_for(_frame_in, data)
        if self._greeted and type(frame) is commands.Act:  # Most frames are.
            await room.handle(self._connection, frame)
            return
        match frame:
            case commands.Hello() if self._greeted:
                raise Refusal("bad_frame", "This connection has said hello already.")
            case commands.Hello(token, ticks, patches):
                self._connection.differ = Differ(ticks, patches)
                await room.connect(self._connection, token)
                self._greeted = True
                if self._patience and not self._ended:
                    self._patience.reschedule(None)
            case _ if not self._greeted:
                raise Refusal("hello_first", 'The first frame must be {"type": "hello"}.')
            case commands.Ping():
                self._connection.send(Pong(room.clock.now()))
            case commands.Chat() if not self._chats.take():
                raise Refusal("too_fast", f"You can send {limits.CHATS_A_SECOND} chat lines a second. Slow down.")
            case commands.AskHint() if not self._hints.take():
                raise Refusal("too_fast", f"You can ask for {limits.HINTS_A_SECOND} hint a second. Slow down.")
            case commands.AskHint():
                await room.hint(self._connection, frame)
            case _:
                await room.handle(self._connection, frame)
        if frame.id and isinstance(frame, commands.Hello | commands.Ping):
            self._connection.send(Ack(frame.id))

    def _refuse(self, frame_id: str | None, refusal: Refusal) -> None:
        self._site.services.metrics.refusals.labels(refusal.code).inc()
        self._connection.refuse(frame_id, refusal)


def _frame_in(data: bytes) -> Any:
    return decode(data, commands.ClientFrame, "bad_frame", "frame")


def _id_of(data: bytes) -> str | None:
    """A refused frame's id, if it has one that can be read. A client that gets no answer sends the frame again."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(data, type=commands.Frame).id
    if len(data) <= limits.FRAME_BYTES:
        with suppress(ValueError, RecursionError):
            # Only this parser reads past half an emoji, which a browser may write, or Python's NaN.
            if isinstance(frame := json.loads(data), dict):
                return msgspec.json.decode(json.dumps({"id": frame.get("id")}), type=commands.Frame).id
    return None
