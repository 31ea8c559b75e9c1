"""One room in memory. One task takes its jobs from one queue, so no two ever overlap."""

import asyncio
import logging
import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.pack import Pack
from robotnight.server import codes
from robotnight.server.logs import log_failure
from robotnight.server.process.services import Services
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Refusal, refusing, reloading
from robotnight.server.protocol.frames import Ack, LessonFrame, PreviewFrame
from robotnight.server.room.decide import configuring, lobby, playing, returning, table
from robotnight.server.room.model import checkpoints, events
from robotnight.server.room.model.events import Entry, Event
from robotnight.server.room.model.state import Player, RoomState
from robotnight.server.room.runtime.bots import BotSeats, Post, posts
from robotnight.server.room.runtime.broadcast import Broadcaster
from robotnight.server.room.runtime.connection import Connection
from robotnight.server.room.runtime.jobs import Job, Jobs
from robotnight.server.room.runtime.journal import Journal
from robotnight.server.room.runtime.match_clock import GameClock
from robotnight.server.room.runtime.presence import Presence
from robotnight.server.room.runtime.tick_bots import TickBots
from robotnight.server.room.views.room_view import Circumstances
from robotnight.storage.database import StorageError
from robotnight.storage.writer import Conflict, InDoubt

_RETRY_SECONDS = 1
_WAKING_SECONDS = 30
"""After a freeze, it can take this long to find out which sockets are dead."""

log = logging.getLogger(__name__)


