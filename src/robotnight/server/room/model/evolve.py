"""What each log entry does to a room. Serving a room and rebuilding it run this same code."""

from msgspec.structs import replace

from robotnight.kernel.pack import Pack, with_pack
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry, Event
from robotnight.server.room.model.evolve_evening import after_stop, apply_to_evening
from robotnight.server.room.model.evolve_people import apply_to_people, name_of, with_notice
from robotnight.server.room.model.evolve_play import apply_to_play, at_time
from robotnight.server.room.model.evolve_round import apply_to_round, cleared
from robotnight.server.room.model.state import RoomState, cards_with

_SEEN_AT_ONE_TABLE = (events.Acted, events.Noted, events.Predicted, events.SaidAtTable)


def opened(first: Entry) -> RoomState:
    """Gives the state after the first entry of a log."""
    config, *packs = first.events
    assert isinstance(config, events.Configured)
    return evolve(RoomState(config), Entry(packs))


def evolve(state: RoomState, entry: Entry) -> RoomState:
    """Gives the state after an entry. Deciding has checked the entry, so only a damaged log can make this fail."""
    if state.plays:
        state = at_time(state, 0, entry.at)
        for table, at in entry.others_at.items():
            state = at_time(state, table, at)
    seats_may_differ = False
    for event in entry.events:
        state = _apply(state, event, entry.by)
        if not isinstance(event, _SEEN_AT_ONE_TABLE):
            state, seats_may_differ = replace(state, revision=state.revision + 1), True
    if not seats_may_differ:
        return state
    plays = tuple(replace(play, occupants=state.occupants_of(play.seats)) for play in state.plays)
    return replace(state, plays=plays, table_of=state.tables_of_devices())


def _apply(state: RoomState, event: Event, by: str | None) -> RoomState:
    if isinstance(event, events.PlayEvent):
        return apply_to_play(state, state.plays[event.table], event, by)
    if isinstance(event, events.RoundEvent):
        return apply_to_round(state, event, by)
    if isinstance(event, events.EveningEvent):
        return apply_to_evening(state, event)
    match event:
        case events.Configured(game):
            set_aside = state.set_aside | ({} if game == state.config.game else {state.config.game: state.config})
            return replace(cleared(state), config=event, set_aside=set_aside, evening=after_stop(state.evening))
        case events.PackAdded(pack):
            return _with_packs(state, pack.game, with_pack(state.cards(pack.game).packs, pack))
        case events.PackRemoved(game, name):
            return _with_packs(state, game, tuple(pack for pack in state.cards(game).packs if pack.name != name))
        case events.TableSet(overflow, turn_seconds, table_size, same_deal, chosen):
            plays = tuple(replace(play, turn_seconds=turn_seconds, turn_started=play.match.now) for play in state.plays)
            state = replace(state, overflow=overflow, overflow_chosen=chosen, turn_seconds=turn_seconds, plays=plays)
            return replace(state, table_size=table_size, same_deal=same_deal)
        case events.Grouped(groups):
            return replace(state, groups=groups)
        case events.PutOnTv(table):
            return replace(state, round=state.round and replace(state.round, on_tv=table))
        case events.ClassSet(safeguards):
            return replace(state, safeguards=safeguards)
        case events.ReactionsAllowed(allowed):
            return replace(state, reactions_allowed=allowed)
        case events.AddressSet(url):
            return replace(state, address=url)
        case events.Locked(locked, by_stand_in):
            state = replace(state, locked=locked, locked_by_stand_in=by_stand_in)
            return with_notice(state, "locked" if locked else "unlocked", name_of(state, by))
    return apply_to_people(state, event, by)


def _with_packs(state: RoomState, game: str, packs: tuple[Pack, ...]) -> RoomState:
    return replace(state, cards_by_game=state.cards_by_game | {game: cards_with(game, packs)})
