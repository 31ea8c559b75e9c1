"""Who sits where in the next round."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Literal, NamedTuple

from robotnight.kernel.room_policy import RoomPolicy
from robotnight.server.protocol.frames import Blocker
from robotnight.server.room.decide import splitting
from robotnight.server.room.decide.splitting import Party, Sizes, Table
from robotnight.server.room.model.events import Groups, Seat
from robotnight.server.room.model.state import STAND_IN_BOT, Player, RoomState

BOT_NAMES = ("Bolt", "Gizmo", "Sprocket", "Widget", "Pixel", "Cog", "Dynamo", "Rivet", "Servo", "Ratchet")


class Plan(NamedTuple):
    """The next round of a room that is split."""

    groups: Groups
    tables: list[tuple[Seat, ...]]
    contest: bool


def seat_counts(state: RoomState) -> range:
    return state.game.seats(state.chosen_options)


def next_policy(state: RoomState) -> RoomPolicy:
    return state.game.room_policy(state.chosen_options)


def wanting_seats(state: RoomState) -> list[Player]:
    shared = state.game.turn_based
    return [each for each in state.players.values() if not each.watching and (shared or each.device in (None, each.id))]


def next_seats(state: RoomState, wanting: Sequence[Player] | None = None) -> tuple[Seat, ...]:
    """Bots give way to people. People left over join a team, or wait and have first claim on the next match."""
    most = max(state.config.deal_seats or seat_counts(state))
    wanting = wanting_seats(state) if wanting is None else wanting
    in_turns = state.overflow != "teams" or not state.game.turn_based
    # Rotation gives everyone a turn too.
    by_rest = len(wanting) > most and in_turns and not next_policy(state).rotation
    by_claim = sorted(wanting, key=lambda p: (p.bot is not None, (p.last_match, p.played) if by_rest else ()))
    seated = {player.id for player in by_claim[:most]}
    teams = [[player] for player in wanting if player.id in seated]
    if not in_turns:
        for index, player in enumerate(player for player in by_claim[most:] if not player.bot):
            teams[index % most].append(player)
    return tuple(Seat(name_for(team), tuple(p.id for p in team)) for team in teams)


def is_crowded(state: RoomState) -> bool:
    """Says whether more people want a seat than the game seats well: more than it can, or enough for two tables."""
    people, best = sum(not each.bot for each in wanting_seats(state)), next_policy(state).tables.best_size
    return people > seat_counts(state)[-1] or (best is not None and people >= 2 * best)


def table_sizes(state: RoomState) -> Sizes:
    counts = state.config.deal_seats or seat_counts(state)
    wish = state.table_size or next_policy(state).tables.best_size or counts[-1]
    return Sizes(counts[0], min(max(wish, counts[0]), counts[-1]), counts[-1])


def parties(state: RoomState) -> list[Party]:
    """Gives the people who want a seat, by device, in the order in which they came."""
    by_device: dict[str, Party] = {}
    for player in sorted(wanting_seats(state), key=lambda each: each.arrival):
        if player.device:
            by_device.setdefault(player.device, []).append(player)
    return list(by_device.values())


def next_round(state: RoomState) -> Literal["same", "swap", "mix"]:
    groups, wish = state.groups, table_sizes(state).wish
    if not next_policy(state).tables.mixing:
        return "same"
    return "mix" if groups is None or groups.size != wish or groups.rounds >= wish else "swap"


def new_groups(state: RoomState, people: Sequence[Party]) -> Groups:
    sizes, mixing = table_sizes(state), next_policy(state).tables.mixing
    return _groups((splitting.mixed if mixing else splitting.evenly)(people, sizes), sizes, mixing, rounds=0)


def next_groups(state: RoomState) -> Groups:
    """Keeps the tables that people have, as far as they are still here and the game allows."""
    last, sizes, people, mixing = state.groups, table_sizes(state), parties(state), next_policy(state).tables.mixing
    if last is None or last.size != sizes.wish or next_round(state) == "mix":
        return new_groups(state, people)
    was_at = {player: number for number, table in enumerate(last.tables) for player in table}
    tables: list[Table] = [[] for _ in last.tables]
    loose: list[Party] = []
    for party in people:
        table = next((tables[was_at[each.id]] for each in party if each.id in was_at), None)
        (table if table is not None and sizes.of([*table, party]) <= sizes.most else loose).append(party)
    if not (tables := [table for table in tables if table]):
        return new_groups(state, people)
    if not mixing or sizes.most > 2:
        return _groups(splitting.with_latecomers(tables, loose, sizes), sizes, mixing, last.rounds)
    loose += [table[0] for table in tables if sizes.of(table) == 1]
    tables = [table for table in tables if sizes.of(table) > 1]
    if tables and len(loose) == 1 and (last.rounds or loose[0][0].id not in last.left_out):
        # Nobody watches twice running, so one pair is broken up. It is that of whoever watched longest ago.
        tables.remove(broken := min(reversed(tables), key=lambda table: min(party[0].left_out for party in table)))
        loose += broken
    return _groups(tables + splitting.mixed(loose, sizes), sizes, mixing, last.rounds)


def plan(state: RoomState) -> Plan:
    """The room's own bots make tables up to the wish. More come to any that is short, or smaller than its rivals."""
    groups, wanting, sizes = next_groups(state), wanting_seats(state), table_sizes(state)
    members = [[*table] for table in groups.tables or [()]]
    for bot in (each for each in wanting if each.bot):
        if len(emptiest := min(members, key=len)) < (sizes.wish if members[1:] else sizes.most):
            emptiest.append(bot.id)
    tables = [next_seats(state, [each for each in wanting if each.id in table]) for table in members]
    same_deal = state.same_deal or state.config.deal is not None
    contest = same_deal and len(tables) > 1 and next_policy(state).tables.score is not None
    rivals = max(map(len, tables)) if contest else 0
    return Plan(groups, [filled(state, seats, rivals) if seats else () for seats in tables], contest)


