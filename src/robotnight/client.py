"""A seat in a live room, for a program. `docs/developing/wire.md` has an example."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import quote

import httpx
import msgspec
from msgspec import Struct
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from robotnight.kernel.bots import ASK_AGAIN_MS, Bot
from robotnight.kernel.errors import Params
from robotnight.kernel.registry import installed
from robotnight.kernel.rules import Outcome

__all__ = ["Player", "Refused", "State", "create_room", "join"]

_FATAL_CODES = ("unknown_room", "unknown_token", "removed", "room_damaged", "room_deleted")
_TRANSIENT_CODES = ("illegal_action", "old_match", "no_game", "no_seat", "paused", "too_fast", "storage_failed")
"""A valid action may get these, since the game goes on while a bot thinks."""
_PATIENCE_SECONDS, _RETRY_SECONDS = 60, 0.5
_FRAME_BYTES = 64 * 1024


class Refused(Exception):
    """The server didn't do it, or can't be reached. `code` is one of the wire's error codes, or `unreachable`."""

    def __init__(self, code: str, message: str, key: str | None = None, params: Params | None = None) -> None:
        """`key` names the message's sentence, and `params` fill it in. Where no server gave a key, it is the code."""
        super().__init__(message)
        self.code, self.key, self.params = code, key or code, params or {}


def _refused(error: Mapping[str, Any]) -> Refused:
    return Refused(error["code"], error["message"], error.get("key"), error.get("params"))


class State(Struct, frozen=True):
    """`view` and `legal` are typed, as a `Match` gives them, if the game is installed here."""

    room: dict[str, Any]
    seat: int | None
    view: Any
    legal: list[Any]
    to_act: list[int]
    outcome: Outcome | None
    now: int = 0


async def create_room(
    server: str, game: str, options: Mapping[str, Any] | None = None, *, password: str | None = None
) -> str:
    """Opens a room, and returns its code."""
    wanted = {"game": game, "options": options, "password": password}
    return str((await _post(f"{server.rstrip('/')}/api/rooms", wanted))["code"])


@asynccontextmanager
async def join(server: str, code: str, name: str = "Agent", *, token: str | None = None) -> AsyncIterator["Player"]:
    """Joins a room, and yields a `Player`. Given the `token` of an earlier one, it comes back as that player."""
    room = f"{server.rstrip('/')}/api/rooms/{quote(code, safe='')}"
    player = Player(
        f"ws{room.removeprefix('http')}/ws", token or (await _post(f"{room}/join", {"name": name}))["token"]
    )
    listening = asyncio.create_task(player._listen())
    try:
        await anext(aiter(player))
        yield player
    finally:
        listening.cancel()
        with suppress(asyncio.CancelledError):
            await listening


async def _post(url: str, body: object) -> Any:
    try:
        async with httpx.AsyncClient(trust_env=False, timeout=_PATIENCE_SECONDS) as http:
            response = await http.post(url, content=msgspec.json.encode(body), follow_redirects=True)
        answer = response.json()
        if response.is_error:
            raise _refused(answer)
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError, TypeError) as error:
        raise Refused("unreachable", f"No Robot Night server answers at {url}: {error}") from None
    return answer


