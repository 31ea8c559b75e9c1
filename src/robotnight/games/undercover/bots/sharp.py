"""The bot that tries to win, in whichever role it is dealt."""

from collections.abc import Sequence
from typing import ClassVar

from robotnight.games.undercover.bots.assassin import Assassin
from robotnight.games.undercover.bots.officer import Officer
from robotnight.games.undercover.bots.racer import Racer
from robotnight.games.undercover.bots.rookie import RookieAssassin, RookieRacer
from robotnight.games.undercover.bots.watcher import Attention, Watcher
from robotnight.games.undercover.rules.actions import Action, Bet, Ready
from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.kernel.chance import Chance

Player = Racer | Assassin | Officer


class SharpBot:
    attention: ClassVar = Attention(look=25, misses=15, false_alarms=5, reaction=4)
    roles: ClassVar[dict[str, type[Player]]] = {"human": Racer, "assassin": Assassin, "officer": Officer}

    def __init__(self, seed: bytes) -> None:
        self.wakes_at = 0
        """The bot next decides at this tick. Asking it sooner changes nothing."""
        self._chance = Chance(seed, "sharp")
        self._player: Player | None = None
        self._onlooker = Watcher(self.attention, self._chance)
        self._has_bet = False

    def choose(self, view: ArenaView | GroundView, legal: Sequence[Action]) -> Action | None:
        if isinstance(view, GroundView) or view.starts is None:
            return Ready() if Ready() in legal else None  # A bot can't walk on real tiles.
        if view.tick < self.wakes_at or view.you is None or view.me is None:
            return None
        if view.tick < view.starts:
            self.wakes_at = view.starts + self._chance.below(self.attention.reaction)
            return None
        self.wakes_at, own = view.tick + self.attention.reaction, view.pieces[view.you]
        if not legal or own.doing == "waiting":
            return None
        if own.doing in ("leaving", "gone"):
            return None if self._has_bet or view.me.bets else self._bet(view, legal)
        if self._player is None:
            self._player = self.roles[view.me.role](view, self.attention, self._chance)
        return self._player.choose(view, own, view.me, legal)

    def _bet(self, view: ArenaView, legal: Sequence[Action]) -> Bet | None:
        self._onlooker.watch(view)
        bet = next((Bet(piece) for piece in sorted(self._onlooker.convinced) if Bet(piece) in legal), None)
        self._has_bet = bet is not None
        return bet


class RookieBot(SharpBot):
    """This bot is an easy rival, for a first game."""

    attention: ClassVar = Attention(look=90, misses=50, false_alarms=5, reaction=8)
    roles: ClassVar = SharpBot.roles | {"human": RookieRacer, "assassin": RookieAssassin}
