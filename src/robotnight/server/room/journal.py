"""A room's state, kept in step with its log: it changes only after the entry is on disk."""

import logging

import msgspec

from robotnight.server.refusal import Refusal
from robotnight.server.room.events import Entry
from robotnight.server.room.evolve import evolve, rebuild
from robotnight.storage.store import Store, StoredReplay, StoredRoom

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
        self._store, self._room_id, self._length = store, stored.id, len(entries)
        self._done = {(entry.by, entry.id) for entry in entries if entry.id}

    def has(self, by: str, frame_id: str | None) -> bool:
        return (by, frame_id) in self._done

    async def add(self, entry: Entry) -> None:
        state, replay = evolve(self.state, entry), None
        if self.state.live and state.play and state.play.over:
            names = msgspec.json.encode([seat.name for seat in state.play.seats])
            replay = StoredReplay(state.play.replay_id, names, state.play.match.record())
        await self._store.append(self._room_id, self._length, msgspec.json.encode(entry), replay)
        self.state = state
        self._length += 1
        if entry.id:
            self._done.add((entry.by, entry.id))
