"""Deciding commands about who is here and what they will play. Each gives events, or a Refusal."""

from robotnight.kernel.registry import check_bot
from robotnight.server import codes
from robotnight.server.addresses import shareable_url
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Refusal, refusing
from robotnight.server.room.decide import configuring, returning, seating
from robotnight.server.room.decide.text import clean_name, told_apart
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import STAND_IN_BOT, Player, RoomState

BOT_NAMES = ("Bolt", "Gizmo", "Sprocket", "Widget", "Pixel", "Cog", "Dynamo", "Rivet", "Servo", "Ratchet")
_PLAYER_ID_BYTES = 6


def decide(
    state: RoomState,
    sender: Player,
    host: str | None,
    here: frozenset[str],
    command: commands.LobbyCommand,
    has_model: bool,
) -> list[Event]:
    match command:
        case commands.AddGuest(name):
            if not state.game.turn_based:
                raise Refusal("not_turn_based", f"In {state.game.title} everyone needs a device of their own.")
            return [events.Joined(_new_player_id(state), _free_name(state, name), device=sender.id)]
        case commands.Rename(player, name):
            return [events.Renamed(_in_charge_of(state, sender, host, player), _free_name(state, name, but=player))]
        case commands.Watch(player, watching):
            player = _in_charge_of(state, sender, host, player)
            return [events.Watching(player, watching, watching and lasts_until_back(state, sender, player))]
        case commands.Remove(player):
            return _remove(state, sender, _in_charge_of(state, sender, host, player))
        case commands.LetBack(player):
            if all(each.id != player for each in state.barred):
                raise Refusal("unknown_player", "That player has not been removed.")
            return [events.LetBack(player)]
        case commands.AddBot(bot):
            between_matches(state)
            if len(seating.wanting_seats(state)) >= (most := seating.seat_counts(state)[-1]):
                raise Refusal("seats_full", f"{state.game.title} has {most} seats, and they are full.")
            return [new_bot(state, bot, has_model)]
        case commands.Configure():
            between_matches(state)
            return [configuring.reconfigure(state, command)]
        case commands.RemovePack(name):
            between_matches(state)
            return configuring.remove_pack(state, name)
        case commands.SetTable(overflow, seconds):
            return [events.TableSet(overflow or state.overflow, state.turn_seconds if seconds is None else seconds)]
        case commands.SetAddress(url):
            with refusing("bad_address"):
                return [events.AddressSet(shareable_url(url) if url else None)]
        case commands.Lock(locked):
            return [events.Locked(locked)]
        case commands.MovePlayer(player, to):
            return [events.Moved(state.player(player).id, to)]
        case commands.MakeHost(player):
            if not state.is_owner(sender.id):
                raise returning.stand_in_refused()
            return [events.HostChanged(_with_device(state, player))]
        case commands.Reunite(player, newcomer):
            return returning.reunite(state, sender, here, _with_device(state, player), _with_device(state, newcomer))
        case commands.TellApart(player, newcomer):
            return [events.ToldApart(state.player(player).id, _in_charge_of(state, sender, host, newcomer))]
        case commands.Separate(player):
            return returning.separate(state, sender, _in_charge_of(state, sender, host, player))


def join(state: RoomState, here: frozenset[str], name: str, token: str, earlier_token: str | None) -> events.Joined:
    if earlier_token and state.standing_of(codes.hashed(earlier_token)) == "removed":
        raise Refusal("removed", "The host has removed you from this room, and can let you back in.")
    if state.locked:
        raise Refusal("room_locked", "This room is locked. Ask the host to unlock it.")
    player = _new_player_id(state)
    namesakes = returning.namesakes(state, here, clean_name(name))
    return events.Joined(player, _free_name(state, name), player, token_hash=codes.hashed(token), namesakes=namesakes)


def lasts_until_back(state: RoomState, sender: Player, player: str) -> bool:
    """Whether a stand-in is doing it to the absent host, or to a guest of theirs."""
    return sender.id != state.host and state.is_shielded(player, sender.id)


def arrival(state: RoomState, seat: int | None = None) -> list[Event]:
    """Tells a match that wants to know that another person is here."""
    action = state.policy.interruptions.on_arrival(seat is not None) if state.live else None
    return [] if action is None else [events.Acted(seat or 0, action)]


def new_bot(state: RoomState, bot: str, has_model: bool = False) -> events.Joined:
    if not (has_model and bot in state.game.model_bots):
        with refusing("unknown_bot"):
            check_bot(state.game, bot)
    names = [player.name for player in state.players.values()]
    name = next((name for name in BOT_NAMES if name not in names), BOT_NAMES[len(names) % len(BOT_NAMES)])
    return events.Joined(_new_player_id(state), told_apart(name, names), bot=bot)


def between_matches(state: RoomState) -> None:
    if state.live:
        raise Refusal("game_in_progress", "A game is in progress. Finish it, or stop it first.")


def _remove(state: RoomState, sender: Player, player: str) -> list[Event]:
    if state.is_shielded(player, sender.id):
        raise returning.stand_in_refused()
    decided: list[Event] = [events.Removed(player, barred=state.players[player].device == player != sender.id)]
    staying = [each.id for each in state.players.values() if each.device == each.id != player]
    if player == state.host and staying:
        decided.append(events.HostChanged(staying[0]))
    for index, seat in enumerate(state.live.seats if state.live else ()):
        people = state.people_at(seat)
        if people and all(player in (each.id, each.device) for each in people):
            back_to_owner = seat.stand_in is not None and any(owner in state.players for owner in seat.players)
            decided.append(events.Handed(index, bot=None if back_to_owner else STAND_IN_BOT))
    return decided


def _with_device(state: RoomState, player: str) -> str:
    if state.player(player).device != player:
        raise Refusal("not_a_device", "That takes a person with a device of their own.")
    return player


def _in_charge_of(state: RoomState, sender: Player, host: str | None, player: str) -> str:
    if sender.id not in (host, state.player(player).device):
        raise Refusal("not_host", "Only the host can do that for someone else.")
    return state.player(player).id


def _new_player_id(state: RoomState) -> str:
    state.check_space()
    return codes.new_id(_PLAYER_ID_BYTES)


def _free_name(state: RoomState, name: str, but: str | None = None) -> str:
    return told_apart(clean_name(name), (player.name for player in state.players.values() if player.id != but))
