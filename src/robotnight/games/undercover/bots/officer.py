"""An Officer: patrols, asks who is alive, looks hardest at whoever shook a dead Robot's hand, and throws when sure."""

from collections.abc import Sequence

from robotnight.games.undercover.actions import Action, Ask, Go, Throw
from robotnight.games.undercover.arena.state import Piece
from robotnight.games.undercover.arena.view import ArenaView, Me
from robotnight.games.undercover.bots.watcher import Attention, Watcher
from robotnight.games.undercover.garden import distance
from robotnight.kernel.chance import Chance

_SIGHT = 7
"""How far away it notices a handshake."""
_HANDSHAKES_REMEMBERED = 7
_QUESTIONS_APART, _ASKS_AGAIN_AFTER = 50, 300


class Officer:
    def __init__(self, attention: Attention, chance: Chance) -> None:
        self._attention, self._chance = attention, chance
        self._watcher = Watcher(attention, chance)
        self._handshakes: list[tuple[int, int]] = []
        self._doubted: set[int] = set()
        self._asked_at: dict[int, int] = {}
        self._heard = self._next_thought = self._next_question = self._next_walk = 0

    def choose(self, view: ArenaView, own: Piece, me: Me, legal: Sequence[Action]) -> Action | None:
        self._watcher.watch(view, lambda piece: 3 if piece.id in self._doubted else 1)
        if view.tick < self._next_thought:
            return None
        self._next_thought = view.tick + self._attention.reaction
        self._take_note(view, own, me)
        if throw := self.throw([action for action in legal if isinstance(action, Throw)]):
            return throw

        def unasked(piece: int) -> bool:
            asked_at = self._asked_at.get(piece, view.starts or 0)
            return not view.pieces[piece].role and view.tick - asked_at > _ASKS_AGAIN_AFTER

        questions = [action for action in legal if isinstance(action, Ask) and unasked(action.piece)]
        if questions and view.tick >= self._next_question:
            question = self._chance.choice(questions)
            self._asked_at[question.piece], self._next_question = view.tick, view.tick + _QUESTIONS_APART
            self._watcher.distract(self._attention.reaction)
            return question
        crowd = [piece for piece in view.pieces if piece.doing == "playing" and not piece.role]
        if crowd and not me.steered and view.tick >= self._next_walk:
            self._next_walk = view.tick + 60 + self._chance.below(60)
            return Go(self._chance.choice(crowd).spot)
        return None

    def throw(self, throws: list[Throw]) -> Throw | None:
        return next((throw for throw in throws if throw.piece in self._watcher.convinced), None)

    def _take_note(self, view: ArenaView, own: Piece, me: Me) -> None:
        self._watcher.convinced.update(touch.piece for touch in me.felt)
        for piece in view.pieces:
            if piece.shaking is not None and piece.id < piece.shaking and distance(piece.at, own.at) <= _SIGHT:
                pair = piece.id, piece.shaking
                if pair not in self._handshakes and not piece.role and not view.pieces[piece.shaking].role:
                    self._handshakes = [*self._handshakes, pair][-_HANDSHAKES_REMEMBERED:]
        for happening in view.log:
            if happening.number > self._heard and happening.kind == "no":
                self._doubted.update(each for pair in self._handshakes if happening.piece in pair for each in pair)
            self._heard = max(self._heard, happening.number)
