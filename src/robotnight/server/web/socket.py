"""A room's socket: the hello, the limits on its frames, and handing each command to the room."""

import asyncio
import json
from contextlib import suppress
from time import monotonic

import msgspec
from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket, WebSocketDisconnect

from robotnight.server import codes, limits
from robotnight.server.limits import TokenBucket
from robotnight.server.protocol import commands
from robotnight.server.protocol.decoding import decode
from robotnight.server.protocol.errors import Errors, Refusal
from robotnight.server.protocol.frames import Pong
from robotnight.server.room.runtime.connection import Connection
from robotnight.server.room.runtime.differ import Differ
from robotnight.server.room.runtime.room import Room
from robotnight.server.web.context import site_of
from robotnight.server.web.transport import AsgiTransport, Transport
from robotnight.storage.database import StorageError

_SCOPE_KEPT = ("type", "client", "path_params", "state")
_ENDS_THE_SOCKET = ("room_reloading", "too_many_sockets")
"""What it has sent is then left unanswered, so that the client sends it again."""


async def room_socket(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The peer may go at any moment.
        await socket.accept()
    if tuned := socket.scope["state"].get("tuned_transport"):
        tuned.session = Session(without_its_request(socket), tuned).run
    else:
        await Session(socket, transport := AsgiTransport(socket)).run()
        await transport.close()


def without_its_request(caller: HTTPConnection) -> HTTPConnection:
    """Gives as much of the caller as a session needs, so that the rest can be freed."""
    return HTTPConnection({key: caller.scope[key] for key in _SCOPE_KEPT})


class Session:
    def __init__(self, caller: HTTPConnection, transport: Transport) -> None:
        self._caller, self._site, self._transport = caller, site_of(caller), transport
        self._connection = Connection(transport.post, self._end)
        self._timeout: asyncio.Timeout | None = None
        """It runs out if no hello comes, and is also how the room ends the session."""
        self._greeted = self._ended = False
        self._frames = TokenBucket(limits.FRAMES_A_SECOND, limits.FRAME_BURST)
        self._excess = TokenBucket(1, limits.FRAMES_TOO_FAST)
        self._chats = TokenBucket(limits.CHATS_A_SECOND, limits.CHAT_BURST)
        self._reactions = TokenBucket(limits.REACTIONS_A_SECOND, limits.REACTION_BURST)
        self._hints = TokenBucket(limits.HINTS_A_SECOND, limits.HINT_BURST)
        self._queries = TokenBucket(limits.QUERIES_A_SECOND, limits.QUERY_BURST)

    async def run(self) -> None:
        rate_limits = self._site.rate_limits
        try:
            with rate_limits.socket(self._caller):
                if rate_limits.is_guessing(self._caller):
                    await self._admit_only_a_player()
                else:
                    async with rate_limits.visit(self._caller) as room:
                        await self._listen(room)
        except Refusal as refusal:
            self._refuse(None, refusal)
        except StorageError:
            self._refuse(None, Errors.database_down())
        except TimeoutError:
            if not self._ended:
                self._refuse(None, Errors.no_hello(seconds=limits.HELLO_SECONDS))
        finally:
            self._connection.end = lambda: None  # That undoes a reference cycle.

    def _end(self) -> None:
        if self._timeout and not self._ended and not self._timeout.expired():
            self._ended = True
            self._timeout.reschedule(0)

    async def _admit_only_a_player(self) -> None:
        """One joker on a school's network must not shut out the rest of the class."""
        first = await asyncio.wait_for(self._transport.next_frame(), limits.HELLO_SECONDS)
        hello = self._parse(first or b"")
        if isinstance(hello, commands.Hello) and hello.token:
            try:
                async with self._site.registry.visit(self._caller.path_params["code"]) as room:
                    if room.state.standing_of(codes.hashed(hello.token)) == "inside":
                        return await self._listen(room, first)
            except Refusal as refusal:
                if refusal.code != "unknown_room":
                    raise
        raise Errors.too_many_wrong_codes()

    async def _listen(self, room: Room, first: bytes | None = None) -> None:
        """The time for a hello starts here, so a room that is slow to load doesn't use it up."""
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS) as self._timeout:
                data = first or await self._transport.next_frame()
                while data is not None and not self._ended:
                    try:
                        await self._take(room, data)
                    except Refusal as refusal:
                        if refusal.code in _ENDS_THE_SOCKET or (refusal.code == "too_fast" and not self._excess.take()):
                            raise
                        began = monotonic()
                        self._refuse(_id_of(data), refusal)
                        self._transport.charge(began, len(data))
                        await asyncio.sleep(0)  # A flood of bad frames must leave other rooms their turn.
                    data = await self._transport.next_frame()
        finally:
            self._timeout = None
            room.disconnect(self._connection)

    async def _take(self, room: Room, data: bytes) -> None:
        if not self._frames.take():
            raise Errors.too_many_frames(most=limits.FRAMES_A_SECOND)
        match frame := self._parse(data):
            case commands.Hello():
                await self._greet(room, frame)
            case _ if not self._greeted:
                raise Errors.hello_first()
            case commands.Ping():
                self._connection.send(Pong(room.now(self._connection)))
                self._connection.acknowledge(frame.id)
            case commands.Chat() if not self._chats.take():
                raise Errors.too_many_chat_lines(most=limits.CHATS_A_SECOND)
            case commands.Follow():
                if not self._chats.take():
                    raise Errors.too_many_frames(most=limits.CHATS_A_SECOND)
                room.follow(self._connection, frame)
            case commands.React() if not self._reactions.take():
                raise Errors.too_many_reactions(most=limits.REACTIONS_A_SECOND)
            case commands.AskHint() if not self._hints.take():
                raise Errors.too_many_hints(most=limits.HINTS_A_SECOND)
            case commands.AskQuery() if not self._queries.take():
                raise Errors.too_many_frames(most=limits.QUERIES_A_SECOND)
            case _:
                await room.handle(self._connection, frame)

    async def _greet(self, room: Room, hello: commands.Hello) -> None:
        if self._greeted:
            raise Errors.second_hello()
        self._connection.differ, self._connection.is_tv = Differ(hello.ticks, hello.patches), hello.tv
        await room.connect(self._connection, hello.token)
        self._greeted = True
        if self._timeout and not self._ended:
            self._timeout.reschedule(None)
        self._connection.acknowledge(hello.id)

    def _parse(self, data: bytes) -> commands.ClientFrame:
        began = monotonic()
        try:
            frame: commands.ClientFrame = decode(data, commands.ClientFrame, Errors.bad_frame, "frame")
            return frame
        finally:
            self._transport.charge(began, len(data))

    def _refuse(self, frame_id: str | None, refusal: Refusal) -> None:
        self._site.services.metrics.refusals.labels(refusal.code).inc()
        self._connection.refuse(frame_id, refusal)


def _id_of(data: bytes) -> str | None:
    """Gives a refused frame's id, if it has one that can be read. A client that gets no answer sends it again."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(data, type=commands.Frame).id
    if len(data) <= limits.FRAME_BYTES:
        with suppress(ValueError, RecursionError):
            # Only this parser reads past half an emoji, which a browser may write, or Python's NaN.
            if isinstance(frame := json.loads(data), dict):
                return msgspec.json.decode(json.dumps({"id": frame.get("id")}), type=commands.Frame).id
    return None
