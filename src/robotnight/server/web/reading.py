"""Reading a request's token and body, within the limits."""

import asyncio
from typing import Any

from starlette.requests import Request

from robotnight.server import limits
from robotnight.server.protocol.decoding import decode
from robotnight.server.protocol.errors import Errors


def bearer_token(request: Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


async def body_of(request: Request, kind: Any, most: int = limits.FRAME_BYTES) -> Any:
    return decode(await bytes_of(request, most), kind, Errors.bad_request, "request", most)


async def bytes_of(request: Request, most: int) -> bytes:
    """Gives a request's body, and stops reading as soon as it has more than `most` bytes."""
    data = bytearray()
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most:
                    break
    except TimeoutError:
        raise Errors.upload_too_slow(seconds=limits.UPLOAD_SECONDS) from None
    return bytes(data)
