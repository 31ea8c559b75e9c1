"""What a robot can see, and the die that a player needs to escape its notice."""

from functools import lru_cache

from robotnight.games.sneak_in_the_grass.rules.board import GRASS, WALL, Board
from robotnight.kernel.grid import Facing, Spot, ahead

NEEDED_AT_DISTANCE = (7, 5, 4, 3, 2)
GRASS_BONUS, HIDING_BONUS = 1, 2


@lru_cache(20_000)
def line_of_sight(board: Board, at: Spot, facing: Facing) -> dict[Spot, int]:
    """Returns the lowest die that stays unseen on each tile in view, nearest first, for a player who isn't hiding."""
    needed = {}
    spot, grass_between = at, False
    for distance, plain in enumerate(NEEDED_AT_DISTANCE):
        if (tile := board.tiles.get(spot)) is None:
            break
        covered = tile == GRASS or (grass_between and tile != WALL)
        needed[spot] = plain - GRASS_BONUS * covered
        if tile == WALL:
            break
        grass_between |= tile == GRASS and distance > 0
        spot = ahead(spot, facing)
    return needed


def chance_of_being_seen(needed: int) -> float:
    return min(6, max(0, needed - 1)) / 6
