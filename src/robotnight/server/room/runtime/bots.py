"""The bots of one match. Each is shown its seat's view and nothing else.

A bot thinks in a worker, unless its match ticks. Those bots search nothing, so they are asked inline, all together and
once a tick, and their moves are stored as one entry. If a bot fails, the game's random bot moves for it that once.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from robotnight.bot_player import BotPlayer, Sight
from robotnight.kernel.bots import MOST_IN_A_ROW, Bot, Consultation
from robotnight.kernel.chance import seed_bytes
from robotnight.kernel.manifest import Manifest
from robotnight.server.language_model import ModelFailed, NotAsked
from robotnight.server.limits import TokenBucket
from robotnight.server.logs import log_failure
from robotnight.server.room.model import events
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import STAND_IN_BOT
from robotnight.server.room.runtime.services import Executor, InlineExecutor, RoomServices

log = logging.getLogger(__name__)

MOST_MISSES = 5
"""A model that fails this many times in a row is given up for the rest of the match."""
MOST_SLOW_MISSES = 3
"""Fewer of those may be timeouts, since each keeps the table waiting."""


class BotSeat(NamedTuple):
    table: int
    seat: int
    bot: str


BotMove = tuple[BotSeat, events.Acted | events.ModelFailed]


def bot_seats(play: Play) -> list[BotSeat]:
    if play.over or not (play.occupants.bots or play.skipped):
        return []
    standing_in = {seat: STAND_IN_BOT for seat in play.skipped if seat in play.match.to_act()}
    return [BotSeat(play.table, seat, bot) for seat, bot in sorted((standing_in | play.occupants.bots).items())]


class _Player(BotPlayer):
    def __init__(self, game: Manifest, seat: BotSeat) -> None:
        super().__init__({**game.bots, **game.model_bots}[seat.bot](seed_bytes(None)))
        self.game, self.seat = game, seat
        self.sight: Sight | None = None
        """What its seat can see now. It is None while the clock stands."""
        self.round: asyncio.Task[None] | None = None
        self.misses: list[str] = []
        """The faults since the language model's last usable reply."""
        self.has_failed = False


class BotDriver:
    def __init__(
        self, services: RoomServices, model_calls: TokenBucket, submit: Callable[[list[BotMove]], Awaitable[None]]
    ) -> None:
        self._services, self._model_calls, self._submit = services, model_calls, submit
        self._players: dict[BotSeat, _Player] = {}
        self._ticking = False
        self._asked_for_tick: int | None = None
        self._timer: asyncio.TimerHandle | None = None

    def show(self, play: Play, running: bool) -> None:
        if not (seats := bot_seats(play)) and not self._players:
            return
        for gone in [self._players.pop(seat) for seat in self._players.keys() - seats]:
            if gone.round and not play.ticks:  # A tick's round is shared, and is over at once.
                gone.round.cancel()
        self._players = {seat: self._players.get(seat) or _Player(play.match.game, seat) for seat in seats}
        self._ticking = play.ticks
        if play.over:
            return
        if play.ticks and (play.match.deadline() == self._asked_for_tick or self._is_busy() or not running):
            return
        for (_, seat, _), player in self._players.items():
            player.sight = Sight(play.match.view(seat), play.match.legal(seat)) if running else None
        if play.ticks:
            self._asked_for_tick = play.match.deadline()
            self._start_round(list(self._players.values()), InlineExecutor(), pause=0)
        else:
            self._ask_those_due()

    def close(self) -> None:
        for player in self._players.values():
            if player.round:
                player.round.cancel()
        self._players = {}
        if self._timer:
            self._timer.cancel()

    def _is_busy(self) -> bool:
        return any(player.round for player in self._players.values())

    def _ask_those_due(self) -> None:
        now, waits = time.monotonic() * 1000, []
        for player in self._players.values():
            if player.sight is None or player.round or self._ticking:
                continue
            if player.is_due(player.sight, now):
                pause = player.game.bot_pace_ms / 1000 * self._services.settings.bot_pace
                self._start_round([player], self._services.workers, pause).add_done_callback(
                    lambda _: self._ask_those_due()
                )
            elif player.ask_again_at is not None:
                waits.append((player.ask_again_at - now + 1) / 1000)
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(min(waits), self._ask_those_due) if waits else None

    def _start_round(self, players: list[_Player], executor: Executor, pause: float) -> asyncio.Task[None]:
        task = asyncio.create_task(self._play_round([(it, it.sight) for it in players if it.sight], executor, pause))
        for player in players:
            player.round = task
        return task

    async def _play_round(self, asked: list[tuple[_Player, Sight]], executor: Executor, pause: float) -> None:
        """`pause` lets people look at the last move before the bots make the next."""
        not_before = time.monotonic() + pause
        choices = [await self._choose(player, sight, executor) for player, sight in asked]
        if pause and any(isinstance(choice, events.Acted) for choice in choices):
            await asyncio.sleep(not_before - time.monotonic())
        # After someone else's move a bot thinks again, unless the game doesn't wait: that would never end.
        moves = [
            (player.seat, choice)
            for (player, sight), choice in zip(asked, choices, strict=True)
            if choice and not (isinstance(choice, events.Acted) and player.game.turn_based and player.sight != sight)
        ]
        if moves:
            await self._submit(moves)
        for (player, sight), choice in zip(asked, choices, strict=True):
            player.has_answered(sight, choice, time.monotonic() * 1000)
            player.round = None

    async def _choose(
        self, player: _Player, sight: Sight, executor: Executor
    ) -> events.Acted | events.ModelFailed | None:
        seat, action = player.seat, None
        try:
            for consulted in count():
                player.bot, action = await executor.run(partial(_think, player.bot, sight))
                if not isinstance(action, Consultation):
                    break
                if consulted == MOST_IN_A_ROW:
                    raise ModelFailed("nonsense", f"no choice after {consulted} replies")
                await self._consult(player, action)
        except ModelFailed as failure:
            log.warning("The language model failed (%s), so %s plays the rest of the game.", failure, STAND_IN_BOT)
            return events.ModelFailed(seat.seat, failure.fault, table=seat.table)
        except Exception as error:
            if not player.has_failed:
                log_failure(log, error, f"The bot {seat.bot} of {player.game.id} failed, so random moves for it.")
            player.has_failed, action = True, None
            with suppress(Exception):
                _, action = await executor.run(partial(_think, player.game.bots["random"](seed_bytes(None)), sight))
        return None if action is None else events.Acted(seat.seat, action)

    async def _consult(self, player: _Player, consultation: Consultation) -> None:
        """Raises ModelFailed only when the model is to be given up. Otherwise the bot covers for it this once."""
        try:
            _heed(player.bot, await self._services.model.consult(consultation, self._model_calls))
            player.misses.clear()
        except ModelFailed as failure:
            if not isinstance(failure, NotAsked):
                player.misses.append(failure.fault)
            if failure.lasting or len(player.misses) >= MOST_MISSES or player.misses.count("slow") >= MOST_SLOW_MISSES:
                raise
            log.warning("The language model failed (%s), so %s covers one line.", failure, STAND_IN_BOT)
            player.bot.do_without()


def _heed(bot: Any, reply: object) -> None:
    try:
        bot.heed(reply)
    except ValueError as error:
        raise ModelFailed("nonsense", str(error)) from None


def _think(bot: Bot, sight: Sight) -> tuple[Bot, Any]:
    """The bot is returned too, since in a worker it is a copy that remembers what it has seen."""
    return bot, bot.choose(*sight)
