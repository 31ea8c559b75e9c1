"""Deciding commands about tables: how the room is split, who sits with whom, and which table is shown."""

import random
from collections import Counter

from msgspec import UNSET
from msgspec.structs import replace

from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors
from robotnight.server.room.decide import lobby, seating
from robotnight.server.room.decide.context import Context
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Event
from robotnight.server.room.model.state import RoomState

_SHUFFLES = 30


def set_table(context: Context, command: commands.SetTable) -> list[Event]:
    state, seconds, size = context.state, command.turn_seconds, command.table_size
    counts, title = seating.seat_counts(state), state.game.title
    if isinstance(size, int) and size not in counts:
        if len(counts) == 1:
            raise Errors.one_table_size(game=title, seats=counts[0], size=size)
        raise Errors.table_size(game=title, fewest=counts[0], most=counts[-1], size=size)
    if command.same_deal and seating.next_policy(state).tables.score is None:
        raise Errors.no_contest(game=title)
    return [
        events.TableSet(
            command.overflow or state.overflow,
            state.turn_seconds if seconds is None else seconds,
            state.table_size if size is UNSET else size,
            state.same_deal if command.same_deal is None else command.same_deal,
            state.overflow_chosen or command.overflow is not None,
        )
    ]


def regroup(context: Context, command: commands.Regroup) -> list[Event]:
    lobby.check_between_matches(context.state)
    return [shuffled(context.state)]


def shuffled(state: RoomState) -> events.Grouped:
    """Takes the best of several shuffles, since one may leave most people with those that they sat with."""
    _check_split(state)
    parties = seating.parties(state)
    was_at = {player: number for number, table in enumerate(seating.next_groups(state).tables) for player in table}

    def still_together(groups: events.Groups) -> int:
        return sum(count**2 for table in groups.tables for count in Counter(map(was_at.get, table)).values())

    tries = 1 if seating.next_policy(state).tables.mixing else _SHUFFLES  # Mixing has its own record of who has met.
    shuffles = (seating.new_groups(state, random.sample(parties, len(parties))) for _ in range(tries))
    return events.Grouped(min(shuffles, key=still_together))


def move_to_table(context: Context, command: commands.MoveToTable) -> list[Event]:
    state = context.state
    lobby.check_between_matches(state)
    _check_split(state)
    groups = seating.next_groups(state)
    if command.table > len(groups.tables):
        raise Errors.unknown_table(last=len(groups.tables))
    *tables, left_out = places = [*map(list, groups.tables), [], [*groups.left_out]]
    target = tables[command.table]
    source = next((place for place in places if command.player in place), None)
    if source is None or (command.swap is not None and command.swap not in target):
        raise Errors.not_at_a_table(name=context.player(command.player if source is None else str(command.swap)).name)
    for player, old, new in ((command.swap, target, source), (command.player, source, target)):
        party = [each for each in old if player and state.players[each].device == state.players[player].device]
        old[:] = [each for each in old if each not in party]
        new += party
    most = seating.table_sizes(state).most
    if any(len(table) > most and len({state.players[each].device for each in table}) > 1 for table in places):
        raise Errors.table_full(game=state.game.title, most=most)
    kept = tuple(tuple(table) for table in tables if table)
    return [events.Grouped(replace(groups, tables=kept, left_out=tuple(left_out), rounds=0))]


def show_table(context: Context, command: commands.ShowTable) -> list[Event]:
    check_may_follow(context.state, None, command.table)
    return [events.PutOnTv(command.table)]


def check_may_follow(state: RoomState, device: str | None, table: int | None) -> None:
    if table is None:
        return
    if state.round is None:
        raise Errors.no_round()
    if table >= len(state.plays):
        raise Errors.unknown_table(last=len(state.plays) - 1)
    own = state.table_of.get(device or "")
    if own != table and state.deal_hidden:
        raise Errors.deal_hidden()
    if own is not None and own != table and not state.plays[own].over:
        raise Errors.still_playing()


def _check_split(state: RoomState) -> None:
    if state.overflow != "tables":
        raise Errors.not_split()
