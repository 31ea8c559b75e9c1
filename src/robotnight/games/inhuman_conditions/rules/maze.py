"""The Interference Task: a maze with exactly one loop, which runs one way through six letters."""

from functools import lru_cache

from msgspec import Struct

from robotnight.kernel.chance import Chance

LETTERS = "ABCDEF"
SIZE = 11
LOOP_LENGTHS = range(60, 87)
"""These are counted in cells. A finger follows about three a second."""
EAST, SOUTH = 1, 2


class Maze(Struct, frozen=True):
    """Cells count row by row from the top left."""

    size: int
    cells: str
    """Each cell has a digit: 1 if it is open to the east, plus 2 if to the south."""
    letters: dict[str, int]
    arrow: list[int]
    """These are two neighbouring cells of the loop, in its direction."""


class Task(Struct, frozen=True):
    maze: Maze
    key: str
    """This is the letters in the loop's order, from A."""


@lru_cache(maxsize=256)
def task_for(seed: bytes, module: str) -> Task:
    chance = Chance(seed, "maze", module)
    while True:
        paths = _corridors(chance)
        loops = [loop for wall in _walls(paths) if len(loop := _joined(paths, *wall)) in LOOP_LENGTHS]
        if loops:
            break
    loop = chance.choice(loops)[:: chance.choice((1, -1))]
    cells = [0] * SIZE**2
    for one, other in [(loop[0], loop[-1]), *((path[-2], path[-1]) for path in paths.values() if len(path) > 1)]:
        cells[min(one, other)] |= EAST if abs(one - other) == 1 else SOUTH

    start = chance.below(len(loop))
    loop = loop[start:] + loop[:start]
    stretch = (len(loop) - 2) // len(LETTERS)
    order = "".join(chance.shuffled(LETTERS))
    places = {letter: loop[3 + index * stretch + chance.below(stretch - 2)] for index, letter in enumerate(order)}
    maze = Maze(SIZE, "".join(map(str, cells)), dict(sorted(places.items())), loop[:2])
    return Task(maze, "A" + following(order, "A", len(LETTERS) - 1))


def following(key: str, letter: str, count: int) -> str:
    """Returns the next so many letters after this one."""
    start = key.index(letter)
    return "".join(key[(start + step) % len(key)] for step in range(1, count + 1))


def solve(maze: Maze) -> str:
    """Returns the key, found as a Human would find it: by following the arrow, and backing out of dead ends."""
    home, first = maze.arrow
    trails = [[home, first]]
    while (trail := trails.pop())[-1] != home:
        trails += [[*trail, cell] for cell in _open_from(maze, trail[-1]) if cell != trail[-2]]
    order = "".join(sorted(maze.letters, key=lambda letter: trail.index(maze.letters[letter])))
    return "A" + following(order, "A", len(order) - 1)


def _open_from(maze: Maze, cell: int) -> list[int]:
    ways = [(cell + 1, cell, EAST), (cell + maze.size, cell, SOUTH)]
    ways += [(cell - 1, cell - 1, EAST), (cell - maze.size, cell - maze.size, SOUTH)]
    return [to for to, owner, side in ways if owner >= 0 and int(maze.cells[owner]) & side]


def _neighbours(cell: int) -> list[int]:
    row, column = divmod(cell, SIZE)
    around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return [r * SIZE + c for r, c in around if 0 <= r < SIZE and 0 <= c < SIZE]


def _corridors(chance: Chance) -> dict[int, tuple[int, ...]]:
    """Returns a maze with no loop, dug depth first: for each cell, the way to it from where the digging began."""
    path: tuple[int, ...] = (chance.below(SIZE**2),)
    paths = {path[0]: path}
    while path:
        if undug := [cell for cell in _neighbours(path[-1]) if cell not in paths]:
            path = (*path, chance.choice(undug))
            paths[path[-1]] = path
        else:
            path = path[:-1]
    return paths


def _walls(paths: dict[int, tuple[int, ...]]) -> list[tuple[int, int]]:
    """Returns each wall as the cell that was dug first, and then the other."""
    return [(near, far) for far in sorted(paths) for near in _neighbours(far) if len(paths[far]) - len(paths[near]) > 1]


def _joined(paths: dict[int, tuple[int, ...]], near: int, far: int) -> list[int]:
    """Returns the loop made by opening a wall. Depth-first digging puts the nearer cell on the way to the further."""
    return list(paths[far][len(paths[near]) - 1 :])
