"""The bots of a match that ticks. They search nothing, and asking them here costs less than sending a view away."""

import logging
from collections.abc import Callable

from robotnight.kernel.bots import Bot
from robotnight.kernel.chance import seed_bytes
from robotnight.kernel.errors import IllegalAction
from robotnight.server.logs import log_failure
from robotnight.server.room.model import events
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.bots import Post, posts

log = logging.getLogger(__name__)


class TickBots:
    def __init__(self, on_choice: Callable[[], None]) -> None:
        self._on_choice = on_choice
        self._bots: dict[Post, Bot] = {}
        self._chosen: dict[Post, object] = {}
        self._failed: set[Post] = set()
        self._asked_at: int | None = None

    def show(self, state: RoomState) -> None:
        """Asks each bot, once a tick."""
        assert state.live is not None
        match = state.live.match
        if match.deadline() == self._asked_at or self._chosen:
            return
        self._asked_at = match.deadline()
        self._bots = {
            post: self._bots.get(post) or state.game.bots[post.bot](seed_bytes(None)) for post in posts(state)
        }
        for post, bot in self._bots.items():
            try:
                if (action := bot.choose(match.view(post.seat), match.legal(post.seat))) is not None:
                    self._chosen[post] = action
            except Exception as error:
                if post not in self._failed:
                    log_failure(log, error, f"The bot {post.bot} of {state.game.id} failed.")
                self._failed.add(post)
        if self._chosen:
            self._on_choice()

    def take(self, state: RoomState) -> list[events.Event]:
        """What they have chosen, less what has stopped being legal since. It is stored as one entry."""
        chosen, self._chosen = self._chosen, {}
        if state.live is None:
            return []
        trial, current = state.live.match.copy(), posts(state)
        taken: list[events.Event] = []
        for post, action in chosen.items():
            try:
                if post in current:
                    trial.act(post.seat, action)
                    taken.append(events.Acted(post.seat, action))
            except IllegalAction:
                continue
        return taken
