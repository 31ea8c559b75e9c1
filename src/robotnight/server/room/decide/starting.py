"""Deciding a start: who plays, on which deal."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from robotnight.kernel.chance import seed_bytes
from robotnight.kernel.match import opening_record
from robotnight.kernel.record import Record
from robotnight.kernel.room_policy import SeatHolder
from robotnight.server import codes
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.room.decide import classroom, configuring, grouping, lobby, presets, seating
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.evening import setting_up
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry, Event, Seat, TableStart
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.evolve_round import cleared
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import Player, RoomState
from robotnight.server.room.model.steps import set_up
from robotnight.server.room.model.table_names import table_name


def start(context: Context, command: commands.Start) -> list[Event]:
    before, day = context.state, presets.day_of(command, context.today)
    if not command.interrupt:
        lobby.check_between_matches(before)
    by_the_plan = before.evening.plan is not None and command.preset is None and not command.same_deal
    if not (by_the_plan and before.evening.ahead):
        classroom.check_suits(before)
    # A seat that was handed on stays handed on for as long as its owner is away.
    vacated = [seat for play in before.plays for seat in play.seats if _owners_away(before, seat, context.here)]
    replaced = [player for seat in vacated if seat.stand_in for player in seat.players]
    decided: list[Event] = [events.Stopped()] if before.live else []
    decided += [events.Watching(each, True, True) for each in replaced if not before.players[each].watching]
    state = evolve(before, Entry(decided))
    same_table = _same_table(state) if command.same_deal else ()
    with refusing(Errors.bad_option):
        chosen = _same_deal(before, command) if command.preset is None else presets.set_up(state, command.preset, day)
        chosen += setting_up.next_round(state) if by_the_plan else []
        state = cleared(evolve(state, Entry(chosen)))
        state = evolve(state, Entry(fitted := classroom.fitted(state)))
        decided += [*chosen, *fitted]
        minded = [seat for seat in vacated if seat.stand_in_bot]
        if state.overflow == "tables" and command.preset is None:
            return [*decided, _round(state, command.regroup, minded)]
        seats = _still_handed(same_table or seating.made_up(state, seating.next_seats(state)), minded)
        record = _record(state, seats, command.preset, day)
        return [*decided, events.Started(codes.new_id(), record, seats, command.preset, day)]


def play_again(context: Context, command: commands.PlayAgain) -> list[Event]:
    state = context.state
    if state.round is None:
        raise Errors.no_round()
    if (table := state.table_of.get(context.sender.id)) is None:
        raise Errors.no_table()
    if not (last := state.plays[table]).over:
        raise Errors.game_in_progress()
    if state.live and all(play.paused for play in state.live):
        raise Errors.paused()
    classroom.check_suits(state)
    vacated = [seat for seat in last.seats if _owners_away(state, seat, context.here)]
    seats = seating.next_seats(state, _staying_at(state, last))
    seats = _still_handed(seating.filled(state, seats, len(last.seats)), vacated)
    with refusing(Errors.bad_option):
        record = _record(classroom.with_school_wording(state), seats)
    return [events.PlayedAgain(_table_start(record, seats), table=table)]


def _staying_at(state: RoomState, last: Play) -> list[Player]:
    """Gives the seats' owners, whoever has taken over a seat that has none, and all who share their devices."""
    holders: set[str | None] = set()
    for seat in last.seats:
        holders.update([each for each in seat.players if each in state.players] or [seat.stand_in])
    devices = {each.device for each in state.players.values() if each.id in holders and each.device}
    devices = {device for device in devices if state.table_of[device] == last.table}
    return [
        each for each in seating.wanting_seats(state) if each.device in devices or (each.bot and each.id in holders)
    ]


def _round(state: RoomState, regroup: bool, minded: Sequence[Seat]) -> events.RoundStarted:
    plan = seating.plan(replace(state, groups=grouping.shuffled(state).groups) if regroup else state)
    tables = [_still_handed(seats, minded) for seats in plan.tables]
    for table, seats in enumerate(tables if len(tables) > 1 else ()):
        if (blocker := seating.blocker(state, len(seats))) and len(seats) < blocker.seats:
            raise Errors.table_too_small(table=table_name(table), needed=blocker.seats, seats=len(seats))
    first = _record(state, tables[0])
    records = [first, *(first if plan.contest else _record(state, seats) for seats in tables[1:])]
    return events.RoundStarted(first, tuple(map(_table_start, records, tables)), plan.groups, plan.contest)


def _table_start(record: Record, seats: tuple[Seat, ...]) -> TableStart:
    return TableStart(codes.new_id(), seats, record.options, record.seed)


def _same_deal(state: RoomState, command: commands.Start) -> list[Event]:
    if not command.same_deal:
        return []
    if not state.plays:
        raise Errors.nothing_to_deal_again()
    if len(state.plays) > 1:
        raise Errors.several_deals()
    config = state.config
    return [configuring.configuration(config.game, config.options, state.plays[0].match.deal(), state.cards().packs)]


def _record(state: RoomState, seats: tuple[Seat, ...], preset: str | None = None, day: date | None = None) -> Record:
    """Raises ValueError if the room's deal can't be played with its options."""
    if blocker := seating.blocker(state, len(seats)):
        if blocker.code == "deal_seats":
            raise Errors.deal_seats(needed=blocker.seats, seats=len(seats))
        raise Errors.too_few(game=state.game.title, needed=blocker.seats, seats=len(seats))
    holders = [SeatHolder(state.bot_at(seat), state.badges_at(seat)) for seat in seats]
    content = state.game.content() if preset else state.cards().content  # A lesson goes by our cards.
    options = state.policy.options_for(state.chosen_options, content, holders)
    record = opening_record(state.game, len(seats), options, content, state.config.deal)
    if day:
        record = replace(record, seed=seed_bytes(day.toordinal()).hex())
    set_up(record)
    return record


def _same_table(state: RoomState) -> tuple[Seat, ...]:
    """Gives the last match's seats, if all their players still want them."""
    wanting = {player.id for player in seating.wanting_seats(state)}
    seats = state.plays[0].seats if state.plays else ()
    if not all(wanting.issuperset(seat.players) for seat in seats):
        return ()
    return tuple(Seat(seat.name, seat.players, bot=seat.bot) for seat in seats)


def _still_handed(seats: tuple[Seat, ...], handed: Sequence[Seat]) -> tuple[Seat, ...]:
    by_owners = {seat.players: seat for seat in handed}
    return tuple(replace(by_owners.get(seat.players, seat), name=seat.name) for seat in seats)


def _owners_away(state: RoomState, seat: Seat, here: frozenset[str]) -> bool:
    owners = [state.players.get(player) for player in seat.players]
    return bool(owners) and all(owner is not None and not owner.bot and owner.device not in here for owner in owners)
