"""Turning what callers give into typed values, with errors that name the field."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

_LONGEST_MESSAGE = 300


def parse(value: object, kind: Any, field: str, *, strict: bool = True) -> Any:
    """Returns a typed value or its JSON form as `kind`. Structs are checked too, as making one checks nothing."""
    try:
        plain = msgspec.json.decode(value) if isinstance(value, (bytes, str)) else msgspec.to_builtins(value)
        try:
            return msgspec.convert((plain,), _box_for(kind), strict=strict).value
        except msgspec.ValidationError:
            return msgspec.convert(plain, kind, strict=strict)  # Fails again, without the box in its message.
    except RecursionError:
        raise ValueError(f"{field}: nested too deeply.") from None
    except (msgspec.MsgspecError, TypeError, UnicodeError) as error:
        raise ValueError(explain(error, field)) from None


@cache
def _box_for(kind: Any) -> Any:
    """msgspec studies a union afresh at every conversion, which is slow, but a struct only once."""
    return msgspec.defstruct("Box", [("value", kind)], array_like=True)


def explain(error: Exception, field: str) -> str:
    """Returns msgspec's message, led by the path of the field at fault."""
    problem, path = str(error), ""
    if found := re.fullmatch(r"(.*) - at `\$([^`]*)`", problem, re.DOTALL):
        problem, path = found.groups()
    if problem == "Invalid RFC3339 encoded date":
        problem = "that is no date. Write the year, month and day, as in 2027-03-01."
    return shorten(f"{field}{path}: {problem}")


def shorten(message: str) -> str:
    """Returns one printable line, whatever a caller's own text put into it."""
    line = "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in message[:_LONGEST_MESSAGE])
    return line if len(message) <= _LONGEST_MESSAGE else line + "…"


def option_choices(kind: type[msgspec.Struct]) -> dict[str, list[Any] | None]:
    """Returns each option's name, with its values where they can be listed."""
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    choices: dict[str, list[Any] | None] = {}
    for field in info.fields:
        match field.type:
            case inspect.LiteralType(values):
                choices[field.encode_name] = list(values)
            case inspect.BoolType():
                choices[field.encode_name] = [False, True]
            case _:
                choices[field.encode_name] = None
    return choices


def parse_options(options: object, kind: type[msgspec.Struct], *, strict: bool = True) -> Any:
    """Does what `parse` does, but answers a wrong name or choice with the right ones."""
    if isinstance(options, Mapping):
        choices, types = _fields_of(kind)
        for name, value in options.items():
            if name not in choices:
                known = ", ".join(choices) or "none"
                raise ValueError(f"options: there is no option {shorten(repr(name))}. The options are: {known}.")
            if (allowed := choices[name]) and not _fits(value, types[name], strict):
                listed = ", ".join(map(spelled, allowed))
                raise ValueError(f"options.{name}: {shorten(repr(value))} is not one of {listed}.")
    return parse({} if options is None else options, kind, "options", strict=strict)


@cache
def _fields_of(kind: Any) -> tuple[dict[str, list[Any] | None], dict[str, Any]]:
    return option_choices(kind), {field.encode_name: field.type for field in msgspec.structs.fields(kind)}


def spelled(value: object) -> str:
    """Returns an option's value as it is typed on the command line."""
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def option_value(typed: str) -> object:
    """Reads a value as it is typed, for `parse_options` to check when it isn't strict. A list is written [a,b]."""
    typed = typed.strip()
    if typed.startswith("[") and typed.endswith("]"):
        return [item.strip(" \"'") for item in typed[1:-1].split(",") if item.strip()]
    return typed


def _fits(value: object, kind: Any, strict: bool) -> bool:
    try:
        msgspec.convert(value, kind, strict=strict)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True
