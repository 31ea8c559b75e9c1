"""Finished matches, opened up. The functions run in a worker, and give JSON."""

from typing import Any

import msgspec
from msgspec import Struct

from robotnight.kernel.game import Outcome
from robotnight.kernel.match import Match
from robotnight.kernel.record import read_record
from robotnight.storage.store import StoredReplay


class ReplayInfo(Struct, frozen=True):
    game: str
    names: list[str]
    options: dict[str, Any]
    deal: Any
    outcome: Outcome | None
    reference: Any
    review: Any


class ReplayStep(Struct, frozen=True):
    view: Any
    to_act: list[int]


def info(stored: StoredReplay) -> bytes:
    record = read_record(stored.record)
    match = Match.at_start(record)
    review = match.rules.review(list(match.play(record)))
    names, reference = msgspec.json.decode(stored.names), match.rules.reference(match.content)
    return msgspec.json.encode(
        ReplayInfo(record.game, names, record.options, match.deal(), match.outcome, reference, review)
    )


def steps(stored: StoredReplay, seat: int | None) -> bytes:
    """What one seat saw: at the deal, after each action, and at the end if time alone brought it."""
    record = read_record(stored.record)
    match = Match.at_start(record)

    def seen() -> ReplayStep:
        return ReplayStep(match.view(seat), match.to_act())

    shown = [seen(), *(seen() for _ in match.play(record))]
    return msgspec.json.encode(shown if shown[-1] == seen() else [*shown, seen()])
