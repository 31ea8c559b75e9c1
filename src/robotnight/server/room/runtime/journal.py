"""A room's state, kept in step with its log: an event changes it only once it is on disk."""

from collections.abc import Awaitable

import msgspec
from msgspec.structs import replace

from robotnight.kernel.record import Record
from robotnight.server import limits
from robotnight.server.cpu_budget import CpuBudget
from robotnight.server.room.model import snapshot
from robotnight.server.room.model.events import Acted, Entry, Event, Noted, Said
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.snapshot import Snapshot
from robotnight.server.room.model.state import RoomState
from robotnight.storage.store import Store, StoredReplay, StoredSnapshot

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode
_LOBBY_ENTRIES_A_SNAPSHOT = 500


class Journal:
    def __init__(self, store: Store, room_id: str, start: Snapshot, length: int) -> None:
        """`start` is the room after the first `length` entries of its log."""
        self.room_id, self.state, self.size, self.length = room_id, start.state, start.log_bytes, length
        self.cpu_budget = CpuBudget(limits.ROOM_CPU_SHARE, limits.ROOM_CPU_BURST)
        self._store, self._writing = store, False
        self._frame_ids = {by: dict.fromkeys(ids) for by, ids in start.frame_ids.items()}
        self._lines_off_the_record: set[int] = set()
        self._unsaved: tuple[int, Snapshot] | None = None

    def has(self, by: str, frame_id: str | None) -> bool:
        return frame_id in self._frame_ids.get(by, ())

    def is_overtaken(self, stored_length: int | None) -> bool:
        """Says whether another process has written to the log, or deleted it."""
        return stored_length is None or stored_length > self.length + self._writing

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
        off_the_record = state.off_the_record
        body = _encode(_blanked(state, entry) if off_the_record else entry)
        await self._wait_for(self._store.append(self.room_id, self.length, body, replay))
        if off_the_record and state.chat is not self.state.chat:
            self._lines_off_the_record.add(state.chat[-1].number)
        self._move_on(state, entry, len(body))
        self.save_snapshot()

    def replay(self, body: bytes) -> None:
        """Applies the next entry of the stored log."""
        entry = _decode(body)
        self._move_on(evolve(self.state, entry), entry, len(body))

    def save_snapshot(self) -> None:
        """Stores the latest snapshot, if one has been taken since the last was stored."""
        if self._unsaved:
            (length, taken), self._unsaved = self._unsaved, None
            body = snapshot.encode(taken, self._lines_off_the_record)
            self._store.keep_snapshot(self.room_id, StoredSnapshot(length, body))

    async def delete(self) -> None:
        await self._wait_for(self._store.delete_room(self.room_id))

    def _move_on(self, state: RoomState, entry: Entry, size: int) -> None:
        """A snapshot is taken whenever a match leaves the table: before a rematch, or back in the lobby."""
        had_match = self.state.play is not None
        if had_match and state.match_number != self.state.match_number:
            self._take_snapshot()
        self.state = state
        self.length += 1
        self.size += size
        if entry.by and entry.id:
            ids = self._frame_ids.setdefault(entry.by, {})
            ids[entry.id] = None
            if len(ids) > limits.FRAME_IDS_KEPT:
                del ids[next(iter(ids))]
        if state.play is None and (had_match or self.length % _LOBBY_ENTRIES_A_SNAPSHOT == 0):
            self._take_snapshot()

    def _take_snapshot(self) -> None:
        frame_ids = {by: list(ids) for by, ids in self._frame_ids.items() if by in self.state.players}
        self._unsaved = self.length, Snapshot(self.state, self.size, frame_ids)

    async def _wait_for(self, write: Awaitable[None]) -> None:
        self._writing = True
        self.cpu_budget.stop()
        try:
            await write
        finally:
            self.cpu_budget.start()
            self._writing = False


def _blanked(state: RoomState, entry: Entry) -> Entry:
    """Off the record, what people typed lives in memory only."""

    def blanked(event: Event) -> Event:
        match event:
            case Acted(action=action):
                return replace(event, action=state.policy.privacy.blanked(action))
            case Said():
                return replace(event, text="")
            case Noted(seat=seat):
                return Noted(seat, "", None)
        return event

    return replace(entry, events=[blanked(event) for event in entry.events])


def _record_to_keep(state: RoomState) -> Record:
    assert state.play is not None
    record, blanked = state.play.match.to_record(), state.policy.privacy.blanked
    if not state.off_the_record:
        return record
    return replace(record, inputs=[replace(given, action=blanked(given.action)) for given in record.inputs])
