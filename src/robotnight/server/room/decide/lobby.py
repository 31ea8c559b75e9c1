"""Deciding commands about who is in the room, and how it is run."""

from robotnight.kernel.registry import check_bot
from robotnight.server import codes, limits
from robotnight.server.addresses import shareable_url
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.room.decide import seating
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.text import clean_name, is_named, told_apart
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import STAND_IN_BOT, RoomState

BOT_NAMES = ("Bolt", "Gizmo", "Sprocket", "Widget", "Pixel", "Cog", "Dynamo", "Rivet", "Servo", "Ratchet")
_PLAYER_ID_BYTES = 6


def join(state: RoomState, here: frozenset[str], name: str, token: str, earlier_token: str | None) -> events.Joined:
    if earlier_token and state.standing_of(codes.hashed(earlier_token)) == "removed":
        raise Errors.barred()
    name = clean_name(name)
    away = (each for each in state.players.values() if each.device == each.id and each.id not in here)
    namesakes = tuple(each.id for each in away if is_named(each.name, name))
    if state.locked and not (state.locked_by_stand_in and state.host in namesakes):
        raise Errors.room_locked()
    player, was = _new_player_id(state), state.former_holder_of(codes.hashed(earlier_token or ""))
    return events.Joined(player, _free_name(state, name), player, None, codes.hashed(token), namesakes, was)


def arrival(state: RoomState, seat: int | None = None) -> list[Event]:
    """Tells a match that wants to know that another person is here."""
    action = state.policy.interruptions.on_arrival(seat is not None) if state.live else None
    return [] if action is None else [events.Acted(seat or 0, action)]


def add_guest(context: Context, command: commands.AddGuest) -> list[Event]:
    state = context.state
    if not state.game.turn_based:
        raise Errors.no_shared_devices(game=state.game.title)
    return [events.Joined(_new_player_id(state), _free_name(state, command.name), device=context.sender.id)]


def add_bot(context: Context, command: commands.AddBot) -> list[Event]:
    state = context.state
    check_between_matches(state)
    if len(seating.wanting_seats(state)) >= (most := seating.seat_counts(state)[-1]):
        raise Errors.seats_full(game=state.game.title, seats=most)
    return [new_bot(state, command.bot, context.has_model)]


def new_bot(state: RoomState, bot: str, has_model: bool = False) -> events.Joined:
    if not (has_model and bot in state.game.model_bots):
        with refusing(Errors.unknown_bot):
            check_bot(state.game, bot)
    names = [player.name for player in state.players.values()]
    name = next((name for name in BOT_NAMES if name not in names), BOT_NAMES[len(names) % len(BOT_NAMES)])
    return events.Joined(_new_player_id(state), told_apart(name, names), bot=bot)


def rename(context: Context, command: commands.Rename) -> list[Event]:
    if context.is_absent_hosts(command.player):
        raise Errors.not_own_host()
    return [events.Renamed(command.player, _free_name(context.state, command.name, but=command.player))]


def watch(context: Context, command: commands.Watch) -> list[Event]:
    until_back = command.watching and context.is_absent_hosts(command.player)
    return [events.Watching(command.player, command.watching, until_back)]


def remove(context: Context, command: commands.Remove) -> list[Event]:
    state, player = context.state, command.player
    if context.is_shielded(player):
        raise Errors.not_own_host()
    decided: list[Event] = [events.Removed(player, barred=state.players[player].device == player != context.sender.id)]
    staying = [each.id for each in state.players.values() if each.device == each.id != player]
    if player == state.host and staying:
        decided.append(events.HostChanged(staying[0]))
    for index, seat in enumerate(state.live.seats if state.live else ()):
        people = state.people_at(seat)
        if people and all(player in (each.id, each.device) for each in people):
            back_to_owner = seat.stand_in is not None and any(owner in state.players for owner in seat.players)
            decided.append(events.Handed(index, bot=None if back_to_owner else STAND_IN_BOT))
    return decided


def move_player(context: Context, command: commands.MovePlayer) -> list[Event]:
    return [events.Moved(context.player(command.player).id, command.to)]


def make_host(context: Context, command: commands.MakeHost) -> list[Event]:
    check_has_device(context, command.player)
    return [events.HostChanged(command.player)]


def lock(context: Context, command: commands.Lock) -> list[Event]:
    """A stand-in's lock lets in whoever joins under the absent host's name, since the host may be on a new device."""
    return [events.Locked(command.locked, command.locked and not context.state.is_owner(context.sender.id))]


def set_table(context: Context, command: commands.SetTable) -> list[Event]:
    state, seconds = context.state, command.turn_seconds
    return [events.TableSet(command.overflow or state.overflow, state.turn_seconds if seconds is None else seconds)]


def set_address(context: Context, command: commands.SetAddress) -> list[Event]:
    with refusing(Errors.bad_address):
        return [events.AddressSet(shareable_url(command.url) if command.url else None)]


def check_between_matches(state: RoomState) -> None:
    if state.live:
        raise Errors.game_in_progress()


def check_has_device(context: Context, player: str) -> None:
    if context.player(player).device != player:
        raise Errors.not_a_device()


def check_space(state: RoomState, more: int = 1) -> None:
    if len(state.players) + more > limits.PLAYERS_IN_A_ROOM:
        raise Errors.room_full(most=limits.PLAYERS_IN_A_ROOM)


def _new_player_id(state: RoomState) -> str:
    check_space(state)
    return codes.new_id(_PLAYER_ID_BYTES)


def _free_name(state: RoomState, name: str, but: str | None = None) -> str:
    return told_apart(clean_name(name), (player.name for player in state.players.values() if player.id != but))
