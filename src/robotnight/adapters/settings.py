"""Checks on what an environment is made with."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, TypeVar

from robotnight.kernel.parsing import shorten

T = TypeVar("T")


def construct(kind: Callable[..., T], settings: Mapping[str, Any], *fixed: object) -> T:
    """Returns `kind(*fixed, **settings)`, but answers a setting's wrong name with the right ones."""
    known = [each.name for each in signature(kind).parameters.values() if each.kind is each.KEYWORD_ONLY]
    if unknown := [name for name in settings if name not in known]:
        raise ValueError(
            f"There is no setting {shorten(repr(unknown[0]))}. The settings are: {', '.join(known)}. "
            "The game's own go in `options`."
        )
    return kind(*fixed, **settings)


def checked_count(field: str, value: int, least: int = 1) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise ValueError(shorten(f"{field}: {value!r} is not a whole number of {least} or more."))
    return value
