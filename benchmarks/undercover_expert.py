"""An Assassin who pays for each tap by walking another of the game's cards by hand, and what that gains them."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from benchmarks.undercover import ticks
from robotnight.games.undercover.bots.assassin import Assassin
from robotnight.games.undercover.bots.sharp import SharpBot
from robotnight.games.undercover.bots.watcher import Attention
from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules.actions import Action, Go, Stand, Step, Tap
from robotnight.games.undercover.rules.arena.state import Piece
from robotnight.games.undercover.rules.arena.view import ArenaView, Me
from robotnight.games.undercover.rules.garden import Garden
from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.program import Program, Stance
from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import ahead

_MOVES_AHEAD = 60


def moves_by_hand(program: Program, stance: Stance) -> int:
    """Counts the card's next moves that a person can copy. Nobody can turn on the spot, or in the middle of a move."""
    for count in range(_MOVES_AHEAD):
        facing, tiles = program.stealth_move(stance)
        if (tiles[-1] != ahead(stance.spot, facing, len(tiles))) if tiles else facing != stance.facing:
            return count
        stance = Stance(tiles[-1] if tiles else stance.spot, facing, len(tiles))
    return _MOVES_AHEAD


class ExpertAssassin(Assassin):
    def __init__(self, view: ArenaView, attention: Attention, chance: Chance) -> None:
        super().__init__(view, attention, chance)
        assert view.me is not None
        garden, by_title = Garden(view.board.garden), {card.title: card for card in built_in().cards}
        others = [card for place, card in enumerate(view.board.cards) if place != view.me.card]
        self._others = [Program(by_title[card.title], garden) for card in others]
        self._walking: Program | None = None
        self._moves_before: object = None

    def choose(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        if me.held and Tap() in legal and self.wants_to_tap(view, own, me):
            return Tap()
        if own.moves is self._moves_before:
            return None  # Its last move is not over.
        self._moves_before, stance = own.moves, Stance(own.spot, own.facing, own.moves[-1].steps if own.moves else None)
        if self._walking is None or not moves_by_hand(self._walking, stance):
            self._walking = max(self._others, key=lambda program: moves_by_hand(program, stance))
        if not moves_by_hand(self._walking, stance):
            return self._chance.choice([action for action in legal if isinstance(action, Step)])
        tiles = self._walking.stealth_move(stance).tiles
        return Go(tiles[-1]) if tiles else None


class Expert(SharpBot):
    roles: ClassVar = SharpBot.roles | {"assassin": ExpertAssassin}

    def choose(self, view: object, legal: Sequence[Action]) -> Action | None:
        assert isinstance(view, ArenaView)
        if view.tick == 0 and view.me and view.me.role == "assassin":
            return Stand()  # Or its own card would make the first move.
        return super().choose(view, legal)


class Exposure(NamedTuple):
    strays: int
    """These are the Assassins' moves that their own cards wouldn't have made."""
    unseen: int
    """After this many of them, one letter was still lit in every row."""
    caught: float
    officers_won: bool


def exposure(options: Options, kinds: Sequence[type[SharpBot]], seed: int) -> Exposure:
    strays = unseen = known = 0
    for arena in ticks(options, kinds, seed):
        # A move that is cut short by a ball or the end is never shown.
        shown = [each for each in arena.breaks[known:] if each.ended == arena.tick]
        strays, known = strays + len(shown), len(arena.breaks)
        unseen += sum(not arena.pieces[each.piece].follows_no_card for each in shown)
    assert arena.outcome is not None
    caught = 1 - arena.alive("assassin") / arena.setup.cast.assassins
    return Exposure(strays, unseen, caught, arena.outcome.side == "officers")
