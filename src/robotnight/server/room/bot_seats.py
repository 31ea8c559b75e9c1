"""The bots of one room. Each is a task that is shown its seat's view and nothing else."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from robotnight.kernel.chance import seed_bytes
from robotnight.kernel.game import ASK_AGAIN_MS, AnyGame, Bot
from robotnight.server.room.state import STAND_IN_BOT, RoomState
from robotnight.server.workers import Workers

log = logging.getLogger(__name__)


class Post(NamedTuple):
    """One bot's job."""

    match_number: int
    seat: int
    bot: str


class _Sight(NamedTuple):
    view: Any
    legal: Sequence[Any]


Submit = Callable[[Post, Any], Awaitable[None]]


def posts(state: RoomState) -> list[Post]:
    play = state.live
    if play is None:
        return []
    found = []
    for index, seat in enumerate(play.seats):
        standing_in = index in play.skipped and index in play.match.to_act()
        if bot := state.bot_at(seat) or (standing_in and STAND_IN_BOT):
            found.append(Post(state.match_number, index, bot))
    return found


class BotSeats:
    def __init__(self, workers: Workers, pace: float, submit: Submit) -> None:
        self._workers, self._pace, self._submit = workers, pace, submit
        self._seats: dict[Post, _BotSeat] = {}

    def show(self, state: RoomState, running: bool) -> None:
        wanted = posts(state)
        for post in [post for post in self._seats if post not in wanted]:
            self._seats.pop(post).task.cancel()
        for post in wanted:
            assert state.play is not None
            if post not in self._seats:
                self._seats[post] = _BotSeat(state.game, post, self._workers, self._pace, self._submit)
            match = state.play.match
            self._seats[post].show(_Sight(match.view(post.seat), match.legal(post.seat)) if running else None)

    def close(self) -> None:
        while self._seats:
            self._seats.popitem()[1].task.cancel()


class _BotSeat:
    def __init__(self, game: AnyGame, post: Post, workers: Workers, pace: float, submit: Submit) -> None:
        self._sight: _Sight | None = None
        self._changed = asyncio.Event()
        self.task = asyncio.create_task(self._play(game, post, workers, game.bot_pace_ms / 1000 * pace, submit))

    def show(self, sight: _Sight | None) -> None:
        if sight != self._sight:
            self._sight = sight
            self._changed.set()

    async def _play(self, game: AnyGame, post: Post, workers: Workers, pause: float, submit: Submit) -> None:
        bot = game.bots[post.bot](seed_bytes(None))
        while True:
            self._changed.clear()
            if self._sight is None:
                await self._changed.wait()
                continue
            not_before = time.monotonic() + pause
            try:
                bot, action = await workers.run(_think, bot, *self._sight)
            except Exception:
                log.exception("The bot %s of %s failed, and will be asked again.", post.bot, game.id)
                action = None
            if action is not None:
                await asyncio.sleep(not_before - time.monotonic())
                # After someone else's move it thinks again, unless the game doesn't wait: that would never end.
                if not (game.turn_based and self._changed.is_set()):
                    await submit(post, action)
            with suppress(TimeoutError):
                async with asyncio.timeout(ASK_AGAIN_MS / 1000 if self._sight and self._sight.legal else None):
                    await self._changed.wait()


def _think(bot: Bot, view: Any, legal: Sequence[Any]) -> tuple[Bot, Any]:
    """Runs in a worker. The bot travels back too, with whatever it now remembers."""
    return bot, bot.choose(view, legal)
