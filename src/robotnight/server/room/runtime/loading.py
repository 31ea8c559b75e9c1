"""Reading a room from the database: its snapshot, and then the rest of its log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from robotnight.server.protocol.errors import Errors
from robotnight.server.room.model import snapshot
from robotnight.server.room.model.events import Entry
from robotnight.server.room.model.evolve import opened
from robotnight.server.room.model.snapshot import Snapshot
from robotnight.server.room.runtime.journal import Journal
from robotnight.server.room.runtime.time_slices import TimeSlices
from robotnight.storage.store import Store, StoredRoom
from robotnight.storage.writer import Conflict

_CLAIM = msgspec.json.encode(Entry([]))
_CLAIMS_TRIED = 5
_ENTRIES_AT_ONCE = 2000

log = logging.getLogger(__name__)


async def load_journal(store: Store, code: str, slices: TimeSlices) -> Journal:
    """Where processes share the database, this takes the room from whichever had it."""
    if (stored := await store.room(code)) is None:
        raise Errors.unknown_room(code=code)
    journal = await _starting_point(store, stored, slices)
    await _replay_the_rest(store, journal, slices)
    if store.shared:
        await _claim(store, stored.id)
        await _replay_the_rest(store, journal, slices)
    return journal


async def _starting_point(store: Store, stored: StoredRoom, slices: TimeSlices) -> Journal:
    if stored.snapshot:
        with suppress(msgspec.DecodeError, ValueError):
            start, steps = snapshot.decode(stored.snapshot.body)
            async for _ in slices.over(steps):
                pass
            return Journal(store, stored.id, start, stored.snapshot.number)
    first = dict(await store.log(stored.id, 0, 1))
    with _replaying(stored.id):
        state = opened(msgspec.json.decode(first[0], type=Entry))
    return Journal(store, stored.id, Snapshot(state, len(first[0]), {}), 1)


async def _replay_the_rest(store: Store, journal: Journal, slices: TimeSlices) -> None:
    more = True
    while more:
        entries = await store.log(journal.room_id, journal.length, _ENTRIES_AT_ONCE)
        with _replaying(journal.room_id):
            async for number, body in slices.over(entries):
                if number != journal.length:
                    raise LookupError("The log has a gap.")
                journal.replay(body)
            _ = journal.state.game
        journal.save_snapshot()  # A restart in the middle of a long log loses little of the work.
        more = len(entries) == _ENTRIES_AT_ONCE


async def _claim(store: Store, room_id: str) -> None:
    for _ in range(_CLAIMS_TRIED):
        with suppress(Conflict):
            return await store.claim(room_id, _CLAIM)
    raise Errors.room_reloading()


@contextmanager
def _replaying(room_id: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Only the kind of error is logged: its text could quote a secret.
        log.error("The log of room %s can't be replayed (%s).", room_id, type(error).__name__)
        raise Errors.unreadable_log() from None
