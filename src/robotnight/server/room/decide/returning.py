"""Deciding what happens when someone comes back: on their own device, or on a new one.

Nothing that a stand-in does to the host is final. A stand-in can let a new device in as the host, since the host's
phone may really have died. That device is then no more than a stand-in itself, and the host's own can still come back.
"""

import re

from robotnight.server.protocol.errors import Refusal
from robotnight.server.room.decide.look_alike import look_alike
from robotnight.server.room.decide.text import told_apart
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import Player, RoomState


def namesakes(state: RoomState, here: frozenset[str], name: str) -> tuple[str, ...]:
    """Gives those who are away, and whom someone joining under that name may be."""
    away = (player for player in state.players.values() if player.device == player.id and player.id not in here)
    return tuple(
        player.id
        for player in away
        if look_alike(name, player.name) or look_alike(name, re.sub(r" \d+$", "", player.name))
    )


def on_connecting(state: RoomState, here: frozenset[str], device: str) -> list[Event]:
    """Undoes what was to last only while the device was away. Two people who are here together are two people."""
    together = [
        events.ToldApart(player, newcomer.id)
        for newcomer in state.players.values()
        for player in newcomer.namesakes
        if device in (player, newcomer.id) and here.issuperset((player, newcomer.id))
    ]
    return [*together, *_back_in_play(state, device), *seats_back(state, device, only_until_back=True)]


def host_returns(state: RoomState) -> list[Event]:
    """The host's own device takes the room back from the one that a stand-in let in."""
    assert state.host
    assert state.host_token_hash
    sitting_out = [events.Watching(state.host, False)] if state.players[state.host].watching else []
    return [*_separation(state, state.host, state.host_token_hash), *sitting_out, *seats_back(state, state.host)]


def reunite(state: RoomState, sender: Player, here: frozenset[str], player: str, newcomer: str) -> list[Event]:
    if player in here or player == newcomer:
        raise Refusal("not_away", "That player is still here on their old device.")
    if state.is_shielded(newcomer, sender.id):
        raise stand_in_refused()
    if has_a_seat(state, newcomer):
        raise Refusal("game_in_progress", "The newcomer has a seat in this game. Wait until it ends.")
    reunited = events.Reunited(player, newcomer, provisional=player == state.host)
    return [reunited, *_back_in_play(state, player), *seats_back(state, player)]


def separate(state: RoomState, sender: Player, player: str) -> list[Event]:
    if (reunion := state.player(player).reunion) is None:
        raise Refusal("not_reunited", "That player has not been let in on a new device.")
    if not may_separate(state, player, sender.id):
        raise stand_in_refused()
    state.check_space(len(reunion.newcomers))
    return _separation(state, player, reunion.token_hash)


def may_separate(state: RoomState, player: str, by: str | None) -> bool:
    return not state.is_shielded(player, by) or state.host_token_hash is not None


def has_a_seat(state: RoomState, device: str) -> bool:
    """Whether anyone on the device owns or plays a seat of the match in progress."""
    theirs = state.people_on(device)
    return state.live is not None and any(theirs & {*seat.players, seat.stand_in} for seat in state.live.seats)


def seats_back(state: RoomState, device: str, only_until_back: bool = False) -> list[Event]:
    """Gives the people on a device the seats of theirs that a stand-in or a bot is minding."""
    if (play := state.live) is None or (not state.game.turn_based and device in play.occupants.seats_of):
        return []
    theirs = state.people_on(device)
    return [
        events.Handed(index)
        for index, seat in enumerate(play.seats)
        if (seat.stand_in or seat.stand_in_bot)
        and theirs & {*seat.players}
        and (seat.until_back or not only_until_back)
    ]


def stand_in_refused() -> Refusal:
    return Refusal("not_host", "Only the room's own host can do that, on their own device.")


def _back_in_play(state: RoomState, device: str) -> list[Event]:
    sat_out = (player for player in state.players.values() if player.device == device and player.sat_out == "away")
    return [events.Watching(player.id, False) for player in sat_out]


def _separation(state: RoomState, player: str, token_hash: str) -> list[Event]:
    """Someone else may have taken a newcomer's name meanwhile."""
    decided: list[Event] = [events.Separated(player, token_hash)]
    names, reunion = [each.name for each in state.players.values()], state.players[player].reunion
    for newcomer in reunion.newcomers if reunion else ():
        names.append(told_apart(newcomer.name, names))
        if names[-1] != newcomer.name:
            decided.append(events.Renamed(newcomer.id, names[-1]))
    return decided
