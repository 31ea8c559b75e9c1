"""The server's rounds: checking the database and who owns each room, deleting old rooms, and collecting garbage.

Players hear of a failing database from these rounds, and not from the write that failed, which may be a secret action.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from robotnight.server.logs import log_failure
from robotnight.server.process.collector import Collector
from robotnight.server.process.room_registry import RoomRegistry
from robotnight.server.process.services import Services
from robotnight.storage.database import StorageError
from robotnight.storage.store import DAY

PROBE_TIMEOUT_SECONDS = 5
_FRESH_SECONDS = 1

log = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, registry: RoomRegistry, services: Services) -> None:
        self._registry, self._store, self._metrics = registry, services.store, services.metrics
        self._keep_days = services.settings.keep_days
        self._probe: asyncio.Task[str | None] | None = None
        self._probed_at = 0.0
        self._collector = Collector()
        self._metrics.storage_up.set_function(lambda: not registry.stalled)
        self._tasks = [
            asyncio.create_task(self._every(services.settings.pulse_seconds, self._check_up)),
            asyncio.create_task(self._every(services.settings.sweep_seconds, self._delete_old_rooms)),
        ]

    async def storage_failure(self) -> str | None:
        """Says why nothing can be stored, if so. All who ask at about the same time share one test write."""
        if self._probe is None or (self._probe.done() and time.monotonic() - self._probed_at > _FRESH_SECONDS):
            self._probe, self._probed_at = asyncio.create_task(self._write_something()), time.monotonic()
        try:
            return await asyncio.wait_for(asyncio.shield(self._probe), PROBE_TIMEOUT_SECONDS)
        except TimeoutError:
            return f"no answer in {PROBE_TIMEOUT_SECONDS} seconds"

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _every(self, seconds: float, round_: Callable[[], Awaitable[None]]) -> None:
        while True:
            due = time.monotonic() + seconds
            await asyncio.sleep(seconds)
            self._metrics.loop_delay.observe(max(0, time.monotonic() - due))
            try:
                with suppress(StorageError):  # The next check-up reports it.
                    await round_()
            except Exception as error:
                log_failure(log, error, "A round of maintenance failed.")

    async def _write_something(self) -> str | None:
        try:
            await self._store.probe()
        except StorageError as error:
            return str(error)
        return None

    async def _check_up(self) -> None:
        self._collector.run(rooms := len(self._registry))
        if not rooms and not self._registry.stalled:
            return
        trouble = await self.storage_failure()
        if bool(trouble) != self._registry.stalled:
            if trouble:
                log.error("Nothing can be saved, so every game waits: %s", trouble)
            else:
                log.info("Saving works again.")
            self._registry.stall(bool(trouble))
        if self._store.shared and not trouble:
            await self._close_overtaken_rooms()

    async def _close_overtaken_rooms(self) -> None:
        """Closes rooms that another process has written to. Their players reconnect to that process."""
        rooms = self._registry.rooms()
        lengths = await self._store.log_lengths([room.journal.room_id for room in rooms])
        for room in rooms:
            if room.journal.is_overtaken(lengths.get(room.journal.room_id)):
                room.close()

    async def _delete_old_rooms(self) -> None:
        in_use = {room.journal.room_id for room in self._registry.rooms()}
        if self._keep_days and (count := await self._store.delete_unused(self._keep_days * DAY, in_use)):
            log.info("Deleted the rooms that had not changed for %d days: %d.", self._keep_days, count)
