"""Prints the JSON Schemas from which `web/types.mjs` makes the client's types, keyed by client folder."""

import json
from collections.abc import Mapping
from typing import Any

import msgspec

from robotnight.kernel.registry import installed
from robotnight.packs.reading import Report
from robotnight.server import commands, frames, paperwork, replays
from robotnight.server.web import api, packs_and_kits

SHELL = {
    "client_frame": commands.ClientFrame,
    "server_frame": frames.ServerFrame,
    "game_info": api.GameInfo,
    "room_info": api.RoomInfo,
    "addresses": api.Addresses,
    "pack_report": Report,
    "pack_help": packs_and_kits.PackHelp,
    "kit_order": paperwork.KitOrder,
    "choices": paperwork.Choices,
    "kit_proof": paperwork.Proof,
    "replay_info": replays.ReplayInfo,
    "replay_step": replays.ReplayStep,
}


def schema(types: Mapping[str, Any]) -> dict[str, Any]:
    return msgspec.json.schema(msgspec.defstruct("Types", list(types.items())))


if __name__ == "__main__":
    games = {f"games/{game.id}": schema(game.client_types) for game in installed().values()}
    print(json.dumps({"shell": schema(SHELL), **games}))
