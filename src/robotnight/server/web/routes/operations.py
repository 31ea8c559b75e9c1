"""The routes for whoever runs the server."""

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from robotnight.server.protocol.errors import Errors
from robotnight.server.web.callers import address_of, is_forwarded
from robotnight.server.web.context import json_response, site_of


async def health(request: Request) -> Response:
    return json_response({"status": "ok", "rooms": len(site_of(request).registry)})


async def readiness(request: Request) -> Response:
    if await site_of(request).maintenance.storage_failure():
        raise Errors.cannot_write()
    return json_response({"status": "ready"})


async def metrics(request: Request) -> Response:
    """Players may not read these: on a quiet server the count of writes would betray a secret action."""
    services, address = site_of(request).services, address_of(request)
    named = address is not None and any(address in network for network in services.settings.metrics_from)
    if is_forwarded(request) or not (named or (address is not None and address.is_loopback)):
        raise HTTPException(403, "Metrics are for this computer, and the addresses in --metrics-from, with no proxy")
    return Response(services.metrics.text(), headers={"Content-Type": CONTENT_TYPE_LATEST})


ROUTES = [Route("/healthz", health), Route("/readyz", readiness), Route("/metrics", metrics)]
