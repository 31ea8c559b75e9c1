"""What time, and each event at a table, does to the match on it."""

from typing import Any

from msgspec.structs import replace

from robotnight.kernel.match import Match
from robotnight.server.feed import ChatLine, NoticeKind
from robotnight.server.room.model import events, tally
from robotnight.server.room.model.evolve_people import CHAT_KEPT, name_of, with_notice
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import STAND_IN_BOT, RoomState
from robotnight.server.room.model.steps import advanced, after_action


def at_time(state: RoomState, table: int, at: int) -> RoomState:
    play = state.plays[table]
    return state if play.over or at <= play.match.now else _with_match(state, play, advanced(play.match, at))


def apply_to_play(state: RoomState, play: Play, event: events.PlayEvent, by: str | None) -> RoomState:
    match event:
        case events.Acted(index, action):
            return _with_match(state, play, after_action(play.match, index, action))
        case events.Noted(index, key, value):
            notes = {k: v for k, v in (play.notes.get(index, {}) | {key: value}).items() if v is not None}
            return with_play(state, replace(play, notes=play.notes | {index: notes}))
        case events.Predicted(player, choice):
            return with_play(state, replace(play, predictions=play.predictions | {player: choice}))
        case events.SaidAtTable(player, text):
            number = play.chat[-1].number + 1 if play.chat else 1
            line = ChatLine(number, player, name_of(state, player), text, play.table)
            return with_play(state, replace(play, chat=(*play.chat, line)[-CHAT_KEPT:]))
        case events.ModelFailed(index, fault):
            play = _with_seat(play, index, stand_in_bot=STAND_IN_BOT)
            return _announced(state, play, "model_failed", play.seats[index].name, fault)
        case events.Paused(paused):
            return _announced(
                state, replace(play, paused=paused), "paused" if paused else "resumed", name_of(state, by)
            )
        case events.Handed(index, player, bot, until_back):
            play = _with_seat(play, index, stand_in=player, stand_in_bot=bot, until_back=until_back)
            started = play.match.now if index in play.match.to_act() else play.turn_started
            if player and state.off_the_record:
                play = replace(play, notes=play.notes | {index: {}})
            insiders = play.insiders | state.with_their_devices([player]) if player else play.insiders
            play = replace(play, turn_started=started, skipped=play.skipped - {index}, insiders=insiders)
            kind: NoticeKind = "handed" if player else "handed_to_bot" if bot else "handed_back"
            return _announced(state, play, kind, play.seats[index].name, name_of(state, player))
        case events.Skipped(index):
            return _announced(state, replace(play, skipped=play.skipped | {index}), "skipped", play.seats[index].name)


def with_play(state: RoomState, play: Play) -> RoomState:
    return replace(state, plays=(*state.plays[: play.table], play, *state.plays[play.table + 1 :]))


def _announced(state: RoomState, play: Play, kind: NoticeKind, name: str, other: str = "") -> RoomState:
    return with_notice(with_play(state, play), kind, name, other, play.table)


def _with_match(state: RoomState, play: Play, match: Match) -> RoomState:
    over = match.outcome is not None
    if match.turn() != play.match.turn():
        play = replace(play, match=match, over=over, turn_started=match.now, skipped=frozenset())
    else:
        play = replace(play, match=match, over=over)
    state = with_play(state, play)
    return replace(tally.after_match(state, play), revision=state.revision + 1) if over else state


def _with_seat(play: Play, index: int, **changes: Any) -> Play:
    return replace(play, seats=(*play.seats[:index], replace(play.seats[index], **changes), *play.seats[index + 1 :]))
