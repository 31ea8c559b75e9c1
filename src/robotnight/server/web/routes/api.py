"""The routes for games and rooms."""

import io
from typing import Any

import segno
from msgspec import UNSET, Struct, UnsetType
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from robotnight.kernel.registry import find_game, installed
from robotnight.server import addresses, codes
from robotnight.server.process import pack_jobs
from robotnight.server.protocol import schemas
from robotnight.server.protocol.commands import Robot
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.room.decide import configuring, friendly_names
from robotnight.server.room.model.state import Standing
from robotnight.server.web.context import json_response, site_of
from robotnight.server.web.reading import bearer_token, body_of
from robotnight.server.web.socket import room_socket

_NAMES_OFFERED = 6


class NewRoom(Struct, frozen=True):
    game: str
    options: dict[str, Any] | None = None
    deal: dict[str, Any] | None = None
    packs: list[pack_jobs.SentPack] = []
    password: str | None = None


class Join(Struct, frozen=True):
    name: str
    token: str | None = None
    """One that the same browser had for this room before."""
    watching: bool = False
    """They join without wanting a seat."""
    robot: Robot | None = None


class GameInfo(Struct, frozen=True):
    id: str
    fewest: int
    most: int
    turn_based: bool
    bots: list[str]
    presets: list[str]
    for_children: bool
    lobby_options: dict[str, Any]
    """The client sends these when it opens a room for the game, or changes to it."""
    easiest_options: dict[str, Any]
    """The client opens a room for a class with these."""


class RoomInfo(Struct, frozen=True):
    code: str
    game: str
    playing: bool
    locked: bool
    admits_host: bool
    """Whether its lock is a stand-in's, which lets the absent host in on a new device."""
    names: list[str]
    """Some free names to pick from, in a room where people can't type their own. Each request gives others."""
    standing: Standing | UnsetType = UNSET
    """That of the token that came with the request."""


async def games(request: Request) -> Response:
    listed = []
    for game in installed().values():
        seats = game.every_seat_count()
        offered = [bot for bot in game.bots if bot not in game.unlisted_bots]
        bots = [*offered, *(game.model_bots if site_of(request).services.settings.language_model else ())]
        facts = game.turn_based, bots, game.preset_names, game.for_children, dict(game.lobby_options)
        listed.append(GameInfo(game.id, seats[0], seats[-1], *facts, game.easiest_options))
    return json_response(listed)


async def game_reference(request: Request) -> Response:
    with refusing(Errors.unknown_game):
        game = find_game(request.path_params["game"])
    return json_response(game.aids.reference(game.content()))


async def schema(request: Request) -> Response:
    with refusing(Errors.unknown_game):
        game = request.path_params.get("game")
        return json_response(schemas.game_schema(game) if game else schemas.wire_schema())


async def create_room(request: Request) -> Response:
    wanted: NewRoom = await body_of(request, NewRoom)
    site, packs = site_of(request), []
    site.rate_limits.allow_new_room(request, wanted.password)
    if wanted.packs:
        site.rate_limits.allow_background_job(request)
        with refusing(Errors.bad_pack):
            packs = await site.services.pack_pool.run(pack_jobs.checked, wanted.game, wanted.packs)
    config = configuring.afresh(wanted.game, wanted.options, wanted.deal, packs)
    return json_response({"code": await site.registry.create(config, packs)})


async def room_info(request: Request) -> Response:
    async with site_of(request).rate_limits.visit(request) as room:
        state, token = room.state, bearer_token(request)
        standing = state.standing_of(codes.hashed(token)) if token else UNSET
        playing, locks = bool(state.live), (state.locked, state.locked_by_stand_in)
        taken = [player.name for player in state.players.values()]
        names = friendly_names.suggestions(taken, _NAMES_OFFERED) if state.guards.picked_names else []
        return json_response(RoomInfo(room.code, state.config.game, playing, *locks, names, standing))


async def join_room(request: Request) -> Response:
    async with site_of(request).rate_limits.visit(request) as room:
        joining: Join = await body_of(request, Join)
        return json_response({"token": await room.join(joining.name, joining.token, joining.watching, joining.robot)})


async def qr_code(request: Request) -> Response:
    with refusing(Errors.bad_address):
        base = addresses.shareable_url(request.query_params.get("base", ""))
    async with site_of(request).rate_limits.visit(request) as room:
        picture = io.BytesIO()
        segno.make_qr(f"{base}/r/{room.code}").save(picture, kind="svg", border=3, light="white", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")


ROUTES = [
    Route("/api/games", games),
    Route("/api/games/{game}/reference", game_reference),
    Route("/api/schema", schema),
    Route("/api/games/{game}/schema", schema),
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", room_info),
    Route("/api/rooms/{code}/join", join_room, methods=["POST"]),
    Route("/api/rooms/{code}/qr.svg", qr_code),
    WebSocketRoute("/api/rooms/{code}/ws", room_socket),
]
