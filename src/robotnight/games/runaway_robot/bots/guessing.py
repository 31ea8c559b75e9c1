"""The guess that most often wins for the table. Being right oneself is only a part of that."""

from fractions import Fraction
from functools import cache
from math import prod

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.knowledge import RUNAWAY, Knowledge, knowledge
from robotnight.games.runaway_robot.rules.tiles import NUMBERS
from robotnight.games.runaway_robot.rules.view import View, known_from
from robotnight.kernel.chance import Chance

_MOST_LAYOUTS = 120


def winning_guess(view: View, chance: Chance) -> int:
    known = known_from(view)
    likeliest = _likeliest(known)
    if view.needed < len(view.rows):
        # Seats that share a doubt would all be wrong together, if they all settled it the same way.
        return chance.choice(likeliest)
    forks = counter.Forks(known.rows)
    if forks.total > _MOST_LAYOUTS:
        return likeliest[0]

    @cache
    def likeliest_for(seat: int, numbers: tuple[int, ...]) -> list[int]:
        rows = [[(slot.number if slot.face_up else None, slot.clues) for slot in row] for row in view.rows]
        rows[seat] = [(number, slot.clues) for number, slot in zip(numbers, view.rows[seat], strict=True)]
        return _likeliest(knowledge(rows, view.laid_out))

    # Everyone must be right, so a layout is worth the chance that the others would be, picking among equals at random.
    wins = dict.fromkeys(NUMBERS, Fraction(0))
    for pick in range(forks.total):
        *rows, (runaway,) = forks.layout(pick)
        guesses = [likeliest_for(seat, tuple(row)) for seat, row in enumerate(rows) if seat != view.seat]
        wins[runaway] += prod(Fraction(runaway in numbers, len(numbers)) for numbers in guesses)
    return max([*likeliest, *NUMBERS], key=wins.__getitem__)


def _likeliest(known: Knowledge) -> list[int]:
    layouts = counter.count(known.rows).counts[RUNAWAY][0]
    most = max(layouts)
    return [number for number in NUMBERS if layouts[number] == most]
