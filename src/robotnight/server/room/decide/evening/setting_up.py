"""Setting a room up for its plan's next round. In the lobby the room's game is always that round's."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from robotnight.server.protocol.errors import Refusal
from robotnight.server.room.decide import classroom, configuring, seating
from robotnight.server.room.decide.evening import planning
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry, Event, Plan, PlannedRound
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.state import RoomState


def next_round(state: RoomState) -> list[Event]:
    """Gives the events that come before the start of the plan's next round. Without one there are none."""
    if not (plan := state.evening.plan) or not (rounds := planning.with_lessons(state, planning.upcoming(state))):
        return []
    first, *rest = rounds
    return [
        *_set_up_for(state, first),
        events.EveningRoundBegun(first, Plan(tuple(rest), plan.minutes - first.minutes)),
    ]


def with_lobby_in_step(state: RoomState, decided: list[Event]) -> list[Event]:
    """Adds what keeps the lobby and the plan alike, to whatever has been decided. The host's own choice comes first."""
    kinds = {*map(type, decided)}
    if not (state.evening.plan or events.EveningPlanned in kinds) or kinds & {events.Started, events.RoundStarted}:
        return decided
    if state.plays and not kinds & {events.Stopped, events.Configured}:
        return decided
    after = evolve(state, Entry(decided))
    if not (plan := after.evening.plan) or after.evening.ended:
        return decided
    rounds = planning.upcoming(after)
    if events.Configured in kinds and events.ClassSet not in kinds:
        minutes = rounds[0].minutes if rounds and rounds[0].game == after.game.id else after.game.about.minutes
        rounds[:1] = [replace(events.planned_round(after.config, minutes), chosen=True)]
        decided = [*decided, events.EveningPlanned(replace(plan, rounds=tuple(rounds)))]
    with suppress(Refusal):  # The room's packs don't allow the round. Starting it will say so.
        return [*decided, *(_set_up_for(after, rounds[0]) if rounds else ())]
    return decided


def tables_if(state: RoomState, needed: bool) -> list[Event]:
    """Splits the room or joins it again, unless the host has chosen what to do with too many people."""
    overflow: events.Overflow = "tables" if needed else "turns"
    if state.overflow_chosen or state.overflow == overflow:
        return []
    return [events.TableSet(overflow, state.turn_seconds, state.table_size, state.same_deal)]


def _set_up_for(state: RoomState, planned: PlannedRound) -> list[Event]:
    """Tables also bring the bots that make up a game's number."""
    decided: list[Event] = [] if _is_chosen(state, planned) else [_configured(state, planned)]
    decided += classroom.fitted(evolve(state, Entry(decided)))
    state = replace(evolve(state, Entry(decided)), plays=(), policy_in_play=None)
    short = len(seating.wanting_seats(state)) < seating.fewest_to_start(state)
    return [*decided, *tables_if(state, short or seating.is_crowded(state))]


def _is_chosen(state: RoomState, planned: PlannedRound) -> bool:
    if state.config.game != planned.game:
        return False
    guarded = state.game.school_options if state.guards.school_wording else {}
    chosen = msgspec.json.decode(msgspec.json.encode(state.config.options))
    return all(chosen.get(name) == value for name, value in planned.options.items() if name not in guarded)


def _configured(state: RoomState, planned: PlannedRound) -> events.Configured:
    """What the room last chose for the game is kept, such as typing instead of talking, if it goes with the round."""
    last, packs = configuring.reconfigured(state, configuring.change_to(planned.game)), state.cards(planned.game).packs
    with suppress(Refusal):
        return configuring.configuration(planned.game, last.options | planned.options, None, packs)
    return configuring.afresh(planned.game, planned.options, None, packs)
