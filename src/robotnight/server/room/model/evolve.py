"""What each log entry does to a room. Serving a room and rebuilding it run this same code."""

from typing import Any

from msgspec.structs import replace

from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack, with_pack
from robotnight.server.feed import NoticeKind
from robotnight.server.room.model import events, tally
from robotnight.server.room.model.events import Entry, Event
from robotnight.server.room.model.evolve_people import apply_to_people, name_of, with_notice
from robotnight.server.room.model.state import STAND_IN_BOT, Play, RoomState, cards_with
from robotnight.server.room.model.steps import advanced, after_action, set_up


def opened(first: Entry) -> RoomState:
    """Gives the state after the first entry of a log."""
    config, *packs = first.events
    assert isinstance(config, events.Configured)
    return evolve(RoomState(config), Entry(packs))


def evolve(state: RoomState, entry: Entry) -> RoomState:
    """Gives the state after an entry. Deciding has checked the entry, so only a damaged log can make this fail."""
    if (play := state.live) and entry.at > play.match.now:
        state = _with_match(state, play, advanced(play.match, entry.at))
    for event in entry.events:
        state = _apply(state, event, entry.by)
        if not isinstance(event, events.Acted | events.Noted):
            play = state.play and replace(state.play, occupants=state.occupants_of(state.play.seats))
            state = replace(state, play=play, revision=state.revision + 1)
    return state


def _apply(state: RoomState, event: Event, by: str | None) -> RoomState:
    if state.play and isinstance(event, events.PlayEvent):
        return _apply_to_play(state, state.play, event, by)
    match event:
        case events.Configured(game):
            set_aside = state.set_aside | ({} if game == state.config.game else {state.config.game: state.config})
            return replace(state, config=event, play=None, set_aside=set_aside)
        case events.PackAdded(pack):
            return _with_packs(state, pack.game, with_pack(state.cards(pack.game).packs, pack))
        case events.PackRemoved(game, name):
            return _with_packs(state, game, tuple(pack for pack in state.cards(game).packs if pack.name != name))
        case events.TableSet(overflow, turn_seconds):
            play = state.play and replace(state.play, turn_started=state.play.match.now)
            return replace(state, overflow=overflow, turn_seconds=turn_seconds, play=play)
        case events.AddressSet(url):
            return replace(state, address=url)
        case events.Locked(locked, by_stand_in):
            state = replace(state, locked=locked, locked_by_stand_in=by_stand_in)
            return with_notice(state, "locked" if locked else "unlocked", name_of(state, by))
        case events.Started(replay_id, record, seats, preset):
            match = set_up(record)
            play = Play(match, replay_id, seats, preset, record.deal is not None, match.game.room_policy(match.options))
            play = replace(play, insiders=frozenset(player for seat in seats for player in seat.players))
            config = replace(state.config, deal=None, deal_seats=())
            return replace(state, config=config, play=play, match_number=state.match_number + 1)
        case events.Stopped():
            return replace(with_notice(state, "stopped", name_of(state, by)) if state.live else state, play=None)
    assert isinstance(event, events.PeopleEvent)
    return apply_to_people(state, event, by)


def _apply_to_play(state: RoomState, play: Play, event: events.PlayEvent, by: str | None) -> RoomState:
    match event:
        case events.Acted(index, action):
            return _with_match(state, play, after_action(play.match, index, action))
        case events.Noted(index, key, value):
            notes = {k: v for k, v in (play.notes.get(index, {}) | {key: value}).items() if v is not None}
            return replace(state, play=replace(play, notes=play.notes | {index: notes}))
        case events.Predicted(player, choice):
            return replace(state, play=replace(play, predictions=play.predictions | {player: choice}))
        case events.ModelFailed(index, fault):
            play = _with_seat(play, index, stand_in_bot=STAND_IN_BOT)
            return with_notice(replace(state, play=play), "model_failed", play.seats[index].name, fault)
        case events.Paused(paused):
            state = replace(state, play=replace(play, paused=paused))
            return with_notice(state, "paused" if paused else "resumed", name_of(state, by))
        case events.Handed(index, player, bot, until_back):
            play = _with_seat(play, index, stand_in=player, stand_in_bot=bot, until_back=until_back)
            started = play.match.now if index in play.match.to_act() else play.turn_started
            if player and state.off_the_record:
                play = replace(play, notes=play.notes | {index: {}})
            insiders = play.insiders | {player} if player else play.insiders
            play = replace(play, turn_started=started, skipped=play.skipped - {index}, insiders=insiders)
            kind: NoticeKind = "handed" if player else "handed_to_bot" if bot else "handed_back"
            return with_notice(replace(state, play=play), kind, play.seats[index].name, name_of(state, player))
        case events.Skipped(index):
            state = replace(state, play=replace(play, skipped=play.skipped | {index}))
            return with_notice(state, "skipped", play.seats[index].name)


def _with_match(state: RoomState, play: Play, match: Match) -> RoomState:
    outcome = match.outcome
    if match.turn() != play.match.turn():
        play = replace(play, match=match, over=outcome is not None, turn_started=match.now, skipped=frozenset())
    else:
        play = replace(play, match=match, over=outcome is not None)
    state = replace(state, play=play)
    return replace(state, players=tally.after_match(state, play, outcome)) if outcome else state


def _with_packs(state: RoomState, game: str, packs: tuple[Pack, ...]) -> RoomState:
    return replace(state, cards_by_game=state.cards_by_game | {game: cards_with(game, packs)})


def _with_seat(play: Play, index: int, **changes: Any) -> Play:
    return replace(play, seats=(*play.seats[:index], replace(play.seats[index], **changes), *play.seats[index + 1 :]))
