"""The difference between two values, in terms of their JSON forms. `docs/developing/wire.md` says how to apply one."""

from functools import cache
from typing import Any, cast

from msgspec import UNSET, Struct
from msgspec.structs import astuple

_CONTAINERS = (Struct, list, tuple)
_PLAIN = frozenset({int, str, bool, type(None)})


class Patcher:
    """Remembers its last answer for each long list, since the viewers of one moment share most of what they see."""

    def __init__(self) -> None:
        self._last: dict[tuple[type, int], tuple[Any, Any, Any]] = {}

    def between(self, old: Any, new: Any) -> Any:
        kind = type(new)
        if type(old) is kind:
            if kind is list or kind is tuple:
                return self._between_lists(old, new) if old and new and isinstance(new[0], _CONTAINERS) else new
            if keys := _fixed_keys(cast(type, kind)):
                return self._between_structs(keys, old, new)
        return whole(new)

    def _between_structs(self, keys: tuple[str, ...], old: Any, new: Any) -> Any:
        patch = {}
        for key, was, now in zip(keys, astuple(old), astuple(new)):  # noqa: B905 (`strict` is slow)
            if was is not now and was != now:
                if was is UNSET or now is UNSET:
                    return whole(new)
                patch[key] = now if type(now) in _PLAIN else self.between(was, now)
        return patch

    def _between_lists(self, old: Any, new: Any) -> Any:
        if (last := self._last.get(kind := (type(new[0]), len(new)))) and last[0] == old and last[1] == new:
            return last[2]
        dropped = old.index(new[0]) if new[0] in old else 0
        kept = old[dropped:]
        patch: dict[str, Any] = {"drop": dropped} if dropped else {}
        for place, (was, now) in enumerate(zip(kept, new, strict=False)):
            if was is not now and was != now:
                patch[str(place)] = self.between(was, now)
        for place in range(len(kept), len(new)):
            patch[str(place)] = whole(new[place])
        if len(new) < len(kept):
            patch["length"] = len(new)
        self._last[kind] = old, new, patch
        return patch


def whole(value: Any) -> Any:
    """Gives a patch that replaces whatever was there."""
    is_object = isinstance(value, dict) or (isinstance(value, Struct) and not value.__struct_config__.array_like)
    return {"=": value} if is_object else value


@cache
def _fixed_keys(kind: type) -> tuple[str, ...]:
    """Gives a struct's keys if its JSON form is an object with one for each field, and otherwise none."""
    if not issubclass(kind, Struct) or kind.__struct_config__.array_like or kind.__struct_config__.omit_defaults:
        return ()
    return kind.__struct_encode_fields__
