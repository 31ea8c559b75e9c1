"""A room's state, kept in step with its log: an event changes it only once it is on disk."""

from collections.abc import Awaitable

import msgspec
from msgspec.structs import replace

from robotnight.server import limits
from robotnight.server.cpu_budget import CpuBudget
from robotnight.server.room.model import snapshot
from robotnight.server.room.model.events import (
    Acted,
    Entry,
    Event,
    Noted,
    PlayedAgain,
    Said,
    SaidAtTable,
    Stopped,
)
from robotnight.server.room.model.evolve import evolve
from robotnight.server.room.model.evolve_play import at_time
from robotnight.server.room.model.evolve_round import cleared
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.results import results_of
from robotnight.server.room.model.snapshot import Snapshot, record_to_keep
from robotnight.server.room.model.state import RoomState
from robotnight.storage.store import Store, StoredReplay, StoredSnapshot

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode
_LOBBY_ENTRIES_A_SNAPSHOT = 500
_FEW_ENTRIES = 50
"""A rematch takes no snapshot to save a load fewer entries than this, unless they are of a match that ticks."""


class Journal:
    def __init__(self, store: Store, room_id: str, start: Snapshot, length: int) -> None:
        """`start` is the room after the first `length` entries of its log."""
        self.room_id, self.state, self.size, self.length = room_id, start.state, start.log_bytes, length
        self.cpu_budget = CpuBudget(limits.ROOM_CPU_SHARE, limits.ROOM_CPU_BURST)
        self._store, self._writing = store, False
        self._frame_ids = {by: dict.fromkeys(ids) for by, ids in start.frame_ids.items()}
        self._lines_off_the_record: set[int] = set()
        self._unsaved: tuple[int, Snapshot] | None = None
        self._snapshot_length = length

    def has(self, by: str, frame_id: str | None) -> bool:
        return frame_id in self._frame_ids.get(by, ())

    def is_overtaken(self, stored_length: int | None) -> bool:
        """Says whether another process has written to the log, or deleted it."""
        return stored_length is None or stored_length > self.length + self._writing

    def let_time_pass(self, table: int, until: int) -> bool:
        """Needs no entry, since the next one replays it. It refuses to end the match: that must be stored."""
        state = at_time(self.state, table, until)
        if goes_on := not state.plays[table].over:
            self.state = state
        return goes_on

    async def add(self, entry: Entry) -> None:
        state, replays = evolve(self.state, entry), []
        if state.revision != self.state.revision:
            were_live = {play.replay_id for play in self.state.live}
            replays = [_replay(state, play) for play in state.plays if play.over and play.replay_id in were_live]
        off_the_record = state.off_the_record
        body = _encode(_blanked(state, entry) if off_the_record else entry)
        await self._wait_for(self._store.append(self.room_id, self.length, body, *replays))
        if off_the_record and any(isinstance(event, Said) for event in entry.events):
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
        """A snapshot is taken on going back to the lobby, and now and then before the next match begins."""
        had_match = bool(self.state.plays)
        if had_match and state.match_number != self.state.match_number:
            self._before_another_match(entry)
        self.state = state
        self.length += 1
        self.size += size
        if entry.by and entry.id:
            ids = self._frame_ids.setdefault(entry.by, {})
            ids[entry.id] = None
            if len(ids) > limits.FRAME_IDS_KEPT:
                del ids[next(iter(ids))]
        if not state.plays and (had_match or self.length % _LOBBY_ENTRIES_A_SNAPSHOT == 0):
            self._take_snapshot(state)

    def _before_another_match(self, entry: Entry) -> None:
        state = self.state
        if self.length - self._snapshot_length < _FEW_ENTRIES and state.plays[0].match.tick_ms is None:
            return
        if not isinstance(entry.events[-1], PlayedAgain):
            stopping: list[Event] = [event for event in entry.events if isinstance(event, Stopped)]
            stopped = cleared(evolve(state, replace(entry, events=stopping)))
            # A load folds the whole entry after the snapshot, and counts those events then.
            self._take_snapshot(replace(stopped, revision=stopped.revision - len(stopping)))
        elif state.match_number % len(state.plays) == 0:  # It holds every table's match, so it is taken less often.
            self._take_snapshot(state)

    def _take_snapshot(self, state: RoomState) -> None:
        self._snapshot_length = self.length
        frame_ids = {by: list(ids) for by, ids in self._frame_ids.items() if by in self.state.players}
        self._unsaved = self.length, Snapshot(state, self.size, frame_ids)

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
            case Said() | SaidAtTable():
                return replace(event, text="")
            case Noted():
                return replace(event, key="", value=None)
        return event

    return replace(entry, events=[blanked(event) for event in entry.events])


def _replay(state: RoomState, play: Play) -> StoredReplay:
    names, record = [seat.name for seat in play.seats], record_to_keep(state, play.match)
    return StoredReplay(play.replay_id, _encode(names), _encode(record), _encode(results_of(state, play)))
