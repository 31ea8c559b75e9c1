from typing import NamedTuple

from robotnight.server.limits import RoomLimits
from robotnight.server.protocol.errors import Errors
from robotnight.server.room.model.state import Play, Player, RoomState


class Context(NamedTuple):
    """All that a command is checked against."""

    state: RoomState
    sender: Player
    host: str | None
    """Who has the host's powers now."""
    here: frozenset[str]
    """The devices that are connected."""
    at: int
    """The game time of the entry that the command would cause."""
    limits: RoomLimits
    has_model: bool

    def player(self, player_id: str) -> Player:
        if player_id not in self.state.players:
            raise Errors.unknown_player()
        return self.state.players[player_id]

    def live_play(self) -> Play:
        if self.state.live is None:
            raise Errors.no_game()
        return self.state.live

    def is_shielded(self, player_id: str) -> bool:
        """Says whether the player is the host or their guest, while the sender is no more than a stand-in."""
        return self.state.is_shielded(self.player(player_id), self.sender.id)

    def lasts_until_back(self, player_id: str) -> bool:
        """Says whether what the sender does to the player must end when the host is back."""
        return self.sender.id != self.state.host and self.is_shielded(player_id)
