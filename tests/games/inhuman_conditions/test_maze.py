from collections import Counter

from robotnight.games.inhuman_conditions.rules.maze import solve
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, interview


def dealt(seed):
    match = interview("human", at="maze", seed=seed, quick_start=True)
    return match.view(SUSPECT).own.maze, match.view(INVESTIGATOR).keys["kitchen"]


def passages(maze):
    ways = {cell: set() for cell in range(maze.size**2)}
    for cell, digit in enumerate(maze.cells):
        assert not (digit in "13" and cell % maze.size == maze.size - 1), "It is open at the east edge."
        for other in [cell + 1] * (digit in "13") + [cell + maze.size] * (digit in "23"):
            ways[cell].add(other)
            ways[other].add(cell)
    return ways


def reachable(ways):
    found, edge = set(), {0}
    while edge:
        found |= edge
        edge = {other for cell in edge for other in ways[cell]} - found
    return found


def without_dead_ends(ways):
    while ends := {cell for cell, others in ways.items() if len(others) < 2}:
        ways = {cell: others - ends for cell, others in ways.items() if cell not in ends}
    return ways


def test_every_maze_has_one_loop_whose_letters_in_the_arrows_direction_are_the_key():
    keys = Counter()
    for seed in range(300):
        maze, key = dealt(seed)
        ways = passages(maze)
        assert reachable(ways) == set(ways)
        assert sum(map(len, ways.values())) // 2 == len(ways)

        loop, walk = without_dead_ends(ways), list(maze.arrow)
        assert walk[1] in loop[walk[0]]
        while walk[-1] != walk[0]:
            (onward,) = loop[walk[-1]] - {walk[-2]}
            walk.append(onward)
        assert 45 <= len(loop) == len(walk) - 1 <= 90

        letter_at = {cell: letter for letter, cell in maze.letters.items()}
        met = "".join(letter_at[cell] for cell in walk[2:-1] if cell in letter_at)
        assert sorted(met) == sorted(key) == list("ABCDEF")
        assert key in met + met
        assert solve(maze) == key
        keys[key] += 1
    assert len(keys) > 90, "Of the 120 orders, too few turn up."
