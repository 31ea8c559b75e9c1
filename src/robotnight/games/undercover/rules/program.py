"""How a Robot card makes its holder walk in one garden."""

from typing import NamedTuple

from robotnight.games.undercover.rules import formula
from robotnight.games.undercover.rules.cards import RobotCard
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.timing import LONGEST_HESITATION, STEP, TICKS_A_SECOND
from robotnight.games.undercover.rules.turn_rule import CardTurn, turn_on
from robotnight.kernel.grid import Facing, Spot, ahead, turned

MOST_STEPS = 100
SHORT_LOOP = 20
"""A Robot that would end up circling this many tiles, or fewer, is given another start."""


class Stance(NamedTuple):
    """All that a card's next move depends on."""

    spot: Spot
    facing: Facing
    last_steps: int | None = None
    """This is None before the first move."""


class CardMove(NamedTuple):
    facing: Facing
    """This is the facing once the turn that follows the last move has been made."""
    tiles: tuple[Spot, ...]


class Program:
    def __init__(self, card: RobotCard, garden: Garden) -> None:
        self.card, self._garden = card, garden
        numbers = sorted(garden.counts)
        try:
            self.steps: dict[int, int] = {n: max(0, formula.result(card.move, n)) for n in numbers}
            self.turns: dict[int, CardTurn] = {n: turn_on(card.turn, n) for n in numbers}
        except ValueError as error:
            raise ValueError(f"content.cards, {card.id}: {error}") from None
        self.longest = max(1, *self.steps.values())

    def steps_from(self, stance: Stance) -> int:
        return 1 if stance.last_steps == 0 else self.steps[self._garden.numbers[stance.spot]]

    def race_move(self, stance: Stance) -> CardMove:
        spot, facing, _ = stance
        return CardMove(facing, tuple(ahead(spot, facing, step + 1) for step in range(self.steps_from(stance))))

    def stealth_move(self, stance: Stance) -> CardMove:
        return self._walk(stance)[0]

    def pace(self) -> float:
        """Returns roughly how many tiles a second the card covers in a race."""
        moves = [(self.steps[n], tiles) for n, tiles in self._garden.counts.items()]
        rest = self.card.wait * TICKS_A_SECOND + LONGEST_HESITATION / 2
        ticks = sum(tiles * (steps * STEP + rest if steps else 2 * (STEP + rest)) for steps, tiles in moves)
        return TICKS_A_SECOND * sum(tiles * (steps or 1) for steps, tiles in moves) / ticks

    def loop_size(self, stance: Stance, known: dict[Stance, int]) -> int:
        """Returns how many tiles it goes round in the end, from this start. `known` keeps what earlier calls found."""
        walked: dict[Stance, tuple[Spot, ...]] = {}
        while stance not in walked and stance not in known:
            move, facing = self._walk(stance)
            walked[stance] = move.tiles
            stance = Stance(move.tiles[-1] if move.tiles else stance.spot, facing, min(1, len(move.tiles)))
        if stance not in known:
            loop = list(walked.values())[list(walked).index(stance) :]
            known[stance] = len({tile for tiles in loop for tile in tiles})
        known.update(dict.fromkeys(walked, known[stance]))
        return known[stance]

    def _walk(self, stance: Stance) -> tuple[CardMove, Facing]:
        numbers = self._garden.numbers
        spot, facing, last_steps = stance
        if last_steps is not None:
            facing = turned(facing, self.turns[numbers[spot]])
        first_facing, tiles = facing, []
        for _ in range(self.steps_from(stance)):
            while (onto := ahead(spot, facing)) not in numbers:
                facing = turned(facing, "left" if numbers[spot] % 2 else "right")
            tiles.append(spot := onto)
        return CardMove(first_facing, tuple(tiles)), facing
