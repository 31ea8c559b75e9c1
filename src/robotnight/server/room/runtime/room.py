"""One room in memory. It does one thing at a time: decide, store, acknowledge, show."""

import asyncio
import logging
import weakref
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.pack import Pack
from robotnight.server import codes
from robotnight.server.logs import log_failure
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Errors, Refusal
from robotnight.server.protocol.frames import PreviewFrame
from robotnight.server.room.decide import configuring, lobby, returning, table
from robotnight.server.room.decide.context import Context
from robotnight.server.room.model.events import Entry, Event
from robotnight.server.room.model.state import RoomState
from robotnight.server.room.runtime.broadcast import Broadcaster
from robotnight.server.room.runtime.connection import Connection
from robotnight.server.room.runtime.journal import Journal
from robotnight.server.room.runtime.match_runner import Decide, MatchRunner
from robotnight.server.room.runtime.presence import Presence
from robotnight.server.room.runtime.services import RoomServices
from robotnight.server.room.views.room_view import Circumstances
from robotnight.storage.database import StorageError
from robotnight.storage.writer import Conflict, InDoubt

log = logging.getLogger(__name__)


class Room:
    def __init__(self, code: str, journal: Journal, services: RoomServices) -> None:
        self.code, self.journal, self.closed = code, journal, False
        self._services, self._stalled = services, False
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        room = weakref.proxy(self)  # With no reference cycle, a closed room is freed without a full collection.
        self._presence = Presence(services.settings, lambda: room._show())
        self._broadcaster = Broadcaster(self._presence, lambda: room._show_burst())
        self._runner = MatchRunner(journal, self._presence, services, lambda decide: room._submit(decide))

    @property
    def state(self) -> RoomState:
        return self.journal.state

    def now(self) -> int:
        return self._runner.clock.now()

    async def handle(self, connection: Connection, command: commands.Command) -> None:
        """Does what the table of commands says, or raises a Refusal."""
        kind, is_move = table.COMMANDS[type(command)], type(command) is commands.Act
        if (wait := self.journal.cpu_budget.seconds_to_wait()) and not (is_move and self.state.ticks):
            await asyncio.sleep(wait)
        if not self.state.ticks:
            await self._services.commit_window.wait()
        async with self._turn(connection):
            now = await self._catch_up()
            context = self._context(connection.device, now)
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
                    for each in self._presence.connections:
                        each.send(kind.frame(command))
                    return connection.acknowledge(command.id)
                case table.Deletion():
                    return await self._delete(connection, command.id)
                case table.Query():
                    query = kind.prepare(context, command)
                    if not kind.in_a_worker:
                        return connection.send(PreviewFrame(command.id, query()))
        return connection.send(PreviewFrame(command.id, await self._answer_in_a_worker(query)))

    async def join(self, name: str, earlier_token: str | None) -> str:
        """Adds a player, and gives their token."""
        token = codes.new_token()
        async with self._turn():
            now = await self._catch_up()
            self._check_size()
            joined = lobby.join(self.state, self._presence.devices, name, token, earlier_token)
            await self._store([joined, *lobby.arrival(self.state)], now)
            self._presence.saw(joined.player)
        return token

    def check_may_add_pack(self, token: str) -> None:
        if (host := self._presence.host(self.state)) is None or self.state.holder_of(codes.hashed(token)) != host:
            raise Errors.not_host()
        lobby.check_between_matches(self.state)
        self._check_size()

    async def add_pack(self, token: str, pack: Pack, checked_beside: Sequence[Pack]) -> None:
        async with self._turn():
            self.check_may_add_pack(token)
            decided = configuring.add_pack(self.state, pack, checked_beside)
            await self._store(decided, self.now(), self._presence.host(self.state))

    async def connect(self, connection: Connection, token: str | None) -> None:
        async with self._turn():
            if token is not None:
                if (token_hash := codes.hashed(token)) == self.state.host_token_hash:
                    now = await self._catch_up()
                    await self._store(returning.host_returns(self.state), now, self.state.host)
                if (device := self.state.holder_of(token_hash)) is None:
                    raise Errors.unknown_token()
                connection.device, connection.token_hash = device, token_hash
            self._presence.add(connection)

        def welcome(state: RoomState, _: int) -> list[Event]:
            return returning.on_connecting(state, self._presence.devices, connection.device)

        if welcome(self.state, 0):
            await self._store_in_turn(welcome)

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
        for part in (self._runner, self._broadcaster, self._presence):
            part.close()

    @asynccontextmanager
    async def _turn(self, sender: Connection | None = None) -> AsyncIterator[None]:
        """Gives the room to one caller at a time, turns any failure into a Refusal, and then shows what has changed."""
        async with self._lock:
            if self.closed:
                raise Errors.room_reloading()
            self.journal.cpu_budget.start()
            try:
                yield
            except Refusal:
                raise
            except Exception as error:
                raise self._refusal_for(error) from None
            finally:
                self._show(sender.device if sender else None)
                self.journal.cpu_budget.stop()

    def _refusal_for(self, error: Exception) -> Refusal:
        if isinstance(error, IllegalAction):
            return Refusal("illegal_action", str(error), error.key, error.params)
        if isinstance(error, Conflict | InDoubt):
            # The log may hold an entry that this copy of the room doesn't. Clients reconnect, which loads it afresh.
            self.close()
            return Errors.room_reloading()
        self._runner.follow_failure()
        if isinstance(error, StorageError):
            log.error("Room %s could not be saved: %s", self.journal.room_id, error)
            return Errors.not_saved()
        log_failure(log, error, f"A job failed in room {self.journal.room_id}.")
        return Errors.command_failed()

    def _context(self, device: str | None, now: int) -> Context:
        state, presence, settings = self.journal.state, self._presence, self._services.settings
        if device not in state.players:
            raise Errors.spectator()
        at, has_model = self._runner.clock.entry_time(now), settings.language_model is not None
        sender = state.players[device]
        return Context(state, sender, presence.host(state), presence.devices, at, settings.room_limits, has_model)

    def _check_size(self) -> None:
        if self.journal.size >= (most := self._services.settings.room_limits.log_bytes):
            raise Errors.room_worn_out(megabytes=most // 2**20)

    async def _catch_up(self) -> int:
        """Does what has fallen due, and gives the game time. The rest of the turn happens at that one time."""
        now, before = self.now(), self.journal.state
        if (due := self._runner.catch_up(now)) is not None:
            await self._store(due, now)
        if self.journal.state is not before and self.state.ticks:
            self._show()  # A tick that is due doesn't wait for a command to be stored.
        return now

    async def _store(self, decided: list[Event], now: int, by: str | None = None, frame_id: str | None = None) -> None:
        before = self.journal.state
        try:
            await self.journal.add(Entry(decided, self._runner.clock.entry_time(now), by, frame_id))
        except asyncio.CancelledError:
            self.close()  # Only loading the room again will show whether it was stored.
            raise
        self._runner.follow_entry(before, decided, now)

    def _submit(self, decide: Decide) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(self._store_in_turn(decide)))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _store_in_turn(self, decide: Decide) -> None:
        """Stores events that nobody asked for, so there is nobody to tell of a refusal."""
        with suppress(Refusal):
            async with self._turn():
                now = await self._catch_up()
                if decided := decide(self.state, self._runner.clock.entry_time(now)):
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

    def _show(self, sender: str | None = None) -> None:
        """Brings the clock, the sockets and the runner in line with the state."""
        if self.closed:
            return
        try:
            state, presence, clock = self.journal.state, self._presence, self._runner.clock
            presence.follow(state)
            clock.update(state, lambda: presence.absent_seats(state), self._stalled)
            self._broadcaster.send(state, clock.now(), self._circumstances(), sender)
            self._runner.drive()
        except Exception as error:
            self._give_up_showing(error)

    def _show_burst(self) -> None:
        """A burst doesn't wait its turn behind a write, which may be of a secret action."""
        self.journal.cpu_budget.start()
        try:
            self._broadcaster.send_burst(self.state, self.now(), self._circumstances())
        except Exception as error:
            self._give_up_showing(error)
        self.journal.cpu_budget.stop()

    def _give_up_showing(self, error: Exception) -> None:
        log_failure(log, error, f"Room {self.journal.room_id} could not be shown, and will be loaded again.")
        self.close()

    def _circumstances(self) -> Circumstances:
        endpoint, here = self._services.settings.language_model, self._presence.devices
        host, held = self._presence.host(self.state), self._runner.clock.held
        return Circumstances(self.code, endpoint.model if endpoint else None, here, host, held, self._stalled)
