"""The options, the charts of who gets how many tiles, and dealing."""

from collections import Counter
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from robotnight.games.runaway_robot.rules.tiles import NUMBERS, Number
from robotnight.kernel.chance import Chance

Mode = Literal["simple", "standard", "expert", "casual"]
Grade = Literal["easy", "medium", "hard", "one-question", "two-questions"]
QUESTIONS: dict[Grade, int] = {"one-question": 1, "two-questions": 2}
"""A puzzle of these grades leaves so many Helpers to place."""
Counts = tuple[int, ...]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = "standard"
    hints: bool = False
    puzzle: Grade | UnsetType | None = UNSET
    """With this, the match is a puzzle for one player. It is unset so that other matches' options don't name it."""


class Deal(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    runaway: Number
    rows: tuple[tuple[Number, ...], ...]
    hands: tuple[tuple[Number, ...], ...]
    clues: tuple[tuple[Number, int, int], ...] = ()
    """These are the Helpers that a puzzle starts with, each with its row and slot."""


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
    if deal.clues:
        raise ValueError("deal.clues: only a puzzle starts with clues.")
    check_tiles(deal)
    return Deal(deal.runaway, deal.rows, tuple(tuple(sorted(hand)) for hand in deal.hands))


def check_tiles(deal: Deal) -> None:
    """Raises ValueError if a row is out of order, or a tile is dealt twice."""
    for seat, row in enumerate(deal.rows):
        if list(row) != sorted(row):
            raise ValueError(f"deal.rows[{seat}]: a row goes from its smallest number to its largest.")
    dealt = Counter([deal.runaway, *(number for group in deal.rows + deal.hands for number in group)])
    dealt.update(helper for helper, _, _ in deal.clues)
    number, times = dealt.most_common(1)[0]
    if times > 1:
        fields = "runaway, rows, hands and clues" if deal.clues else "runaway, rows and hands"
        raise ValueError(f"deal: tile {number} is in {fields} {times} times. Each tile is dealt once.")
