"""A module's mazes and its key, on paper."""

from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules.maze import EAST, SOUTH, Maze, following, solve, task_for
from robotnight.kernel.chance import seed_bytes
from robotnight.printing.box import Box, Point
from robotnight.printing.pen import Pen, regular_polygon
from robotnight.printing.prose import INK


def key_of(module: str) -> str:
    return task_for(seed_bytes(0), module).key


def maze_of(module: str, card: int) -> Maze:
    """Each Human has a maze of their own, so that none is learned by heart. All are lettered to the module's key."""
    maze = task_for(seed_bytes(card), module).maze
    key = key_of(module)
    order = key[card % len(key)] + following(key, key[card % len(key)], len(key) - 1)
    return replace(maze, letters={new: maze.letters[old] for old, new in zip(solve(maze), order, strict=True)})


def draw_maze(pen: Pen, box: Box, maze: Maze, colour: str) -> None:
    area = box.squares(maze.size, maze.size)
    cells = area.grid(maze.size, maze.size)
    walls: list[tuple[Point, Point]] = [
        ((area.x, area.y), (area.right, area.y)),
        ((area.x, area.y), (area.x, area.bottom)),
    ]
    for cell, digit in zip(cells, maze.cells, strict=True):
        if not int(digit) & EAST:
            walls.append(((cell.right, cell.y), (cell.right, cell.bottom)))
        if not int(digit) & SOUTH:
            walls.append(((cell.x, cell.bottom), (cell.right, cell.bottom)))
    pen.lines(walls, INK, 0.45)
    pen.arrow([cells[cell].centre for cell in maze.arrow], colour, 1.2 if pen.saves_ink else 0.6, 1.7)
    for letter, at in maze.letters.items():
        pen.label(cells[at], letter, 11, "typed", colour)


def draw_key(pen: Pen, box: Box, key: str, colour: str) -> None:
    """Draws the key as a ring, since the order has no first letter."""
    radius = min(box.width, box.height) / 2 - 2
    places = regular_polygon(box.centre, radius, len(key))
    for letter, (x, y), (next_x, next_y) in zip(key, places, [*places[1:], places[0]], strict=True):
        pen.label(Box.around((x, y), 5, 5), letter, 12, "typed")
        shaft = [(x + share * (next_x - x), y + share * (next_y - y)) for share in (0.3, 0.7)]
        pen.arrow(shaft, colour, 0.3, 1)
