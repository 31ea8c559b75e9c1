from datetime import date
from typing import NamedTuple

from robotnight.server.limits import RoomLimits
from robotnight.server.protocol.errors import Errors
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import Player, RoomState


class Context(NamedTuple):
    """All that a command is checked against."""

    state: RoomState
    sender: Player
    host: str | None
    """Who has the host's powers now."""
    here: frozenset[str]
    """The devices that are connected."""
    table: int | None
    """The one that the command is about. It is None for the whole room."""
    at: dict[int, int]
    """By table, the game time of the entry that the command would cause."""
    limits: RoomLimits
    has_model: bool
    today: date
    """The date in UTC."""

    def player(self, player_id: str) -> Player:
        if player_id not in self.state.players:
            raise Errors.unknown_player()
        return self.state.players[player_id]

    def live_play(self) -> Play:
        if self.table is None and self.state.live:
            raise Errors.which_table()
        if self.table is None or self.state.plays[self.table].over:
            raise Errors.no_game()
        return self.state.plays[self.table]

    def is_shielded(self, player_id: str) -> bool:
        """Says whether the player is the host or their guest, while the sender is no more than a stand-in."""
        return self.state.is_shielded(self.player(player_id), self.sender.id)

    def is_absent_hosts(self, player_id: str) -> bool:
        """Says whether the player is on the device of the absent host, for whom the sender stands in."""
        return self.sender.id != self.state.host and self.is_shielded(player_id)
