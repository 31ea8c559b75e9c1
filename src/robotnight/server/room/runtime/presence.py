"""Who is connected, and so who has the host's powers."""

import time

from robotnight.server import limits
from robotnight.server.protocol.errors import Refusal
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.connection import Connection


class Presence:
    def __init__(self, grace_seconds: float) -> None:
        self.connections: list[Connection] = []
        self.devices: frozenset[str] = frozenset()
        self._grace_seconds = grace_seconds
        self._followed = -1
        self._loaded_at = time.monotonic()
        self._last_seen: dict[str | None, float] = {}

    def add(self, connection: Connection) -> None:
        most = limits.SOCKETS_A_TOKEN if connection.device else limits.WATCHERS_IN_A_ROOM
        if sum(each.device == connection.device for each in self.connections) >= most:
            whose = "One player" if connection.device else "Those who watch a room"
            raise Refusal("too_many_sockets", f"{whose} can have {most} pages open at once.")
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
        """After players have been removed, reunited or separated, their sockets are ended or become someone else's."""
        if state.revision == self._followed:
            return
        self._followed = state.revision
        holders = {player.token_hash: player.id for player in state.players.values()}
        for connection in list(self.connections):
            if connection.token_hash and connection.device != holders.get(connection.token_hash):
                connection.device = holders.get(connection.token_hash)
                if connection.device is None:
                    connection.refuse(None, Refusal("removed", "You are no longer in this room."))
                    connection.end()
                    self.remove(connection)
        self._count()

    def absent_seats(self, state: RoomState) -> set[int]:
        """Those of the match in progress whose people have all dropped out."""
        here = self.devices
        if here.issuperset([player.device for player in state.players.values() if player.device]):
            return set()
        people = enumerate(state.people_at(seat) for seat in (state.live.seats if state.live else ()))
        return {seat for seat, sitting in people if sitting and not any(each.device in here for each in sitting)}

    def host(self, state: RoomState) -> str | None:
        """The host, or while they are long away, the first person who is here. The host gets it back on returning."""
        here = self.devices
        if state.host in here or self.host_grace_left(state) is not None:
            return state.host
        return next((player for player in state.players if player in here), state.host)

    def host_grace_left(self, state: RoomState) -> float | None:
        """Seconds until an absent host's powers pass on."""
        if state.host is None or state.host in self.devices:
            return None
        left = self._last_seen.get(state.host, self._loaded_at) + self._grace_seconds - time.monotonic()
        return left if left > 0 else None

    def _count(self) -> None:
        self.devices = frozenset(connection.device for connection in self.connections if connection.device)
