"""Reading JSON from a client, within the limits."""

import asyncio
from functools import cache
from typing import Any

import msgspec
from starlette.requests import Request

from robotnight.kernel.parsing import explain
from robotnight.server import limits
from robotnight.server.protocol.errors import Refusal


def bearer_token(request: Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def decode(data: bytes, kind: Any, code: str, what: str, most: int = limits.FRAME_BYTES) -> Any:
    if len(data) > most:
        raise Refusal("too_large", f"A {what} can be at most {most // 1024} KB.")
    try:
        if _is_too_deep(data):
            raise Refusal(code, f"A {what} can be nested at most {limits.NESTING} deep.")
        return _decoder(kind).decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(code, explain(error, what)) from None


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _is_too_deep(data: bytes) -> bool:
    """What can only just be decoded would overflow the stack later, when it is checked, quoted or stored."""
    if data.count(b"[") + data.count(b"{") <= limits.NESTING:
        return False
    try:
        layer = [msgspec.json.decode(data)]
    except RecursionError:
        return True
    for _ in range(limits.NESTING):
        nests = [each.values() if isinstance(each, dict) else each for each in layer if isinstance(each, dict | list)]
        layer = [inner for nest in nests for inner in nest]
    return any(isinstance(each, dict | list) for each in layer)


async def body_of(request: Request, kind: Any, most: int = limits.FRAME_BYTES) -> Any:
    return decode(await bytes_of(request, most), kind, "bad_request", "request", most)


async def bytes_of(request: Request, most: int) -> bytes:
    """It stops reading as soon as there are more than `most`."""
    data = bytearray()
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most:
                    break
    except TimeoutError:
        raise Refusal("bad_request", f"The request did not all come in {limits.UPLOAD_SECONDS} seconds.") from None
    return bytes(data)
