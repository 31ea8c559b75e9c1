"""Who is connected, and so who has the host's powers."""

import asyncio
import time
from collections.abc import Callable

from robotnight.server.protocol.errors import Errors
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.connection import Connection
from robotnight.server.settings import Settings

_CHILDREN_WAIT_LONGER = 20
"""A teacher's laptop sleeps. A child still stands in at last, or nobody could let in a teacher whose laptop died."""


class Presence:
    def __init__(self, settings: Settings, on_new_host: Callable[[], None]) -> None:
        """`on_new_host` is called when an absent host's powers pass on."""
        self.connections: list[Connection] = []
        self.devices: frozenset[str] = frozenset()
        self.has_tv = False
        self.version = 0
        """It rises whenever a socket comes, goes, or asks to be shown something else."""
        self._settings, self._on_new_host = settings, on_new_host
        self._grace_timer: asyncio.TimerHandle | None = None
        self._followed = -1
        self._loaded_at = time.monotonic()
        self._last_seen: dict[str | None, float] = {}

    def add(self, connection: Connection) -> None:
        limits = self._settings.room_limits
        most = limits.sockets_a_player if connection.device else limits.watchers
        if sum(each.device == connection.device for each in self.connections) >= most:
            raise Errors.too_many_tabs(most=most) if connection.device else Errors.too_many_watchers(most=most)
        self.connections.append(connection)
        self._count()

    def remove(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.saw(connection.device)
            self._count()

    def saw(self, device: str | None) -> None:
        self._last_seen[device] = time.monotonic()

    def follow(self, state: RoomState) -> None:
        """Keeps up with who is in the room, and with who its host is."""
        if state.revision != self._followed:
            self._followed = state.revision
            self._reassign_sockets(state)
        if self._grace_timer:
            self._grace_timer.cancel()
        left = self._host_grace_left(state)
        self._grace_timer = None if left is None else asyncio.get_running_loop().call_later(left, self._on_new_host)

    def close(self) -> None:
        if self._grace_timer:
            self._grace_timer.cancel()
        for connection in self.connections:
            connection.end()

    def _reassign_sockets(self, state: RoomState) -> None:
        """After players have been removed, reunited or separated, their sockets are ended or become someone else's."""
        holders = {player.token_hash: player.id for player in state.players.values()}
        for connection in list(self.connections):
            if connection.token_hash and connection.device != holders.get(connection.token_hash):
                connection.device = holders.get(connection.token_hash)
                if connection.device is None:
                    connection.refuse(None, Errors.removed())
                    connection.end()
                    self.remove(connection)
        self._count()

    def host(self, state: RoomState) -> str | None:
        """Gives the host, or while they are long away, the first person who is here."""
        here = self.devices
        if state.host in here or self._host_grace_left(state) is not None:
            return state.host
        return next((player for player in state.players if player in here), state.host)

    def _host_grace_left(self, state: RoomState) -> float | None:
        """Gives the seconds until an absent host's powers pass on."""
        if state.host is None or state.host in self.devices:
            return None
        grace = self._settings.host_grace_seconds * (_CHILDREN_WAIT_LONGER if state.guards.picked_names else 1)
        left = self._last_seen.get(state.host, self._loaded_at) + grace - time.monotonic()
        return left if left > 0 else None

    def _count(self) -> None:
        self.version += 1
        self.devices = frozenset(connection.device for connection in self.connections if connection.device)
        self.has_tv = any(connection.is_tv for connection in self.connections)
