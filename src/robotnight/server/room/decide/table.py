"""From a command to the events that it causes, or a Refusal."""

from robotnight.server import limits
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Refusal, refusing
from robotnight.server.room.decide import lobby, playing
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import Player, RoomState
from robotnight.server.room.runtime.presence import Presence

Command = commands.Act | commands.LobbyCommand | commands.PlayCommand | commands.Chat | commands.ShowLesson


def decide(
    state: RoomState, sender: Player, presence: Presence, command: Command, has_model: bool, log_size: int
) -> list[Event]:
    if isinstance(command, commands.Act):
        return [playing.act(state, sender, command)]
    host, here = presence.host(state), presence.devices
    if isinstance(command, commands.HostCommand) and sender.id != host:
        raise Refusal("not_host", "Only the host can do that.")
    check_size(log_size)
    if isinstance(command, commands.ShowLesson):
        return []
    if isinstance(command, commands.Chat):
        return [playing.chat(state, sender, command.text)]
    if isinstance(command, commands.LobbyCommand):
        return lobby.decide(state, sender, host, here, command, has_model)
    with refusing("bad_option"):
        return playing.decide(state, sender, here, command)


def check_size(log_size: int) -> None:
    if log_size >= limits.LOG_BYTES:
        raise Refusal("room_worn_out", f"This room has stored its {limits.LOG_BYTES // 2**20} MB. Open a new one.")
