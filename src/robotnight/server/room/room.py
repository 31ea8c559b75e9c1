"""One room in memory. One task takes its jobs from one queue, so no two ever overlap."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from robotnight.kernel.game import IllegalAction
from robotnight.kernel.pack import Pack
from robotnight.server import codes, commands
from robotnight.server.frames import Ack, LessonFrame, PreviewFrame
from robotnight.server.refusal import Refusal, refusing
from robotnight.server.room import checkpoints, configuring, events, lobby, playing
from robotnight.server.room.bot_seats import BotSeats, Post, posts
from robotnight.server.room.broadcast import Broadcaster
from robotnight.server.room.clock import GameClock
from robotnight.server.room.connection import Connection
from robotnight.server.room.events import Entry, Event
from robotnight.server.room.failures import log_failure
from robotnight.server.room.journal import Journal
from robotnight.server.room.presence import Presence
from robotnight.server.room.state import Player, RoomState
from robotnight.server.room.tick_bots import TickBots
from robotnight.server.settings import Settings
from robotnight.server.workers import Workers
from robotnight.storage.database import StorageError
from robotnight.storage.writer import Conflict

_RETRY_SECONDS = 1

Job = Callable[[], Awaitable[None]]
log = logging.getLogger(__name__)


class Room:
    def __init__(self, code: str, journal: Journal, workers: Workers, settings: Settings) -> None:
        self.code = code
        self.closed = False
        self._journal, self._workers = journal, workers
        self._model = settings.language_model.model if settings.language_model else None
        self._presence = Presence(settings.host_grace_seconds)
        self._bots = BotSeats(workers, settings, self._bot_reports)
        self._tick_bots = TickBots(lambda: self._jobs.put_nowait((self._play_for_tick_bots, None)))
        self._broadcaster = Broadcaster(code, self._presence, self._model)
        self._known_absent: set[int] = set()
        """The seats that the match has been told are unattended."""
        resumed_at, self._earliest = checkpoints.resumption(self.state)
        if self.state.ticks:
            journal.let_time_pass(resumed_at)
        self.clock = GameClock(resumed_at)
        self._now = self.clock.now()
        """The game time of the job in hand. It stands still, so no deadline comes between deciding and doing."""
        self._sender: str | None = None
        """The device whose command is in hand."""
        self._held = checkpoints.keeps_time(self.state)
        self._alarm: asyncio.TimerHandle | None = None
        self._failing = False
        self._jobs: asyncio.Queue[tuple[Job, asyncio.Future[None] | None]] = asyncio.Queue()
        self._task = asyncio.create_task(self._serve())

    @property
    def state(self) -> RoomState:
        return self._journal.state

    async def join(self, name: str) -> str:
        token = codes.new_token()

        async def job() -> None:
            await self._catch_up()
            joined = lobby.join(self.state, name, token)
            await self._commit([joined, *lobby.arrival(self.state)])
            self._presence.saw(joined.player)

        await self._call(job)
        return token

    def check_may_add_pack(self, token: str) -> str:
        """Gives the host's id."""
        if (host := self._presence.host(self.state)) is None or self.state.holder_of(codes.hashed(token)) != host:
            raise Refusal("not_host", "Only the host can do that.")
        lobby.between_matches(self.state)
        return host

    async def add_pack(self, token: str, pack: Pack, checked_beside: Sequence[Pack]) -> None:
        async def job() -> None:
            host = self.check_may_add_pack(token)
            if pack.game != self.state.config.game or self.state.shelf().packs != checked_beside:
                raise Refusal("room_changed", "The room changed while the pack was being read. Load it again.")
            await self._commit(configuring.add_pack(self.state, pack), host)

        await self._call(job)

    async def connect(self, connection: Connection, token: str | None) -> None:
        async def job() -> None:
            if token is not None:
                connection.device = self.state.holder_of(token_hash := codes.hashed(token))
                if connection.device is None:
                    raise Refusal("unknown_token", "This room doesn't know you any more. Join it again.")
                connection.token_hash = token_hash
            self._presence.add(connection)

        await self._call(job)

    def disconnect(self, connection: Connection) -> None:
        async def job() -> None:
            self._presence.remove(connection)

        self._jobs.put_nowait((job, None))

    async def handle(self, connection: Connection, command: commands.Command) -> None:
        await self._call(lambda: self._handle(connection, command))

    async def hint(self, connection: Connection, command: commands.AskHint) -> None:
        """It changes nothing, so it is thought out in a worker while the room goes on."""
        view = playing.view_to_hint_from(self.state, _sender_of(self.state, connection), command)
        connection.send(PreviewFrame(command.id, await self._workers.run(self.state.game.hint, view)))

    def close(self) -> None:
        self.closed = True
        self._task.cancel()
        self._bots.close()
        if self._alarm:
            self._alarm.cancel()
        for connection in self._presence.connections:
            connection.end()
        while not self._jobs.empty():
            _settle(self._jobs.get_nowait()[1], _reloading())

    async def _call(self, job: Job) -> None:
        if self.closed:
            raise _reloading()
        done = asyncio.get_running_loop().create_future()
        self._jobs.put_nowait((job, done))
        await done

    async def _serve(self) -> None:
        while not self.closed:
            job, done = await self._jobs.get()
            failure: Refusal | None = _reloading()
            try:
                failure = await self._attempt(job)
                if not self.closed:
                    self._publish()
            except Exception as error:
                message = f"Room {self.code} could not be shown, and will be loaded again."
                log_failure(log, self.state.off_the_record, error, message)
                self.close()
            finally:
                _settle(done, failure)

    async def _attempt(self, job: Job) -> Refusal | None:
        self._now, self._sender = self.clock.now(), None
        try:
            await job()
        except Refusal as refusal:
            return refusal
        except IllegalAction as error:
            return Refusal("illegal_action", str(error))
        except Conflict:
            # The log holds an entry that this copy of the room doesn't. Clients reconnect, and that loads it afresh.
            self.close()
            return _reloading()
        except StorageError as error:
            log.error("Room %s could not be saved: %s", self.code, error)
            self._failing = True
            if self.state.ticks and self.state.live:
                # Nobody can act, so the match waits, and doesn't make up the time afterwards.
                self.clock = GameClock(min(self.clock.now(), checkpoints.next_checkpoint(self.state.live.match)))
            return Refusal("storage_failed", "The server could not save that, so it has not happened. Try again.")
        except Exception as error:
            log_failure(log, self.state.off_the_record, error, f"A job failed in room {self.code}.")
            self._failing = True
            return Refusal("server_error", "Something went wrong on the server. Nothing has changed.")
        return None

    async def _handle(self, connection: Connection, command: commands.Command) -> None:
        before = self.state
        await self._catch_up()
        if self.state is not before and self.state.ticks:
            self._publish()  # A tick that is due doesn't wait for this command to be stored.
        state, self._sender = self.state, connection.device
        sender = _sender_of(state, connection)
        if isinstance(command, commands.AskPreview):
            connection.send(PreviewFrame(command.id, playing.preview(state, sender, command)))
            return
        if not self._journal.has(sender.id, command.id):
            host, here = self._presence.host(state), self._presence.devices()
            if isinstance(command, commands.HostCommand) and sender.id != host:
                raise Refusal("not_host", "Only the host can do that.")
            if isinstance(command, commands.ShowLesson):
                for each in self._presence.connections:
                    each.send(LessonFrame(command.slide))
            elif isinstance(command, commands.Chat):
                await self._commit([playing.chat(state, sender, command.text)], sender.id, command.id)
            elif isinstance(command, commands.LobbyCommand):
                decided = lobby.decide(state, sender, host, here, command, self._model is not None)
                await self._commit(decided, sender.id, command.id)
            elif isinstance(command, commands.Start):
                with refusing("bad_option"):  # Setting up is slow, so it is done once: as the entry is applied.
                    await self._commit(playing.decide(state, sender, here, command), sender.id, command.id)
            else:
                await self._commit(playing.decide(state, sender, here, command), sender.id, command.id)
        if command.id:
            connection.send(Ack(command.id))

    async def _bot_reports(self, post: Post, event: events.Acted | events.ModelFailed) -> None:
        async def job() -> None:
            await self._catch_up()
            if post in posts(self.state) and (self.clock.running or isinstance(event, events.ModelFailed)):
                await self._commit([event])

        # Someone may have moved first. The bot is then shown the new view, and thinks again.
        with suppress(Refusal):
            await self._call(job)

    async def _play_for_tick_bots(self) -> None:
        try:
            await self._catch_up()
        finally:
            chosen = self._tick_bots.take(self.state)
        if chosen and self.clock.running:
            await self._commit(chosen)

    def _notice_absences(self) -> None:
        if not self.clock.running or (action := self.state.game.house.on_absence(self.state.options)) is None:
            return
        absent, match_number = self._presence.absent_seats(self.state), self.state.match_number
        newly, self._known_absent = absent - self._known_absent, absent

        async def job() -> None:
            self._known_absent -= newly  # So that it is tried again if it can't be stored.
            await self._catch_up()
            if self.state.live and self.state.match_number == match_number:
                await self._commit([events.Acted(seat, action) for seat in sorted(newly)])
                self._known_absent |= newly

        if newly and not self._failing:
            self._jobs.put_nowait((job, None))
        else:
            self._known_absent -= newly

    async def _catch_up(self) -> None:
        """Does what has fallen due. A command may get to the room before the alarm does."""
        if (due := checkpoints.next_alarm(self.state)) is None or due > self._now:
            return
        if not checkpoints.needs_entry(self.state, self._now) and self._journal.let_time_pass(self._now):
            return
        ends = self.state.turn_ends()
        late = self.state.timed_seats() if ends is not None and ends <= self._now else []
        await self._commit([events.Skipped(seat) for seat in late])

    async def _commit(self, decided: list[Event], by: str | None = None, frame_id: str | None = None) -> None:
        before = self.state
        await self._journal.add(Entry(decided, max(self._now, self._earliest), by, frame_id))
        self._failing = False
        if any(isinstance(event, events.Started) for event in decided):
            self.clock, self._earliest, self._known_absent = GameClock(), 0, set()
        if self.state.live and self.state.live.paused:
            self.clock = GameClock(self._now)  # A deadline may have come while the pause was being stored.
        if self._held:
            # Playing on starts the clock, which all can see. So a secret action must not.
            by_the_host = any(isinstance(event, events.Paused | events.Skipped) for event in decided)
            self._held = not by_the_host and _in_plain_sight(before) == _in_plain_sight(self.state)

    def _publish(self) -> None:
        state, play = self.state, self.state.live
        for connection in list(self._presence.connections):
            if connection.token_hash and connection.device not in state.players:
                connection.device = state.holder_of(connection.token_hash)  # Someone else's, if they were reunited.
            if connection.token_hash and connection.device is None:
                connection.refuse(None, Refusal("removed", "You are no longer in this room."))
                connection.end()
                self._presence.remove(connection)
        self._held = self._held and bool(self._presence.absent_seats(state))
        self.clock.run(play is not None and not play.paused and not self._held)
        # Asked first: if it ran out during the broadcast, nothing would be left to announce the new host.
        grace_left = self._presence.host_grace_left(state)
        self._broadcaster.send(state, self.clock.now(), self._held, self._sender)
        self._bots.show(state, self.clock.running)
        if state.ticks and self.clock.running:
            self._tick_bots.show(state)
        self._notice_absences()
        self._set_alarm(grace_left)

    def _set_alarm(self, grace_left: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        due = checkpoints.next_alarm(self.state) if self.clock.running else None
        waits = [grace_left, None if due is None else (due - self.clock.now()) / 1000]
        if (wait := min((wait for wait in waits if wait is not None), default=None)) is not None:
            wait = max(wait, _RETRY_SECONDS if self._failing else 0.001)
            self._alarm = asyncio.get_running_loop().call_later(wait, self._jobs.put_nowait, (self._catch_up, None))


def _sender_of(state: RoomState, connection: Connection) -> Player:
    if connection.device not in state.players:
        raise Refusal("spectator", "You are watching. Join the room to take part.")
    return state.players[connection.device]


def _in_plain_sight(state: RoomState) -> object:
    return state.live and checkpoints.in_plain_sight(state.live.match)


def _reloading() -> Refusal:
    return Refusal("room_reloading", "The room is being loaded again. Try once more.")


def _settle(done: asyncio.Future[None] | None, failure: Refusal | None) -> None:
    if done is None or done.done():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)
