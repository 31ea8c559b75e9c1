"""Reading one's own cover card."""

from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.garden import Garden
from robotnight.kernel.grid import Spot


def strides(view: ArenaView) -> dict[Spot, int]:
    """Returns how many steps the seat's card takes from each tile."""
    assert view.me is not None
    steps = {line.n: line.steps for line in view.board.cards[view.me.card].table}
    garden = Garden(view.board.garden, whole=max(steps) > 9)
    return {spot: steps[n] for spot, n in garden.numbers.items()}
