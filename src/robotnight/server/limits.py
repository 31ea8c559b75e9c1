"""Every stated limit. `docs/hosting/limits.md` lists them for people."""

import time
from dataclasses import dataclass

NAME_LENGTH = 32
CHAT_LENGTH = 500
ID_LENGTH = 64
ADDRESS_LENGTH = 200
PLAYERS_IN_A_ROOM = 100
NOTE_LENGTH = 2000
ROUNDS_AN_EVENING = 60
SHORTEST_EVENING, LONGEST_EVENING = 5, 480
"""These are in minutes."""

FRAME_IDS_KEPT = 1000
"""A frame that is sent again is known for what it is while it is among this many of its player's latest."""

FRAME_BYTES = 64 * 1024
"""A larger frame or request body is refused, and the socket goes on."""
HARD_FRAME_BYTES = 1024 * 1024
"""A larger frame is not even read: the socket is closed."""
NESTING = 32
"""How deep the JSON of a frame or a request may go."""
FRAMES_A_SECOND, FRAME_BURST = 100, 400
FRAMES_TOO_FAST = 1000
"""After this many refusals for speed, the socket is closed."""
CHATS_A_SECOND, CHAT_BURST = 2, 30
REACTIONS_A_SECOND, REACTION_BURST = 1, 5
HINTS_A_SECOND, HINT_BURST = 1, 20
QUERIES_A_SECOND, QUERY_BURST = 4, 40
ROOM_CPU_SHARE, ROOM_CPU_BURST = 0.1, 1
"""Of a core, and in seconds. Past it a room's commands are slowed down, and none is refused."""
SPLIT_CPU_SHARE = 0.5
"""A room has that share for each of its tables, up to this."""
SOCKET_CPU_SHARE, SOCKET_CPU_BURST = 0.02, 0.005
"""The same for reading one socket's bytes."""
UNSENT_BYTES = 4 * 1024 * 1024
"""A socket this far behind is dropped. It reconnects, and is sent the present state."""
UNREAD_BYTES = 4 * 1024 * 1024
"""So is one that has sent this much more than has been read."""
PING_SECONDS, SILENT_SECONDS = 15, 25
"""A socket that has been silent for the first is pinged, and after the second it is dropped."""
SILENCE_CHECKED_SECONDS = 5
CLOSED_POLLED_SOCKETS_KEPT = 1000
"""Each is kept until its last frames have been fetched, or it has been silent for too long."""
HELLO_SECONDS = 30
UPLOAD_SECONDS = 60
KIT_ORDER_BYTES = 2 * 1024 * 1024
"""A request for a print kit, with its packs."""
PACK_JOBS_WAITING = 8
"""Packs to read and kits to print, on the whole server."""
REPLAYS_WAITING = 64

WRONG_CODES_A_SECOND, WRONG_CODE_BURST = 0.5, 100
WRONG_PASSWORDS_A_SECOND, WRONG_PASSWORD_BURST = 0.1, 20
NEW_ROOMS_A_SECOND, NEW_ROOM_BURST = 0.5, 2000
BACKGROUND_JOBS_A_SECOND, BACKGROUND_JOB_BURST = 2, 300
"""Uploads, templates, kits, and replays that have to be worked out. These four are counted for each address."""

BOT_SECONDS = 10
"""Of CPU time, for a move or a hint."""
BACKGROUND_JOB_SECONDS = 60
MODEL_CALLS_AT_ONCE = 8


@dataclass(frozen=True)
class RoomLimits:
    """The limits that each room is given. They are part of the server's settings."""

    notes_a_seat: int = 500
    log_bytes: int = 64 * 1024 * 1024
    """A room that has stored this much may finish its match, and then only be deleted."""
    sockets_a_player: int = 20
    watchers: int = 200
    """Sockets with no token."""
    model_calls_an_hour: int = 600


class TokenBucket:
    __slots__ = ("_a_second", "_burst", "_counted_at", "_left")

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._counted_at = burst, time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        return self._left

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True


def an_hour(most: int) -> TokenBucket:
    return TokenBucket(most / 3600, most)
