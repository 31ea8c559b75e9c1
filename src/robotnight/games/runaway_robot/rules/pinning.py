"""Which face-down robots the public facts pin to one number.

This is asked after every placement, so it has a quicker form of the counter's walk. A tile can always be passed over,
so all that matters about a position is how early the walk can get there, and how late it can leave and still finish.
The second is the first in a mirror. The Runaway needs no row: whatever the rows take, a tile is left for it.

Every position is worked on at once. One integer holds a set of tiles for each, in lanes of three bytes, and above
those their mirror image.
"""

from functools import cache
from typing import NamedTuple

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.state import Spot, State
from robotnight.games.runaway_robot.rules.tiles import EVERY_TILE, NUMBERS

_LANE = 24
_MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class _Lanes(NamedTuple):
    half: int
    """This is how many bits there are below the mirror image."""
    slots: int
    starts: int
    """This is where both walks begin, as if on a tile 0."""
    top_bits: int
    shifts: list[int]
    """This says, for each row, how far filling one of its slots moves a lane."""
    open_at: list[list[int]]
    """This has, by row and slot, a 1 in each lane where it is the row's next free slot."""
    other_than: list[list[list[int]]]
    """This has, by row, slot and number, every other tile, in those lanes."""


def pinned(state: State, face_down: tuple[Spot, ...]) -> tuple[Spot, ...]:
    rows, unseen = state.rows, EVERY_TILE ^ state.shown
    half, slots, starts, top_bits, shifts, open_at, other_than = _lanes(tuple(map(len, rows)))
    steps = []
    for seat, row in enumerate(rows):
        allowed, lanes, shift = 0, open_at[seat], shifts[seat]
        for slot, robot in enumerate(row):
            allowed |= lanes[slot] * (1 << robot.number if robot.face_up else robot.fits & unseen)
        steps.append((allowed | _mirrored(allowed << shift, half) << half, shift))

    ahead = (top_bits - starts) ^ starts
    for _ in range(slots - 1):
        arrivals = starts
        for allowed, shift in steps:
            arrivals |= (ahead & allowed) << shift
        ahead = (top_bits - arrivals) ^ arrivals  # In each lane, the tiles after the earliest arrival.
    in_time = _mirrored(ahead >> half, half)

    possible, found = [], []
    for allowed, shift in steps:
        possible.append(allowed & ahead & in_time >> shift)
    for seat, slot in face_down:
        # A robot's own number always fits, so whether any other does is a public fact.
        if not possible[seat] & other_than[seat][slot][rows[seat][slot].number]:
            found.append((seat, slot))
    return tuple(found)


def _mirrored(lanes: int, bits: int) -> int:
    return int.from_bytes(lanes.to_bytes(bits // 8, "little").translate(_MIRRORED_BYTES), "big")


@cache
def _lanes(sizes: tuple[int, ...]) -> _Lanes:
    positions, slots = counter.slots_of(sizes)
    open_at: list[list[int]] = [[] for _ in sizes]
    for slot in slots:
        open_at[slot.row].append(sum(1 << at * _LANE for at in range(positions) if slot.open_at >> at & 1))
    return _Lanes(
        half=positions * _LANE,
        slots=len(slots),
        starts=1 | 1 << positions * _LANE,
        top_bits=sum(1 << (at + 1) * _LANE - 1 for at in range(2 * positions)),
        shifts=[slot.stride * _LANE for slot in slots if slot.column == 0],
        open_at=open_at,
        other_than=[
            [[ones * (EVERY_TILE & ~(1 << n)) for n in range(NUMBERS.stop)] for ones in row] for row in open_at
        ],
    )
