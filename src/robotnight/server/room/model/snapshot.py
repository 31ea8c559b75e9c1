"""A room between two matches, stored so that loading it need not replay the ones that are over.

A snapshot only repeats what the log says. One that can't be used is passed over, and the whole log is replayed.
"""

from collections.abc import Collection

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from robotnight.kernel.pack import Pack
from robotnight.server.room.model.state import RoomState, cards_with

VERSION = 1
"""Raise it whenever the same log would fold to another `RoomState`."""


class Snapshot(Struct, frozen=True):
    state: RoomState
    log_bytes: int
    frame_ids: dict[str, list[str]]
    """The ids of each player's latest frames, oldest first."""


class _Stored(Struct, frozen=True, tag_field="version", tag=VERSION):
    snapshot: Snapshot
    packs: dict[str, tuple[Pack, ...]]
    """They stand for the cards_by_game, which also hold all of each game's own cards."""


def encode(snapshot: Snapshot, off_the_record: Collection[int]) -> bytes:
    """Leaves out the match on the table, and the text of the chat lines that have those numbers."""
    state = snapshot.state
    chat = tuple(replace(line, text="") if line.number in off_the_record else line for line in state.chat)
    bare = replace(snapshot, state=replace(state, play=None, cards_by_game={}, chat=chat))
    return msgspec.json.encode(_Stored(bare, {game: shelf.packs for game, shelf in state.cards_by_game.items()}))


def decode(body: bytes) -> Snapshot | None:
    """Gives None for a snapshot that is damaged, or that another version wrote."""
    try:
        stored = msgspec.json.decode(body, type=_Stored)
        cards_by_game = {game: cards_with(game, packs) for game, packs in stored.packs.items()}
    except (msgspec.DecodeError, ValueError):
        return None
    return replace(stored.snapshot, state=replace(stored.snapshot.state, cards_by_game=cards_by_game))
