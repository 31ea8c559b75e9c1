"""The server's rounds: is the database there, is each room still ours, what is old, and what memory can go back.

Players hear of a failing database from these rounds, and not from the write that failed, which may be a secret action.
"""

import asyncio
import ctypes
import gc
import logging
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from robotnight.server.logs import log_failure
from robotnight.server.process.room_registry import RoomRegistry
from robotnight.server.process.services import Services
from robotnight.storage.database import StorageError
from robotnight.storage.store import DAY

PROBE_PATIENCE = 5
_FRESH_SECONDS = 1
_ROOMS_WORTH_TIDYING = 50

log = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, registry: RoomRegistry, services: Services) -> None:
        self._registry, self._store, self._metrics = registry, services.store, services.metrics
        self._keep_days = services.settings.keep_days
        self._probe: asyncio.Task[str | None] | None = None
        self._probed_at = 0.0
        self._most_rooms = 0
        self._metrics.storage_up.set_function(lambda: not registry.stalled)
        self._tasks = [
            asyncio.create_task(self._every(services.settings.pulse_seconds, self._pulse)),
            asyncio.create_task(self._every(services.settings.sweep_seconds, self._sweep)),
        ]

    async def trouble(self) -> str | None:
        """Why nothing can be stored, if so. All who ask at about the same time share one test write."""
        if self._probe is None or (self._probe.done() and time.monotonic() - self._probed_at > _FRESH_SECONDS):
            self._probe, self._probed_at = asyncio.create_task(self._write_something()), time.monotonic()
        try:
            return await asyncio.wait_for(asyncio.shield(self._probe), PROBE_PATIENCE)
        except TimeoutError:
            return f"no answer in {PROBE_PATIENCE} seconds"

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _every(self, seconds: float, round_: Callable[[], Awaitable[None]]) -> None:
        while True:
            due = time.monotonic() + seconds
            await asyncio.sleep(seconds)
            self._metrics.loop_delay.observe(max(0, time.monotonic() - due))
            try:
                with suppress(StorageError):  # The next pulse reports it.
                    await round_()
            except Exception as error:
                log_failure(log, error, "A round of maintenance failed.")

    async def _write_something(self) -> str | None:
        try:
            await self._store.probe()
        except StorageError as error:
            return str(error)
        return None

    async def _pulse(self) -> None:
        self._give_memory_back()
        if not len(self._registry) and not self._registry.stalled:
            return
        trouble = await self.trouble()
        if bool(trouble) != self._registry.stalled:
            if trouble:
                log.error("Nothing can be saved, so every game waits: %s", trouble)
            else:
                log.info("Saving works again.")
            self._registry.stall(bool(trouble))
        if self._store.shared and not trouble:
            await self._close_overtaken_rooms()

    async def _close_overtaken_rooms(self) -> None:
        """Their players reconnect, and so come to the process that has the room now."""
        rooms = self._registry.rooms()
        lengths = await self._store.log_lengths([room.journal.room_id for room in rooms])
        for room in rooms:
            if room.journal.is_overtaken(lengths.get(room.journal.room_id)):
                room.close()

    async def _sweep(self) -> None:
        in_use = {room.journal.room_id for room in self._registry.rooms()}
        if self._keep_days and (count := await self._store.delete_unused(self._keep_days * DAY, in_use)):
            log.info("Deleted the rooms that had not changed for %d days: %d.", self._keep_days, count)

    def _give_memory_back(self) -> None:
        """It makes every room wait for a moment, so it is done only once three rooms in four have gone."""
        self._most_rooms = max(self._most_rooms, rooms := len(self._registry))
        if rooms * 4 <= self._most_rooms and self._most_rooms >= (_ROOMS_WORTH_TIDYING if rooms else 1):
            self._most_rooms = rooms
            gc.collect()
            if sys.platform == "linux":
                with suppress(AttributeError):  # Only glibc has it, and only glibc needs it.
                    ctypes.CDLL(None).malloc_trim(0)
