"""What each log entry does to a room. Serving a room and rebuilding it run this same code."""

from typing import Any

from msgspec.structs import replace

from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack, with_pack
from robotnight.server.frames import ChatLine, Notice, NoticeKind
from robotnight.server.room import events, tally
from robotnight.server.room.events import Entry, Event
from robotnight.server.room.state import STAND_IN_BOT, Play, Player, RoomState, shelf_of

CHAT_KEPT = 100
NOTICES_KEPT = 5


def opened(first: Entry) -> RoomState:
    """The state after the first entry of a log."""
    config, *packs = first.events
    assert isinstance(config, events.Configured)
    return evolve(RoomState(config), Entry(packs))


def evolve(state: RoomState, entry: Entry) -> RoomState:
    """The state after an entry. An illegal action raises, and `state` is as it was."""
    if (play := state.live) and entry.at > play.match.now:
        match = play.match.copy()
        if match.deadline() is None and len(entry.events) == 1 and type(move := entry.events[0]) is events.Acted:
            match.advance(entry.at - match.now)  # The usual entry, for which one copy will do.
            match.act(move.seat, move.action)
            return _with_match(state, play, match)
        match.advance(entry.at - match.now)
        state = _with_match(state, play, match)
    for event in entry.events:
        state = _apply(state, event, entry.by)
        if not isinstance(event, events.Acted | events.Noted):
            play = state.play and replace(state.play, cast=state.cast_for(state.play.seats))
            state = replace(state, play=play, revision=state.revision + 1)
    return state


def _apply(state: RoomState, event: Event, by: str | None) -> RoomState:
    match event:
        case events.Configured():
            return replace(state, config=event, play=None)
        case events.PackAdded(pack):
            return _with_packs(state, pack.game, with_pack(state.shelf(pack.game).packs, pack))
        case events.PackRemoved(game, name):
            return _with_packs(state, game, tuple(pack for pack in state.shelf(game).packs if pack.name != name))
        case events.TableSet(overflow, turn_seconds):
            play = state.play and replace(state.play, turn_started=state.play.match.now)
            return replace(state, overflow=overflow, turn_seconds=turn_seconds, play=play)
        case events.AddressSet(url):
            return replace(state, address=url)
        case events.Locked(locked):
            return _notice(replace(state, locked=locked), "locked" if locked else "unlocked", _name(state, by))
        case events.Started(replay_id, record, seats, preset):
            play = Play(Match.from_record(record), replay_id, seats, preset, fixed_deal=record.deal is not None)
            play = replace(play, insiders=frozenset(player for seat in seats for player in seat.players))
            config = replace(state.config, deal=None, deal_seats=())
            return replace(state, config=config, play=play, match_number=state.match_number + 1)
        case events.Stopped():
            return replace(_notice(state, "stopped", _name(state, by)) if state.live else state, play=None)
    if isinstance(event, events.PeopleEvent):
        return _apply_to_people(state, event, by)
    assert state.play is not None
    return _apply_to_play(state, state.play, event, by)


def _apply_to_people(state: RoomState, event: events.PeopleEvent, by: str | None) -> RoomState:
    match event:
        case events.Joined(player, name, device, bot, token_hash):
            players = state.players | {player: Player(player, name, device, bot, token_hash)}
            state = replace(state, players=players, host=state.host or device)
            if bot in state.game.model_bots:
                return _notice(state, "model_seated", name)
            return state if bot else _notice(state, "joined", name)
        case events.Renamed(player, name):
            return _with_player(state, player, name=name)
        case events.Watching(player, watching):
            return _with_player(state, player, watching=watching)
        case events.Moved(player, to):
            order = [each for each in state.players if each != player]
            order.insert(to, player)
            return replace(state, players={each: state.players[each] for each in order})
        case events.Removed(player):
            gone = state.players[player]
            state = _without(state, player, heir=None)
            return state if gone.bot else _notice(state, "left" if by == gone.device else "removed", gone.name)
        case events.HostChanged(player):
            return _notice(replace(state, host=player), "host", _name(state, player))
        case events.Reunited(player, newcomer):
            state = _with_player(state, player, token_hash=state.players[newcomer].token_hash)
            return _notice(_without(state, newcomer, heir=player), "reunited", _name(state, player))
        case events.Said(player, text):
            line = ChatLine(state.lines + 1, player, _name(state, player), text)
            return replace(state, chat=(*state.chat, line)[-CHAT_KEPT:], lines=line.number)


