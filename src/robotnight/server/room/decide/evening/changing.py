"""Deciding the host's commands about the evening."""

from msgspec.structs import replace

from robotnight.kernel.parsing import shorten
from robotnight.server import limits
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors
from robotnight.server.room.decide import seating
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.evening import awards, planning, setting_up
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry, Event, Plan, PlannedRound
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.state import RoomState


def plan(context: Context, command: commands.PlanEvening) -> list[Event]:
    """During an evening it plans the rest afresh, and the points stay."""
    state = context.state
    is_new = state.evening.plan is None or state.evening.ended
    begun = () if is_new else state.evening.begun
    _check_length(len(begun) + 1)
    decided: list[Event] = [events.Stopped()] if is_new and state.plays and not state.live else []
    if is_new and state.overflow_chosen:  # From here on, the plan sees to it that everyone has a seat.
        decided.append(events.TableSet(state.overflow, state.turn_seconds, state.table_size, state.same_deal))
    rounds = planning.proposed(state, begun, command.minutes)
    return [*decided, events.EveningPlanned(Plan(tuple(rounds), command.minutes))]


def set_round(context: Context, command: commands.SetRound) -> list[Event]:
    state = context.state
    rounds, place = _rounds_and_place(state, command.round, may_be_new=True)
    offers = (offer for (game, _), offer in planning.suitable(state).items() if game == command.game)
    if (offer := next((each for each in offers if command.offer in (None, each.id)), None)) is None:
        raise Errors.not_on_offer(game=shorten(repr(command.game)))
    rounds[place : place + 1] = [planning.as_round(command.game, offer)]
    _check_length(len(state.evening.begun) + len(rounds))
    return _chosen(rounds)


def remove_round(context: Context, command: commands.RemoveRound) -> list[Event]:
    rounds, place = _rounds_and_place(context.state, command.round)
    del rounds[place]
    return _chosen(rounds)


def move_round(context: Context, command: commands.MoveRound) -> list[Event]:
    rounds, place = _rounds_and_place(context.state, command.round)
    rounds.insert(_rounds_and_place(context.state, command.to)[1], rounds.pop(place))
    return _chosen(rounds)


def end(context: Context, command: commands.EndEvening) -> list[Event]:
    """Any match in progress is stopped. An evening that has ended shows its finale again."""
    stopping: list[Event] = [events.Stopped()] if context.state.live else []
    state = evolve(context.state, Entry(stopping))
    if state.evening.plan is None and not state.evening.scores:
        raise Errors.no_evening()
    given = awards.given(state) if state.evening.awards is None else state.evening.awards
    return [*stopping, *setting_up.tables_if(state, seating.is_crowded(state)), events.EveningEnded(given)]


def _rounds_and_place(state: RoomState, number: int, may_be_new: bool = False) -> tuple[list[PlannedRound], int]:
    """Gives the rounds to come, and the place among them of the one with that number."""
    if state.evening.plan is None or state.evening.ended:
        raise Errors.no_plan()
    rounds, place = planning.upcoming(state), number - len(state.evening.begun)
    if not 0 <= place < len(rounds) + may_be_new:
        raise Errors.unknown_round()
    return rounds, place


def _chosen(rounds: list[PlannedRound]) -> list[Event]:
    minutes = sum(each.minutes for each in rounds)
    return [events.EveningPlanned(Plan(tuple(replace(each, chosen=True) for each in rounds), minutes))]


def _check_length(rounds: int) -> None:
    if rounds > limits.ROUNDS_AN_EVENING:
        raise Errors.too_many_rounds(most=limits.ROUNDS_AN_EVENING)
