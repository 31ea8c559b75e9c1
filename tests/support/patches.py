"""Applying patches, as `docs/developing/wire.md` tells a client's author to."""

from itertools import accumulate
from typing import Any


def patched(old: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch
    if "=" in patch:
        return patch["="]
    if isinstance(old, dict):
        return old | {key: patched(old[key], part) for key, part in patch.items()}
    new = old[patch.get("drop", 0) :][: patch.get("length")]
    for place in sorted(int(key) for key in patch if key.isdigit()):
        new[place : place + 1] = [patched(new[place] if place < len(new) else None, patch[str(place)])]
    return new


def views_of(replay_steps: list[Any]) -> list[Any]:
    return list(accumulate((step["patch"] for step in replay_steps), patched, initial={}))[1:]
