"""Dealing afresh whatever a seat can't know."""

from msgspec.structs import replace

from robotnight.games.runaway_robot.rules import counter
from robotnight.games.runaway_robot.rules.deal import Deal, draw
from robotnight.games.runaway_robot.rules.knowledge import known_to
from robotnight.games.runaway_robot.rules.state import Blundered, Guessing, Placed, Revealed, State
from robotnight.games.runaway_robot.rules.tiles import EVERY_TILE, NUMBERS, numbers_in, tile_set
from robotnight.kernel.chance import Chance


def redraw(state: State, seat: int | None, chance: Chance) -> State:
    phase = state.phase
    if isinstance(phase, Revealed | Blundered):
        return state
    known = known_to(state, seat)
    *numbers, (runaway,) = layout = counter.sample(known.rows, chance)
    deck = chance.shuffled(numbers_in(EVERY_TILE & ~known.seen & ~tile_set(n for row in layout for n in row)))
    hands = tuple(hand if holder == seat else draw(deck, len(hand)) for holder, hand in enumerate(state.hands))
    rows = tuple(
        tuple(replace(robot, number=number) for robot, number in zip(row, drawn, strict=True))
        for row, drawn in zip(state.rows, numbers, strict=True)
    )
    if isinstance(phase, Guessing):
        guesses = enumerate(phase.guesses)
        phase = Guessing(tuple(n if n is None or by == seat else chance.choice(NUMBERS) for by, n in guesses))
    first_hands = state.deal.hands if state.laid_out else _as_dealt(state, hands)
    deal = Deal(runaway, tuple(map(tuple, numbers)), first_hands)
    return replace(state, deal=deal, rows=rows, hands=hands, phase=phase)


def _as_dealt(state: State, hands: tuple[tuple[int, ...], ...]) -> tuple[tuple[int, ...], ...]:
    placed = [move for move in state.log if isinstance(move, Placed)]
    return tuple(
        tuple(sorted([*hand, *(move.helper for move in placed if move.by == seat)])) for seat, hand in enumerate(hands)
    )
