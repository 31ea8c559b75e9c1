"""The parts of the running server, as a route finds them."""

from dataclasses import dataclass, field

import msgspec
from starlette.requests import HTTPConnection
from starlette.responses import Response

from robotnight.server.process.maintenance import Maintenance
from robotnight.server.process.room_registry import RoomRegistry
from robotnight.server.process.services import Services
from robotnight.server.protocol.errors import Refusal
from robotnight.server.web.rate_limits import RateLimits


@dataclass(frozen=True)
class Site:
    services: Services
    registry: RoomRegistry
    rate_limits: RateLimits
    maintenance: Maintenance
    reached_at: set[str] = field(default_factory=set)
    """The addresses of ours that other devices have come to."""


def site_of(caller: HTTPConnection) -> Site:
    site: Site = caller.state.site
    return site


def error_response(refusal: Refusal, status: int | None = None, **more: object) -> Response:
    error = {"code": refusal.code, "message": refusal.message, "key": refusal.key, "params": refusal.params}
    return json_response(error | more, status or refusal.status)


def json_response(value: object, status: int = 200) -> Response:
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")
