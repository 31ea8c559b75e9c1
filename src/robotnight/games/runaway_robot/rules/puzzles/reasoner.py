"""Solving a puzzle as a person would: one step at a time, and always by the simplest kind of step that helps."""

from itertools import combinations

from msgspec.structs import replace

from robotnight.games.runaway_robot.rules.puzzles.position import is_single
from robotnight.games.runaway_robot.rules.puzzles.worksheet import Worksheet
from robotnight.games.runaway_robot.rules.reasons import Grouped, LeftOver, Narrowed, Note, Reason, Supposed
from robotnight.games.runaway_robot.rules.tiles import TileSet, numbers_in

_MOST_FORCED = 3
"""A person can follow a supposition through this many tiles in their head."""


def reason_out(sheet: Worksheet) -> None:
    """Writes steps until the Runaway is known, or the clues have no more to tell."""
    possible = None
    while not _left_over(sheet):
        if _name(sheet) or _narrow(sheet) or _group(sheet):
            continue
        possible = possible or sheet.position.possible()
        wrong = [(tile, number) for tile in sheet.open for number in numbers_in(sheet.free(tile) & ~possible[tile])]
        if not wrong:
            return
        _suppose(sheet, wrong)


def reasons_of(sheet: Worksheet) -> list[Reason]:
    """Returns the steps without those that only pencil in numbers which no later step uses."""
    needed = 0
    for reason, needs in sheet.lines:
        if not isinstance(reason, Narrowed | Supposed) or len(reason.notes[0].numbers) == 1:
            needed |= needs
    return [reason for at, (reason, _) in enumerate(sheet.lines) if needed >> at & 1]


def _left_over(sheet: Worksheet) -> bool:
    homeless, needs = sheet.suspects, 0
    for tile in sheet.open:
        homeless &= ~sheet.free(tile)
    if is_single(sheet.suspects):
        sheet.write(LeftOver(uses=[], notes=[]), 0)
    elif homeless:
        for tile in sheet.open:
            needs |= sheet.grounds(tile) if sheet.position.fits()[tile] & homeless else 0
        sheet.write(LeftOver(uses=[*sheet.open], notes=[]), needs)
    return bool(homeless) or is_single(sheet.suspects)


def _name(sheet: Worksheet) -> bool:
    for known_only in (True, False):
        for tile in sheet.open:
            if is_single(sheet.look(tile, known_only)):
                sheet.narrow(tile, known_only)
                return True
    return False


def _narrow(sheet: Worksheet) -> bool:
    fewer = [(left.bit_count(), tile) for tile in sheet.open if (left := sheet.look(tile)) != sheet.free(tile)]
    if fewer:
        sheet.narrow(min(fewer)[1])
    return bool(fewer)


def _group(sheet: Worksheet) -> bool:
    for size in (2, 3):
        for tiles in combinations([tile for tile in sheet.open if sheet.free(tile).bit_count() <= size], size):
            numbers = needs = 0
            for tile in tiles:
                numbers |= sheet.free(tile)
            if numbers.bit_count() == size and _tells_something(sheet, tiles, numbers):
                for tile in tiles:
                    needs |= sheet.grounds(tile)
                notes = [Note(tile, numbers_in(sheet.free(tile))) for tile in tiles]
                sheet.take([*tiles], numbers, sheet.write(Grouped(numbers_in(numbers), uses=[], notes=notes), needs))
                return True
    return False


def _tells_something(sheet: Worksheet, tiles: tuple[int, ...], numbers: TileSet) -> bool:
    return bool(numbers & sheet.suspects) or any(numbers & sheet.free(it) for it in sheet.open if it not in tiles)


def _suppose(sheet: Worksheet, wrong: list[tuple[int, int]]) -> None:
    """Rules out one of the wrong numbers, preferring a short refutation on a tile that has few."""
    tried = [_refutation(sheet, tile, number) for tile, number in wrong]
    reason, needs = min(tried, key=lambda it: (it[0].stuck is None, len(it[0].forced) + len(it[0].notes[0].numbers)))
    left = sheet.free(reason.tile) & ~(1 << reason.number)
    sheet.pencil(reason.tile, left, sheet.write(reason, needs | sheet.grounds(reason.tile)))


def _refutation(sheet: Worksheet, tile: int, number: int) -> tuple[Supposed, int]:
    left = [Note(tile, numbers_in(sheet.free(tile) & ~(1 << number)))]
    supposed, trial, start = Supposed(tile, number, [], None, uses=[], notes=left), sheet.copy(), len(sheet.lines)
    trial.pencil(tile, 1 << number, 0)
    while not (empty := [each for each in trial.open if not trial.look(each)]):
        if not _name(trial):
            return supposed, 0
    trial.narrow(stuck := min(empty, key=trial.free))
    needs = trial.lines.pop().needs
    forced = [line.notes[0] for at, (line, _) in enumerate(trial.lines) if at >= start and needs >> at & 1]
    if len(forced) > _MOST_FORCED:
        return supposed, 0
    uses = sorted({stuck, *(note.tile for note in forced)})
    return replace(supposed, forced=forced, stuck=stuck, uses=uses), needs & (1 << start) - 1
