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
    """Only what differs from the step before, since a whole transcript at every step would come to megabytes."""

    view: dict[str, Any]
    added: dict[str, list[Any]]
    """What has come onto the end of each list that has only grown."""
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

    before: dict[str, Any] = {}

    def seen() -> ReplayStep:
        now = msgspec.structs.asdict(match.view(seat))
        changed = {name: value for name, value in now.items() if name not in before or value != before[name]}
        added = {name: value[len(before[name]) :] for name, value in changed.items() if _grew(before.get(name), value)}
        before.update(now)
        return ReplayStep({name: changed[name] for name in changed if name not in added}, added, match.to_act())

    shown = [seen(), *(seen() for _ in match.play(record))]
    last = seen()
    return msgspec.json.encode([*shown, last] if last != ReplayStep({}, {}, shown[-1].to_act) else shown)


def _grew(old: object, new: object) -> bool:
    return isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old
