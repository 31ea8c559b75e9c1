"""From what someone can see, to the rows that the counter takes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from robotnight.games.runaway_robot.rules.state import State
from robotnight.games.runaway_robot.rules.tiles import EVERY_TILE, TileSet, tile_set

RUNAWAY = -1
"""This is the Runaway is the counter's last row."""


class _Clue(Protocol):
    @property
    def helper(self) -> int: ...
    @property
    def allows(self) -> Sequence[int]: ...


Sighting = tuple[int | None, Sequence[_Clue]]
"""This is a Personal Robot's number if it can be seen, and the Helpers in front of it."""


class Knowledge(NamedTuple):
    seen: TileSet
    rows: list[list[TileSet]]


def knowledge(rows: Sequence[Sequence[Sighting]], other_tiles: Iterable[int]) -> Knowledge:
    seen = tile_set(other_tiles)
    for row in rows:
        for number, clues in row:
            seen |= tile_set(clue.helper for clue in clues) | (1 << number if number else 0)
    unseen = EVERY_TILE & ~seen
    allowed = [[1 << number if number else _narrowed(unseen, clues) for number, clues in row] for row in rows]
    return Knowledge(seen, [*allowed, [unseen]])


def known_to(state: State, seat: int | None) -> Knowledge:
    """Returns what a seat can see, or for None what everyone can."""
    seen = seen_by(state, seat)
    unseen = EVERY_TILE & ~seen
    rows = [
        [1 << robot.number if robot.face_up or owner == seat else robot.fits & unseen for robot in row]
        for owner, row in enumerate(state.rows)
    ]
    return Knowledge(seen, [*rows, [unseen]])


def seen_by(state: State, seat: int | None) -> TileSet:
    return state.shown if seat is None else state.shown | tile_set(state.deal.rows[seat] + state.hands[seat])


def _narrowed(tiles: TileSet, clues: Sequence[_Clue]) -> TileSet:
    for clue in clues:
        tiles &= tile_set(clue.allows)
    return tiles
