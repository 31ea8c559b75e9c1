"""The options, the charts of who gets how many tiles, and dealing."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from robotnight.games.runaway_robot.rules.tiles import NUMBERS, Number
from robotnight.kernel.chance import Chance

Mode = Literal["simple", "standard", "expert", "casual"]
Counts = tuple[int, ...]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = "standard"
    hints: bool = False


class Deal(Struct, frozen=True, forbid_unknown_fields=True):
    runaway: Number
    rows: tuple[tuple[Number, ...], ...]
    hands: tuple[tuple[Number, ...], ...]


# By the number of players: each seat's Personal Robots, then each seat's Helpers.
_SIMPLE: dict[int, tuple[Counts, Counts]] = {
    2: ((5, 4), (5, 5)),
    3: ((3, 3, 3), (4, 3, 3)),
    4: ((3, 2, 2, 2), (3, 3, 2, 2)),
    5: ((2, 2, 2, 2, 1), (2, 2, 2, 2, 2)),
}
_STANDARD: dict[int, tuple[Counts, Counts]] = {
    2: ((5, 5), (5, 4)),
    3: ((4, 3, 3), (3, 3, 3)),
    4: ((3, 3, 2, 2), (3, 2, 2, 2)),
    5: ((2, 2, 2, 2, 2), (2, 2, 2, 2, 1)),
}
CHARTS: dict[Mode, dict[int, tuple[Counts, Counts]]] = {
    "simple": _SIMPLE,
    "standard": _STANDARD,
    "expert": _STANDARD | {2: ((6, 6), (4, 3))},
    "casual": _SIMPLE,
}


def right_guesses_needed(mode: Mode, players: int) -> int:
    return players if mode == "expert" else 2


def shuffle_and_deal(mode: Mode, players: int, chance: Chance) -> Deal:
    deck = chance.shuffled(NUMBERS)
    row_sizes, hand_sizes = CHARTS[mode][players]
    runaway = deck.pop()
    rows = tuple([draw(deck, size) for size in row_sizes])
    return Deal(runaway, rows, tuple([draw(deck, size) for size in hand_sizes]))


def draw(deck: list[int], count: int) -> tuple[int, ...]:
    rest = len(deck) - count
    drawn = sorted(deck[rest:])
    del deck[rest:]
    return tuple(drawn)


def checked(deal: Deal, mode: Mode, players: int) -> Deal:
    """Returns the deal with its hands in order, or raises ValueError unless a shuffle could have given it."""
    for field, groups, sizes in zip(("rows", "hands"), (deal.rows, deal.hands), CHARTS[mode][players], strict=True):
        if tuple(map(len, groups)) != sizes:
            wanted = "-".join(map(str, sizes))
            raise ValueError(f"deal.{field}: a {mode} game for {players} players has {field} of {wanted} tiles.")
    for seat, row in enumerate(deal.rows):
        if list(row) != sorted(row):
            raise ValueError(f"deal.rows[{seat}]: a row goes from its smallest number to its largest.")
    dealt = Counter([deal.runaway, *(number for group in deal.rows + deal.hands for number in group)])
    number, times = dealt.most_common(1)[0]
    if times > 1:
        raise ValueError(f"deal: tile {number} is in runaway, rows and hands {times} times. Each tile is dealt once.")
    return Deal(deal.runaway, deal.rows, tuple(tuple(sorted(hand)) for hand in deal.hands))
