"""Deciding a start: who plays, on which deal."""

from msgspec.structs import replace

from robotnight.kernel.match import opening_record
from robotnight.kernel.room_policy import SeatHolder
from robotnight.server import codes
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.room.decide import configuring, lobby, seating
from robotnight.server.room.decide.context import Context
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry, Event, Seat
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.model.steps import set_up


def start(context: Context, command: commands.Start) -> list[Event]:
    state = context.state
    lobby.check_between_matches(state)
    # A seat that was handed on stays handed on for as long as its owner is away.
    vacated = [seat for seat in (state.play.seats if state.play else ()) if _owners_away(state, seat, context.here)]
    replaced = [player for seat in vacated if seat.stand_in for player in seat.players]
    decided: list[Event] = [events.Watching(each, True, True) for each in replaced if not state.players[each].watching]
    state = evolve(state, Entry(decided))
    same_table = _same_table(state) if command.same_deal else ()
    with refusing(Errors.bad_option):
        chosen = _preset(state, command.preset) if command.preset is not None else _same_deal(state, command)
        state = replace(evolve(state, Entry(chosen)), play=None)
        minded = {seat.players: seat for seat in vacated if seat.stand_in_bot}
        upcoming = same_table or seating.next_seats(state)
        seats = tuple(replace(minded.get(seat.players, seat), name=seat.name) for seat in upcoming)
        return [*decided, *chosen, _started(state, seats, command.preset)]


def _preset(state: RoomState, name: str) -> list[Event]:
    """Gives the events that leave the one person with the preset's options, bots and seat."""
    if name not in state.game.presets:
        raise Errors.unknown_preset(presets=list(state.game.presets) or ["none"])
    people = [player.id for player in seating.wanting_seats(state) if not player.bot]
    if len(people) != 1:
        raise Errors.not_alone()
    preset = state.game.presets[name]
    decided: list[Event] = [configuring.configuration(state.config.game, preset.options, preset.deal)]
    decided += [events.Removed(player.id) for player in state.players.values() if player.bot]
    others = len(evolve(state, Entry(decided)).players) - 1
    for bot in preset.bots:
        decided.append(lobby.new_bot(evolve(state, Entry(decided)), bot))
    return [*decided, events.Moved(people[0], others + preset.seat)] if preset.seat else decided


def _same_deal(state: RoomState, command: commands.Start) -> list[Event]:
    if not command.same_deal:
        return []
    if state.play is None:
        raise Errors.nothing_to_deal_again()
    config = state.config
    return [configuring.configuration(config.game, config.options, state.play.match.deal(), state.cards().packs)]


def _started(state: RoomState, seats: tuple[Seat, ...], preset: str | None) -> events.Started:
    if blocker := seating.blocker(state, len(seats)):
        if blocker.code == "deal_seats":
            raise Errors.deal_seats(needed=blocker.seats, seats=len(seats))
        raise Errors.too_few(game=state.game.title, needed=blocker.seats, seats=len(seats))
    holders = [SeatHolder(state.bot_at(seat), state.badges_at(seat)) for seat in seats]
    content = state.game.content() if preset else state.cards().content  # A lesson goes by our cards.
    options = state.policy.options_for(state.chosen_options, content, holders)
    record = opening_record(state.game, len(seats), options, content, state.config.deal)
    set_up(record)  # It raises ValueError if this deal can't be played with these options.
    return events.Started(codes.new_id(), record, seats, preset)


def _same_table(state: RoomState) -> tuple[Seat, ...]:
    """Gives the last match's seats, if all their players still want them."""
    wanting = {player.id for player in seating.wanting_seats(state)}
    seats = state.play.seats if state.play else ()
    if not all(wanting.issuperset(seat.players) for seat in seats):
        return ()
    return tuple(Seat(seat.name, seat.players) for seat in seats)


def _owners_away(state: RoomState, seat: Seat, here: frozenset[str]) -> bool:
    owners = [state.players.get(player) for player in seat.players]
    return all(owner is not None and not owner.bot and owner.device not in here for owner in owners)
