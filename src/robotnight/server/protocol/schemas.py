"""JSON Schemas of the wire, for clients in other languages."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec

from robotnight.kernel.registry import find_game
from robotnight.server.protocol import commands, frames

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


@cache
def wire_schema() -> bytes:
    return _schema("Robot Night's frames", {"client_frame": commands.ClientFrame, "server_frame": frames.ServerFrame})


@cache
def game_schema(game_id: str) -> bytes:
    game = find_game(game_id)
    view = game.types.view
    return _schema(
        game.title, {"options": game.types.options, "deal": game.types.deal, "action": game.types.action, "view": view}
    )


def _schema(title: str, types: Mapping[str, Any]) -> bytes:
    """Each of the types is under its name in `$defs`, and the whole accepts any of them."""
    schemas, parts = msgspec.json.schema_components(types.values())
    named = dict(zip(types, schemas, strict=True))
    whole = {
        "$schema": _DIALECT,
        "title": title,
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in named],
        "$defs": named | parts,
    }
    return msgspec.json.format(msgspec.json.encode(whole), indent=1) + b"\n"