def filled(state: RoomState, seats: tuple[Seat, ...], at_least: int) -> tuple[Seat, ...]:
    """Adds bots, up to a number of seats that can be played."""
    tables = next_policy(state).tables
    if not tables.bots_fill:
        return seats
    size = min(each for each in state.config.deal_seats or seat_counts(state) if each >= max(len(seats), at_least))
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in BOT_NAMES)
    free = (name for name in names if all(name != each.name for each in state.players.values()))
    return (*seats, *(Seat(next(free), (), bot=tables.filler or STAND_IN_BOT) for _ in range(size - len(seats))))


def made_up(state: RoomState, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Adds the bots that a game brings to a room that isn't split. Someone who is alone moves up among them."""
    policy, counts = next_policy(state), state.config.deal_seats or seat_counts(state)
    if not policy.tables.always_filled or not 0 < len(seats) < counts[0]:
        return seats
    table = filled(state, seats, 0)
    turn = state.match_number % len(table) if policy.rotation and len(seats) == 1 and not state.config.deal else 0
    return table[turn:] + table[:turn]


def fewest_to_start(state: RoomState) -> int:
    return 1 if next_policy(state).tables.always_filled else seat_counts(state)[0]


def name_for(team: Collection[Player]) -> str:
    return " & ".join(player.name for player in team)


def blocker(state: RoomState, seats: int) -> Blocker | None:
    if state.config.deal_seats and seats not in state.config.deal_seats:
        return Blocker("deal_seats", state.config.deal_seats[0])
    fewest = fewest_to_start(state)
    return Blocker("too_few", fewest) if seats < fewest else None


def _groups(tables: list[Table], sizes: Sizes, mixing: bool, rounds: int) -> Groups:
    ids = [tuple(player.id for party in table for player in party) for table in tables]
    odd = [table for table in ids if len(table) == 1][-1:] if mixing and len(ids) > 1 else []
    return Groups(tuple(table for table in ids if table not in odd), sizes.wish, odd[0] if odd else (), rounds)