class Player:
    """A player reconnects by itself for up to a minute, and what it had sent is applied exactly once."""

    token: str
    state: State

    def __init__(self, url: str, token: str) -> None:
        self.token, self._url = token, url
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, tuple[str, asyncio.Future[Any]]] = {}
        self._changed = asyncio.Event()
        self._states = 0
        self._ended: Exception | None = None
        self._hello_refusal: Refused | None = None

    async def __aiter__(self) -> AsyncIterator[State]:
        """Yields the present state, and then the latest after each change. Those that pass meanwhile are skipped."""
        seen = 0
        while True:
            seen = await self._next_state(seen)
            yield self.state

    async def act(self, action: object) -> None:
        """Takes a typed action or its JSON form. When it returns, the action is on disk and `state` shows it."""
        await self.send("act", action=action, match=self.state.room["match_number"])

    async def send(self, kind: str, **fields: object) -> Any:
        """Sends any frame, such as `send("add_bot", bot="sharp")`. For a `hint`, it returns the answer."""
        answer = await self._request(kind, fields)
        if answer["type"] == "error":
            raise _refused(answer)
        await self._request("ping", {})  # The state that a frame causes comes after its ack.
        return answer.get("preview")

    async def play(self, bot: Bot) -> Outcome | None:
        """Lets a bot play the match in progress, or else the next. It gives None if the host stops that match."""
        live = await anext(state async for state in self if state.room["phase"] == "playing")
        match, asked = live.room["match_number"], None
        while (state := self.state).room["match_number"] == match and state.room["phase"] == "playing":
            seen, situation = self._states, (state.view, state.legal)
            if state.seat is not None and not state.room["paused"] and situation != asked:
                asked = situation
                if (action := await asyncio.to_thread(bot.choose, *situation)) is not None:
                    try:
                        await self.send("act", action=action, match=match)
                    except Refused as refusal:
                        stuck = refusal.code == "illegal_action" and action not in state.legal and self._states == seen
                        if stuck or refusal.code not in _TRANSIENT_CODES:
                            raise
            try:
                await asyncio.wait_for(self._next_state(seen), ASK_AGAIN_MS / 1000)
            except TimeoutError:
                asked = None if state.legal else asked
        return state.outcome if state.room["match_number"] == match else None

    async def _next_state(self, seen: int) -> int:
        while self._states == seen and not self._ended:
            await self._changed.wait()
        if self._ended:
            raise self._ended
        return self._states

    async def _request(self, kind: str, fields: Mapping[str, object]) -> Any:
        if self._ended:
            raise self._ended
        frame_id, answer = secrets.token_hex(8), asyncio.get_running_loop().create_future()
        text = msgspec.json.encode({**fields, "type": kind, "id": frame_id}).decode()
        if len(text.encode()) > _FRAME_BYTES:  # The server may only hang up, and it would be sent again for ever.
            raise Refused("too_large", f"A frame can be at most {_FRAME_BYTES // 1024} KB.")
        self._unanswered[frame_id] = text, answer
        try:
            if self._socket:
                with suppress(WebSocketException):
                    await self._socket.send(text)
            return await answer
        finally:
            del self._unanswered[frame_id]

    async def _listen(self) -> None:
        clock = asyncio.get_running_loop().time
        try:
            heard = clock()
            while clock() - heard < _PATIENCE_SECONDS:
                seen, self._hello_refusal = self._states, None
                with suppress(OSError, WebSocketException):
                    async with connect(self._url, proxy=None, max_size=None, compression=None) as socket:
                        await self._serve_socket(socket)
                heard = clock() if self._states != seen else heard
                await asyncio.sleep(_RETRY_SECONDS)
            silence = Refused("unreachable", f"The server has not answered for {_PATIENCE_SECONDS} seconds.")
            raise self._hello_refusal or silence
        except Exception as error:
            self._ended = error
        finally:
            self._ended = self._ended or Refused("unreachable", "This player has been closed.")
            self._changed.set()
            for _, answer in self._unanswered.values():
                if not answer.done():
                    answer.set_exception(self._ended)

    async def _serve_socket(self, socket: ClientConnection) -> None:
        try:
            with suppress(WebSocketException):  # If it has hung up already, it has said why.
                await socket.send(msgspec.json.encode({"type": "hello", "token": self.token}).decode())
                self._socket, waiting = socket, [text for text, _ in self._unanswered.values()]
                for text in waiting:
                    await socket.send(text)
            async for message in socket:
                self._receive(msgspec.json.decode(message))
        finally:
            self._socket = None

    def _receive(self, frame: dict[str, Any]) -> None:
        if frame["type"] == "error" and frame["code"] in _FATAL_CODES:
            raise _refused(frame)
        if frame["type"] == "error" and not frame.get("id"):
            self._hello_refusal = _refused(frame)
        if frame["type"] == "state":
            if frame["view"] is not None and (game := installed().get(frame["room"]["game"])):
                frame["view"] = msgspec.convert(frame["view"], game.types.view)
                frame["legal"] = [msgspec.convert(action, game.types.action) for action in frame["legal"]]
            self.state, self._states = msgspec.convert(frame, State), self._states + 1
            self._changed.set()
            self._changed = asyncio.Event()
        elif (asked := self._unanswered.get(frame.get("id") or "")) and not asked[1].done():
            asked[1].set_result(frame)
