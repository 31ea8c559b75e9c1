"""Deciding commands about who is in the room, and how it is run."""

from msgspec.structs import replace

from robotnight.kernel.registry import check_bot
from robotnight.server import codes, limits
from robotnight.server.addresses import shareable_url
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.room.decide import friendly_names, seating
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.seating import BOT_NAMES
from robotnight.server.room.decide.text import clean_name, is_named, told_apart
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import STAND_IN_BOT, RoomState

_PLAYER_ID_BYTES = 6


def join(
    state: RoomState, here: frozenset[str], name: str, token: str, earlier_token: str | None, robot: str | None = None
) -> list[Event]:
    """The first event is the joining itself."""
    if earlier_token and state.standing_of(codes.hashed(earlier_token)) == "removed":
        raise Errors.barred()
    name = clean_name(name)
    away = (each for each in state.players.values() if each.device == each.id and each.id not in here)
    namesakes = tuple(each.id for each in away if is_named(each.name, name))
    if state.locked and not (state.locked_by_stand_in and state.host in namesakes):
        raise Errors.room_locked()
    player, was = _new_player_id(state), state.former_holder_of(codes.hashed(earlier_token or ""))
    joined = events.Joined(player, _free_name(state, name), player, None, codes.hashed(token), namesakes, was, robot)
    named = [joined] if namesakes or state.host is None else _with_a_picked_name(state, joined, name)
    return [*named, *(event for play in state.live for event in arrival(state, play.table))]


def arrival(state: RoomState, table: int, seat: int | None = None) -> list[Event]:
    """Tells a match that wants to know that another person is here."""
    action = state.policy.interruptions.on_arrival(seat is not None)
    return [] if action is None else [events.Acted(seat or 0, action, table=table)]


def add_guest(context: Context, command: commands.AddGuest) -> list[Event]:
    state = context.state
    if not state.game.turn_based:
        raise Errors.no_shared_devices(game=state.game.title)
    joined = events.Joined(_new_player_id(state), _free_name(state, command.name), device=context.sender.id)
    return [joined] if state.is_owner(context.sender.id) else _with_a_picked_name(state, joined, command.name)


def add_bot(context: Context, command: commands.AddBot) -> list[Event]:
    state = context.state
    check_between_matches(state)
    most = seating.seat_counts(state)[-1]
    if state.overflow == "tables" and len(tables := seating.next_groups(state).tables) > 1:
        most = len(tables) * seating.table_sizes(state).wish
    if len(seating.wanting_seats(state)) >= most:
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
    name, state = _free_name(context.state, command.name, but=command.player), context.state
    if state.guards.picked_names and not state.is_owner(context.sender.id) and not friendly_names.is_friendly(name):
        raise Errors.pick_a_name()
    return [events.Renamed(command.player, name)]


def set_robot(context: Context, command: commands.SetRobot) -> list[Event]:
    if context.is_absent_hosts(command.player):
        raise Errors.not_own_host()
    return [events.RobotChosen(command.player, command.robot)]


def watch(context: Context, command: commands.Watch) -> list[Event]:
    away = context.player(command.player).device not in context.here
    until_back = command.watching and ((command.until_back and away) or context.is_absent_hosts(command.player))
    return [events.Watching(command.player, command.watching, until_back)]


def remove(context: Context, command: commands.Remove) -> list[Event]:
    state, player = context.state, command.player
    if context.is_shielded(player):
        raise Errors.not_own_host()
    decided: list[Event] = [events.Removed(player, barred=state.players[player].device == player != context.sender.id)]
    staying = [each.id for each in state.players.values() if each.device == each.id != player]
    if player == state.host and staying:
        # The real names were for the eyes of the host who is leaving.
        decided = [*(events.NameNoted(it.id, None) for it in state.players.values() if it.real_name), *decided]
        decided.append(events.HostChanged(staying[0]))
    for play in state.live:
        for index, seat in enumerate(play.seats):
            people = state.people_at(seat)
            if people and all(player in (each.id, each.device) for each in people):
                has_owner = seat.bot or any(owner in state.players for owner in seat.players)
                bot = None if seat.stand_in is not None and has_owner else STAND_IN_BOT
                decided.append(events.Handed(index, bot=bot, table=play.table))
    return decided


def move_player(context: Context, command: commands.MovePlayer) -> list[Event]:
    return [events.Moved(context.player(command.player).id, command.to)]


def make_host(context: Context, command: commands.MakeHost) -> list[Event]:
    check_has_device(context, command.player)
    return [events.HostChanged(command.player)]


def lock(context: Context, command: commands.Lock) -> list[Event]:
    """A stand-in's lock lets in whoever joins under the absent host's name, since the host may be on a new device."""
    return [events.Locked(command.locked, command.locked and not context.state.is_owner(context.sender.id))]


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


def _with_a_picked_name(state: RoomState, joined: events.Joined, given: str) -> list[Event]:
    """Where names are picked, one that is taken or was typed is replaced. What was typed is kept as the real name."""
    if not state.guards.picked_names or friendly_names.is_friendly(joined.name):
        return [joined]
    (name,) = friendly_names.suggestions([each.name for each in state.players.values()], 1)
    noted = [] if friendly_names.is_friendly(given) else [events.NameNoted(joined.player, joined.name)]
    return [replace(joined, name=name), *noted]


def _new_player_id(state: RoomState) -> str:
    check_space(state)
    return codes.new_id(_PLAYER_ID_BYTES)


def _free_name(state: RoomState, name: str, but: str | None = None) -> str:
    return told_apart(clean_name(name), (player.name for player in state.players.values() if player.id != but))
