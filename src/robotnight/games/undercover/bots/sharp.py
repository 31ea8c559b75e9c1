"""The bots that try to win. They differ only in how much they can take in."""

from collections.abc import Sequence
from typing import ClassVar

from robotnight.games.undercover.actions import Action, Ready
from robotnight.games.undercover.arena.view import ArenaView
from robotnight.games.undercover.bots.assassin import Assassin
from robotnight.games.undercover.bots.officer import Officer
from robotnight.games.undercover.bots.racer import Racer
from robotnight.games.undercover.bots.watcher import Attention
from robotnight.games.undercover.ground.view import GroundView
from robotnight.kernel.chance import Chance


class SharpBot:
    attention: ClassVar = Attention(look=25, misses=15, false_alarms=5, reaction=4)
    roles: ClassVar[dict[str, type[Racer | Assassin | Officer]]] = {
        "human": Racer,
        "assassin": Assassin,
        "officer": Officer,
    }

    def __init__(self, seed: bytes) -> None:
        self._chance = Chance(seed, "sharp")
        self._player: Racer | Assassin | Officer | None = None
        self._tick = -1

    def choose(self, view: ArenaView | GroundView, legal: Sequence[Action]) -> Action | None:
        if isinstance(view, GroundView) or view.starts is None:
            return Ready() if Ready() in legal else None  # A bot can't walk on real tiles.
        if view.tick == self._tick or view.tick < view.starts or view.you is None or view.me is None or not legal:
            return None
        self._tick, own = view.tick, view.pieces[view.you]
        if own.doing not in ("playing", "returning"):
            return None
        if self._player is None:
            self._player = self.roles[view.me.role](self.attention, self._chance)
        return self._player.choose(view, own, view.me, legal)


class RookieBot(SharpBot):
    """For a first game."""

    attention: ClassVar = Attention(look=70, misses=40, false_alarms=5, reaction=8)
