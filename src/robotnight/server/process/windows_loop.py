"""The event loop for Windows, where asyncio's own stops listening for good if a caller hangs up as it is accepted.

That is python/cpython#93821. asyncio's other loop is no way out, since on Windows it stops at 512 sockets.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

_RETRY_SECONDS = 0.1

log = logging.getLogger(__name__)

Accepted = tuple[socket.socket, Any]


async def next_caller(accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket) -> Accepted:
    """Accepts again after any failure, for as long as the listener is open."""
    while True:
        try:
            accepting = accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            log.error("No connection can be accepted: %s", error)
            await asyncio.sleep(_RETRY_SECONDS)
            continue
        with suppress(OSError):  # A failure here is one caller's, and Windows has many codes for it.
            caller, address = await accepting
            # asyncio skips this for the sockets that it accepts on Windows, and small frames would be held back.
            caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return caller, address
        await asyncio.sleep(0)


def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Logs the loop's errors, except for callers who hung up, with whom anyone could fill the log."""
    while_accepting = "accept_coro" in repr(context.get("future"))  # asyncio has a task of its own for each accept.
    if not isinstance(context.get("exception"), OSError if while_accepting else ConnectionError):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.ensure_future(next_caller(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report)
        return loop
