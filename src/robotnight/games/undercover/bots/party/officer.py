"""An Officer, who reads the lit footprints, asks those who have shaken hands, and follows a dead Robot's partners."""

from collections import Counter
from collections.abc import Sequence

from robotnight.games.undercover.bots.party.eyes import Eyes
from robotnight.games.undercover.bots.party.role import Role
from robotnight.games.undercover.rules.party.actions import Aim, Question, Shine
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.public import Footprints, PartyPiece
from robotnight.games.undercover.rules.party.view import PartyMe, PartyView

_NOTICES_A_HANDSHAKE = 500
"""In thousandths. It remembers only the last partner of each piece."""


class Officer(Role):
    def __init__(self, eyes: Eyes) -> None:
        super().__init__(eyes)
        self._partners: dict[int, int] = {}
        self._suspicion: Counter[int] = Counter()

    def plan(self, view: PartyView, me: PartyMe, legal: Sequence[AnyAction]) -> list[AnyAction]:
        field = [each for each in view.pieces if each.did != "benched"]
        self._take_note(view, field)
        player, choices = view.players[me.seat], list[AnyAction]()
        if (target := self.target(view, me, field)) is not None:
            if player.balls:
                return [Aim(view.beat, target)]
            self._suspicion[target] += 3
        elsewhere = {torch.piece for torch in view.torches if torch.seat != me.seat}
        free = [each.id for each in field if each.id not in elsewhere] or [each.id for each in field]
        if view.beat >= player.asks_from and (shaken := [piece for piece in free if piece in self._partners]):
            return [Question(view.beat, self.eyes.chance.choice(shaken))]
        suspect, own = max(free, key=self._suspicion.__getitem__), view.torches[me.seat].piece
        if self._suspicion[suspect]:
            self._suspicion[suspect] -= 1
            choices += [] if suspect == own else [Shine(view.beat, suspect)]
        elif own is None or own in elsewhere:
            choices.append(Shine(view.beat, self.eyes.chance.choice(free)))
        return choices

    def target(self, view: PartyView, me: PartyMe, field: list[PartyPiece]) -> int | None:
        """It reads the footprints in its own light first. In the dark it must be watching a piece before that moves."""
        lit = view.torches[me.seat].lit
        weights = {
            each.id: (20 if each.at in lit else 4) * (1 if each.shaking is None else 2) if each.prints else 1
            for each in field
            if each.did == "walked"
        }
        looked_at = self.eyes.pick(weights, self.eyes.looks(view.board.beat_ms))
        return next((piece for piece in looked_at if self._sees_a_lie(view, view.pieces[piece])), None)

    def _sees_a_lie(self, view: PartyView, piece: PartyPiece) -> bool:
        if piece.prints:
            return self.eyes.reads_a_lie(piece, view.tiles)
        false = Footprints(piece.was, piece.at).is_false(view.tiles)
        return self.eyes.happens(self.eyes.limits.sees_in_the_dark if false else self.eyes.limits.imagines)

    def _take_note(self, view: PartyView, field: list[PartyPiece]) -> None:
        for event in view.log:
            if event.beat == view.beat - 1:
                partner = self._partners.pop(event.piece, None)
                if event.kind == "no" and partner is not None:
                    self._suspicion[partner] += 4
                elif event.kind in ("catch", "miss"):
                    del self._suspicion[event.piece]
        for each in field:
            if each.shaking is not None and each.id < each.shaking and self.eyes.happens(_NOTICES_A_HANDSHAKE):
                self._partners[each.id], self._partners[each.shaking] = each.shaking, each.id
