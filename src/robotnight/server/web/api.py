"""The JSON routes."""

import io
from ipaddress import ip_address
from typing import Any

import msgspec
import segno
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from robotnight.kernel.registry import find_game, installed
from robotnight.server import addresses, paperwork, replays, schemas
from robotnight.server.hall import Hall
from robotnight.server.refusal import Refusal, refusing
from robotnight.server.room import configuring
from robotnight.server.web.reading import body_of
from robotnight.server.web.sockets import room_socket
from robotnight.storage.store import StoredReplay


class NewRoom(Struct, frozen=True):
    game: str
    options: dict[str, Any] | None = None
    deal: dict[str, Any] | None = None
    packs: list[paperwork.SentPack] = []


class Join(Struct, frozen=True):
    name: str


class GameInfo(Struct, frozen=True):
    id: str
    fewest: int
    most: int
    turn_based: bool
    bots: list[str]
    presets: list[str]


class RoomInfo(Struct, frozen=True):
    code: str
    game: str
    playing: bool


class Addresses(Struct, frozen=True):
    public: str | None
    lan: list[str]
    port: int


def json_response(value: object, status: int = 200) -> Response:
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def hall_of(request: Request) -> Hall:
    hall: Hall = request.state.hall
    return hall


async def health(request: Request) -> Response:
    return json_response({"status": "ok", "rooms": len(hall_of(request))})


async def games(request: Request) -> Response:
    listed = []
    for game in installed().values():
        seats = game.every_seat_count()
        bots = [*game.bots, *(game.model_bots if hall_of(request).settings.language_model else ())]
        listed.append(GameInfo(game.id, seats[0], seats[-1], game.turn_based, bots, list(game.presets)))
    return json_response(listed)


async def game_reference(request: Request) -> Response:
    with refusing("unknown_game"):
        game = find_game(request.path_params["game"])
    return json_response(game.reference(game.content()))


async def schema(request: Request) -> Response:
    with refusing("unknown_game"):
        game = request.path_params.get("game")
        return json_response(schemas.game_schema(game) if game else schemas.wire_schema())


async def create_room(request: Request) -> Response:
    wanted: NewRoom = await body_of(request, NewRoom)
    hall, packs = hall_of(request), []
    if wanted.packs:
        with refusing("bad_pack"):
            packs = await hall.back_room.run(paperwork.checked, wanted.game, wanted.packs)
    config = configuring.afresh(wanted.game, wanted.options, wanted.deal, packs)
    return json_response({"code": await hall.create(config, packs)})


async def room_info(request: Request) -> Response:
    async with hall_of(request).visit(request.path_params["code"]) as room:
        return json_response(RoomInfo(room.code, room.state.config.game, room.state.live is not None))


async def join_room(request: Request) -> Response:
    async with hall_of(request).visit(request.path_params["code"]) as room:
        joining: Join = await body_of(request, Join)
        return json_response({"token": await room.join(joining.name)})


async def qr_code(request: Request) -> Response:
    with refusing("bad_address"):
        base = addresses.shareable_url(request.query_params.get("base", ""))
    async with hall_of(request).visit(request.path_params["code"]) as room:
        picture = io.BytesIO()
        segno.make_qr(f"{base}/r/{room.code}").save(picture, kind="svg", border=3, light="white", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")


async def own_addresses(request: Request) -> Response:
    settings = hall_of(request).settings
    lan = addresses.lan_urls(settings.host, settings.port) if _is_nearby(request) else []
    public = settings.public_url if settings.public_url and addresses.is_shareable(settings.public_url) else None
    return json_response(Addresses(public, lan, settings.port))


def _is_nearby(request: Request) -> bool:
    """The machine's own addresses are no business of someone who comes through a proxy or from the internet."""
    if request.client is None or {"forwarded", "x-forwarded-for"} & set(request.headers):
        return False
    try:
        return not ip_address(request.client.host).is_global
    except ValueError:
        return False


async def _stored_replay(request: Request) -> StoredReplay:
    stored = await hall_of(request).store.replay(request.path_params["id"])
    if stored is None:
        raise Refusal("unknown_replay", "There is no such replay. A game has one only after it ends.")
    return stored


async def replay_info(request: Request) -> Response:
    stored = await _stored_replay(request)
    with refusing("room_damaged"):
        return json_response(await hall_of(request).workers.run(replays.info, stored))


async def replay_steps(request: Request) -> Response:
    stored, seat = await _stored_replay(request), request.query_params.get("seat")
    seats = [str(index) for index in range(len(msgspec.json.decode(stored.names)))]
    if seat not in (None, *seats):
        raise Refusal("unknown_seat", f"The seats are 0 to {seats[-1]}.")
    with refusing("room_damaged"):
        return json_response(await hall_of(request).workers.run(replays.steps, stored, int(seat) if seat else None))


async def replay_record(request: Request) -> Response:
    stored = await _stored_replay(request)
    response = json_response(stored.record)
    response.headers["Content-Disposition"] = f'attachment; filename="robotnight-{stored.id[:8]}.json"'
    return response


ROUTES = [
    Route("/healthz", health),
    Route("/api/games", games),
    Route("/api/games/{game}/reference", game_reference),
    Route("/api/schema", schema),
    Route("/api/games/{game}/schema", schema),
    Route("/api/addresses", own_addresses),
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", room_info),
    Route("/api/rooms/{code}/join", join_room, methods=["POST"]),
    Route("/api/rooms/{code}/qr.svg", qr_code),
    WebSocketRoute("/api/rooms/{code}/ws", room_socket),
    Route("/api/replays/{id}", replay_info),
    Route("/api/replays/{id}/steps", replay_steps),
    Route("/api/replays/{id}/record", replay_record),
]
