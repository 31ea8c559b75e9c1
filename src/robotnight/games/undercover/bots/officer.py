"""An Officer: patrols, asks who is alive, looks hardest at whoever shook a dead Robot's hand, and throws when sure."""

from collections.abc import Sequence

from robotnight.games.undercover.bots.watcher import Attention, Watcher
from robotnight.games.undercover.rules.actions import Action, Ask, Go, Throw
from robotnight.games.undercover.rules.arena.state import Piece
from robotnight.games.undercover.rules.arena.view import ArenaView, Me
from robotnight.kernel.chance import Chance
from robotnight.kernel.grid import steps_between

_SIGHT = 7
"""The bot notices a handshake this far away."""
_HANDSHAKES_REMEMBERED = 7
_SUSPICION = 12
"""The bot looks this much more often at a dead Robot's only known partner than at anyone else."""
_WALKS_APART = 30


class Officer:
    def __init__(self, view: ArenaView, attention: Attention, chance: Chance) -> None:
        self._attention, self._chance = attention, chance
        self._watcher = Watcher(attention, chance)
        self._handshakes: list[tuple[int, int]] = []
        self._to_ask: set[int] = set()
        self._suspicion: dict[int, float] = {}
        self._heard = self._next_question = self._next_walk = 0

    def choose(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        self._watcher.watch(view, lambda piece: 1 + self._suspicion.get(piece.id, 0))
        self._watcher.convinced.update(touch.piece for touch in me.felt)
        self._note_handshakes(view, own)
        self._note_answers(view)
        return self.throw(view, legal) or self._ask(view, legal) or self._patrol(view, own, me)

    def throw(self, view: ArenaView, legal: Sequence[Action]) -> Throw | None:
        at_large = (piece for piece in sorted(self._watcher.convinced) if not view.pieces[piece].role)
        return next((Throw(piece) for piece in at_large if Throw(piece) in legal), None)

    def _ask(self, view: ArenaView, legal: Sequence[Action]) -> Ask | None:
        """Asks only while it has no lead: a dead Robot that leaves is one fewer for the Assassins to waste a tap on."""
        if view.tick < self._next_question or any(not view.pieces[piece].role for piece in self._suspicion):
            return None
        question = next((each for each in legal if type(each) is Ask and each.piece in self._to_ask), None)
        if question:
            self._next_question = view.tick + self._attention.look
            self._watcher.distract(self._attention.reaction)
        return question

    def _patrol(self, view: ArenaView, own: Piece, me: Me) -> Go | None:
        if view.tick < self._next_walk:
            return None
        self._next_walk = view.tick + _WALKS_APART
        crowd = [piece for piece in view.pieces if piece.doing == "playing" and not piece.role]
        if unasked := [piece for piece in crowd if piece.id in self._to_ask]:
            return Go(min(unasked, key=lambda piece: steps_between(piece.at, own.at)).spot)
        return Go(self._chance.choice(crowd).spot) if crowd and not me.steered else None

    def _note_handshakes(self, view: ArenaView, own: Piece) -> None:
        for piece in view.pieces:
            if (other := piece.shaking) is not None and piece.id < other and steps_between(piece.at, own.at) <= _SIGHT:
                pair = piece.id, other
                if pair not in self._handshakes and not piece.role and not view.pieces[other].role:
                    self._handshakes = [*self._handshakes, pair][-_HANDSHAKES_REMEMBERED:]
                    self._to_ask = self._to_ask.intersection(sum(self._handshakes, ())).union(pair)

    def _note_answers(self, view: ArenaView) -> None:
        if not view.log or view.log[-1].number == self._heard:
            return
        for happening in view.log:
            if happening.number > self._heard and happening.kind in ("yes", "no"):
                self._to_ask.discard(happening.piece)
                partners = [sum(pair) - happening.piece for pair in self._handshakes if happening.piece in pair]
                for partner in partners if happening.kind == "no" else ():
                    self._suspicion[partner] = self._suspicion.get(partner, 0) + _SUSPICION / len(partners)
        self._heard = view.log[-1].number
