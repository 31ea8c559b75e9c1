"""One room in memory. It does one thing at a time: decide, store, acknowledge, show."""

import asyncio
import logging
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.pack import Pack
from robotnight.server import codes
from robotnight.server.logs import log_failure
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors, Refusal
from robotnight.server.protocol.frames import PreviewFrame
from robotnight.server.room.decide import configuring, grouping, lobby, returning, table
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.evening.setting_up import with_lobby_in_step
from robotnight.server.room.model.events import Entry, Event, Joined, Watching
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.broadcast import Broadcaster
from robotnight.server.room.runtime.connection import Connection
from robotnight.server.room.runtime.journal import Journal
from robotnight.server.room.runtime.match_runner import Decide
from robotnight.server.room.runtime.presence import Presence
from robotnight.server.room.runtime.runners import Runners, Times
from robotnight.server.room.runtime.services import RoomServices
from robotnight.server.room.views.projection import Following, latest_start
from robotnight.server.room.views.room_view import Circumstances
from robotnight.server.room.views.table_views import waiting
from robotnight.storage.database import StorageError
from robotnight.storage.writer import Conflict, InDoubt

log = logging.getLogger(__name__)

_SLOW_TICK_MS = 1000
"""With ticks this far apart, inputs are many and none is urgent, so they can wait to share a commit."""