class Room:
    def __init__(self, code: str, journal: Journal, services: Services) -> None:
        self.code, self.journal = code, journal
        self._workers, settings = services.workers, services.settings
        self._jobs = Jobs(self._do)
        self._model = settings.language_model.model if settings.language_model else None
        self._presence = Presence(settings.host_grace_seconds)
        self._bots = BotSeats(services, self._bot_reports)
        self._tick_bots = TickBots(lambda: self._jobs.add(self._play_for_tick_bots))
        self._broadcaster = Broadcaster(self._presence, self._on_burst)
        self._known_absent: set[int] = set()
        """The seats that the match has been told are unattended."""
        resumed_at, self._earliest = checkpoints.resumption(self.state)
        if self.state.ticks:
            journal.let_time_pass(resumed_at)
        self._uptime = services.uptime
        self.clock = GameClock(self._uptime.seconds, resumed_at)
        self._now = self.clock.now()
        """The game time of the job in hand. It stands still, so no deadline comes between deciding and doing."""
        self._sender: str | None = None
        """The device whose command is in hand."""
        self._held = checkpoints.keeps_time(self.state)
        self._played_on_at = -math.inf
        """When the players last began a match, or ended a hold by playing on without whoever was missing."""
        self._alarm: asyncio.TimerHandle | None = None
        self._failing = self._stalled = False

    @property
    def closed(self) -> bool:
        return self._jobs.closed

    @property
    def state(self) -> RoomState:
        return self.journal.state

    async def join(self, name: str, earlier_token: str | None) -> str:
        token = codes.new_token()

        async def job() -> None:
            await self._catch_up()
            table.check_size(self.journal.size)
            joined = lobby.join(self.state, self._presence.devices, name, token, earlier_token)
            await self._commit([joined, *lobby.arrival(self.state)])
            self._presence.saw(joined.player)

        await self._jobs.call(job)
        return token

    def check_may_add_pack(self, token: str) -> str:
        """Gives the host's id."""
        if (host := self._presence.host(self.state)) is None or self.state.holder_of(codes.hashed(token)) != host:
            raise Refusal("not_host", "Only the host can do that.")
        lobby.between_matches(self.state)
        table.check_size(self.journal.size)
        return host

    async def add_pack(self, token: str, pack: Pack, checked_beside: Sequence[Pack]) -> None:
        async def job() -> None:
            host = self.check_may_add_pack(token)
            if pack.game != self.state.config.game or self.state.cards().packs != checked_beside:
                raise Refusal("room_changed", "The room changed while the pack was being read. Load it again.")
            await self._commit(configuring.add_pack(self.state, pack), host)

        await self._jobs.call(job)

    async def connect(self, connection: Connection, token: str | None) -> None:
        async def job() -> None:
            if token is not None:
                if (token_hash := codes.hashed(token)) == self.state.host_token_hash:
                    await self._catch_up()
                    await self._commit(returning.host_returns(self.state), self.state.host)
                connection.device = self.state.holder_of(token_hash)
                if connection.device is None:
                    raise Refusal("unknown_token", "This room doesn't know you any more. Join it again.")
                connection.token_hash = token_hash
            self._presence.add(connection)

        def welcome() -> list[Event]:
            device = connection.device
            return returning.on_connecting(self.state, self._presence.devices, device) if device else []

        async def welcome_back() -> None:
            await self._catch_up()
            await self._commit(welcome(), connection.device)

        await self._jobs.call(job)
        if welcome():
            with suppress(Refusal):  # The socket is let in even if this can't be stored.
                await self._jobs.call(welcome_back)

    def disconnect(self, connection: Connection) -> None:
        async def job() -> None:
            self._presence.remove(connection)

        self._jobs.add(job)

    async def handle(self, connection: Connection, command: commands.Command) -> None:
        if (wait := self.journal.cpu_budget.seconds_to_wait()) and not (
            self.state.ticks and type(command) is commands.Act
        ):
            await asyncio.sleep(wait)
        await self._jobs.call(lambda: self._handle(connection, command))

    async def hint(self, connection: Connection, command: commands.AskHint) -> None:
        """It changes nothing, so it is thought out in a worker while the room goes on."""
        view = playing.view_to_hint_from(self.state, _sender_of(self.state, connection), command)
        try:
            connection.send(PreviewFrame(command.id, await self._workers.run(self.state.game.aids.hint, view)))
        except Refusal:
            raise
        except Exception as error:
            log_failure(log, error, f"A hint failed in room {self.journal.room_id}.")
            raise Refusal("server_error", "The server could not work out a hint.") from None

    def stall(self, stalled: bool) -> None:
        """Tells everyone that the server can't save, or can again. It doesn't wait for a write that may never end."""
        if stalled != self._stalled and not self.closed:
            self._stalled = stalled
            self._sender = None
            self._show(self._publish)

    async def finish(self) -> None:
        """Does and answers what has been asked so far, and then closes."""

        async def job() -> None:
            self.close()

        with suppress(Refusal):
            await self._jobs.call(job)

    def close(self) -> None:
        self._jobs.close()
        self._bots.close()
        self._broadcaster.close()
        if self._alarm:
            self._alarm.cancel()
        for connection in self._presence.connections:
            connection.end()

    async def _do(self, job: Job) -> Refusal | None:
        self.journal.cpu_budget.start()
        failure = await self._attempt(job)
        if not self._jobs.closed:
            self._show(self._publish)
        self.journal.cpu_budget.stop()
        return failure

    def _on_burst(self) -> None:
        """It doesn't wait its turn behind a write, which may be of a secret action."""
        self.journal.cpu_budget.start()
        self._show(lambda: self._broadcaster.send_burst(self.state, self.clock.now(), self._circumstances()))
        self.journal.cpu_budget.stop()

    def _circumstances(self) -> Circumstances:
        here, host = self._presence.devices, self._presence.host(self.state)
        return Circumstances(self.code, self._model, here, host, self._held, self._stalled)

    def _show(self, publish: Callable[[], None]) -> None:
        try:
            publish()
        except Exception as error:
            log_failure(log, error, f"Room {self.journal.room_id} could not be shown, and will be loaded again.")
            self.close()

    async def _attempt(self, job: Job) -> Refusal | None:
        self._now, self._sender = self.clock.now(), None
        try:
            await job()
        except Refusal as refusal:
            return refusal
        except IllegalAction as error:
            return Refusal("illegal_action", str(error))
        except (Conflict, InDoubt):
            # The log may hold an entry that this copy of the room doesn't. Clients reconnect, which loads it afresh.
            self.close()
            return reloading()
        except StorageError as error:
            log.error("Room %s could not be saved: %s", self.journal.room_id, error)
            self._failing = True
            if self.state.ticks and self.state.live:
                # Nobody can act, so the match waits, and doesn't make up the time afterwards.
                self.clock.stop_at(min(self.clock.now(), checkpoints.next_checkpoint(self.state.live.match)))
            return Refusal("storage_failed", "The server could not save that, so it has not happened. Try again.")
        except Exception as error:
            log_failure(log, error, f"A job failed in room {self.journal.room_id}.")
            self._failing = True
            return Refusal("server_error", "Something went wrong on the server. Nothing has changed.")
        return None

    async def _handle(self, connection: Connection, command: commands.Command) -> None:
        if checkpoints.keeps_time(before := self.journal.state):
            await self._catch_up()
            if self.state is not before and self.state.ticks:
                self._publish()  # A tick that is due doesn't wait for this command to be stored.
        state, self._sender = self.journal.state, connection.device
        sender = _sender_of(state, connection)
        if isinstance(command, commands.AskPreview):
            connection.send(PreviewFrame(command.id, playing.preview(state, sender, command)))
            return
        if isinstance(command, commands.DeleteRoom):
            await self._delete(connection, sender, command.id)
            return
        if not self.journal.has(sender.id, command.id):
            decided = table.decide(state, sender, self._presence, command, self._model is not None, self.journal.size)
            if isinstance(command, commands.ShowLesson):
                for each in self._presence.connections:
                    each.send(LessonFrame(command.slide))
            elif isinstance(command, commands.Start):
                with refusing("bad_option"):  # Setting up is slow, so it is done once: as the entry is applied.
                    await self._commit(decided, sender.id, command.id)
            else:
                await self._commit(decided, sender.id, command.id)
        if command.id:
            connection.send(Ack(command.id))

    async def _delete(self, connection: Connection, sender: Player, frame_id: str | None) -> None:
        if not self.state.is_owner(sender.id):
            raise returning.stand_in_refused()
        await self.journal.delete()
        if frame_id:
            connection.send(Ack(frame_id))
        for each in self._presence.connections:
            each.refuse(None, Refusal("room_deleted", "The host has deleted this room."))
        self.close()

    async def _bot_reports(self, post: Post, event: events.Acted | events.ModelFailed) -> None:
        async def job() -> None:
            await self._catch_up()
            if post in posts(self.state) and (self.clock.running or isinstance(event, events.ModelFailed)):
                await self._commit([event])

        # Someone may have moved first. The bot is then shown the new view, and thinks again.
        with suppress(Refusal):
            await self._jobs.call(job)

    async def _play_for_tick_bots(self) -> None:
        try:
            await self._catch_up()
        finally:
            chosen = self._tick_bots.take(self.state)
        if chosen and self.clock.running:
            await self._commit(chosen)

    def _notice_absences(self, action: object) -> None:
        absent, match_number = self._presence.absent_seats(self.state), self.state.match_number
        newly, self._known_absent = absent - self._known_absent, absent

        async def job() -> None:
            self._known_absent -= newly  # So that it is tried again if it can't be stored.
            await self._catch_up()
            if self.state.live and self.state.match_number == match_number:
                await self._commit([events.Acted(seat, action) for seat in sorted(newly)])
                self._known_absent |= newly

        if newly and not self._failing:
            self._jobs.add(job)
        else:
            self._known_absent -= newly

    async def _catch_up(self) -> None:
        """Does what has fallen due. A command may get to the room before the alarm does."""
        if (due := checkpoints.next_alarm(self.state)) is None or due > self._now:
            return
        if not checkpoints.needs_entry(self.state, self._now) and self.journal.let_time_pass(self._now):
            return
        ends = self.state.turn_ends()
        late = self.state.timed_seats() if ends is not None and ends <= self._now else []
        await self._commit([events.Skipped(seat) for seat in late])

    async def _commit(self, decided: list[Event], by: str | None = None, frame_id: str | None = None) -> None:
        before = self.journal.state
        await self.journal.add(Entry(decided, max(self._now, self._earliest), by, frame_id))
        state, self._failing = self.journal.state, False
        if state.match_number != before.match_number:
            self.clock.stop_at(0)
            self._earliest, self._known_absent, self._played_on_at = 0, set(), self._uptime.seconds()
        if (play := state.live) and play.paused:
            self.clock.stop_at(self._now)  # A deadline may have come while the pause was being stored.
        if self._held:
            # Playing on starts the clock, which all can see. So a secret action must not.
            by_the_host = any(isinstance(event, events.Paused | events.Skipped) for event in decided)
            self._held = not by_the_host and _in_plain_sight(before) == _in_plain_sight(state)
            if not self._held:
                self._played_on_at = self._uptime.seconds()

    def _has_just_woken(self) -> bool:
        """After a freeze, as after a crash, a match with a clock waits for whoever has lost their socket."""
        now, woke_at = self._uptime.seconds(), self._uptime.woke_at
        return self._played_on_at < woke_at > now - _WAKING_SECONDS and checkpoints.keeps_time(self.state)

    def _publish(self) -> None:
        state, presence = self.journal.state, self._presence
        presence.follow(state)
        self._held = (self._held or self._has_just_woken()) and bool(presence.absent_seats(state))
        running = (play := state.live) is not None and not (play.paused or self._held or self._stalled)
        self.clock.run(running)
        # Asked first: if it ran out during the broadcast, nothing would be left to announce the new host.
        grace_left = presence.host_grace_left(state)
        self._broadcaster.send(state, self.clock.now(), self._circumstances(), self._sender)
        self._bots.show(state, running)
        if running:
            if state.ticks:
                self._tick_bots.show(state)
            if (on_absence := state.policy.interruptions.on_absence) is not None:
                self._notice_absences(on_absence)
        self._set_alarm(checkpoints.next_alarm(state) if running else None, grace_left)

    def _set_alarm(self, due: int | None, grace_left: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if due is None and grace_left is None:
            return
        waits = [grace_left, None if due is None else (due - self.clock.now()) / 1000]
        wait = max(min(wait for wait in waits if wait is not None), _RETRY_SECONDS if self._failing else 0.001)
        self._alarm = asyncio.get_running_loop().call_later(wait, self._jobs.add, self._catch_up)


def _sender_of(state: RoomState, connection: Connection) -> Player:
    if connection.device not in state.players:
        raise Refusal("spectator", "You are watching. Join the room to take part.")
    return state.players[connection.device]


def _in_plain_sight(state: RoomState) -> object:
    return state.live and checkpoints.in_plain_sight(state.live.match)
