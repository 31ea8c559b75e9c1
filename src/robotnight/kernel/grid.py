"""Places and directions on square tiles. A spot is `(x, y)` from the top left, and north is up."""

from collections import deque
from collections.abc import Container, Iterable, Sequence
from typing import Literal, TypeAlias

Spot: TypeAlias = tuple[int, int]
Facing = Literal["north", "east", "south", "west"]
Turn = Literal["straight", "right", "back", "left"]

FACINGS: tuple[Facing, ...] = ("north", "east", "south", "west")
TURNS: tuple[Turn, ...] = ("straight", "right", "back", "left")
OFFSETS: dict[Facing, Spot] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
ARROWS: dict[Facing, str] = {"north": "^", "east": ">", "south": "v", "west": "<"}

_FACING_OF = {offset: facing for facing, offset in OFFSETS.items()}
_TURNED = {
    (facing, turn): FACINGS[(place + quarters) % 4]
    for place, facing in enumerate(FACINGS)
    for quarters, turn in enumerate(TURNS)
}


def ahead(spot: Spot, facing: Facing, steps: int = 1) -> Spot:
    across, down = OFFSETS[facing]
    return spot[0] + across * steps, spot[1] + down * steps


def towards(spot: Spot, neighbour: Spot) -> Facing:
    return _FACING_OF[neighbour[0] - spot[0], neighbour[1] - spot[1]]


def turned(facing: Facing, turn: Turn) -> Facing:
    return _TURNED[facing, turn]


def turn_between(before: Facing, after: Facing) -> Turn:
    return TURNS[(FACINGS.index(after) - FACINGS.index(before)) % 4]


def degrees(facing: Facing) -> int:
    """Returns the angle clockwise from north."""
    return 90 * FACINGS.index(facing)


def steps_between(one: Sequence[int], other: Sequence[int]) -> int:
    """Counts the steps along rows and columns."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def ways_to(goals: Iterable[Spot], passable: Container[Spot], until: Spot | None = None) -> dict[Spot, Spot]:
    """Maps each spot joined to a goal to its next step on a shortest way there. It stops once it has `until`."""
    ways = {goal: goal for goal in goals}
    waiting = deque(ways)
    while waiting and until not in ways:
        x, y = spot = waiting.popleft()
        for across, down in OFFSETS.values():
            if (neighbour := (x + across, y + down)) in passable and neighbour not in ways:
                ways[neighbour] = spot
                waiting.append(neighbour)
    return ways
