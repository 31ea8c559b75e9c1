"""Reading JSON from a client, within the limits."""

from typing import Any

import msgspec
from starlette.requests import Request

from robotnight.kernel.parsing import explain
from robotnight.server import limits
from robotnight.server.refusal import Refusal


def decode(data: bytes, kind: Any, code: str, what: str) -> Any:
    if len(data) > limits.FRAME_BYTES:
        raise Refusal("too_large", f"A {what} can be at most {limits.FRAME_BYTES // 1024} KB.")
    try:
        return msgspec.json.decode(data, type=kind)
    except RecursionError:
        raise Refusal(code, f"The {what} is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(code, explain(error, what)) from None


async def body_of(request: Request, kind: Any) -> Any:
    data = b""
    async for chunk in request.stream():
        data += chunk
        if len(data) > limits.FRAME_BYTES:
            break
    return decode(data, kind, "bad_request", "request")
