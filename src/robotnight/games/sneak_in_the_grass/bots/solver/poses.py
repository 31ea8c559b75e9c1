"""A set of poses as the bits of one integer, so that a few shifts move them all."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from robotnight.games.sneak_in_the_grass.rules.board import MOVES_A_TURN, Board
from robotnight.kernel.grid import FACINGS, OFFSETS, Facing, Spot, ahead

Poses: TypeAlias = int


class PoseBits:
    """Each facing has a run of bits, with one for each tile. `pose_bits` keeps one of these for each board."""

    def __init__(self, board: Board) -> None:
        self._width, self._run = len(board.rows[0]), len(board.tiles)
        self._any_facing = sum(1 << self._run * place for place in range(len(FACINGS)))
        self.size = self._run * len(FACINGS)
        self.all = self.on(board.tiles)
        costs = range(1, MOVES_A_TURN + 1)
        self._turns = {cost: self.on(at for at in board.tiles if board.turn_cost(at) == cost) for cost in costs}
        self._steps = {cost: [self._steps_of(board, facing, cost) for facing in FACINGS] for cost in costs}

    def pose(self, at: Spot, facing: Facing) -> Poses:
        return 1 << self._run * FACINGS.index(facing) + self._width * at[1] + at[0]

    def on(self, spots: Iterable[Spot]) -> Poses:
        return self._any_facing * sum(1 << self._width * y + x for x, y in spots)

    def moved(self, poses: Poses, cost: int) -> Poses:
        """Returns where one step or one turn of exactly this cost leads."""
        turning, run = poses & self._turns[cost], self._run
        reached = (turning << run | turning >> run | turning << 3 * run | turning >> 3 * run) & self.all
        for able, shift in self._steps[cost]:
            reached |= (poses & able) << shift if shift > 0 else (poses & able) >> -shift
        return reached

    def _steps_of(self, board: Board, facing: Facing, cost: int) -> tuple[Poses, int]:
        """Returns the poses with this facing whose step costs this much, and how far the step shifts their bits."""
        able = (
            at for at in board.tiles if (to := ahead(at, facing)) in board.tiles and board.step_cost(at, to) == cost
        )
        across, down = OFFSETS[facing]
        return sum(self.pose(at, facing) for at in able), self._width * down + across


@lru_cache(32)
def pose_bits(board: Board) -> PoseBits:
    return PoseBits(board)
