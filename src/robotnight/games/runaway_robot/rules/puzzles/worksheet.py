"""What someone who is solving a puzzle knows so far, and which steps told them."""

from copy import copy
from typing import NamedTuple

from robotnight.games.runaway_robot.rules.puzzles.position import Position, is_single, over, spans, under
from robotnight.games.runaway_robot.rules.reasons import Bound, Narrowed, Note, Reason
from robotnight.games.runaway_robot.rules.state import Asked
from robotnight.games.runaway_robot.rules.tiles import TileSet, numbers_in


class Line(NamedTuple):
    reason: Reason
    needs: int
    """These are the lines that it rests on, and itself, as bits."""


class Worksheet:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.tiles = range(len(position.clues))
        self.pencilled = position.fits()
        self.suspects = position.missing
        self.open = list(self.tiles)
        """These tiles have not been named yet."""
        self.lines: list[Line] = []
        self._firsts = {start for start, _ in spans(position.sizes)} | {len(self.tiles)}
        self._blocked = [0 for _ in self.tiles]
        self._why = [0 for _ in self.tiles]
        self._read = [0 for _ in self.tiles]
        self._takers: dict[int, tuple[list[int], int]] = {}
        """This gives, by number, the tiles that have taken it, and the lines that showed so."""

    def copy(self) -> "Worksheet":
        twin = copy(self)
        vars(twin).update({name: it.copy() for name, it in vars(self).items() if isinstance(it, list | dict)})
        return twin

    def free(self, tile: int) -> TileSet:
        """Returns what is pencilled on a tile, less the numbers that other tiles have taken."""
        return self.pencilled[tile] & ~self._blocked[tile]

    def look(self, tile: int, known_only: bool = False) -> TileSet:
        """Returns what a tile can be beside its neighbours, or beside just those that have been named."""
        numbers = self.free(tile)
        if tile not in self._firsts and not (known_only and tile - 1 in self.open):
            numbers &= over(self.free(tile - 1))
        if tile + 1 not in self._firsts and not (known_only and tile + 1 in self.open):
            numbers &= under(self.free(tile + 1))
        return numbers

    def narrow(self, tile: int, known_only: bool = False) -> None:
        """Writes down what `look` finds, with no more reasons than it takes."""
        left = self.look(tile, known_only)
        self._rub_out_if_idle(tile, left, known_only)
        fits, free = self.pencilled[tile], self.free(tile)
        unexplained, uses, needs = fits & ~left, [], self._why[tile]
        bounds: list[Bound | None] = []
        for other, edge, beyond in ((tile - 1, tile, over), (tile + 1, tile + 1, under)):
            usable = edge not in self._firsts and not (known_only and other in self.open)
            if not usable or not free & unexplained & ~(allowed := beyond(self.free(other))):
                bounds.append(None)
                continue
            number = numbers_in(self.free(other))[0 if other < tile else -1]
            bounds.append(Bound(other, number, is_single(self.free(other))))
            unexplained &= allowed
            uses.append(other)
            needs |= self.grounds(other)
        for number in (taken := numbers_in(unexplained)):
            uses += self._takers[number][0]
            needs |= self._takers[number][1]
        notes, clues = [Note(tile, numbers_in(left))], [*self.position.clues[tile][self._read[tile] :]]
        self._read[tile] += len(clues)
        reason = Narrowed(tile, clues, numbers_in(fits), taken, *bounds, uses=sorted({*uses}), notes=notes)
        self.pencil(tile, left, self.write(reason, needs))

    def grounds(self, tile: int) -> int:
        """Returns the lines that `free` rests on."""
        needs = self._why[tile]
        for number in numbers_in(self.pencilled[tile] & self._blocked[tile]):
            needs |= self._takers[number][1]
        return needs

    def write(self, reason: Reason, needs: int) -> int:
        needs |= 1 << len(self.lines)
        self.lines.append(Line(reason, needs))
        return needs

    def pencil(self, tile: int, numbers: TileSet, why: int) -> None:
        self.pencilled[tile], self._why[tile] = numbers, why
        if is_single(numbers):
            self.open.remove(tile)
            self.take([tile], numbers, why)

    def take(self, tiles: list[int], numbers: TileSet, why: int) -> None:
        self.suspects &= ~numbers
        self._takers |= dict.fromkeys(numbers_in(numbers), (tiles, why))
        for other in self.tiles:
            if other not in tiles:
                self._blocked[other] |= numbers

    def hear(self, tile: int, clue: Asked) -> None:
        self.position = self.position.answered(tile, clue)
        self.pencilled[tile] &= self.position.fits()[tile]
        if tile in self.open:
            self.narrow(tile)

    def _rub_out_if_idle(self, tile: int, left: TileSet, known_only: bool) -> None:
        """Goes back to a tile's clues if no step has used its last note, and the next step can do without it too."""
        last = self._why[tile].bit_length() - 1
        if last < 0 or any(needs >> last & 1 for _, needs in self.lines[last + 1 :]):
            return
        noted, self.pencilled[tile] = self.pencilled[tile], self.position.fits()[tile]
        if self.look(tile, known_only) == left:
            self._why[tile] = self._read[tile] = 0
        else:
            self.pencilled[tile] = noted
