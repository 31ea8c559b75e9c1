"""A room at one moment, stored so that loading it need not replay the matches that have left its tables.

A snapshot only repeats what the log says. One that can't be used is passed over, and the whole log is replayed.
"""

from collections.abc import Collection, Iterator
from itertools import chain

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack
from robotnight.kernel.record import Record
from robotnight.server.feed import ChatLine
from robotnight.server.room.model.state import RoomState, cards_with

VERSION = 6
"""Raise it whenever the same log would fold to another `RoomState`."""


class Snapshot(Struct, frozen=True):
    state: RoomState
    log_bytes: int
    frame_ids: dict[str, list[str]]
    """The ids of each player's latest frames, oldest first."""


class _Stored(Struct, frozen=True, tag_field="version", tag=VERSION):
    snapshot: Raw
    """Each match in it is an index into `records`."""
    records: list[Record]
    """They all have the same cards, which only the first holds."""
    packs: dict[str, tuple[Pack, ...]]
    """They stand for the cards_by_game, which also hold all of each game's own cards."""


def record_to_keep(state: RoomState, match: Match) -> Record:
    """Off the record, what people typed is left out."""
    record, blanked = match.to_record(), state.policy.privacy.blanked
    if not state.off_the_record:
        return record
    return replace(record, inputs=[replace(given, action=blanked(given.action)) for given in record.inputs])


def encode(snapshot: Snapshot, off_the_record: Collection[int]) -> bytes:
    """Leaves out the text of the room's chat lines that have those numbers."""
    state, records = snapshot.state, list[Record]()

    def index_of(match: Match) -> int:
        record = record_to_keep(state, match)
        records.append(replace(record, content=None) if records else record)
        return len(records) - 1

    chat = tuple(_blank(line) if line.number in off_the_record else line for line in state.chat)
    bare = replace(state, policy_in_play=None, cards_by_game={}, chat=chat)
    if state.plays and state.off_the_record:
        bare = replace(bare, plays=tuple(replace(it, notes={}, chat=tuple(map(_blank, it.chat))) for it in state.plays))
    body = Raw(msgspec.json.encode(replace(snapshot, state=bare), enc_hook=index_of))
    return msgspec.json.encode(_Stored(body, records, {game: it.packs for game, it in state.cards_by_game.items()}))


def decode(body: bytes) -> tuple[Snapshot, Iterator[object]]:
    """Gives the snapshot with its matches at their start, and the steps that bring them to where they were.

    Either raises ValueError for a snapshot that is damaged, or that another version wrote.
    """
    stored = msgspec.json.decode(body, type=_Stored)
    records = [replace(record, content=stored.records[0].content) for record in stored.records]
    matches = [Match.at_start(record) for record in records]
    snapshot = msgspec.json.decode(stored.snapshot, type=Snapshot, dec_hook=lambda _, index: matches[index])
    cards_by_game = {game: cards_with(game, packs) for game, packs in stored.packs.items()}
    policy = matches[0].game.room_policy(matches[0].options) if matches else None
    state = replace(snapshot.state, cards_by_game=cards_by_game, policy_in_play=policy)
    return replace(snapshot, state=state), chain.from_iterable(map(Match.play, matches, records))


def _blank(line: ChatLine) -> ChatLine:
    return replace(line, text="")