def _apply_to_play(state: RoomState, play: Play, event: events.PlayEvent, by: str | None) -> RoomState:
    match event:
        case events.Acted(index, action):
            match = play.match.copy()
            match.act(index, action)
            return _with_match(state, play, match)
        case events.Noted(index, key, value):
            notes = {k: v for k, v in (play.notes.get(index, {}) | {key: value}).items() if v is not None}
            return replace(state, play=replace(play, notes=play.notes | {index: notes}))
        case events.Predicted(player, choice):
            return replace(state, play=replace(play, predictions=play.predictions | {player: choice}))
        case events.ModelFailed(index, fault):
            play = _with_seat(play, index, stand_in_bot=STAND_IN_BOT)
            return _notice(replace(state, play=play), "model_failed", play.seats[index].name, fault)
        case events.Paused(paused):
            state = replace(state, play=replace(play, paused=paused))
            return _notice(state, "paused" if paused else "resumed", _name(state, by))
        case events.Handed(index, player, bot):
            play = _with_seat(play, index, stand_in=player, stand_in_bot=bot)
            started = play.match.now if index in play.match.to_act() else play.turn_started
            if player and state.off_the_record:
                play = replace(play, notes=play.notes | {index: {}})
            insiders = play.insiders | {player} if player else play.insiders
            play = replace(play, turn_started=started, skipped=play.skipped - {index}, insiders=insiders)
            kind: NoticeKind = "handed" if player else "handed_to_bot" if bot else "handed_back"
            return _notice(replace(state, play=play), kind, play.seats[index].name, _name(state, player))
        case events.Skipped(index):
            state = replace(state, play=replace(play, skipped=play.skipped | {index}))
            return _notice(state, "skipped", play.seats[index].name)


def _with_match(state: RoomState, play: Play, match: Match) -> RoomState:
    outcome = match.outcome
    if match.turn() != play.match.turn():
        play = replace(play, match=match, over=outcome is not None, turn_started=match.now, skipped=frozenset())
    else:
        play = replace(play, match=match, over=outcome is not None)
    state = replace(state, play=play)
    return replace(state, players=tally.after_match(state, play, outcome)) if outcome else state


def _with_packs(state: RoomState, game: str, packs: tuple[Pack, ...]) -> RoomState:
    return replace(state, shelves=state.shelves | {game: shelf_of(game, packs)})


def _with_seat(play: Play, index: int, **changes: Any) -> Play:
    return replace(play, seats=(*play.seats[:index], replace(play.seats[index], **changes), *play.seats[index + 1 :]))


def _with_player(state: RoomState, player: str, **changes: Any) -> RoomState:
    return replace(state, players=state.players | {player: replace(state.players[player], **changes)})


def _without(state: RoomState, player: str, heir: str | None) -> RoomState:
    """The player goes, and their guests with them. If they were the host, the heir is now."""
    players = {p.id: p for p in state.players.values() if player not in (p.id, p.device)}
    return replace(state, players=players, host=heir if state.host == player else state.host)


def _name(state: RoomState, player: str | None) -> str:
    return state.players[player].name if player in state.players else ""


def _notice(state: RoomState, kind: NoticeKind, name: str, other: str = "") -> RoomState:
    notice = Notice(state.lines + 1, kind, name, other)
    return replace(state, notices=(*state.notices, notice)[-NOTICES_KEPT:], lines=notice.number)
