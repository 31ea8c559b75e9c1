"""A room's state, kept in step with its log: an event changes it only once it is on disk."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from robotnight.kernel.record import Record
from robotnight.server import limits
from robotnight.server.meter import Meter
from robotnight.server.refusal import Refusal, reloading
from robotnight.server.room.events import Acted, Entry, Event, Noted, Said
from robotnight.server.room.evolve import evolve, rebuild
from robotnight.server.room.state import RoomState
from robotnight.storage.store import Store, StoredReplay, StoredRoom
from robotnight.storage.writer import Conflict

_encode = msgspec.json.Encoder().encode
_CLAIM = _encode(Entry([]))
_CLAIMS_TRIED = 5

log = logging.getLogger(__name__)


class Journal:
    def __init__(self, store: Store, stored: StoredRoom) -> None:
        try:
            entries = [msgspec.json.decode(stored.log[number], type=Entry) for number in range(len(stored.log))]
            self.state = rebuild(entries)
            _ = self.state.game
        except Exception as error:
            # Only the kind of error is logged: its text could quote a secret.
            log.error("The log of room %s can't be replayed (%s).", stored.id, type(error).__name__)
            message = "This room's saved game can't be read by this server. It has been left as it is."
            raise Refusal("room_damaged", message) from None
        self.room_id, self.size = stored.id, sum(map(len, stored.log.values()))
        self.meter = Meter(limits.ROOM_CPU_SHARE, limits.ROOM_CPU_BURST)
        self._store, self._length, self._writing = store, len(entries), False
        self._done = {f"{entry.by} {entry.id}" for entry in entries if entry.id}

    def has(self, by: str, frame_id: str | None) -> bool:
        return frame_id is not None and f"{by} {frame_id}" in self._done

    def is_overtaken(self, stored_length: int | None) -> bool:
        """Whether another process has written to the log, or deleted it."""
        return stored_length is None or stored_length > self._length + self._writing

    def let_time_pass(self, until: int) -> bool:
        """Needs no entry, since the next one replays it. It refuses to end the match: that must be stored."""
        state = evolve(self.state, Entry([], until))
        if state.live:
            self.state = state
        return state.live is not None

    async def add(self, entry: Entry) -> None:
        state, replay = evolve(self.state, entry), None
        if self.state.live and state.play and state.play.over:
            names = _encode([seat.name for seat in state.play.seats])
            replay = StoredReplay(state.play.replay_id, names, _encode(_record_to_keep(state)))
        body = _encode(_blanked(state, entry) if state.off_the_record else entry)
        await self._wait_for(self._store.append(self.room_id, self._length, body, replay))
        self.state = state
        self._length += 1
        self.size += len(body)
        if entry.id:
            self._done.add(f"{entry.by} {entry.id}")

    async def delete(self) -> None:
        await self._wait_for(self._store.delete_room(self.room_id))

    async def _wait_for(self, write: Awaitable[None]) -> None:
        self._writing = True
        self.meter.stop()
        try:
            await write
        finally:
            self.meter.start()
            self._writing = False


async def open_journal(store: Store, code: str) -> Journal:
    """Where processes share the database, this takes the room from whichever had it."""
    stored = await _stored(store, code)
    journal = await asyncio.to_thread(Journal, store, stored)
    if not store.shared:
        return journal
    for _ in range(_CLAIMS_TRIED):
        with suppress(Conflict):
            if await store.claim(stored.id, _CLAIM) != journal._length:
                return await asyncio.to_thread(Journal, store, await _stored(store, code))
            journal._length += 1
            return journal
    raise reloading()


async def _stored(store: Store, code: str) -> StoredRoom:
    if (stored := await store.room(code)) is None:
        raise Refusal("unknown_room", f"There is no room {code}. Check the code on the host's screen.")
    return stored


def _blanked(state: RoomState, entry: Entry) -> Entry:
    """Off the record, what people typed lives in memory only."""

    def blanked(event: Event) -> Event:
        match event:
            case Acted(action=action):
                return replace(event, action=state.game.house.blanked(action))
            case Said():
                return replace(event, text="")
            case Noted(seat=seat):
                return Noted(seat, "", None)
        return event

    return replace(entry, events=[blanked(event) for event in entry.events])


def _record_to_keep(state: RoomState) -> Record:
    assert state.play is not None
    record, blanked = state.play.match.to_record(), state.game.house.blanked
    if not state.off_the_record:
        return record
    return replace(record, inputs=[replace(given, action=blanked(given.action)) for given in record.inputs])
