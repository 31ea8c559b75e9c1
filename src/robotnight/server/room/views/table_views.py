"""What everyone may know of all the tables: who is at each, and how it is doing. None of it tells of a deal."""

from msgspec.structs import replace

from robotnight.server.protocol.frames import Grouping, TableResult, TableView, Waiting
from robotnight.server.room.decide import seating
from robotnight.server.room.model.events import Seat
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.model.table_names import table_colour, table_name
from robotnight.server.room.views.seat_views import seat_view


def planned_tables(plan: seating.Plan) -> list[TableView]:
    return [_table(number, seats) for number, seats in enumerate(plan.tables)]


def tables_in_play(state: RoomState) -> list[TableView]:
    results, tables = _results(state), []
    for play in state.plays:
        table, result = _table(play.table, play.seats), results.get(play.table)
        stand_ins = [seat.stand_in for seat in play.seats if seat.stand_in and seat.stand_in not in table.players]
        players = [each for each in (*table.players, *stand_ins) if each in state.players]
        phase, paused = "over" if play.over else "playing", play.paused and not play.over
        tables.append(replace(table, players=players, phase=phase, paused=paused, result=result))
    return tables


def with_progress(state: RoomState, table: TableView, play: Play) -> TableView:
    return table if play.over else replace(table, progress=state.policy.tables.progress(play.match.view(None)))


def grouping(state: RoomState, plan: seating.Plan | None) -> Grouping:
    """`plan` is None while a match is in progress."""
    counts, this, sizes = seating.seat_counts(state), state.round, seating.table_sizes(state)
    can_be_contest = seating.next_policy(state).tables.score is not None
    people = [min(len(table), sizes.most) for table in plan.groups.tables] if plan else []
    return Grouping(
        sizes=people,
        left_over=sum(map(len, seating.parties(state))) - sum(people) if plan else 0,
        chosen=state.overflow_chosen,
        table_size=sizes.wish,
        fewest=counts[0],
        most=counts[-1],
        can_be_contest=can_be_contest,
        same_deal=state.same_deal and can_be_contest,
        deal_hidden=state.deal_hidden,
        next_round=seating.next_round(state),
        round=this.number if this else 0,
        on_tv=this.on_tv if this else None,
    )


def waiting(state: RoomState, here: frozenset[str], at: dict[int, int]) -> list[Waiting]:
    tables = []
    for play in state.live:
        waited = (at[play.table] - play.turn_started) // 1000 if state.game.turn_based else 0
        seats = [seat_view(state, seat, here) for seat in play.seats]
        tables.append(Waiting(play.table, seats, play.match.to_act(), waited))
    return sorted(tables, key=lambda each: -each.seconds)


def _table(number: int, seats: tuple[Seat, ...]) -> TableView:
    players, bots = [player for seat in seats for player in seat.players], sum(bool(seat.bot) for seat in seats)
    return TableView(table_name(number), table_colour(number), players, bots, "lobby", False, None, None)


def _results(state: RoomState) -> dict[int, TableResult]:
    contest, score = state.round and state.round.contest, state.policy.tables.score
    results = {}
    for play in () if state.deal_hidden else contest.values() if contest else state.plays:
        if outcome := play.match.outcome:
            winners = [seat_view(state, play.seats[seat], frozenset()).name for seat in outcome.winners]
            figures = score(play.match.view(None)) if score else {}
            results[play.table] = TableResult(winners, outcome.reason, figures, None)
    if not contest:
        return results
    ranks = {table: (not result.winners, *result.score.values()) for table, result in results.items()}
    places = {table: 1 + sum(other < rank for other in ranks.values()) for table, rank in ranks.items()}
    return {table: replace(result, place=places[table]) for table, result in results.items()}
