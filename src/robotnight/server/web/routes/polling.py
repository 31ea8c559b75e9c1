"""The routes of a polled socket, which carries a room's frames by long polling."""

import asyncio
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from robotnight.server import codes, limits
from robotnight.server.protocol.errors import Errors
from robotnight.server.web.context import json_response
from robotnight.server.web.polled_transport import PolledTransport
from robotnight.server.web.reading import bearer_token, bytes_of
from robotnight.server.web.socket import Session, without_its_request

FRAMES_TYPE = "application/x-ndjson"
"""It is never compressed: the size of a secret packed together with someone's chat would tell on the secret."""
_LONGEST_NUMBER = 15


class PolledSockets:
    def __init__(self) -> None:
        self._transports: dict[str, PolledTransport] = {}
        self._sessions: dict[str, asyncio.Task[None]] = {}
        self._closed: dict[str, PolledTransport] = {}
        """Those whose last frames haven't been fetched, oldest first. The limit on open sockets doesn't count them."""

    def open(self, request: Request) -> str:
        key = codes.new_token()
        self._transports[key] = transport = PolledTransport(partial(self._forget, key))
        self._sessions[key] = asyncio.create_task(Session(without_its_request(request), transport).run())
        self._sessions[key].add_done_callback(lambda _: self._session_ended(key))
        return key

    def find(self, key: str) -> PolledTransport:
        if transport := self._transports.get(key):
            return transport
        raise Errors.socket_closed()

    def close(self) -> None:
        for transport in self._transports.values():
            transport.close()

    def _session_ended(self, key: str) -> None:
        del self._sessions[key]
        if transport := self._transports.get(key):
            transport.close()
            self._closed[key] = transport
        if len(self._closed) > limits.CLOSED_POLLED_SOCKETS_KEPT:
            next(iter(self._closed.values())).drop()

    def _forget(self, key: str) -> None:
        self._transports.pop(key, None)
        self._closed.pop(key, None)


async def open_socket(request: Request) -> Response:
    return json_response({"key": _sockets(request).open(request)})


async def send(request: Request) -> Response:
    key, number = bearer_token(request), _batch_number(request)
    _sockets(request).find(key)  # A stranger's body isn't worth reading.
    lines = await bytes_of(request, limits.HARD_FRAME_BYTES)
    transport = _sockets(request).find(key)
    if len(lines) > limits.HARD_FRAME_BYTES:
        transport.drop()
        raise Errors.too_large(what="batch", kilobytes=limits.HARD_FRAME_BYTES // 1024)
    transport.take_batch(number, lines)
    return Response(status_code=204)


async def receive(request: Request) -> Response:
    transport, number = _sockets(request).find(bearer_token(request)), _batch_number(request)
    watching = asyncio.create_task(_drop_on_hanging_up(request, transport))
    try:
        return Response(await transport.give_batch(number), 200, {"Cache-Control": "no-store"}, FRAMES_TYPE)
    finally:
        watching.cancel()


async def _drop_on_hanging_up(request: Request, transport: PolledTransport) -> None:
    """The room then knows at once that a tab has closed, as it would with a WebSocket."""
    while (await request.receive())["type"] != "http.disconnect":
        pass
    transport.drop()


def _sockets(request: Request) -> PolledSockets:
    sockets: PolledSockets = request.state.polled_sockets
    return sockets


def _batch_number(request: Request) -> int:
    text = request.query_params.get("batch", "")
    if not (text.isdecimal() and len(text) <= _LONGEST_NUMBER and int(text)):
        raise Errors.no_batch_number()
    return int(text)


ROUTES = [
    Route("/api/rooms/{code}/poll", open_socket, methods=["POST"]),
    Route("/api/rooms/{code}/send", send, methods=["POST"]),
    Route("/api/rooms/{code}/receive", receive, methods=["POST"]),
]
