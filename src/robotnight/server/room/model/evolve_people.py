"""What each event about people does to a room."""

from typing import Any

from msgspec.structs import replace

from robotnight.server.feed import ChatLine, Notice, NoticeKind
from robotnight.server.room.model import events
from robotnight.server.room.model.state import Player, Reunion, RoomState

CHAT_KEPT = 100
NOTICES_KEPT = 5
BARRED_KEPT = 100


def apply_to_people(state: RoomState, event: events.PeopleEvent, by: str | None) -> RoomState:
    match event:
        case events.Joined(player, name, device, bot, token_hash, namesakes, was, robot):
            new = Player(player, name, device, bot, token_hash, namesakes=namesakes, was=was, robot=robot)
            new = replace(new, arrival=state.revision, left_out=state.match_number)
            state = replace(state, players=state.players | {player: new}, host=state.host or device)
            if bot in state.game.model_bots:
                return with_notice(state, "model_seated", name)
            return state if bot else with_notice(state, "joined", name)
        case events.Renamed(player, name):
            old, state = name_of(state, player), _with_player(state, player, name=name)
            return _without_old_name(state, player, old) if state.guards.picked_names else state
        case events.RobotChosen(player, robot):
            return _with_player(state, player, robot=robot)
        case events.NameNoted(player, real_name):
            return _with_player(state, player, real_name=real_name)
        case events.Watching(player, watching, until_back):
            why = "away" if until_back else "chose" if by == state.players[player].device else "host"
            return _with_player(state, player, sat_out=why if watching else None)
        case events.Moved(player, to):
            order = [each for each in state.players if each != player]
            order.insert(to, player)
            return replace(state, players={each: state.players[each] for each in order})
        case events.Removed(player, barred):
            gone = state.players[player]
            if barred:
                state = replace(state, barred=(*state.barred, gone)[-BARRED_KEPT:])
            if player == state.host:
                state = replace(state, real_names_from=state.match_number + 1)
            state = _without(state, player, heir=None)
            return state if gone.bot else with_notice(state, "left" if by == gone.device else "removed", gone.name)
        case events.HostChanged(player):
            return with_notice(replace(state, host=player), "host", name_of(state, player))
        case events.LetBack(player):
            return replace(state, barred=tuple(each for each in state.barred if each.id != player))
        case events.Reunited(player, newcomer, provisional):
            return with_notice(_reunited(state, player, newcomer, provisional), "reunited", name_of(state, player))
        case events.Separated(player, token_hash):
            return _separated(state, player, token_hash)
        case events.ToldApart(player, newcomer):
            return _told_apart(state, player, newcomer)
        case events.Said(player, text):
            line = ChatLine(state.lines + 1, player, name_of(state, player), text)
            return replace(state, chat=(*state.chat, line)[-CHAT_KEPT:], lines=line.number)


def _without_old_name(state: RoomState, player: str, old: str) -> RoomState:
    """Where names are picked, the old one may be a child's real name, or a rude one."""
    new = name_of(state, player)

    def renamed(name: str) -> str:
        """A team's name is those of its players, joined."""
        return f" & {name} & ".replace(f" & {old} & ", f" & {new} & ")[3:-3]

    notices = tuple(replace(each, name=renamed(each.name), other=renamed(each.other)) for each in state.notices)
    chat = tuple(replace(line, name=new) if line.player == player else line for line in state.chat)
    plays = tuple(
        replace(play, seats=tuple(replace(seat, name=renamed(seat.name)) for seat in play.seats))
        if player in play.insiders
        else play
        for play in state.plays
    )
    return replace(state, notices=notices, chat=chat, plays=plays)


def _reunited(state: RoomState, player: str, newcomer: str, provisional: bool) -> RoomState:
    state = _told_apart(state, player, newcomer)  # In case it is undone.
    old_token_hash, new = state.players[player].token_hash, state.players[newcomer]
    assert old_token_hash
    guests = (each for each in state.players.values() if each.device == newcomer != each.id)
    reunion = Reunion(old_token_hash, (replace(new, reunion=None), *guests), state.host == newcomer)
    if provisional:
        state = replace(state, host_token_hash=state.host_token_hash or old_token_hash)
    return _without(_with_player(state, player, token_hash=new.token_hash, reunion=reunion), newcomer, heir=player)


def _separated(state: RoomState, player: str, token_hash: str) -> RoomState:
    reunion = state.players[player].reunion
    state = _with_player(state, player, token_hash=token_hash, reunion=None)
    if token_hash == state.host_token_hash:
        state = replace(state, host_token_hash=None)
    if reunion is None:
        return state
    newcomer, back = reunion.newcomers[0], {each.id: each for each in reunion.newcomers}
    host = newcomer.id if reunion.newcomer_was_host and state.host == player else state.host
    plays = tuple(  # The newcomer has seen that seat's secrets.
        replace(play, insiders=play.insiders | {newcomer.id}) if player in play.insiders else play
        for play in state.plays
    )
    state = replace(state, players=state.players | back, host=host, plays=plays)
    return with_notice(state, "separated", name_of(state, player), newcomer.name)


def _told_apart(state: RoomState, player: str, newcomer: str) -> RoomState:
    others = tuple(each for each in state.players[newcomer].namesakes if each != player)
    return _with_player(state, newcomer, namesakes=others)


def _with_player(state: RoomState, player: str, **changes: Any) -> RoomState:
    return replace(state, players=state.players | {player: replace(state.players[player], **changes)})


def _without(state: RoomState, player: str, heir: str | None) -> RoomState:
    """Takes a player and their guests out of the room. If they were the host, the heir is now."""
    players = {p.id: p for p in state.players.values() if player not in (p.id, p.device)}
    return replace(state, players=players, host=heir if state.host == player else state.host)


def name_of(state: RoomState, player: str | None) -> str:
    return state.players[player].name if player in state.players else ""


def with_notice(state: RoomState, kind: NoticeKind, name: str, other: str = "", table: int | None = None) -> RoomState:
    """The room keeps its latest notices, and so does each table."""
    notice = Notice(state.lines + 1, kind, name, other, table if state.round else None)
    dropped = [each for each in state.notices if each.table == notice.table][: 1 - NOTICES_KEPT]
    notices = (*(each for each in state.notices if each not in dropped), notice)
    return replace(state, notices=notices, lines=notice.number)
