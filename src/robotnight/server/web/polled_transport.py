"""A `Transport` over plain HTTP requests, for a browser or a network that can't open a WebSocket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from robotnight.server import limits
from robotnight.server.cpu_budget import CpuBudget, parsing_seconds
from robotnight.server.protocol.errors import Errors


class PolledTransport:
    """Frames travel in batches, one to a line.

    The batches of each direction are numbered from 1, since a browser or a proxy may repeat a request by itself.
    """

    def __init__(self, forget: Callable[[], None]) -> None:
        self._forget = forget
        self._is_closed = False
        self._cpu_budget = CpuBudget(limits.SOCKET_CPU_SHARE, limits.SOCKET_CPU_BURST)
        self._unread, self._unsent = bytearray(), bytearray()
        self._readable, self._sendable = asyncio.Event(), asyncio.Event()
        self._batches_taken = self._batches_given = 0
        self._last_batch = b""
        self._silence = self._time_silence()

    async def next_frame(self) -> bytes | None:
        await self._readable.wait()
        await asyncio.sleep(self._cpu_budget.seconds_to_wait())
        if self._is_closed:
            return None
        end = self._unread.index(b"\n")
        frame = bytes(self._unread[:end])
        del self._unread[: end + 1]
        if not self._unread:
            self._readable.clear()
        return frame

    def post(self, text: bytes) -> None:
        if len(self._unsent) >= limits.UNSENT_BYTES:
            self.drop()
        elif not self._is_closed:
            self._unsent += text + b"\n"
            self._sendable.set()

    def charge(self, began: float, size: int) -> None:
        self._cpu_budget.charge(parsing_seconds(began, size))

    def take_batch(self, number: int, lines: bytes) -> None:
        """A closed socket ignores it without an error, so that its peer goes on to read why it was closed."""
        self._hear()
        if self._is_closed or number <= self._batches_taken:
            return
        if number != self._batches_taken + 1:
            raise Errors.wrong_batch(expected=self._batches_taken + 1)
        began, self._batches_taken = monotonic(), number
        if lines:
            self._unread += lines.removesuffix(b"\n") + b"\n"
            self._readable.set()
        self.charge(began, len(lines))
        if len(self._unread) > limits.UNREAD_BYTES:
            self.drop()

    async def give_batch(self, number: int) -> bytes:
        """Waits for frames. If none comes the batch is empty, and asking for the next is how the peer shows life."""
        self._hear()
        if number == self._batches_given + 1:
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.PING_SECONDS):
                    await self._sendable.wait()
        if number == self._batches_given + 1:  # A repeat of this request may have been answered meanwhile.
            self._cut_batch()
        if number != self._batches_given:
            raise Errors.wrong_batch(expected=self._batches_given + 1)
        return self._last_batch

    def close(self) -> None:
        """Ends the session. The peer can still fetch what is left."""
        self._is_closed = True
        self._unread.clear()
        self._readable.set()
        self._sendable.set()

    def drop(self) -> None:
        """Ends the session, and keeps nothing."""
        self.close()
        self._unsent.clear()
        self._silence.cancel()
        self._forget()

    def _cut_batch(self) -> None:
        if self._is_closed and not self._unsent:
            self.drop()
            raise Errors.socket_closed()
        self._batches_given += 1
        self._last_batch = bytes(self._unsent)
        self._unsent.clear()
        if not self._is_closed:
            self._sendable.clear()

    def _hear(self) -> None:
        self._silence.cancel()
        self._silence = self._time_silence()

    def _time_silence(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(limits.SILENT_SECONDS, self.drop)
