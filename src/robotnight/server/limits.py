"""Every stated limit. `docs/hosting.md` lists them for people."""

import time

NAME_LENGTH = 32
CHAT_LENGTH = 500
ID_LENGTH = 64
ADDRESS_LENGTH = 200
PLAYERS_IN_A_ROOM = 100
NOTES_A_SEAT = 500
NOTE_LENGTH = 2000

FRAME_BYTES = 64 * 1024
"""A larger frame or request body is refused, and the socket goes on."""
HARD_FRAME_BYTES = 1024 * 1024
"""A larger frame is not even read: the socket is closed."""
NESTING = 32
"""How deep the JSON of a frame or a request may go."""
FRAMES_A_SECOND, FRAME_BURST = 100, 400
CHATS_A_SECOND, CHAT_BURST = 2, 30
UNSENT_BYTES = 4 * 1024 * 1024
"""A socket this far behind is dropped. It reconnects, and is sent the present state."""
HELLO_SECONDS = 30
KIT_ORDER_BYTES = 2 * 1024 * 1024
"""A request for a print kit, with its packs."""
PAPERWORK_WAITING = 8
"""Packs to read and kits to print, on the whole server."""


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: float, burst: int) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._counted_at = float(burst), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
