"""Decoys: wrong numbers that a hard puzzle's clues must leave on its tiles.

Random clues hardly ever call for more than plain steps. So the Runaway is first allowed on some tile, and then whatever
else must be allowed so that no plain step can rule it out.
"""

from robotnight.games.runaway_robot.rules.puzzles.draft import Draft
from robotnight.games.runaway_robot.rules.puzzles.position import is_single
from robotnight.games.runaway_robot.rules.tiles import TileSet

_NEAREST = 2
_MOST_DECOYS = 6


def with_decoys(draft: Draft, first: list[tuple[int, int]], closing: bool) -> list[TileSet] | None:
    """Returns each tile's number and decoys, starting from some tiles and numbers, or None if it takes too many.

    With `closing` it takes as few as it can, which tends to leave a real doubt about the Runaway.
    """
    allowed, waiting, most = [1 << number for number in draft.numbers], [*first], _MOST_DECOYS
    while waiting:
        tile, number = waiting.pop()
        if allowed[tile] >> number & 1:
            continue
        if (most := most - 1) < 0:
            return None
        allowed[tile] |= 1 << number
        for other, choices in _objections(draft, allowed, tile, number):
            if not choices:
                return None
            # A number whose own tile has a decoy already needs no further one.
            free = [it for it in choices if closing and not is_single(allowed[draft.numbers.index(it)])]
            waiting.append((other, draft.chance.choice(free or choices)))
    return allowed


def _nearby(draft: Draft, tile: int) -> list[int]:
    """Returns the numbers that a tile could have with its neighbours as they are."""
    own = draft.numbers[tile]
    low = draft.numbers[tile - 1] if tile in draft.followers else 0
    high = draft.numbers[tile + 1] if tile + 1 in draft.followers else max(draft.numbers) + 1
    return [number for number in draft.numbers if low < number < high and number != own]


def _objections(draft: Draft, allowed: list[TileSet], tile: int, number: int) -> list[tuple[int, list[int]]]:
    """Returns each tile that would rule the decoy out, with the decoys of its own that would stop it."""
    found = []
    if tile in draft.followers and not allowed[tile - 1] & (1 << number) - 1:
        found.append((tile - 1, sorted(it for it in draft.numbers if it < number)[-_NEAREST:]))
    if tile + 1 in draft.followers and not allowed[tile + 1] >> number + 1:
        found.append((tile + 1, sorted(it for it in draft.numbers if it > number)[:_NEAREST]))
    if number != draft.runaway and is_single(allowed[holder := draft.numbers.index(number)]):
        found += [] if holder in (other for other, _ in found) else [(holder, _nearby(draft, holder))]
    return found
