"""Which questions settle a puzzle whatever their answers, worked out over every layout that the counter finds."""

from robotnight.games.runaway_robot.rules.counter import Forks, Rows
from robotnight.games.runaway_robot.rules.puzzles.position import Faces
from robotnight.games.runaway_robot.rules.reasons import Case
from robotnight.games.runaway_robot.rules.tiles import NUMBERS


class Layouts:
    """A set of layouts is an integer, with a bit for each."""

    def __init__(self, rows: Rows, faces: Faces) -> None:
        self._faces = faces
        self._holding = _holding(rows)
        """This gives, by tile and number, the layouts that have it there. The last tile is the Runaway."""
        self.all = sum(self._holding[-1].values())
        self.in_doubt = [tile for tile, numbers in enumerate(self._holding[:-1]) if len(numbers) > 1]
        self._answers: dict[tuple[int, int], list[int]] = {}
        self._settles: dict[tuple[int, tuple[int, ...]], bool] = {}

    def numbers(self, tile: int, layouts: int) -> list[int]:
        return sorted(number for number, holding in self._holding[tile].items() if holding & layouts)

    def suspects(self, layouts: int) -> list[int]:
        return self.numbers(-1, layouts)

    def answers(self, helper: int, tile: int) -> list[int]:
        """Returns the layouts that give each answer that can come."""
        if (helper, tile) not in self._answers:
            holding = self._holding[tile].items()
            parts = (sum([it for number, it in holding if number in answer]) for answer in self._faces[helper])
            self._answers[helper, tile] = [part for part in parts if part]
        return self._answers[helper, tile]

    def cases(self, helper: int, tile: int) -> list[Case]:
        return sorted((self._case(tile, part) for part in self.answers(helper, tile)), key=lambda case: case.numbers)

    def miss(self, hand: tuple[int, ...], helper: int, tile: int) -> Case | None:
        """Returns an answer after which the rest of the hand may not settle it, or None if the question is right."""
        rest = tuple(other for other in hand if other != helper)
        return next((self._case(tile, it) for it in self.answers(helper, tile) if not self.can_settle(it, rest)), None)

    def questions(self, hand: tuple[int, ...]) -> list[tuple[int, int]]:
        """Returns each Helper and tile whose answer isn't known already."""
        return [(helper, tile) for helper in hand for tile in self.in_doubt if len(self.answers(helper, tile)) > 1]

    def right_questions(self, hand: tuple[int, ...]) -> list[tuple[int, int]]:
        """Returns the questions after whose every answer the rest of the hand is sure to leave one Runaway."""
        return [question for question in self.questions(hand) if self._is_right(self.all, hand, *question)]

    def can_settle(self, layouts: int, hand: tuple[int, ...]) -> bool:
        if (known := self._settles.get((layouts, hand))) is None:
            known = any(not layouts & ~holding for holding in self._holding[-1].values())
            known = known or any(self._is_right(layouts, hand, *question) for question in self.questions(hand))
            self._settles[layouts, hand] = known
        return known

    def _case(self, tile: int, layouts: int) -> Case:
        return Case(self.numbers(tile, layouts), self.suspects(layouts))

    def _is_right(self, layouts: int, hand: tuple[int, ...], helper: int, tile: int) -> bool:
        rest = tuple([other for other in hand if other != helper])
        return all(self.can_settle(layouts & part, rest) for part in self.answers(helper, tile))


def _holding(rows: Rows) -> list[dict[int, int]]:
    """Follows the counter's walk once. Layouts are numbered as in `Forks.layout`, so each branch is a run of bits."""
    forks, holding = Forks(rows), [[dict[int, int]() for _ in row] for row in rows]
    branches = [(0, 0)]
    for number in NUMBERS:
        further = []
        for position, first in branches:
            for slot, after, layouts in forks.at(number, position):
                if slot:
                    here = holding[slot.row][slot.column]
                    here[number] = here.get(number, 0) | (1 << layouts) - 1 << first
                if layouts:
                    further.append((after, first))
                first += layouts
        branches = further
    return [numbers for row in holding for numbers in row]