class Room:
    def __init__(self, code: str, journal: Journal, services: RoomServices) -> None:
        self.code, self.journal, self.closed = code, journal, False
        self._services, self._stalled = services, False
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        room = weakref.proxy(self)  # With no reference cycle, a closed room is freed without a full collection.
        self._presence = Presence(services.settings, lambda: room._show())
        self._runners = Runners(journal, self._presence, services, lambda *job: room._submit(*job))
        self._broadcaster = Broadcaster(self._presence, self._runners.by_table, lambda: room._show_burst())

    @property
    def state(self) -> RoomState:
        return self.journal.state

    def now(self, connection: Connection) -> int:
        """Gives the game time of the table that a socket is shown."""
        table, runners = connection.table, self._runners.by_table
        return runners[table].clock.now() if table is not None and table < len(runners) else 0

    async def handle(self, connection: Connection, command: commands.Command) -> None:
        """Does what the table of commands says, or raises a Refusal."""
        kind, is_move = table.COMMANDS[type(command)], type(command) is commands.Act
        tick_ms = self.state.plays[0].match.tick_ms if self.state.plays else None
        if (wait := self.journal.cpu_budget.seconds_to_wait()) and not (is_move and tick_ms):
            await asyncio.sleep(wait)
        if tick_ms is None or tick_ms >= _SLOW_TICK_MS:
            await self._services.commit_window.wait(longest=tick_ms is not None)
        async with self._lock:
            concerned = table.table_concerned(self.state, command, connection.device, connection.table)
            with self._turn(concerned, connection.device):
                now = await self._catch_up(concerned)
                context = self._context(connection.device, concerned, now)
                if isinstance(kind, table.Logged) and self.journal.has(context.sender.id, command.id):
                    return connection.acknowledge(command.id)
                table.check_allowed(context, kind.sender, command)
                match kind:
                    case table.Logged():
                        if not is_move:  # A room that has stored too much may still finish its match.
                            self._check_size()
                        await self._store(kind.decide(context, command), now, context.sender.id, command.id)
                        return connection.acknowledge(command.id)
                    case table.Fleeting():
                        frame = kind.frame(context, command)
                        for each in self._presence.connections:
                            if each.is_among(kind.receivers):
                                each.send(frame)
                        return connection.acknowledge(command.id)
                    case table.Deletion():
                        return await self._delete(connection, command.id)
                    case table.Overview():
                        return connection.send(PreviewFrame(command.id, waiting(self.state, context.here, context.at)))
                    case table.Query():
                        query = kind.prepare(context, command)
                        if not kind.in_a_worker:
                            return connection.send(PreviewFrame(command.id, query()))
        return connection.send(PreviewFrame(command.id, await self._answer_in_a_worker(query)))

    def follow(self, connection: Connection, frame: commands.Follow) -> None:
        """Shows a socket another table. Nothing is stored."""
        grouping.check_may_follow(self.state, connection.device, frame.table)
        connection.following = Following(frame.table, latest_start(self.state, connection.device))
        connection.acknowledge(frame.id)
        self._presence.version += 1
        self._show(sender=connection.device)

    async def join(self, name: str, earlier_token: str | None, watching: bool = False, robot: str | None = None) -> str:
        """Adds a player, and gives their token."""
        token = codes.new_token()
        async with self._lock:
            with self._turn():
                now = await self._catch_up()
                self._check_size()
                joined, *rest = lobby.join(self.state, self._presence.devices, name, token, earlier_token, robot)
                assert isinstance(joined, Joined)
                sitting_out = [Watching(joined.player, True)] if watching else []
                await self._store([joined, *rest, *sitting_out], now, joined.player if watching else None)
                self._presence.saw(joined.player)
        return token

    def check_may_add_pack(self, token: str) -> None:
        if (host := self._presence.host(self.state)) is None or self.state.holder_of(codes.hashed(token)) != host:
            raise Errors.not_host()
        lobby.check_between_matches(self.state)
        self._check_size()

    async def add_pack(self, token: str, pack: Pack, checked_beside: Sequence[Pack]) -> None:
        async with self._lock:
            with self._turn():
                self.check_may_add_pack(token)
                decided = configuring.add_pack(self.state, pack, checked_beside)
                await self._store(decided, {}, self._presence.host(self.state))

    async def connect(self, connection: Connection, token: str | None) -> None:
        async with self._lock:
            with self._turn():
                if token is not None:
                    if (token_hash := codes.hashed(token)) == self.state.host_token_hash:
                        now = await self._catch_up()
                        await self._store(returning.host_returns(self.state), now, self.state.host)
                    if (device := self.state.holder_of(token_hash)) is None:
                        raise Errors.unknown_token()
                    connection.device, connection.token_hash = device, token_hash
                self._presence.add(connection)

        def welcome(_: Times) -> list[Event]:
            return returning.on_connecting(self.state, self._presence.devices, connection.device)

        if welcome({}):
            await self._store_in_turn(None, welcome)

    def disconnect(self, connection: Connection) -> None:
        self._presence.remove(connection)
        self._show()

    def stall(self, stalled: bool) -> None:
        """Tells everyone that the server can't save, or can again. It doesn't wait for a write that may never end."""
        if stalled != self._stalled:
            self._stalled = stalled
            self._show()

    async def finish(self) -> None:
        """Does and answers what has been asked so far, and then closes."""
        async with self._lock:
            self.close()

    def close(self) -> None:
        self.closed = True
        for part in (self._runners, self._broadcaster, self._presence):
            part.close()

    @contextmanager
    def _turn(self, concerned: int | None = None, sender: str | None = None) -> Iterator[None]:
        """Turns any failure into a Refusal, and then shows what has changed. The caller holds the lock."""
        if self.closed:
            raise Errors.room_reloading()
        self.journal.cpu_budget.start()
        revision = self.state.revision
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            raise self._refusal_for(error, concerned) from None
        finally:
            self._show(concerned if self.state.revision == revision else None, sender)
            self.journal.cpu_budget.stop()

    def _refusal_for(self, error: Exception, concerned: int | None) -> Refusal:
        if isinstance(error, IllegalAction):
            return Refusal("illegal_action", str(error), error.key, error.params)
        if isinstance(error, Conflict | InDoubt):
            # The log may hold an entry that this copy of the room doesn't. Clients reconnect, which loads it afresh.
            self.close()
            return Errors.room_reloading()
        for runner in self._runners.at(concerned):
            runner.follow_failure()
        if isinstance(error, StorageError):
            log.error("Room %s could not be saved: %s", self.journal.room_id, error)
            return Errors.not_saved()
        log_failure(log, error, f"A job failed in room {self.journal.room_id}.")
        return Errors.command_failed()

    def _context(self, device: str | None, concerned: int | None, now: Times) -> Context:
        state, presence, settings = self.journal.state, self._presence, self._services.settings
        if device not in state.players:
            raise Errors.spectator()
        at, has_model = self._runners.entry_times(now), settings.language_model is not None
        sender, host = state.players[device], presence.host(state)
        today = datetime.now(UTC).date()
        return Context(state, sender, host, presence.devices, concerned, at, settings.room_limits, has_model, today)

    def _check_size(self) -> None:
        if self.journal.size >= (most := self._services.settings.room_limits.log_bytes):
            raise Errors.room_worn_out(megabytes=most // 2**20)

    async def _catch_up(self, concerned: int | None = None) -> Times:
        """Does what has fallen due, and gives the game times. The rest of the turn happens at those."""
        before = self.journal.state
        now, due, due_at = self._runners.catch_up(concerned)
        if due_at:
            await self._store(due, due_at)
        if self.journal.state is not before and before.plays[0].match.tick_ms:
            # A tick that is due doesn't wait for a command to be stored.
            self._show(concerned if self.state.revision == before.revision else None)
        return now

    async def _store(
        self, decided: list[Event], now: Times, by: str | None = None, frame_id: str | None = None
    ) -> None:
        before = self.journal.state
        decided = with_lobby_in_step(before, decided)
        try:
            await self.journal.add(Entry.dated(decided, self._runners.entry_times(now), by, frame_id))
        except asyncio.CancelledError:
            self.close()  # Only loading the room again will show whether it was stored.
            raise
        if not self.closed:
            self._runners.follow_entry(before, decided, now)

    def _submit(self, concerned: int, number: int, decide: Decide) -> asyncio.Task[None]:
        """Takes a job from the runner of the match with that number."""

        def for_that_match(at: Times) -> list[Event]:
            play = self.state.plays[concerned] if concerned in at else None
            return decide(play, at[concerned]) if play and play.number == number and not play.over else []

        self._tasks.add(task := asyncio.create_task(self._store_in_turn(concerned, for_that_match)))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _store_in_turn(self, concerned: int | None, decide: Callable[[Times], list[Event]]) -> None:
        """Stores events that nobody asked for, so there is nobody to tell of a refusal."""
        async with self._lock:
            with suppress(Refusal), self._turn(concerned):
                now = await self._catch_up(concerned)
                if decided := decide(self._runners.entry_times(now)):
                    await self._store(decided, now)

    async def _answer_in_a_worker(self, query: Callable[[], object]) -> object:
        try:
            return await self._services.workers.run(query)
        except Refusal:
            raise
        except Exception as error:
            log_failure(log, error, f"A hint failed in room {self.journal.room_id}.")
            raise Errors.hint_failed() from None

    async def _delete(self, connection: Connection, frame_id: str | None) -> None:
        await self.journal.delete()
        connection.acknowledge(frame_id)
        for each in self._presence.connections:
            each.refuse(None, Errors.room_deleted())
        self.close()

    def _show(self, concerned: int | None = None, sender: str | None = None) -> None:
        """Brings the clocks, the sockets and the runners in line with the state, at one table or at all."""
        if self.closed:
            return
        try:
            self._presence.follow(state := self.journal.state)
            for runner in (runners := self._runners.at(concerned)):
                runner.update_clock(self._stalled)
            self._broadcaster.send(state, self._circumstances(), sender, concerned)
            for runner in runners:
                runner.drive()
        except Exception as error:
            self._give_up_showing(error)

    def _show_burst(self) -> None:
        """A burst doesn't wait its turn behind a write, which may be of a secret action."""
        self.journal.cpu_budget.start()
        try:
            self._broadcaster.send_burst(self.state, self._circumstances())
        except Exception as error:
            self._give_up_showing(error)
        self.journal.cpu_budget.stop()

    def _give_up_showing(self, error: Exception) -> None:
        log_failure(log, error, f"Room {self.journal.room_id} could not be shown, and will be loaded again.")
        self.close()

    def _circumstances(self) -> Circumstances:
        endpoint, here = self._services.settings.language_model, self._presence.devices
        host, has_tv = self._presence.host(self.state), self._presence.has_tv
        return Circumstances(self.code, endpoint.model if endpoint else None, here, host, self._stalled, has_tv)
