"""Prints the JSON Schemas from which `web/types.mjs` makes the client's types, keyed by client folder."""

import json
from collections.abc import Mapping
from typing import Any

import msgspec

from robotnight.kernel.registry import installed
from robotnight.packs.reading import Report
from robotnight.server.process import pack_jobs, replay_jobs
from robotnight.server.protocol import commands, frames
from robotnight.server.web.routes import api, network, packs_and_kits

SHELL = {
    "client_frame": commands.ClientFrame,
    "server_frame": frames.ServerFrame,
    "waiting": frames.Waiting,
    "game_info": api.GameInfo,
    "room_info": api.RoomInfo,
    "addresses": network.Addresses,
    "pack_report": Report,
    "pack_help": packs_and_kits.PackHelp,
    "kit_order": pack_jobs.KitOrder,
    "choices": pack_jobs.Choices,
    "kit_proof": pack_jobs.Proof,
    "replay_info": replay_jobs.ReplayInfo,
    "replay_step": replay_jobs.ReplayStep,
}
GAME = ("action", "answer", "options", "preview", "query", "reference", "review", "view")


def schema(types: Mapping[str, Any]) -> dict[str, Any]:
    return msgspec.json.schema(msgspec.defstruct("Types", list(types.items())))


if __name__ == "__main__":
    games = {
        f"games/{game.id}": schema({name: getattr(game.types, name) for name in GAME}) for game in installed().values()
    }
    print(json.dumps({"shell": schema(SHELL), **games}))
