"""The bots of one room. Each is a task that is shown its seat's view and nothing else."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from robotnight.kernel.bots import ASK_AGAIN_MS, MOST_IN_A_ROW, Bot, Consultation
from robotnight.kernel.chance import seed_bytes
from robotnight.server import limits
from robotnight.server.language_model import ModelFailed, NotAsked
from robotnight.server.logs import log_failure
from robotnight.server.process.services import Services
from robotnight.server.room.model import events
from robotnight.server.room.model.state import STAND_IN_BOT, RoomState

log = logging.getLogger(__name__)

MOST_MISSES = 5
"""A model that fails this many times in a row is given up for the rest of the match."""
MOST_SLOW_MISSES = 3
"""Fewer of those may be timeouts, since each keeps the table waiting."""


class Post(NamedTuple):
    """One bot's job."""

    match_number: int
    seat: int
    bot: str


class _Sight(NamedTuple):
    view: Any
    legal: Sequence[Any]


Submit = Callable[[Post, events.Acted | events.ModelFailed], Awaitable[None]]


def posts(state: RoomState) -> list[Post]:
    play = state.live
    if play is None or not (play.occupants.bots or play.skipped):
        return []
    standing_in = {seat: STAND_IN_BOT for seat in play.skipped if seat in play.match.to_act()}
    return [Post(state.match_number, seat, bot) for seat, bot in sorted((standing_in | play.occupants.bots).items())]


class BotSeats:
    def __init__(self, services: Services, submit: Submit) -> None:
        self._services, self._submit = services, submit
        self._model_calls = limits.an_hour(limits.MODEL_CALLS_AN_HOUR_A_ROOM)
        self._seats: dict[Post, _BotSeat] = {}

    def show(self, state: RoomState, running: bool) -> None:
        if not (wanted := posts(state)) or state.ticks:
            if self._seats:
                self.close()
            return
        for post in [post for post in self._seats if post not in wanted]:
            self._seats.pop(post).task.cancel()
        for post in wanted:
            assert state.play is not None
            if post not in self._seats:
                self._seats[post] = _BotSeat(state, post, self._services, self._model_calls, self._submit)
            match = state.play.match
            self._seats[post].show(_Sight(match.view(post.seat), match.legal(post.seat)) if running else None)

    def close(self) -> None:
        while self._seats:
            self._seats.popitem()[1].task.cancel()


class _BotSeat:
    def __init__(
        self, state: RoomState, post: Post, services: Services, model_calls: limits.TokenBucket, submit: Submit
    ) -> None:
        self._game, self._post = state.game, post
        self._services, self._model_calls, self._submit = services, model_calls, submit
        self._bot: Any = {**self._game.bots, **self._game.model_bots}[post.bot](seed_bytes(None))
        self._misses: list[str] = []
        """The faults since the model's last usable reply."""
        self._sight: _Sight | None = None
        self._changed = asyncio.Event()
        self.task = asyncio.create_task(self._play())

    def show(self, sight: _Sight | None) -> None:
        if sight != self._sight:
            self._sight = sight
            self._changed.set()

    async def _play(self) -> None:
        pause = self._game.bot_pace_ms / 1000 * self._services.settings.bot_pace
        while True:
            self._changed.clear()
            if self._sight is None:
                await self._changed.wait()
                continue
            not_before = time.monotonic() + pause
            action = await self._choose(self._sight)
            if action is not None:
                await asyncio.sleep(not_before - time.monotonic())
                # After someone else's move it thinks again, unless the game doesn't wait: that would never end.
                if not (self._game.turn_based and self._changed.is_set()):
                    await self._submit(self._post, events.Acted(self._post.seat, action))
            # One that has moved is asked again whatever happens, since its move may have been refused unseen.
            again = action is not None or (self._sight and self._sight.legal)
            with suppress(TimeoutError):
                async with asyncio.timeout(ASK_AGAIN_MS / 1000 if again else None):
                    await self._changed.wait()

    async def _choose(self, sight: _Sight) -> Any:
        try:
            for consulted in count():
                self._bot, action = await self._services.workers.run(_think, self._bot, *sight)
                if not isinstance(action, Consultation):
                    return action
                if consulted == MOST_IN_A_ROW:
                    raise ModelFailed("nonsense", f"no choice after {consulted} replies")
                await self._consult(action)
        except ModelFailed as failure:
            log.warning("The language model failed (%s), so %s plays the rest of the game.", failure, STAND_IN_BOT)
            await self._submit(self._post, events.ModelFailed(self._post.seat, failure.fault))
        except Exception as error:
            log_failure(log, error, f"The bot {self._post.bot} of {self._game.id} failed, so random moves for it.")
            with suppress(Exception):
                return (await self._services.workers.run(_think, self._game.bots["random"](seed_bytes(None)), *sight))[
                    1
                ]
        return None

    async def _consult(self, consultation: Consultation) -> None:
        """Raises ModelFailed only when the model is to be given up. Otherwise the bot covers for it this once."""
        try:
            self._heed(await self._services.model.consult(consultation, self._model_calls))
            self._misses.clear()
        except ModelFailed as failure:
            if not isinstance(failure, NotAsked):
                self._misses.append(failure.fault)
            if failure.lasting or len(self._misses) >= MOST_MISSES or self._misses.count("slow") >= MOST_SLOW_MISSES:
                raise
            log.warning("The language model failed (%s), so %s covers one line.", failure, STAND_IN_BOT)
            self._bot.do_without()

    def _heed(self, reply: object) -> None:
        try:
            self._bot.heed(reply)
        except ValueError as error:
            raise ModelFailed("nonsense", str(error)) from None


def _think(bot: Bot, view: Any, legal: Sequence[Any]) -> tuple[Bot, Any]:
    """Runs in a worker. The bot travels back too, with whatever it now remembers."""
    return bot, bot.choose(view, legal)
