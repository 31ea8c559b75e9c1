"""The ASGI application."""

import logging
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from sqlalchemy import Engine
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, Router

from robotnight.server.process.maintenance import Maintenance
from robotnight.server.process.room_registry import RoomRegistry
from robotnight.server.process.services import Services
from robotnight.server.protocol.errors import Errors, Refusal
from robotnight.server.settings import Settings
from robotnight.server.web.context import Site, error_response, site_of
from robotnight.server.web.rate_limits import RateLimits
from robotnight.server.web.routes import api, network, operations, packs_and_kits, pages, polling, replays, results
from robotnight.server.web.security import SecurityMiddleware
from robotnight.storage.database import StorageError

_FAILURES = Refusal, StorageError, HTTPException, ClientDisconnect, Exception
_UNCOMPRESSED = (*DEFAULT_EXCLUDED_CONTENT_TYPES, polling.FRAMES_TYPE)

log = logging.getLogger(__name__)


def create_app(engine: Engine, settings: Settings) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        registry = RoomRegistry(services := Services(engine, settings))
        site = Site(services, registry, RateLimits(registry, settings), Maintenance(registry, services))
        services.metrics.sockets.set_function(lambda: site.rate_limits.sockets)
        yield {"site": site, "replays": OrderedDict(), "polled_sockets": polling.PolledSockets()}
        site.maintenance.close()
        registry.close()
        await services.close()

    parts = api, polling, network, replays, results, packs_and_kits, operations, pages
    routes = [route for part in parts for route in part.ROUTES]
    if prefix := settings.sub_path:
        # Some proxies strip the sub-path and some pass it on, so both are served.
        add_slash = Route(prefix, RedirectResponse(prefix.rpartition("/")[2] + "/", 308))
        routes += [add_slash, Mount(prefix, Router(routes, redirect_slashes=False))]
    app = Starlette(
        routes=routes,
        middleware=[
            Middleware(SecurityMiddleware),
            Middleware(GZipMiddleware, compresslevel=6, exclude_content_types=_UNCOMPRESSED),
        ],
        exception_handlers={404: _not_found, **dict.fromkeys(_FAILURES, _failed)},
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    return app


async def _not_found(request: Request, error: Exception) -> Response:
    try:
        answer = pages.for_a_wrong_address(request)
    except Refusal as refusal:
        return await _failed(request, refusal)
    return answer or await _failed(request, error)


async def _failed(request: Request, error: Exception) -> Response:
    status: int | None = None
    match error:
        case Refusal():
            refusal = error
        case HTTPException(status_code=status):
            code = HTTPStatus(error.status_code).name.lower()
            refusal = Refusal(code, f"{error.detail}.", code, {})
        case StorageError():
            log.error("The database failed: %s", error)
            refusal = Errors.database_down()
        case ClientDisconnect():
            refusal = Errors.cut_off()
        case _:
            refusal = Errors.request_failed()
    site_of(request).services.metrics.refusals.labels(refusal.code).inc()
    if pages.is_from_a_browser(request):
        return PlainTextResponse(refusal.message, status or refusal.status, {"Cache-Control": "no-store"})
    return error_response(refusal, status)
