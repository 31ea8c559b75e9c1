"""One bot at one seat, as a room and the lab both drive it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from robotnight.kernel.bots import ASK_AGAIN_MS, Bot


class Sight(NamedTuple):
    view: Any
    legal: Sequence[Any]


class BotPlayer:
    """A bot is asked whenever its sight changes, and again each second while it could act."""

    def __init__(self, bot: Bot) -> None:
        self.bot: Any = bot
        self.ask_again_at: float | None = None
        """In the driver's milliseconds."""
        self._sight: Sight | None = None

    def is_due(self, sight: Sight, now: float) -> bool:
        return sight != self._sight or (self.ask_again_at is not None and now >= self.ask_again_at)

    def has_answered(self, sight: Sight, action: object, now: float) -> None:
        """A bot that has moved is asked again whatever happens, since its move may have been refused unseen."""
        self._sight, self.ask_again_at = sight, now + ASK_AGAIN_MS if action is not None or sight.legal else None
