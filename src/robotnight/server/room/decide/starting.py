"""Deciding a start: who plays, on which deal."""

from msgspec.structs import replace

from robotnight.kernel.match import opening_record
from robotnight.kernel.room_policy import SeatHolder
from robotnight.server import codes
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Refusal
from robotnight.server.room.decide import configuring, lobby, seating
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry, Event, Seat
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.state import RoomState


def decide(state: RoomState, here: frozenset[str], command: commands.Start) -> list[Event]:
    lobby.between_matches(state)
    decided: list[Event] = []

    def first(event: Event) -> None:
        nonlocal state
        decided.append(event)
        state = evolve(state, Entry([event]))

    # A seat that was handed on stays handed on for as long as its owner is away.
    vacated = [seat for seat in (state.play.seats if state.play else ()) if _owners_away(state, seat, here)]
    for seat in vacated:
        for player in seat.players if seat.stand_in else ():
            if not state.players[player].watching:
                first(events.Watching(player, True, until_back=True))
    same_table = _same_table(state)
    if command.preset is not None:
        if command.preset not in state.game.presets:
            raise Refusal("unknown_preset", f"The presets are: {', '.join(state.game.presets) or 'none'}.")
        if sum(not player.bot for player in seating.wanting_seats(state)) != 1:
            raise Refusal("not_alone", "A preset is for one person and bots.")
        preset = state.game.presets[command.preset]
        first(configuring.configuration(state.config.game, preset.options, preset.deal))
        for bot in [player.id for player in state.players.values() if player.bot]:
            first(events.Removed(bot))
        for bot in preset.bots:
            first(lobby.new_bot(state, bot))
        if preset.seat:
            (person,) = (player.id for player in seating.wanting_seats(state) if not player.bot)
            first(events.Moved(person, len(state.players) - len(preset.bots) - 1 + preset.seat))
    elif command.same_deal:
        if state.play is None:
            raise Refusal("no_game", "There is no finished game to deal again.")
        first(
            configuring.configuration(
                state.config.game, state.config.options, state.play.match.deal(), state.cards().packs
            )
        )
    upcoming = (command.same_deal and same_table) or seating.next_seats(state)
    minded = {seat.players: seat for seat in vacated if seat.stand_in_bot}
    seats = tuple(replace(minded.get(seat.players, seat), name=seat.name) for seat in upcoming)
    if blocker := seating.blocker(state, len(seats)):
        what = "This deal" if blocker.code == "deal_seats" else state.game.title
        raise Refusal(
            blocker.code, f"{what} needs {blocker.seats} players, and has {len(seats)}. Add a bot or a friend."
        )
    state = replace(state, play=None)
    holders = [SeatHolder(state.bot_at(seat), state.badges_at(seat)) for seat in seats]
    content = state.game.content() if command.preset else state.cards().content  # A lesson goes by our cards.
    options = state.policy.options_for(state.chosen_options, content, holders)
    record = opening_record(state.game, len(seats), options, content, state.config.deal)
    return [*decided, events.Started(codes.new_id(), record, seats, command.preset)]


def _same_table(state: RoomState) -> tuple[Seat, ...]:
    """The last match's seats, if all their players still want them."""
    wanting = {player.id for player in seating.wanting_seats(state)}
    seats = state.play.seats if state.play else ()
    if not all(wanting.issuperset(seat.players) for seat in seats):
        return ()
    return tuple(Seat(seat.name, seat.players) for seat in seats)


def _owners_away(state: RoomState, seat: Seat, here: frozenset[str]) -> bool:
    owners = [state.players.get(player) for player in seat.players]
    return all(owner is not None and not owner.bot and owner.device not in here for owner in owners)
