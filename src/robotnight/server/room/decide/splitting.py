"""Splitting people into tables. Those who share a device are one party, and are never parted."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from robotnight.server.room.model.state import Player

Party = list[Player]
Table = list[Party]

_LEFT_OUT_LATELY = 10_000
"""Whoever watched longest ago watches next, however many people that makes meet again."""


class Sizes(NamedTuple):
    fewest: int
    wish: int
    most: int

    def of(self, table: Table) -> int:
        """A party that is too large for a table takes turns at one."""
        return sum(min(len(party), self.most) for party in table)

    def count_for(self, people: int) -> int:
        """Gives the number of tables whose mean size is nearest to the wish, and large enough to need no bot."""
        fewer = max(people // self.wish, -(-people // self.most), 1)
        if people < (fewer + 1) * self.fewest:
            return fewer
        return min((fewer + 1, fewer), key=lambda count: abs(people / count - self.wish))


def evenly(parties: Sequence[Party], sizes: Sizes) -> list[Table]:
    """The largest parties sit first, each at the emptiest table. If they don't fit, or not evenly, a table is added."""

    def at(count: int) -> list[Table]:
        tables: list[Table] = [[] for _ in range(count)]
        seated = [0] * count
        for party in sorted(parties, key=len, reverse=True):
            tables[emptiest := seated.index(min(seated))].append(party)
            seated[emptiest] += sizes.of([party])
        return tables

    def distance(tables: list[Table]) -> int:
        return sum((sizes.of(table) - sizes.wish) ** 2 for table in tables)

    count = min(sizes.count_for(sizes.of([*parties])), len(parties))
    while any(sizes.of(table) > sizes.most for table in at(count)):
        count += 1
    return min(at(count), at(count + 1), key=distance) if any(party[1:] for party in parties[count:]) else at(count)


def with_latecomers(tables: list[Table], latecomers: Sequence[Party], sizes: Sizes) -> list[Table]:
    """Each joins the emptiest table. A new table is opened when one is due, and takes people from the fullest."""
    for party in latecomers:
        emptiest, people = min(tables, key=sizes.of), sum(map(sizes.of, tables)) + len(party)
        size = sizes.of([*emptiest, party])
        if size <= sizes.wish or (size <= sizes.most and sizes.count_for(people) <= len(tables)):
            emptiest.append(party)
            continue
        tables.append(new := [party])
        while sizes.of(fullest := max(tables, key=sizes.of)) > sizes.of([*new, fullest[-1]]):
            new.append(fullest.pop())
    return tables


def mixed(parties: Sequence[Party], sizes: Sizes) -> list[Table]:
    """Gives tables at which as few people as possible meet again. One of a single person stands for watching."""
    if sizes.wish == 2:
        alone = [party for party in parties if len(party) == 1]
        tables = [[party] for party in parties if len(party) > 1] + min(_round_robin(alone), key=_cost)
    else:
        tables = evenly(parties, sizes)
    for first in tables:
        for second in tables:
            if first is not second and _cost([first]):
                _swap_if_better(first, second)
    return tables


def _round_robin(parties: list[Party]) -> Iterator[list[Table]]:
    """Yields the rounds of the circle method, which pairs everyone with everyone once. The first pairs neighbours."""
    padded = [*parties, []] if len(parties) % 2 else parties
    circle = padded[::2] + padded[1::2][::-1]
    for _ in range(max(len(circle) - 1, 1)):
        yield [[party for party in (circle[n], circle[-1 - n]) if party] for n in range(len(circle) // 2)]
        circle = circle[:1] + circle[2:] + circle[1:2]


def _swap_if_better(first: Table, second: Table) -> None:
    for here in range(len(first)):
        for there in range(len(second)):
            if len(first[here]) == len(second[there]):
                before = _cost([first, second])
                first[here], second[there] = second[there], first[here]
                if _cost([first, second]) >= before:
                    first[here], second[there] = second[there], first[here]


def _cost(tables: list[Table]) -> int:
    cost = 0
    for table in tables:
        if len(table) == len(table[0]) == 1:
            cost += _LEFT_OUT_LATELY * table[0][0].left_out
        for one, other in combinations(table, 2):
            cost += one[0].met.get(other[0].id, 0)
    return cost
