"""The stored form of a match. Every released format version must stay readable."""

import json
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from robotnight.kernel.parsing import parse, shorten

FORMAT_VERSION = 1
MAX_RECORD_BYTES = 32 * 1024 * 1024

Milliseconds = Annotated[int, Meta(ge=0)]


class Input(Struct, frozen=True):
    at: Milliseconds
    seat: int
    action: Any


class Record(Struct, frozen=True):
    format_version: int
    game: str
    rules_version: int
    players: int
    options: dict[str, Any]
    content: Any
    deal: Any
    seed: Annotated[str, Meta(pattern="^[0-9a-fA-F]{32}$")]
    inputs: list[Input]
    now: Milliseconds
    """This is the game time when the record was taken; time may have passed since the last input."""


def read_record(data: bytes | str) -> Record:
    if not isinstance(data, bytes | bytearray | str):
        raise ValueError(f"record: expected JSON bytes, got {type(data).__name__}.")
    if len(data) > MAX_RECORD_BYTES:
        raise ValueError(f"record: larger than the limit of {MAX_RECORD_BYTES // 2**20} MB.")
    try:
        # Editors and shells on Windows add a byte-order mark, or save as UTF-16.
        text = data.removeprefix("\ufeff") if isinstance(data, str) else data.decode(json.detect_encoding(data))
        plain = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"record: this is not a Robot Night record ({error}).") from None
    if not isinstance(plain, dict) or "format_version" not in plain:
        raise ValueError("record: this is not a Robot Night record (it has no format_version).")
    version = plain["format_version"]
    if type(version) is int and version != FORMAT_VERSION:
        advice = " Upgrade it to read this record." if version > FORMAT_VERSION else ""
        raise ValueError(
            shorten(f"record.format_version: this Robot Night reads version {FORMAT_VERSION}, not {version}.{advice}")
        )
    record: Record = parse(plain, Record, "record")
    return record
