"""Reading JSON from a client, within the limits."""

from functools import cache
from typing import Any

import msgspec

from robotnight.kernel.parsing import explain
from robotnight.server import limits
from robotnight.server.protocol.errors import Errors, Refused


def decode(data: bytes, kind: Any, malformed: Refused, what: str, most: int = limits.FRAME_BYTES) -> Any:
    if len(data) > most:
        raise Errors.too_large(what=what, kilobytes=most // 1024)
    try:
        if _is_too_deep(data):
            raise malformed(reason=f"A {what} can be nested at most {limits.NESTING} deep.")
        return _decoder(kind).decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise malformed(reason=explain(error, what)) from None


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
