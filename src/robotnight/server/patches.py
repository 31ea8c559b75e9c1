"""The difference between two values, in terms of their JSON forms. `docs/reference.md` says how to apply one."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

_CONTAINERS = (Struct, list, tuple)


class Patcher:
    """Remembers its last answer for each long list, since the viewers of one moment share most of what they see."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[Any, Any, Any]] = {}

    def between(self, old: Any, new: Any) -> Any:
        kind = type(new)
        if type(old) is kind:
            if kind is list or kind is tuple:
                return self._between_lists(old, new) if old and new and isinstance(new[0], _CONTAINERS) else new
            if isinstance(new, Struct) and _has_fixed_keys(new):
                fields = zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
                return {name: self.between(was, now) for name, was, now in fields if was is not now and was != now}
        return whole(new)

    def _between_lists(self, old: Any, new: Any) -> Any:
        if (last := self._last.get(len(new))) and last[0] == old and last[1] == new:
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
        self._last[len(new)] = old, new, patch
        return patch


def whole(value: Any) -> Any:
    """A patch that replaces whatever was there."""
    is_object = isinstance(value, dict) or (isinstance(value, Struct) and not value.__struct_config__.array_like)
    return {"=": value} if is_object else value


def _has_fixed_keys(value: Struct) -> bool:
    config = value.__struct_config__
    return not config.array_like and not config.omit_defaults
