"""The routes for packs and print kits."""

from collections.abc import Sequence

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from robotnight.kernel.manifest import Manifest
from robotnight.kernel.pack import Pack
from robotnight.kernel.registry import find_game
from robotnight.packs import limits as pack_limits
from robotnight.packs import templates
from robotnight.packs.reading import Report, pack_format, read_pack
from robotnight.server import limits
from robotnight.server.process import pack_jobs
from robotnight.server.process.workers import BackgroundPool
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.web.context import error_response, json_response, site_of
from robotnight.server.web.reading import bearer_token, body_of, bytes_of


class PackHelp(Struct, frozen=True):
    holds: list[str]
    templates: list[str]
    most_bytes: int


def _game(request: Request) -> Manifest:
    with refusing(Errors.unknown_game):
        return find_game(request.path_params["game"])


def _pack_pool(request: Request) -> BackgroundPool:
    site_of(request).rate_limits.allow_background_job(request)
    return site_of(request).services.pack_pool


async def pack_help(request: Request) -> Response:
    with refusing(Errors.unknown_game):
        form = pack_format(_game(request))
    holds = [deck.many for deck in form.decks.values()]
    return json_response(PackHelp(holds, list(form.templates()), pack_limits.FILE_BYTES))


async def template(request: Request) -> Response:
    game, file_type, kind = _game(request), request.path_params["type"], request.query_params.get("kind")
    with refusing(Errors.bad_request):
        data = await _pack_pool(request).run(templates.template, game.id, file_type, kind)
    name = f"my-{kind or game.id}.{file_type}"
    return Response(
        data, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, templates.MEDIA_TYPES[file_type]
    )


async def _report(request: Request, game_id: str, beside: Sequence[Pack] = ()) -> Report:
    """Reads the request's body as a pack's file, and gives the report on it."""
    data, asked = await bytes_of(request, pack_limits.FILE_BYTES), request.query_params
    name, replace = asked.get("name", ""), asked.get("replace", "").lower() in ("1", "true")
    with refusing(Errors.bad_pack):
        return await _pack_pool(request).run(read_pack, game_id, data, name, replace, beside)


async def check_pack(request: Request) -> Response:
    return json_response(await _report(request, _game(request).id))


async def room_packs(request: Request) -> Response:
    async with site_of(request).rate_limits.visit(request) as room:
        if request.method != "POST":
            return json_response(room.state.cards().packs)
        token = bearer_token(request)
        room.check_may_add_pack(token)
        beside = room.state.cards().packs
        report = await _report(request, room.state.config.game, beside)
        if report.pack is None:
            message = "\n".join(problem.message for problem in report.problems)
            return error_response(Errors.bad_pack(reason=message), problems=report.problems)
        await room.add_pack(token, report.pack, beside)
        return json_response(report)


async def room_choices(request: Request) -> Response:
    game = _game(request)
    async with site_of(request).rate_limits.visit(request) as room:
        options = room.state.config.options if room.state.config.game == game.id else {}
        return json_response(pack_jobs.choices_in(game, options, room.state.cards(game.id).packs))


async def deal_packs(request: Request) -> Response:
    async with site_of(request).rate_limits.visit(request) as room:
        state = room.state
        return json_response(pack_jobs.packs_for_deal(state.game, state.chosen_options, state.cards().content))


async def refit(request: Request) -> Response:
    game, asked = _game(request), await body_of(request, pack_jobs.Refit, limits.KIT_ORDER_BYTES)
    with refusing(Errors.bad_option):
        if not asked.packs:  # With nothing to read, it needn't wait behind someone's kit.
            return json_response(pack_jobs.refitted(game.id, asked))
        return json_response(await _pack_pool(request).run(pack_jobs.refitted, game.id, asked))


async def kit(request: Request) -> Response:
    game, order = _game(request), await body_of(request, pack_jobs.KitOrder, limits.KIT_ORDER_BYTES)
    with refusing(Errors.bad_option):
        return json_response(await _pack_pool(request).run(pack_jobs.proof, game.id, order))


ROUTES = [
    Route("/api/games/{game}/packs", pack_help),
    Route("/api/games/{game}/packs", check_pack, methods=["POST"]),
    Route("/api/games/{game}/template.{type}", template),
    Route("/api/games/{game}/refit", refit, methods=["POST"]),
    Route("/api/games/{game}/kit", kit, methods=["POST"]),
    Route("/api/rooms/{code}/packs", room_packs, methods=["GET", "POST"]),
    Route("/api/rooms/{code}/choices/{game}", room_choices),
    Route("/api/rooms/{code}/deal-packs", deal_packs),
]
