"""Deciding what happens when someone comes back: on their own device, or on a new one.

Nothing that a stand-in does to the host is final. A stand-in can let a new device in as the host, since the host's
phone may really have died. That device is then no more than a stand-in itself, and the host's own can still come back.
"""

from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors
from robotnight.server.room.decide import lobby
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.text import told_apart
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import Player, RoomState


def on_connecting(state: RoomState, here: frozenset[str], device: str | None) -> list[Event]:
    """Undoes what was to last only while the device was away. Two people who are here together are two people."""
    if device is None:
        return []
    together = [
        events.ToldApart(player, newcomer.id)
        for newcomer in state.players.values()
        for player in newcomer.namesakes
        if device in (player, newcomer.id) and here.issuperset((player, newcomer.id))
    ]
    return [*together, *_back_in_play(state, device), *_seats_back(state, device, only_until_back=True)]


def host_returns(state: RoomState) -> list[Event]:
    """The host's own device takes the room back from the one that a stand-in let in."""
    assert state.host
    assert state.host_token_hash
    sitting_out = [events.Watching(state.host, False)] if state.players[state.host].watching else []
    return [*_separation(state, state.host, state.host_token_hash), *sitting_out, *_seats_back(state, state.host)]


def reunite(context: Context, command: commands.Reunite) -> list[Event]:
    state, player, newcomer = context.state, command.player, command.newcomer
    lobby.check_has_device(context, player)
    lobby.check_has_device(context, newcomer)
    if player in context.here or player == newcomer:
        raise Errors.not_away()
    if context.is_shielded(newcomer):
        raise Errors.not_own_host()
    if has_a_seat(state, newcomer):
        raise Errors.newcomer_is_playing()
    reunited = events.Reunited(player, newcomer, provisional=player == state.host)
    return [reunited, *_back_in_play(state, player), *_seats_back(state, player)]


def tell_apart(context: Context, command: commands.TellApart) -> list[Event]:
    return [events.ToldApart(context.player(command.player).id, command.newcomer)]


def separate(context: Context, command: commands.Separate) -> list[Event]:
    state, player = context.state, context.player(command.player)
    if player.reunion is None:
        raise Errors.not_reunited()
    if not may_separate(state, player, context.sender.id):
        raise Errors.not_own_host()
    lobby.check_space(state, len(player.reunion.newcomers))
    # The real player may have joined again meanwhile, and their browser has then forgotten the old token.
    again = (each for each in state.players.values() if each.was == player.id and each.id != state.host)
    rejoined = next((each for each in again if not has_a_seat(state, each.id) and player.id != state.host), None)
    separation = _separation(state, player.id, player.reunion.token_hash, rejoined)
    return [separation[0], events.Reunited(player.id, rejoined.id), *separation[1:]] if rejoined else separation


def let_back(context: Context, command: commands.LetBack) -> list[Event]:
    if all(each.id != command.player for each in context.state.barred):
        raise Errors.not_removed()
    return [events.LetBack(command.player)]


def reclaim(context: Context, command: commands.Reclaim) -> list[Event]:
    if not context.state.live:
        raise Errors.no_game()
    if not (seats := _seats_back(context.state, context.sender.id)):
        raise Errors.nothing_to_reclaim()
    return seats


def may_separate(state: RoomState, player: Player, by: str | None) -> bool:
    return not state.is_shielded(player, by) or state.host_token_hash is not None


def has_a_seat(state: RoomState, device: str) -> bool:
    """Says whether anyone on the device owns or plays a seat of a match in progress, or knows a hidden deal."""
    if state.deal_hidden:
        return device in state.table_of
    if (play := state.own_play(device)) is None or play.over:
        return False
    theirs = state.people_on(device)
    return any(theirs & {*seat.players, seat.stand_in} for seat in play.seats)


def _seats_back(state: RoomState, device: str, only_until_back: bool = False) -> list[Event]:
    """Gives the people on a device the seats of theirs that a stand-in or a bot is minding."""
    play = state.own_play(device)
    if play is None or play.over or (not state.game.turn_based and device in play.occupants.seats_of):
        return []
    theirs = state.people_on(device)
    return [
        events.Handed(index, table=play.table)
        for index, seat in enumerate(play.seats)
        if (seat.stand_in or seat.stand_in_bot)
        and theirs & {*seat.players}
        and (seat.until_back or not only_until_back)
    ]


def _back_in_play(state: RoomState, device: str) -> list[Event]:
    sat_out = (player for player in state.players.values() if player.device == device and player.sat_out == "away")
    return [events.Watching(player.id, False) for player in sat_out]


def _separation(state: RoomState, player: str, token_hash: str, leaving: Player | None = None) -> list[Event]:
    """Gives the events that undo a reunion. A newcomer whose name has since been taken gets a number."""
    decided: list[Event] = [events.Separated(player, token_hash)]
    names, reunion = (
        [each.name for each in state.players.values() if each is not leaving],
        state.players[player].reunion,
    )
    for newcomer in reunion.newcomers if reunion else ():
        names.append(told_apart(newcomer.name, names))
        if names[-1] != newcomer.name:
            decided.append(events.Renamed(newcomer.id, names[-1]))
    return decided
