"""A room's WebSocket."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from robotnight.server import commands, limits
from robotnight.server.frames import Ack, Pong
from robotnight.server.hall import Hall
from robotnight.server.limits import Allowance
from robotnight.server.refusal import Refusal
from robotnight.server.room.connection import Connection
from robotnight.server.room.room import Room
from robotnight.server.web.reading import decode
from robotnight.storage.database import StorageError


async def room_socket(socket: WebSocket) -> None:
    await socket.accept()
    connection = Connection()
    tasks = [
        asyncio.create_task(_listen(socket, connection)),
        asyncio.create_task(_deliver(socket, connection)),
        asyncio.create_task(connection.dropped.wait()),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()


async def _deliver(socket: WebSocket, connection: Connection) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while frame := await connection.next_frame():
            await socket.send_text(frame)
        await socket.close()


async def _listen(socket: WebSocket, connection: Connection) -> None:
    hall: Hall = socket.state.hall
    try:
        async with hall.visit(socket.path_params["code"]) as room:
            try:
                await _Conversation(room, connection).run(socket)
            finally:
                room.disconnect(connection)
        return
    except Refusal as refusal:
        connection.refuse(None, refusal)
    except StorageError:
        connection.refuse(None, Refusal("storage_failed", "The server can't read its database just now."))
    except TimeoutError:
        connection.refuse(None, Refusal("hello_first", f"No hello came in {limits.HELLO_SECONDS} seconds."))
    connection.end()
    await connection.dropped.wait()  # Until the refusal has been delivered.


class _Conversation:
    def __init__(self, room: Room, connection: Connection) -> None:
        self._room, self._connection = room, connection
        self._greeted = False
        self._frames = Allowance(limits.FRAMES_A_SECOND, limits.FRAME_BURST)
        self._chats = Allowance(limits.CHATS_A_SECOND, limits.CHAT_BURST)

    async def run(self, socket: WebSocket) -> None:
        async with asyncio.timeout(limits.HELLO_SECONDS) as patience:
            while (message := await socket.receive())["type"] == "websocket.receive":
                data = message.get("bytes") or (message.get("text") or "").encode()
                try:
                    await self._take(data)
                except Refusal as refusal:
                    if refusal.code == "room_reloading":
                        raise
                    self._connection.refuse(_id_of(data), refusal)
                    await asyncio.sleep(0)  # A flood of bad frames must leave other rooms their turn.
                if self._greeted:
                    patience.reschedule(None)

    async def _take(self, data: bytes) -> None:
        if not self._frames.take():
            raise Refusal("too_fast", f"A connection can send {limits.FRAMES_A_SECOND} frames a second. Slow down.")
        frame: commands.ClientFrame = decode(data, commands.ClientFrame, "bad_frame", "frame")
        match frame:
            case commands.Hello() if self._greeted:
                raise Refusal("bad_frame", "This connection has said hello already.")
            case commands.Hello(token, ticks):
                self._connection.wants_ticks = ticks
                await self._room.connect(self._connection, token)
                self._greeted = True
            case _ if not self._greeted:
                raise Refusal("hello_first", 'The first frame must be {"type": "hello"}.')
            case commands.Ping():
                self._connection.send(Pong(self._room.clock.now()))
            case commands.Chat() if not self._chats.take():
                raise Refusal("too_fast", f"You can send {limits.CHATS_A_SECOND} chat lines a second. Slow down.")
            case commands.AskHint():
                await self._room.hint(self._connection, frame)
                return
            case _:
                await self._room.handle(self._connection, frame)
                return
        if frame.id:
            self._connection.send(Ack(frame.id))


def _id_of(data: bytes) -> str | None:
    """A refused frame's id, if it has one that can be read."""
    try:
        return msgspec.json.decode(data, type=commands.Frame).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
