"""Finished matches, opened up. The functions run in a worker, and give JSON."""

from typing import Any

import msgspec
from msgspec import Struct

from robotnight.kernel.match import Match
from robotnight.kernel.record import read_record
from robotnight.kernel.rules import Outcome
from robotnight.server.process.pack_jobs import SentPack, packs_for_deal
from robotnight.server.protocol.patches import Patcher
from robotnight.storage.store import StoredReplay


class ReplayInfo(Struct, frozen=True):
    game: str
    names: list[str]
    options: dict[str, Any]
    deal: Any
    outcome: Outcome | None
    reference: Any
    review: Any
    tick_ms: int | None
    """If the match has ticks, each step of its replay is one."""
    packs: list[SentPack]
    """What a new room needs to play its deal."""


class ReplayStep(Struct, frozen=True):
    patch: Any
    """Turns the view of the step before into this one's. Whole views would come to megabytes."""
    to_act: list[int]


def info(stored: StoredReplay) -> bytes:
    record = read_record(stored.record)
    match = Match.at_start(record)
    review = match.game.aids.review(list(match.play(record)))
    names, reference = msgspec.json.decode(stored.names), match.game.aids.reference(match.content)
    deal, packs = match.deal(), packs_for_deal(match.game, match.options, match.content)
    return msgspec.json.encode(
        ReplayInfo(record.game, names, record.options, deal, match.outcome, reference, review, match.tick_ms, packs)
    )


def steps(stored: StoredReplay, seat: int | None) -> bytes:
    """Gives what one seat saw: at the deal, after each action or tick, and at an end that time brought."""
    record = read_record(stored.record)
    match = Match.at_start(record)
    view, patcher = None, Patcher()

    def seen() -> ReplayStep:
        nonlocal view
        before, view = view, match.view(seat)
        return ReplayStep(patcher.between(before, view), match.to_act())

    shown = [seen(), *(seen() for _ in (match.play_by_ticks(record) if match.tick_ms else match.play(record)))]
    last = seen()
    return msgspec.json.encode([*shown, last] if last != ReplayStep({}, shown[-1].to_act) else shown)
